#include "core/games/top_down/board.h"

#include "core/game/checks/common_checks.h"
#include "core/game/checks/shape_checks.h"
#include "core/games/common/descriptions.h"
#include "core/level/tile_memo.h"

namespace tw::top_down {

Board::Board(const Map &map, ExitNeeds exitNeeds) : m_grid(map.grid()), m_tiles(map.tiles()), m_exitNeeds(exitNeeds)
{
    const Kind wall = kindOf(behaviours::wall());
    const auto kindOfTile = [&](Tile tile) {
        const auto *behaviour = static_cast<const Behaviour *>(m_tiles.behaviourOf(tile));
        return kindOf(behaviour ? *behaviour : behaviours::unknown());
    };
    TileMemo<Kind> kinds;

    // In a map that must be enclosed, a space is the void outside.
    const Kind ofSpace = map.settings.checks.testFlag(ShapeCheck::Enclosed) ? wall : kindOf(behaviours::floor());
    m_cells.assign(size_t(m_grid.width()) * size_t(m_grid.height()), ofSpace);
    for (const Cell cell : spacesOfFloor(map))
        m_cells[size_t(indexOf(cell))] = kindOf(behaviours::floor());
    m_grid.forEachTile([&](Cell cell, Tile tile) { m_cells[size_t(indexOf(cell))] = kinds.at(tile, kindOfTile); });

    m_coins = find(behaviours::coin());
    m_gates = find(behaviours::gate());
    m_switches = find(behaviours::toggleSwitch());
    m_exits = find(behaviours::exit());
    QHash<Tile, QList<Cell>> portalsByCharacter;
    for (const Cell portal : find(behaviours::portal()))
        portalsByCharacter[m_grid.at(portal)].append(portal);
    for (const QList<Cell> &pair : std::as_const(portalsByCharacter)) {
        if (pair.size() == 2)
            m_portals.insert({{pair.first(), pair.last()}, {pair.last(), pair.first()}});
    }
}

Board::Kind Board::kindOf(const Behaviour &behaviour)
{
    const auto kind = Kind(std::ranges::find(m_behaviours, &behaviour) - m_behaviours.begin());
    if (kind == m_behaviours.size()) {
        m_behaviours.push_back(&behaviour);
        m_traits.push_back(behaviour.traits());
    }
    return kind;
}

std::vector<Cell> Board::find(const Behaviour &behaviour) const
{
    const auto kind = Kind(std::ranges::find(m_behaviours, &behaviour) - m_behaviours.begin());
    if (kind == m_behaviours.size())
        return {};
    std::vector<Cell> cells;
    for (auto found = std::ranges::find(m_cells, kind); found != m_cells.end();
         found = std::find(found + 1, m_cells.end(), kind))
        cells.push_back(cellAt(int(found - m_cells.begin())));
    return cells;
}

QString Board::groupAt(Cell cell) const
{
    return common::groupOf(*m_tiles.find(m_grid.at(cell)));
}

Progress Board::freshProgress() const
{
    return {.taken = QBitArray(sizeOf(m_coins)),
            .switchesOn = QBitArray(sizeOf(m_switches)),
            .openGates = QBitArray(sizeOf(m_gates)),
            .coinsLeft = sizeOf(m_coins)};
}

Grid Board::scenery(Tile ground) const
{
    Grid still = m_grid;
    for (const Behaviour *behaviour : m_behaviours) {
        if (!behaviour->traits().isActor && behaviour->role != Behaviour::Role::Start)
            continue;
        for (const Cell cell : find(*behaviour))
            still.set(cell, ground);
    }
    return still;
}

QList<Actor> Board::actorsIn(CellRect visible, const Progress &progress) const
{
    QList<Actor> actors;
    visible &= m_grid.bounds();
    for (Cell cell{0, visible.top()}; cell.row <= visible.bottom(); ++cell.row) {
        for (cell.column = visible.left(); cell.column <= visible.right(); ++cell.column) {
            if (!traitsAt(cell).isActor || traitsAt(cell).isMonster)
                continue;
            if (const std::optional<TileVariant> variant = at(cell).appearance(*this, progress, cell))
                actors.append({.centre = centreOf(cell), .tile = m_grid.at(cell), .variant = *variant});
        }
    }
    return actors;
}

QList<Mark> Board::portalTies() const
{
    QList<Mark> ties;
    for (const auto &[from, to] : m_portals.asKeyValueRange()) {
        if (from < to)
            ties.append({Mark::Shape::Tie, centreOf(from), centreOf(to)});
    }
    return ties;
}

Grid starterRoom(QSize size, const TileTable &tiles)
{
    Grid grid(size);
    const auto put = [&](const Behaviour &behaviour, Cell first, int length = 1) {
        if (const std::optional<Tile> tile = tiles.firstOf(behaviour))
            grid.set(first, *tile, length);
    };
    const bool hasBorder = size.width() > 4 && size.height() > 2;
    for (int row = 0; row < size.height(); ++row) {
        put(behaviours::floor(), {0, row}, size.width());
        if (hasBorder) {
            put(behaviours::wall(), {0, row}, row == 0 || row == size.height() - 1 ? size.width() : 1);
            put(behaviours::wall(), {size.width() - 1, row});
        }
    }
    put(behaviours::coin(), {size.width() / 2, size.height() / 2});
    put(behaviours::exit(), {size.width() - 1 - int(hasBorder), size.height() / 2});
    put(behaviours::start(), {int(hasBorder), size.height() / 2});
    return grid;
}

void checkTiles(const Map &map, Diagnostics &found)
{
    const auto advice = [](Tile) {
        return Message::tr("It is floor in play.")
            .then(Message::tr("If your game has such a tile, define it in tilewright.yaml."));
    };
    checkUnknownTiles(map, codes::unknownTile, advice, found);
    checkStart(map, found);
    checkCounts(map, found);
}

} // namespace tw::top_down
