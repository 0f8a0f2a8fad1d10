#pragma once

#include "core/level/diagnostic.h"

#include <QMap>

namespace tw {

enum class Dialect { Extended, Basic };

/// In whole pixels a tick.
struct Physics
{
    int run = 5;
    int jump = 18;
    int gravity = 1;
    int slime = 1;
    int platform = 1;

    friend bool operator==(const Physics &, const Physics &) = default;
};

/// A tile that a project adds to the game.
struct CustomTile
{
    QString name;
    std::optional<Tile> like; ///< the tile that it behaves as; none for a decoration
    QString image;            ///< an absolute path, or empty
    TextPosition likePlace;
};

/// How a project's game differs from the standard one, as its tilewright.yaml says.
struct Settings
{
    static constexpr auto fileName = "tilewright.yaml";

    QString path; ///< empty if there is no project file
    Dialect dialect = Dialect::Extended;
    QMap<QString, TextPosition> ignored; ///< codes, and where each is written
    QStringList excluded;                ///< globs, from the project file's folder
    Physics physics;
    QMap<Tile, CustomTile> tiles;
    QList<Diagnostic> mistakes; ///< in the project file; whatever is right in it still applies

    bool ignores(Code code) const { return ignored.contains(code.toString()); }
    bool excludes(const QString &mapPath) const;
};

Settings parseSettings(const QString &path, const Text &text);

/// The project file's text with one more tile, or with that tile defined anew.
Result<Text> withCustomTile(const Text &project, Tile tile, const CustomTile &definition);

/// Whether the glob matches `path`, a folder above it, or, if it has no slash, any one name in it.
bool matchesGlob(const QString &glob, const QString &path);

} // namespace tw
