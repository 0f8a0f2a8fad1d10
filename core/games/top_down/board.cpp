#include "core/games/top_down/board.h"

#include "core/game/common_checks.h"

namespace tw::top_down {

Board::Board(const Map &map) : m_grid(map.grid()), m_tiles(map.tiles())
{
    const auto effectOf = [&](Tile tile) {
        const auto *behaviour = static_cast<const Behaviour *>(m_tiles.behaviourOf(tile));
        return behaviour ? behaviour->effect : Effect::Unknown;
    };
    std::array<Effect, 256> latin{};
    for (Tile tile = 0; tile < latin.size(); ++tile)
        latin[tile] = effectOf(tile);

    // In a map that must be enclosed, a space is the void outside.
    const Effect ofSpace = map.settings.checks.testFlag(ShapeCheck::Enclosed) ? Effect::Wall : Effect::Floor;
    m_effects.assign(size_t(m_grid.width()) * size_t(m_grid.height()), ofSpace);
    m_grid.forEachTile([&](Cell cell, Tile tile) {
        m_effects[size_t(indexOf(cell))] = tile < latin.size() ? latin[tile] : effectOf(tile);
    });
}

std::vector<Cell> Board::find(Effect effect) const
{
    std::vector<Cell> cells;
    for (auto found = std::ranges::find(m_effects, effect); found != m_effects.end();
         found = std::find(found + 1, m_effects.end(), effect))
        cells.push_back(cellAt(int(found - m_effects.begin())));
    return cells;
}

Grid Board::scenery(Tile ground, std::initializer_list<Effect> actors) const
{
    Grid still = m_grid;
    for (const Cell start : findStarts(m_grid, m_tiles))
        still.set(start, ground);
    for (const Effect effect : actors) {
        for (const Cell cell : find(effect))
            still.set(cell, ground);
    }
    return still;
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
