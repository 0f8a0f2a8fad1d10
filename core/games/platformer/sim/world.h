#pragma once

#include "core/games/common/bat_flight.h"
#include "core/games/platformer/sim/blocks.h"
#include "core/games/platformer/sim/circuit.h"
#include "core/games/platformer/sim/track.h"
#include "core/geometry/box_tree.h"

namespace tw::platformer {

/// A block that moves.
struct Platform
{
    int block = 0; ///< its index in Blocks
    Axis axis = Axis::Horizontal;
    PingPong pingPong;
    CellRect cells;
    Box range; ///< around every place it goes
    const Track *track = nullptr;

    /// Around every place that this part of it goes.
    Box rangeOf(const Box &part) const
    {
        return (part + Point::along(axis, pingPong.least)).united(part + Point::along(axis, pingPong.most));
    }
};

/// The ticks at which the platforms of each axis are looked at. They differ between the player's two passes.
struct PlatformTicks
{
    Tick horizontal = 0;
    Tick vertical = 0;

    static PlatformTicks at(Tick tick) { return {tick, tick}; }
    Tick on(Axis axis) const { return axis == Axis::Horizontal ? horizontal : vertical; }
};

/// A tile or a monster, where it is at some tick.
struct Piece
{
    Cell cell;
    const TerrainTile *tile = nullptr;
    Box box;
    const Platform *platform = nullptr;

    const Contact &contact() const { return *tile->withPlayer; }
    bool touches(const Box &body) const { return contact().overlaps(body, box); }
};

/// The player's bounding box from the player's feet, for a map with this start tile.
Box playerBoxOf(const TerrainTile &start);

/// All that does not change during play, arranged so that a tick costs only what is near the player.
class World
{
public:
    /// Whatever has a track goes where that says, and not where our rules would take it. The tracks must outlive the
    /// world, and it must be made anew when their bounds grow.
    World(const Map &map, Seed seed, const Tracks *tracks = nullptr);

    const Terrain &terrain() const { return m_terrain; }
    const Blocks &blocks() const { return m_blocks; }
    const Physics &physics() const { return m_physics; }
    const Circuit &circuit() const { return m_circuit; }
    const BatFlights &flights() const { return m_flights; }
    const BoxTree<Platform> &platforms() const { return m_platforms; }
    const BoxTree<Monster> &monsters() const { return m_monsters; }
    const Rules &rules() const { return m_rules; }
    bool hasWeapons() const { return m_rules.hasWeapons; }
    /// Whether the player can meet any solid edge at a slant.
    bool hasSlopes() const { return m_hasSlopes; }
    bool hasRamps() const { return m_hasRamps; }
    /// Whether the player can stomp this monster.
    bool mayStomp(Cell cell) const
    {
        return m_rules.hasStomp && MonsterBehaviour::mayBeStomped(*m_terrain.at(cell).type);
    }
    /// Whether any monster can, and so may help the player as well as hinder.
    bool hasStompables() const { return m_hasStompables; }
    bool hasLiveTiles() const { return m_hasLiveTiles; }
    bool exitsWork(const State &state) const { return !m_rules.exitNeedsAllCoins || state.coinsLeft == 0; }
    bool hasExits() const { return m_hasExits; }
    bool hasUnknownTiles() const { return m_hasUnknownTiles; }
    int coinCount() const { return m_coinCount; }

    const ParameterValues &valuesAt(Cell cell) const { return m_terrain.at(cell).type->values; }

    /// Of a tile that is listed, in reading order.
    QList<Cell> cellsOf(const TerrainTile &tile) const { return m_listedCells.value(&tile); }

    /// How far any box reaches out of its cell.
    Length overhang() const { return m_overhang; }

    /// With the player in `cell`, or else at the start.
    State initialState(std::optional<Cell> cell = {}) const;

    /// Where the player's feet are when put in this cell.
    Point standingPoint(Cell cell) const
    {
        return cornerOf(cell) + Point{m_startTile.box.centre().x, m_startTile.box.bottom};
    }
    const TerrainTile &startTile() const { return m_startTile; }
    Box bodyAt(Point feet) const { return m_playerBox + feet; }
    Box bodyOf(const State &state) const { return bodyAt(state.player.feet); }

    /// The cells whose tiles have a flag, in the order of State::flags.
    const std::vector<Cell> &flaggedCells() const { return m_flaggedCells; }
    int flagOf(Cell cell) const;
    bool isFlagged(const State &state, Cell cell) const { return state.flags.testBit(flagOf(cell)); }

    /// Never Changing.
    Solidity solidityOf(const State &state, const Piece &piece) const
    {
        if (piece.tile->traits.solidity != Solidity::Changing)
            return piece.tile->traits.solidity;
        return piece.tile->behaviour->isSolid(*this, state, piece.cell) ? Solidity::Always : Solidity::None;
    }

    Obstacle obstacleOf(const State &state, const Piece &piece) const
    {
        return {piece.box, &piece.contact(), solidityOf(state, piece), piece.tile->hasSlope};
    }

    Point cornerOf(Cell cell) const { return {cell.column * cellSize, (m_terrain.height() - 1 - cell.row) * cellSize}; }
    Cell cellAt(Point point) const
    {
        return fromGame({cellIndexOf(point.x), cellIndexOf(point.y)}, m_terrain.height());
    }

