#pragma once

#include "core/level/cell.h"
#include "core/text/message.h"

#include <QList>

namespace tw {

/// How a tile's picture depends on its neighbours.
enum class Joins {
    None,
    Above,   ///< under any tile that joins this way, it is drawn with the sprite "<name>-under"
    Outline, ///< each side that faces another kind gets the sprite "<name>-edge"
};

/// All that the editor knows about a tile.
struct TileInfo
{
    Tile tile = emptyTile;
    Message name{};
    QString sprite{};   ///< empty: drawn as its character
    quint32 colour = 0; ///< RGB, for views too small for the sprite
    Joins joins = Joins::None;
    bool isUnique = false;   ///< painting one removes the others
    Tile mirroredAcross = 0; ///< its image in a left-right flip, if that is another tile
    Tile mirroredUpDown = 0;
    QString image{};          ///< a project's own picture, drawn instead of the sprite
    bool isCustom = false;    ///< defined by the project file
    bool isUnderstood = true; ///< false if it has a name and a picture, but no meaning that we know
    QString activeSprite{};   ///< of a switch that is on, or a gate that is open

    friend bool operator==(const TileInfo &a, const TileInfo &b);
};

/// A game's tiles in palette order. The first is what a new brush holds.
struct TileSet
{
    QList<TileInfo> tiles;
    quint32 lightBackground = 0;
    quint32 darkBackground = 0;

    quint32 background(bool isDark) const { return isDark ? darkBackground : lightBackground; }
    const TileInfo *find(Tile tile) const;
    /// Also names the empty tile and unknown ones.
    Message nameOf(Tile tile) const;
    Tile mirrored(Tile tile, Qt::Orientation orientation) const;

    friend bool operator==(const TileSet &, const TileSet &) = default;
};

/// A character as a message shows it: in quotes, or by name if it is invisible.
Message describeCharacter(Tile tile);

} // namespace tw
