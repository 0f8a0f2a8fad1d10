#pragma once

#include "core/settings/settings.h"
#include "core/text/yaml.h"

namespace tw {

/// What a project file says of which game and format one file is in.
struct ProjectClaim
{
    QString game{};                    ///< empty if it names none
    std::optional<Alphabet> ownGrid{}; ///< set if the file is among those of a grid of the user's own

    QList<Tile> definedTiles{};

    static ProjectClaim on(const QString &mapPath, const LoadContext &context);
};

/// The addresses of the literals in this program or JSON file that the project names as levels, in their order there.
QStringList claimedLiteralsIn(const QString &file, const LoadContext &context);

/// What "files" stands for where a grid of the user's own has none.
QStringList defaultGlobs(Alphabet alphabet);

/// Whether a pattern of "files" or "exclude" matches this path from the project's folder, which may be an address.
bool matchesPattern(const QString &pattern, const QString &path);

/// The path as the project file would write it.
QString relativeTo(const QString &projectFile, const QString &path);

/// By the "format" of a project file.
TileSource tileSourceIn(const YamlNode &root);

} // namespace tw
