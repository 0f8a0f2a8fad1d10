#include "core/games/platformer/solver/footholds.h"

#include <cmath>

namespace tw::platformer {
namespace {

/// What is left of a jump in some cell, in cells.
struct Lift
{
    int up = 0;
    int sideways = 0;

    friend auto operator<=>(Lift, Lift) = default;
};

bool leavesRoom(const TerrainTile &tile)
{
    return tile.type->hasOwnShape && (!tile.type->shape.isBox() || tile.box.top <= cellSize / 2);
}

} // namespace

Footholds::Footholds(const World &world)
    : m_world(world), m_area(-1, -1, world.terrain().width() + 2, world.terrain().height() + 1),
      m_cells(size_t(m_area.width()) * size_t(m_area.height()))
{
    findStillFootholds();
    for (const Platform &platform : world.platforms().all())
        addFootholdsIn(platform.range.grown(-world.overhang()) + Point{0, cellSize});
    for (const Monster &monster : world.hasStompables() ? world.monsters().all() : std::span<const Monster>())
        addFootholdsIn(monster.range);
    findRises();
}

void Footholds::findStillFootholds()
{
    const Terrain &terrain = m_world.terrain();
    const auto matters = [](const TerrainTile &tile) {
        return tile.traits.solidity != Solidity::None || tile.traits.isDeadly || tile.traits.isClimbable;
    };
    terrain.forEach(matters, [&](Cell cell) {
        if (m_world.platformOf(cell))
            return;
        const TerrainTile &tile = terrain.at(cell);
        const bool isSolid = tile.traits.solidity != Solidity::None;
        Flags &own = m_cells[indexOf(cell)];
        own.isBarred = (tile.isWall() || tile.traits.isDeadly) && !leavesRoom(tile);
        own.isFoothold = tile.traits.isClimbable || (isSolid && leavesRoom(tile));

        const Cell above = cell + Cell{0, -1};
        if (isSolid && !isBarred(above) && !terrain.at(above).traits.isDeadly)
            m_cells[indexOf(above)].isFoothold = true;
    });
}

void Footholds::addFootholdsIn(const Box &range)
{
    const CellRect cells =
        rectBetween(m_world.cellAt({range.left, range.bottom}), m_world.cellAt({range.right - 1, range.top - 1}))
        & m_area;
    for (Cell cell{0, cells.top()}; cell.row <= cells.bottom(); ++cell.row) {
        for (cell.column = cells.left(); cell.column <= cells.right(); ++cell.column)
            m_cells[indexOf(cell)].isFoothold = !isBarred(cell);
    }
}

/// From the bottom row up, each jump spreads sideways and then rises by a cell.
void Footholds::findRises()
{
    const Physics &physics = m_world.physics();
    const auto liftOf = [&](Length speed) {
        const qreal ticksToTop = (speed + (jumpCount() - 1) * physics.jump) / physics.gravity;
        return Lift{int(std::min((jumpHeight(speed) + m_world.bodyAt({}).centre().y) / cellSize, 1e6)),
                    int(std::min(1.3 * ticksToTop * physics.run / cellSize, 1e6)) + 1};
    };
    const Lift jump = std::max(liftOf(physics.jump), Lift{1, 1});

    std::vector<Lift> lifts(size_t(m_area.width()));
    const auto spread = [&](size_t from, size_t to, const Flags *row) {
        if (lifts[from].sideways > 0 && !row[to].isBarred)
            lifts[to] = std::max(lifts[to], {lifts[from].up, lifts[from].sideways - 1});
    };
    for (int row = m_area.bottom(); row >= m_area.top(); --row) {
        Flags *flags = &m_cells[indexOf({-1, row})];
        for (size_t index = 0; index < lifts.size(); ++index) {
            Lift &lift = lifts[index];
            lift = flags[index].isBarred || lift.up <= 1 ? Lift() : Lift{lift.up - 1, lift.sideways};
            if (flags[index].isFoothold) {
                const Length speed = launchSpeedAt({int(index) - 1, row});
                lift = std::max(lift, speed == physics.jump ? jump : liftOf(speed));
            }
        }
        for (size_t index = 1; index < lifts.size(); ++index)
            spread(index - 1, index, flags);
        for (size_t index = lifts.size() - 1; index > 0; --index)
            spread(index, index - 1, flags);
        for (size_t index = 0; index < lifts.size(); ++index)
            flags[index].mayRise = lifts[index].up > 0 || physics.jumps == Physics::unlimitedJumps;
    }
}

Length Footholds::launchSpeedAt(Cell cell) const
{
    const TerrainTile &below = m_world.terrain().at(cell + Cell{0, 1});
    return std::max(below.behaviour->launchSpeed(*below.type), m_world.physics().jump);
}

qreal Footholds::jumpCount() const
{
    constexpr int many = 1000;
    return m_world.physics().jumps == Physics::unlimitedJumps ? many : m_world.physics().jumps;
}

qreal Footholds::jumpHeight(Length launchSpeed) const
{
    const auto heightOf = [&](qreal speed) {
        return std::max(speed * (speed / m_world.physics().gravity - 1) / 2, 0.0);
    };
    return heightOf(launchSpeed) + (jumpCount() - 1) * heightOf(m_world.physics().jump);
}

bool Footholds::isWithinJump(Cell from, Cell to) const
{
    const Physics &physics = m_world.physics();
    const Length speed = launchSpeedAt(from);
    const qreal fall = jumpHeight(speed) - qreal(from.row - to.row) * cellSize;
    if (fall < 0)
        return false;
    const qreal ticks =
        (speed + 2 * (jumpCount() - 1) * physics.jump) / physics.gravity + std::sqrt(2 * fall / physics.gravity);
    const qreal gap = qreal(std::abs(to.column - from.column) - 1) * cellSize;
    return gap <= (ticks + physics.coyote) * physics.run + m_world.bodyAt({}).width();
}

} // namespace tw::platformer
