#pragma once

#include "core/level/overlay.h"

#include <QRectF>

namespace tw {

/// Which of a tile's pictures is shown.
enum class TileVariant { Usual, Active, Covered };

/// Something drawn over the scenery. It is a tile's picture unless it names a sprite.
struct Actor
{
    QPointF centre; ///< in cells from the grid's top left
    Tile tile = emptyTile;
    const char *sprite = nullptr;
    bool isFlipped = false;
    qreal degrees = 0; ///< anticlockwise
    quint32 tint = 0;  ///< RGB that replaces the sprite's body colour, or 0
    bool isFaint = false;
    TileVariant variant = TileVariant::Usual;
};

/// One instant of a game, with at least all that falls inside the cells asked for.
struct Scene
{
    QList<Actor> actors;
    QList<Mark> hitboxes;
    QList<Mark> insights;           ///< what the monsters intend, for the level's designer
    std::optional<QPointF> culprit; ///< what has just made the player lose
    quint32 background = 0;         ///< RGB that replaces the tile set's, or 0
};

/// Where a level is seen from, in the first person.
struct Eye
{
    QPointF place;     ///< in cells from the grid's top left
    qreal degrees = 0; ///< 0 looks to the map's right, and 90 to its top
};

/// One item of the head-up display.
struct HudItem
{
    const char *sprite = nullptr;
    Message label;
    QString value;
};

} // namespace tw
