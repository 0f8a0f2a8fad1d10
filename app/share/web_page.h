#pragma once

#include "core/game/game.h"

namespace tw {

/// The page that scripts/build-web-player makes: our player, with a place for a game.
class WebPlayer
{
public:
    static constexpr qsizetype mostPageBytes = 12'000'000;

    /// The one that $TILEWRIGHT_WEB_PLAYER names, or else this program's own. The failure says how to get one.
    static Result<WebPlayer> find();

    /// That script, if this program was built in a clone that has it, and can run it.
    static std::optional<QString> buildScript();

    /// Whether a file is a page that Share wrote, which may be replaced unasked.
    static bool hasWritten(const QString &path);

    Result<QByteArray> pageWith(const QList<Map> &levels, const QString &title) const;

private:
    explicit WebPlayer(QByteArray page) : m_page(std::move(page)) {}

    QByteArray m_page;
};

} // namespace tw
