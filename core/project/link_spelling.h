#pragma once

#include "core/game/game.h"

namespace tw {

/// How a level names its next one. The user's game reads that name in its own way, so a link that is rewritten keeps
/// the folder that it starts from, and its slashes.
class LinkSpelling
{
public:
    /// Nothing if the map's own header names no level that exists.
    static std::optional<LinkSpelling> of(const Map &map);

    /// The name by which a level at `from` finds the one at `to`.
    QString nameOf(const QString &to, const QString &from, const FileSystem &files) const;

private:
    QString m_base; ///< the level's own folder is used if this is not above it
    bool m_startsWithDot = false;
    bool m_usesBackslashes = false;
};

/// The edit after which the map, saved at `newPath`, still leads where it does now. Nothing if it needs none.
std::optional<Edit> linkKeepingEdit(const Map &map, const QString &newPath);

} // namespace tw
