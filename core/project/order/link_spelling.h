#pragma once

#include "core/game/game.h"

namespace tw {

/// How a level names another file: its next level, or a texture. The user's game reads that name in its own way, so a
/// link that is written keeps the folder that the others start from, their slashes, their key and their quotes.
class LinkSpelling
{
public:
    /// Of its next level. Nothing if the map's own header names none that exists.
    static std::optional<LinkSpelling> of(const Map &map);

    /// Of a name in the map. If no file has that name, it is taken to start from `usualBase`.
    static LinkSpelling of(const Map &map, const QString &name, const QString &usualBase);

    /// The edit that makes the level name its next one so.
    Result<Edit> linkingEdit(const Map &level, const QString &name) const;

    /// The folder that names start from.
    const QString &base() const { return m_base; }

    /// The name by which a level at `from` finds the one at `to`.
    QString nameOf(const QString &to, const QString &from, const FileSystem &files) const;

private:
    QString m_base;   ///< the level's own folder is used if this is not above it
    YamlNode m_entry; ///< of the header, if the name is in one
    bool m_startsWithDot = false;
    bool m_usesBackslashes = false;
};

/// The name by which a map is to call `file`, spelt as the `others` that it has. A file from outside the map's project
/// is first copied in, beside those.
Result<QString> adoptFile(const Map &map, const QString &file, const QStringList &others);

/// The edit after which the map, saved at `newPath`, still leads where it does now. Nothing if it needs none.
std::optional<Edit> linkKeepingEdit(const Map &map, const QString &newPath);

} // namespace tw
