#include "core/games/platformer/editing/jump_arcs.h"

#include "core/games/platformer/sim/world.h"

namespace tw::platformer {

namespace {

/// The map's tiles as obstacles, where the file has them, with the bottom left of `origin` at (0, 0).
class Surroundings
{
public:
    Surroundings(const Map &map, Cell origin) : m_map(map), m_origin(origin) {}

    Obstacles near(const Box &body) const
    {
        constexpr int reach = 3;
        // The player gets ground to jump from wherever the pointer is.
        Obstacles obstacles{{{0, -1, cellSize, 0}}};
        for (int x = cellIndexOf(body.left) - reach; x <= cellIndexOf(body.right) + reach; ++x) {
            for (int y = cellIndexOf(body.bottom) - reach; y <= cellIndexOf(body.top) + reach; ++y) {
                const TerrainTile tile = tileAt({x, -y});
                if (tile.isWall() || tile.traits.solidity == Solidity::FromAbove)
                    obstacles.append({tile.box + Point{x * cellSize, y * cellSize}, tile.traits.solidity, false,
                                      tile.behaviour->launchSpeed(*tile.type)});
            }
        }
        return obstacles;
    }

    TerrainTile tileAt(Cell offset) const { return TerrainTile::of(m_map.grid().at(m_origin + offset), m_map.tiles()); }
    QPointF toCells(Point point) const { return m_origin.toPoint() + QPointF(point.x, cellSize - point.y) / cellSize; }

private:
    const Map &m_map;
    Cell m_origin;
};

QList<QPointF> jumpArc(const Map &map, const Surroundings &surroundings, int direction)
{
    constexpr Tick longestFlight = 10 * ticksPerSecond;
    const Physics physics = Physics::of(map.settings);
    const Box playerBox = playerBoxOf(startTileOf(map.tiles()));
    Point feet{cellSize / 2, 0};
    if (!surroundings.tileAt({direction, 0}).isWall() && !surroundings.tileAt({direction, 1}).isWall())
        feet.x += direction * (cellSize / 2 + playerBox.right - physics.run);

    QList<QPointF> arc{surroundings.toCells(feet)};
    Motion motion;
    for (Tick tick = 0; tick < longestFlight && arc.last().y() <= map.grid().height() + 1; ++tick) {
        const Obstacles obstacles = surroundings.near(playerBox + feet);
        const Support support = supportOf(playerBox + feet, motion, obstacles);
        if (tick > 0 && support.isOnGround)
            break;
        // Each further jump is made at the top of the one before.
        const bool jumps = motion.rise <= 0 && (tick == 0 || physics.jumps != Physics::unlimitedJumps);
        motion = accelerate(physics, motion, support, {direction, 0, jumps, jumps}).motion;
        const Length risen = advance(playerBox + feet, Axis::Vertical, motion.rise, obstacles);
        motion = risen == motion.rise ? motion : motion.stopped();
        feet.y += risen;
        feet.x += advance(playerBox + feet, Axis::Horizontal, horizontalSpeed(physics, support, direction), obstacles);
        arc.append(surroundings.toCells(feet));
    }
    return arc;
}

} // namespace

QList<QList<QPointF>> jumpArcsFrom(const Map &map, Cell from)
{
    if (Surroundings(map, from).tileAt({}).traits.solidity != Solidity::None)
        --from.row;
    const Surroundings surroundings(map, from);
    return {jumpArc(map, surroundings, -1), jumpArc(map, surroundings, 1)};
}

} // namespace tw::platformer
