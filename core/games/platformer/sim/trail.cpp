#include "core/games/platformer/sim/trail.h"

namespace tw::platformer {
namespace {

bool isWalkable(const Terrain &terrain, Cell ground, const TileType &walker)
{
    const TerrainTile &above = terrain.at(ground + Cell{0, -1});
    const bool isInTheWay = above.isWall() || above.isRamp || above.traits.solidity == Solidity::Changing;
    return !isInTheWay && terrain.supports(ground, walker);
}

/// Level ground goes on along its row. A ramp goes on to whatever meets its end.
std::optional<Cell> nextGround(const World &world, Cell ground, Heading heading, const TileType &walker)
{
    constexpr Length greatestStep = px(4);
    const Terrain &terrain = world.terrain();
    const auto heightOf = [&](Cell cell, Heading side) {
        return world.cornerOf(cell).y + terrain.at(cell).heightAt(side);
    };
    const Heading back = heading == Heading::Left ? Heading::Right : Heading::Left;
    for (const int down : {0, -1, 1}) {
        const Cell next = ground + Cell{heading == Heading::Left ? -1 : 1, down};
        const bool isSloped = terrain.at(ground).isRamp || terrain.at(next).isRamp;
        const bool isJoined =
            isSloped ? std::abs(heightOf(ground, heading) - heightOf(next, back)) <= greatestStep : down == 0;
        if (isJoined && isWalkable(terrain, next, walker))
            return next;
    }
    return std::nullopt;
}

} // namespace

Trail::Trail(const World &world, Cell cell)
{
    const Terrain &terrain = world.terrain();
    const TileType &walker = *terrain.at(cell).type;
    const Cell home = cell + Cell{0, 1};
    if (!isWalkable(terrain, home, walker))
        return;

    for (std::optional<Cell> ground = home; ground; ground = nextGround(world, *ground, Heading::Left, walker)) {
        m_rows.push_back(ground->row);
        m_firstColumn = ground->column;
    }
    std::ranges::reverse(m_rows);
    for (std::optional<Cell> ground = home; (ground = nextGround(world, *ground, Heading::Right, walker));)
        m_rows.push_back(ground->row);

    m_bounds = world.homeOf(home);
    bool hasRamp = false;
    for (int index = 0; index < size(); ++index) {
        m_bounds = m_bounds.united(world.homeOf(groundAt(index)));
        hasRamp |= terrain.at(groundAt(index)).isRamp;
    }
    m_bounds.left = m_firstColumn * cellSize;
    m_bounds.right = m_bounds.left + size() * cellSize;
    for (int index = 0; hasRamp && index < size(); ++index) {
        if (const TerrainTile &ground = terrain.at(groundAt(index)); !m_contacts.contains(&ground))
            m_contacts.insert(&ground, Contact::between(walker.shape, ground.type->shape));
    }
}

bool Trail::contains(Cell ground) const
{
    const int index = ground.column - m_firstColumn;
    return index >= 0 && index < size() && groundAt(index) == ground;
}

Length Trail::dropOf(const World &world, const Box &walker) const
{
    const auto indexAt = [&](Length x) { return std::clamp(cellIndexOf(x) - m_firstColumn, 0, size() - 1); };
    Length drop = std::numeric_limits<Length>::max();
    for (int index = indexAt(walker.left); index <= indexAt(walker.right - 1); ++index) {
        const Cell ground = groundAt(index);
        const Box box = world.homeOf(ground);
        const Contact &contact = **m_contacts.constFind(&world.terrain().at(ground));
        const bool isOver = walker.overlapOn(Axis::Horizontal, box) > 0;
        drop = std::min(drop, isOver ? contact.gap(walker, box, Heading::Down) : walker.bottom - box.bottom);
    }
    return drop;
}

} // namespace tw::platformer
