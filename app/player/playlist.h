#pragma once

#include "core/game/play/run.h"

namespace tw {

/// What the player was given to play: levels in their order.
class Playlist
{
public:
    /// Fails unless the first can be played. The project's own title comes before the usual one.
    static Result<Playlist> of(const QStringList &levels, const QString &usualTitle, const LoadContext &context);

    const Game &game() const { return *m_first.game; }
    const QString &title() const { return m_title; }
    const QString &author() const { return m_first.settings.author; }
    const Map &firstLevel() const { return m_first; }
    const QStringList &levels() const { return m_levels; }

    QString nameOf(int level) const;
    bool hasCodes() const { return !accessCodeOf(m_first).isEmpty(); }
    std::optional<int> levelWithCode(const QString &code) const;
    Result<Run> start(int level, const Start &start) const;

private:
    Playlist() = default;

    Result<Map> load(int level) const;

    QStringList m_levels;
    Map m_first;
    QString m_title;
};

} // namespace tw