    /// The cells of the map whose tiles may overlap `area` as they stand in the file.
    CellRect cellsUnder(const Box &area) const
    {
        const Box wide = m_overhanging && area.overlaps(*m_overhanging) ? area.grown(m_overhang) : area;
        const int lastRow = m_terrain.height() - 1;
        return {QPoint(std::max(cellIndexOf(wide.left), 0), std::max(lastRow - cellIndexOf(wide.top - 1), 0)),
                QPoint(std::min(cellIndexOf(wide.right - 1), m_terrain.width() - 1),
                       std::min(lastRow - cellIndexOf(wide.bottom), lastRow))};
    }

    /// In cells from the grid's top left, as scenes and overlays have it.
    QPointF toCells(Point point) const
    {
        return {qreal(point.x) / cellSize, m_terrain.height() - qreal(point.y) / cellSize};
    }

    const Platform *platformOf(Cell cell) const;
    Point offsetOf(const Platform &platform, Tick tick) const
    {
        if (platform.track)
            return platform.track->offsetAt(tick, platform.pingPong, platform.axis, m_physics.platform.longestMove());
        return Point::along(platform.axis, platform.pingPong.offsetAfter(m_physics.platform.distanceAfter(tick)));
    }

    /// The cell by which Tracks knows it.
    Cell nameOf(const Platform &platform) const { return m_blocks.all()[size_t(platform.block)].series.front().first; }

    const MonsterBehaviour &behaviourOf(const Monster &monster) const
    {
        return static_cast<const MonsterBehaviour &>(*m_terrain.at(monster.cell).behaviour);
    }

    /// Of the tile or monster that the file has at `cell`: there, in this state, and around all its places.
    Box homeOf(Cell cell) const { return m_terrain.at(cell).box + cornerOf(cell); }
    Box boxOf(Cell cell, const State &state) const;
    Box rangeOf(Cell cell) const;
    Piece pieceAt(Cell cell, const State &state) const { return {cell, &m_terrain.at(cell), boxOf(cell, state)}; }

    /// Calls `visit(piece)` for each tile whose bounding box overlaps `area`, monsters apart.
    template <class Visitor>
    void forEachPiece(const Box &area, PlatformTicks ticks, Visitor visit) const
    {
        visitPieces(area, {}, nullptr, visit);
        m_platforms.forEachNear(area, [&](const Platform &platform) {
            visitPieces(area, offsetOf(platform, ticks.on(platform.axis)), &platform, visit);
        });
    }

    /// Calls `visit(piece)` for each living monster whose bounding box overlaps `area`.
    template <class Visitor>
    void forEachMonster(const State &state, const Box &area, Visitor visit) const
    {
        m_monsters.forEachNear(area, [&](const Monster &monster) {
            if (state.flags.testBit(monster.flag) || (m_hasLiveTiles && state.tiles[monster.cell].offset != Point()))
                return;
            if (const Box box = boxOf(monster, state); box.overlaps(area))
                visit(Piece{monster.cell, &m_terrain.at(monster.cell), box});
        });
        if (!m_hasLiveTiles)
            return;
        // Those that have roamed may be anywhere. A copy, since the visitor may kill them.
        for (const QList<TileState> states = state.tiles.all(); const TileState &roamer : states) {
            if (const Box box = homeOf(roamer.cell) + roamer.offset; roamer.offset != Point() && box.overlaps(area))
                visit(Piece{roamer.cell, &m_terrain.at(roamer.cell), box});
        }
    }

private:
    std::vector<Platform> findPlatforms(const Tracks &tracks) const;
    std::vector<Monster> findMonsters(const Tracks &tracks) const;
    const Monster &monsterAt(Cell cell) const;
    Box boxOf(const Monster &monster, const State &state) const;

    template <class Visitor>
    void visitPieces(const Box &area, Point offset, const Platform *platform, Visitor &visit) const
    {
        const CellRect cells = cellsUnder(area + -offset);
        for (Cell cell{0, cells.top()}; cell.row <= cells.bottom(); ++cell.row) {
            for (cell.column = cells.left(); cell.column <= cells.right(); ++cell.column) {
                const TerrainTile &tile = m_terrain.at(cell);
                if (m_terrain.isEmpty(cell) || tile.traits.isMonster)
                    continue;
                const Box box = tile.box + cornerOf(cell) + offset;
                if (box.overlaps(area)
                    && m_blocks.moverOf(m_terrain.indexOf(cell)).value_or(-1) == (platform ? platform->block : -1))
                    visit(Piece{cell, &tile, box, platform});
            }
        }
    }

    Terrain m_terrain;
    Blocks m_blocks;
    Physics m_physics;
    Circuit m_circuit;
    BatFlights m_flights;
    Rules m_rules;
    bool m_hasSlopes = false;
    bool m_hasRamps = false;
    bool m_hasStompables = false;
    bool m_hasLiveTiles = false;
    Length m_overhang = 0;
    std::optional<Box> m_overhanging; ///< around all the tiles that reach out of their cells
    bool m_hasExits;
    bool m_hasUnknownTiles;
    int m_coinCount;
    Cell m_start;
    TerrainTile m_startTile;
    Box m_playerBox;
    std::vector<Cell> m_flaggedCells;
    QHash<const TerrainTile *, QList<Cell>> m_listedCells;
    BoxTree<Platform> m_platforms;
    BoxTree<Monster> m_monsters;
};

} // namespace tw::platformer
