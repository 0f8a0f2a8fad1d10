#pragma once

#include "core/games/platformer/sim/bat_flight.h"
#include "core/games/platformer/sim/blocks.h"
#include "core/games/platformer/sim/state.h"
#include "core/games/platformer/sim/wiring.h"

namespace tw::platformer {

/// A block that moves.
struct Platform
{
    int block = 0; ///< its index in Blocks
    Axis axis = Axis::Horizontal;
    PingPong pingPong;
    Box range; ///< around every place it goes
};

struct Slime
{
    Cell cell;
    PingPong pingPong;
    Box range;
};

/// What a switch does when it is turned on or off.
struct Effect
{
    Turn when = Turn::On;
    Verb verb = Verb::Disable;
    Cell gate;
};

/// The ticks at which platforms are taken to be on each axis. They differ between the two passes.
struct Moment
{
    Tick horizontal = 0;
    Tick vertical = 0;

    static Moment at(Tick tick) { return {tick, tick}; }
    Tick on(Axis axis) const { return axis == Axis::Horizontal ? horizontal : vertical; }
};

/// A tile where it is at some moment.
struct Piece
{
    Cell cell;
    Kind kind = Kind::Empty;
    Box box;
    const Platform *platform = nullptr;
};

/// The slimes of a map in reading order, each with its patrol.
std::vector<Slime> findSlimes(const Terrain &terrain);

/// All that does not change during play, arranged so that only the platforms add to the cost of a tick.
class World
{
public:
    World(const Map &map, Seed seed);

    const Terrain &terrain() const { return m_terrain; }
    const Physics &physics() const { return m_physics; }
    bool hasWeapons() const { return m_hasWeapons; }
    const std::vector<Platform> &platforms() const { return m_platforms; }
    const std::vector<Slime> &slimes() const { return m_slimes; }
    /// The cells of a kind that has flags, in reading order.
    const std::vector<Cell> &cellsOf(Kind kind) const { return m_flagged[size_t(kind)].cells; }
    QList<Effect> effectsOf(Cell switchCell) const { return m_effects.value(switchCell); }
    const Platform *platformOf(Cell cell) const;

    /// With the player in `cell`, or else at the start.
    State initialState(std::optional<Cell> cell = {}) const;

    /// Set when a coin is taken, a monster is dead, a switch is on or a gate is open.
    int flagOf(Kind kind, Cell cell) const;
    int disabledFlagOf(Cell switchCell) const
    {
        return flagOf(Kind::Switch, switchCell) + sizeOf(cellsOf(Kind::Switch));
    }
    bool isSet(const State &state, Kind kind, Cell cell) const { return state.flags.testBit(flagOf(kind, cell)); }
    bool isSolid(const State &state, const Piece &piece) const
    {
        return isWall(piece.kind) || (piece.kind == Kind::Gate && !isSet(state, Kind::Gate, piece.cell));
    }

    Point cornerOf(Cell cell) const { return {cell.column * cellSize, (m_terrain.height() - 1 - cell.row) * cellSize}; }
    Cell cellAt(Point point) const
    {
        return fromGame({cellIndexOf(point.x), cellIndexOf(point.y)}, m_terrain.height());
    }
    /// In cells from the grid's top left, as scenes and overlays have it.
    QPointF toCells(QPointF pixels) const
    {
        return {pixels.x() / cellSize, m_terrain.height() - pixels.y() / cellSize};
    }
    QPointF toCells(Point point) const { return toCells(QPointF(point.x, point.y)); }

    Point offsetOf(const Platform &platform, Tick tick) const
    {
        return Point::along(platform.axis, platform.pingPong.offsetAfter(qint64(tick) * m_physics.platform));
    }
    /// The box of the tile or monster that the file has at `cell`.
    Box boxAt(Cell cell, Tick tick) const;
    QPointF batOffset(int bat, Tick tick) const { return m_flights.offset(bat, tick); }

    /// Calls `visit(piece)` for each tile whose box overlaps `area`, monsters apart.
    template <class Visitor>
    void forEachPiece(const Box &area, Moment moment, Visitor visit) const
    {
        forEachStillPiece(area, visit);
        forEachPlatformNear(area, [&](const Platform &platform) {
            visitPieces(area, offsetOf(platform, moment.on(platform.axis)), &platform, visit);
        });
    }

    template <class Visitor>
    void forEachStillPiece(const Box &area, Visitor visit) const
    {
        visitPieces(area, {}, nullptr, visit);
    }

    /// Calls `visit(platform)` for each platform whose range overlaps `area`.
    template <class Visitor>
    void forEachPlatformNear(const Box &area, Visitor visit) const
    {
        for (const Platform &platform : m_platforms) {
            if (platform.range.overlaps(area))
                visit(platform);
        }
    }

    /// Calls `visit(piece)` for each living monster whose box overlaps `area`.
    template <class Visitor>
    void forEachMonster(const State &state, const Box &area, Visitor visit) const
    {
        const auto consider = [&](Kind kind, int index, Cell cell, const Box &box) {
            const int flag = m_flagged[size_t(kind)].firstFlag + index;
            if (box.overlaps(area) && !state.flags.testBit(flag))
                visit(Piece{cell, kind, box});
        };
        for (const int index : slimesNear(area))
            consider(Kind::Slime, index, m_slimes[size_t(index)].cell, slimeBox(index, state.tick));
        for (const int index : batsNear(area))
            consider(Kind::Bat, index, cellsOf(Kind::Bat)[size_t(index)], batBox(index, state.tick));
    }

    using Indexes = QVarLengthArray<int, 32>;
    /// The monsters that may ever overlap `area`.
    Indexes slimesNear(const Box &area) const;
    Indexes batsNear(const Box &area) const;

private:
    struct Flagged
    {
        std::vector<Cell> cells;
        int firstFlag = 0;
    };

    CellRect cellsUnder(const Box &area) const;
    Box slimeBox(int index, Tick tick) const;
    Box batBox(int index, Tick tick) const;
    void addPlatforms();
    void addWiring(const Map &map);

    template <class Visitor>
    void visitPieces(const Box &area, Point offset, const Platform *platform, Visitor &visit) const
    {
        const CellRect cells = cellsUnder(area + (Point{} - offset));
        for (Cell cell{0, cells.top()}; cell.row <= cells.bottom(); ++cell.row) {
            for (cell.column = cells.left(); cell.column <= cells.right(); ++cell.column) {
                const Kind kind = m_terrain.at(cell);
                if (kind == Kind::Empty || kind == Kind::Slime || kind == Kind::Bat)
                    continue;
                const Box box = boxOf(kind) + cornerOf(cell) + offset;
                if (box.overlaps(area)
                    && m_blocks.moverOf(m_terrain.indexOf(cell)).value_or(-1) == (platform ? platform->block : -1))
                    visit(Piece{cell, kind, box, platform});
            }
        }
    }

    Terrain m_terrain;
    Blocks m_blocks;
    Physics m_physics;
    bool m_hasWeapons;
    std::vector<Platform> m_platforms;
    std::vector<Slime> m_slimes;
    BatFlights m_flights;
    std::array<Flagged, size_t(Kind::Gate) + 1> m_flagged;
    QHash<Cell, QList<Effect>> m_effects;
    QBitArray m_initialFlags;
};

} // namespace tw::platformer
