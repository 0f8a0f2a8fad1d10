#pragma once

#include "core/games/top_down/behaviours.h"

namespace tw::top_down {

/// What each cell of a map does. Beyond the map there is wall.
class Board
{
public:
    explicit Board(const Map &map);

    const Grid &grid() const { return m_grid; }
    const TileTable &tiles() const { return m_tiles; }
    int cellCount() const { return sizeOf(m_effects); }
    int indexOf(Cell cell) const { return cell.row * m_grid.width() + cell.column; }
    Cell cellAt(int index) const { return {index % m_grid.width(), index / m_grid.width()}; }
    Effect at(Cell cell) const { return m_grid.contains(cell) ? m_effects[size_t(indexOf(cell))] : Effect::Wall; }

    /// In reading order.
    std::vector<Cell> find(Effect effect) const;

    /// The grid with `ground` in place of the starts, and of the tiles that are drawn as actors.
    Grid scenery(Tile ground, std::initializer_list<Effect> actors) const;

private:
    Grid m_grid;
    TileTable m_tiles;
    std::vector<Effect> m_effects;
};

/// A room with a wall round it, a start and, where the table has such tiles, a coin and an exit.
Grid starterRoom(QSize size, const TileTable &tiles);

/// Unknown tiles, the start and the counts.
void checkTiles(const Map &map, Diagnostics &found);

} // namespace tw::top_down
