#pragma once

#include "core/game/game.h"
#include "core/games/top_down/behaviours.h"

#include <QHash>

namespace tw::top_down {

enum class ExitNeeds { Nothing, AllCoins };

/// What each cell of a map does. Beyond the map there is wall.
class Board
{
public:
    explicit Board(const Map &map, ExitNeeds exitNeeds = ExitNeeds::AllCoins);

    const Grid &grid() const { return m_grid; }
    const TileTable &tiles() const { return m_tiles; }
    int cellCount() const { return sizeOf(m_cells); }
    int indexOf(Cell cell) const { return cell.row * m_grid.width() + cell.column; }
    Cell cellAt(int index) const { return {index % m_grid.width(), index / m_grid.width()}; }
    const Behaviour &at(Cell cell) const { return *m_behaviours[kindAt(cell)]; }
    const Traits &traitsAt(Cell cell) const { return m_traits[kindAt(cell)]; }
    bool isWall(Cell cell) const { return traitsAt(cell).solidity == Solidity::Always; }

    bool isSolid(Cell cell, const Progress &progress) const
    {
        const Solidity solidity = traitsAt(cell).solidity;
        return solidity == Solidity::Always
            || (solidity == Solidity::Changing && at(cell).isSolid(*this, progress, cell));
    }

    /// Whether a run that a solver reports must keep off it.
    bool isUnsafe(Cell cell) const { return traitsAt(cell).danger != Danger::None || traitsAt(cell).isUnplayable; }

    /// In reading order.
    std::vector<Cell> find(const Behaviour &behaviour) const;
    const std::vector<Cell> &coins() const { return m_coins; }
    const std::vector<Cell> &gates() const { return m_gates; }
    const std::vector<Cell> &switches() const { return m_switches; }
    const std::vector<Cell> &exits() const { return m_exits; }

    /// Whether every coin must be taken to win. With no exit, that is what wins.
    bool needsCoins() const { return m_exits.empty() || m_exitNeeds == ExitNeeds::AllCoins; }
    bool exitsWork(const Progress &progress) const { return progress.coinsLeft == 0 || !needsCoins(); }

    static int numberOf(Cell cell, const std::vector<Cell> &among)
    {
        return int(std::lower_bound(among.begin(), among.end(), cell) - among.begin());
    }
    int coinNumber(Cell coin) const { return numberOf(coin, m_coins); }
    int gateNumber(Cell gate) const { return numberOf(gate, m_gates); }

    /// Of a key or a lock.
    QString groupAt(Cell cell) const;
    /// From each to the other of its pair.
    const QHash<Cell, Cell> &portals() const { return m_portals; }

    /// With nothing taken, and every gate closed.
    Progress freshProgress() const;

    /// The grid with `ground` in place of the starts, and of the tiles that are drawn as actors.
    Grid scenery(Tile ground) const;
    /// The others, but for the monsters, as they look now.
    QList<Actor> actorsIn(CellRect visible, const Progress &progress) const;
    /// A line between the portals of each pair.
    QList<Mark> portalTies() const;

private:
    /// An index into m_behaviours and m_traits, which starts with the wall.
    using Kind = quint8;

    Kind kindAt(Cell cell) const { return m_grid.contains(cell) ? m_cells[size_t(indexOf(cell))] : 0; }
    Kind kindOf(const Behaviour &behaviour);

    Grid m_grid;
    TileTable m_tiles;
    std::vector<const Behaviour *> m_behaviours;
    std::vector<Traits> m_traits;
    std::vector<Kind> m_cells;
    std::vector<Cell> m_coins;
    std::vector<Cell> m_gates;
    std::vector<Cell> m_switches;
    std::vector<Cell> m_exits;
    ExitNeeds m_exitNeeds;
    QHash<Cell, Cell> m_portals;
};

/// A room with a wall round it, a start and, where the table has such tiles, a coin and an exit.
Grid starterRoom(QSize size, const TileTable &tiles);

/// Unknown tiles, the start and the counts.
void checkTiles(const Map &map, Diagnostics &found);

} // namespace tw::top_down
