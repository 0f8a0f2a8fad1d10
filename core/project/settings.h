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
    /// What it is, if it is like no standard tile.
    enum class Role {
        Unstated, ///< a decoration, unless the entry only gives a standard tile another picture
        Decoration,
        Unknown, ///< the user's game gives it a meaning that we cannot play
    };

    QString name;             ///< empty if it has none
    std::optional<Tile> like; ///< the standard tile that it behaves as
    QString image;            ///< an absolute path, or empty
    Role role = Role::Unstated;
    TextPosition place{};
    TextPosition likePlace{};

    bool isOnlyAPicture() const { return name.isEmpty() && !like && role == Role::Unstated; }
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

/// Why the file at `path`, which the project file calls `name`, cannot be a tile's picture.
std::optional<Message> imageRefusal(const QString &path, const QString &name);

/// The project file's text with one more tile, or with that tile defined anew.
Result<Text> withCustomTile(const Text &project, Tile tile, const CustomTile &definition);

/// Whether the glob matches `path`, a folder above it, or, if it has no slash, any one name in it.
bool matchesGlob(const QString &glob, const QString &path);

} // namespace tw
