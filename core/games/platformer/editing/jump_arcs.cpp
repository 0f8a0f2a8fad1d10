#include "core/games/platformer/editing/jump_arcs.h"

#include "core/games/platformer/sim/world.h"

namespace tw::platformer {
namespace {

/// The map's tiles as obstacles, where the file has them, with the bottom left of `origin` at (0, 0).
class Surroundings
{
public:
    Surroundings(const Map &map, Cell origin) : m_map(map), m_origin(origin), m_start(startTileOf(map.tiles())) {}

    Box bodyAt(Point feet) const { return playerBoxOf(m_start) + feet; }

    /// Whether the tile under the origin is ground that only its own shape can describe.
    bool standsOnSlope() const
    {
        const TerrainTile ground = tileAt({0, 1});
        return isFirm(ground) && ground.type->hasOwnShape && !ground.type->shape.isBox();
    }

    Obstacles near(const Box &body)
    {
        constexpr int reach = 3;
        // The player gets ground to jump from wherever the pointer is.
        Obstacles obstacles;
        if (!standsOnSlope())
            obstacles.append({{0, -1, cellSize, 0}, &Contact::ofBoxes()});
        for (int x = cellIndexOf(body.left) - reach; x <= cellIndexOf(body.right) + reach; ++x) {
            for (int y = cellIndexOf(body.bottom) - reach; y <= cellIndexOf(body.top) + reach; ++y) {
                if (const TerrainTile tile = tileAt({x, -y}); isFirm(tile))
                    obstacles.append({tile.box + Point{x * cellSize, y * cellSize}, contactWith(*tile.type),
                                      tile.traits.solidity, tile.hasSlope, false,
                                      tile.behaviour->launchSpeed(*tile.type)});
            }
        }
        return obstacles;
    }

    /// From the middle of the origin to the last step that has the flat of the feet on it, if the ground ends there.
    Point takeOff(const Physics &physics, int direction)
    {
        Point feet{cellSize / 2, 0};
        if (standsOnSlope()) {
            feet.y = std::max(tileAt({0, 1}).box.top - cellSize, 0);
            feet.y += advance(bodyAt(feet), Axis::Vertical, -cellSize, near(bodyAt(feet)));
        } else if (!tileAt({direction, 0}).isWall() && !tileAt({direction, 1}).isWall()) {
            const Box sole = m_start.type->shape.flatSide(Heading::Down) + -m_start.box.centre();
            feet.x += direction * (cellSize / 2 + (direction > 0 ? -sole.left : sole.right) - physics.run);
        }
        return feet;
    }

    TerrainTile tileAt(Cell offset) const { return TerrainTile::of(m_map.grid().at(m_origin + offset), m_map.tiles()); }
    QPointF toCells(Point point) const { return m_origin.toPoint() + QPointF(point.x, cellSize - point.y) / cellSize; }

private:
    static bool isFirm(const TerrainTile &tile) { return tile.isWall() || tile.traits.solidity == Solidity::FromAbove; }

    const Contact *contactWith(const TileType &type)
    {
        std::shared_ptr<const Contact> &contact = m_contacts[&type];
        if (!contact)
            contact = Contact::between(m_start.type->shape, type.shape);
        return contact.get();
    }

    const Map &m_map;
    Cell m_origin;
    TerrainTile m_start;
    QHash<const TileType *, std::shared_ptr<const Contact>> m_contacts;
};

enum class Press { Tap, Hold };

QList<QPointF> jumpArc(const Map &map, Surroundings &surroundings, int direction, Press press)
{
    constexpr Tick longestFlight = 10 * ticksPerSecond;
    const Physics physics = Physics::of(map.settings);
    Point feet = surroundings.takeOff(physics, direction);
    QList<QPointF> arc{surroundings.toCells(feet)};
    Motion motion;
    for (Tick tick = 0; tick < longestFlight && arc.last().y() <= map.grid().height() + 1; ++tick) {
        const Obstacles obstacles = surroundings.near(surroundings.bodyAt(feet));
        const Support support = supportOf(surroundings.bodyAt(feet), motion, obstacles);
        if (tick > 0 && support.isOnGround)
            break;

        // Each further jump is made at the top of the one before.
        const bool jumpsAgain = press == Press::Hold && motion.rise <= 0 && physics.jumps != Physics::unlimitedJumps;
        const bool jumps = tick == 0 || jumpsAgain;
        const bool holds = jumps || (press == Press::Hold && motion.rise > 0);
        motion = accelerate(physics, motion, support, {.holdsJump = holds, .pressesJump = jumps}).motion;
        const Length risen = advance(surroundings.bodyAt(feet), Axis::Vertical, motion.rise, obstacles);
        motion = risen == motion.rise ? motion : motion.stopped();
        feet.y += risen;
        feet = feet
            + runOver(surroundings.bodyAt(feet), {horizontalSpeed(physics, support, direction), motion.rise},
                      obstacles);
        arc.append(surroundings.toCells(feet));
    }
    return arc;
}

} // namespace

QList<QList<QPointF>> jumpArcsFrom(const Map &map, Cell from)
{
    if (Surroundings(map, from).tileAt({}).traits.solidity != Solidity::None)
        --from.row;
    Surroundings surroundings(map, from);
    QList<QList<QPointF>> arcs;
    for (const Press press :
         Physics::of(map.settings).shortJump ? QList{Press::Tap, Press::Hold} : QList{Press::Hold}) {
        for (const int direction : {-1, 1})
            arcs.append(jumpArc(map, surroundings, direction, press));
    }
    return arcs;
}

} // namespace tw::platformer
