#pragma once

#include "core/game/play/run.h"

namespace tw {

/// What the player was given to play: one level with whatever it leads to, or a campaign.
class Playlist
{
public:
    /// `path` is a level, a campaign file, or a folder that has one.
    static Result<Playlist> load(const QString &path, const LoadContext &context);

    const Game &game() const { return *m_first.game; }
    /// The first level's.
    const QString &path() const { return m_first.path; }
    const QString &title() const { return m_title; }
    const Map &firstLevel() const { return m_first; }

    bool hasCodes() const { return !accessCodeOf(m_first).isEmpty(); }
    std::optional<int> levelWithCode(const QString &code) const;
    Result<Run> start(int level, const OptionValues &options, Seed seed) const;

private:
    Playlist() = default;

    QStringList m_levels;
    Map m_first;

    QString m_title;
};

} // namespace tw
