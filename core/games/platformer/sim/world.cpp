#include "core/games/platformer/sim/world.h"

namespace tw::platformer {

std::vector<Slime> findSlimes(const Terrain &terrain)
{
    const auto isWalkable = [&](int column, int row) {
        const Kind own = terrain.at({column, row});
        return isGrass(terrain.at({column, row + 1})) && !isWall(own) && own != Kind::Gate;
    };
    constexpr Box box = boxOf(Kind::Slime);
    std::vector<Slime> slimes;
    Cell first{0, -1};
    int last = 0;
    terrain.forEach(Kind::Slime, [&](Cell cell) {
        PingPong pingPong;
        if (isWalkable(cell.column, cell.row)) {
            const bool sharesRun = cell.row == first.row && cell.column <= last;
            if (!sharesRun) {
                for (first = cell; isWalkable(first.column - 1, cell.row);)
                    --first.column;
                for (last = cell.column; isWalkable(last + 1, cell.row);)
                    ++last;
            }
            pingPong = {(first.column - cell.column) * cellSize - box.left,
                        (last + 1 - cell.column) * cellSize - box.right};
        }
        const QPoint game = toGame(cell, terrain.height()) * cellSize;
        const Box home = box + Point{game.x(), game.y()};
        slimes.push_back({cell, pingPong, home.swept({pingPong.least, 0}).united(home + Point{pingPong.most, 0})});
    });
    return slimes;
}

World::World(const Map &map, Seed seed)
    : m_terrain(map), m_blocks(m_terrain), m_physics(map.settings.physics), m_hasWeapons(!map.isBasic()),
      m_slimes(findSlimes(m_terrain))
{
    int flags = 0;
    // Switches come last, because each has a second flag for being disabled.
    for (const Kind kind : {Kind::Coin, Kind::Slime, Kind::Bat, Kind::Gate, Kind::Switch}) {
        m_flagged[size_t(kind)] = {m_terrain.find(kind), flags};
        flags += sizeOf(cellsOf(kind));
    }
    m_initialFlags.resize(flags + sizeOf(cellsOf(Kind::Switch)));
    m_flights = BatFlights(seed, sizeOf(cellsOf(Kind::Bat)));
    addPlatforms();
    addWiring(map);
}

void World::addPlatforms()
{
    for (int index = 0; index < sizeOf(m_blocks.all()); ++index) {
        const Block &block = m_blocks.all()[size_t(index)];
        if (block.conflict())
            continue;
        const Axis axis = block.isVertical() ? Axis::Vertical : Axis::Horizontal;
        const PingPong pingPong{-cellSize * block.travel(block.isVertical() ? Kind::ArrowDown : Kind::ArrowLeft),
                                cellSize * block.travel(block.isVertical() ? Kind::ArrowUp : Kind::ArrowRight)};
        const Box home = Box{0, 0, block.bounds.width() * cellSize, block.bounds.height() * cellSize}
            + cornerOf(Cell::fromPoint(block.bounds.bottomLeft()));
        m_platforms.push_back(
            {index, axis, pingPong,
             (home + Point::along(axis, pingPong.least)).united(home + Point::along(axis, pingPong.most))});
    }
}

void World::addWiring(const Map &map)
{
    const auto isOn = [&](const Reference &reference, Kind kind) {
        return reference.cell && m_terrain.at(*reference.cell) == kind;
    };
    const Wiring wiring = Wiring::read(map.level.header, m_terrain.height());
    for (const GateEntry &entry : wiring.gates) {
        if (isOn(entry, Kind::Gate))
            m_initialFlags.setBit(flagOf(Kind::Gate, *entry.cell), entry.isOpen.value_or(false));
    }
    for (const SwitchEntry &entry : wiring.switches) {
        if (!isOn(entry, Kind::Switch))
            continue;
        m_initialFlags.setBit(flagOf(Kind::Switch, *entry.cell), entry.isOn.value_or(false));
        for (const Action &action : entry.actions) {
            if (action.verb == Verb::Disable || (action.aimsAtGate() && isOn(action, Kind::Gate)))
                m_effects[*entry.cell].append({action.when, action.verb, action.cell.value_or(Cell())});
        }
    }
}

const Platform *World::platformOf(Cell cell) const
{
    const std::optional<int> block = m_blocks.moverOf(m_terrain.indexOf(cell));
    return block ? &*std::ranges::lower_bound(m_platforms, *block, {}, &Platform::block) : nullptr;
}

State World::initialState(std::optional<Cell> cell) const
{
    if (!cell)
        m_terrain.forEach(Kind::Start, [&](Cell start) { cell = start; });
    State state;
    state.feet = cornerOf(cell.value_or(Cell())) + Point{cellSize / 2, 0};
    state.coinsLeft = sizeOf(cellsOf(Kind::Coin));
    state.flags = m_initialFlags;
    return state;
}

int World::flagOf(Kind kind, Cell cell) const
{
    const Flagged &flagged = m_flagged[size_t(kind)];
    return flagged.firstFlag
        + int(std::lower_bound(flagged.cells.begin(), flagged.cells.end(), cell) - flagged.cells.begin());
}

Box World::boxAt(Cell cell, Tick tick) const
{
    const Kind kind = m_terrain.at(cell);
    if (kind == Kind::Slime || kind == Kind::Bat) {
        const int index = flagOf(kind, cell) - m_flagged[size_t(kind)].firstFlag;
        return kind == Kind::Slime ? slimeBox(index, tick) : batBox(index, tick);
    }
    const Platform *platform = platformOf(cell);
    return boxOf(kind) + cornerOf(cell) + (platform ? offsetOf(*platform, tick) : Point());
}

CellRect World::cellsUnder(const Box &area) const
{
    const Cell topLeft = cellAt({area.left, area.top - 1});
    const Cell bottomRight = cellAt({area.right - 1, area.bottom});
    return {
        QPoint(std::max(topLeft.column, 0), std::max(topLeft.row, 0)),
        QPoint(std::min(bottomRight.column, m_terrain.width() - 1), std::min(bottomRight.row, m_terrain.height() - 1))};
}

Box World::slimeBox(int index, Tick tick) const
{
    const Slime &slime = m_slimes[size_t(index)];
    return boxOf(Kind::Slime) + cornerOf(slime.cell)
        + Point{slime.pingPong.offsetAfter(qint64(tick) * m_physics.slime), 0};
}

Box World::batBox(int index, Tick tick) const
{
    const QPoint offset = m_flights.offset(index, tick).toPoint();
    return boxOf(Kind::Bat) + cornerOf(cellsOf(Kind::Bat)[size_t(index)]) + Point{offset.x(), offset.y()};
}

World::Indexes World::slimesNear(const Box &area) const
{
    Indexes near;
    const CellRect cells = m_slimes.empty() ? CellRect() : cellsUnder(area);
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        // Within a row, patrols are the same or apart, so their ends are in order too.
        auto slime = std::ranges::partition_point(m_slimes, [&](const Slime &each) {
            return each.cell.row != row ? each.cell.row < row : each.range.right <= area.left;
        });
        for (; slime != m_slimes.end() && slime->cell.row == row && slime->range.left < area.right; ++slime)
            near.append(int(slime - m_slimes.begin()));
    }
    return near;
}

World::Indexes World::batsNear(const Box &area) const
{
    Indexes near;
    const std::vector<Cell> &bats = cellsOf(Kind::Bat);
    const CellRect cells = bats.empty() ? CellRect() : cellsUnder(area.grown(batRange));
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        auto bat = std::lower_bound(bats.begin(), bats.end(), Cell{cells.left(), row});
        for (; bat != bats.end() && bat->row == row && bat->column <= cells.right(); ++bat)
            near.append(int(bat - bats.begin()));
    }
    return near;
}

} // namespace tw::platformer
