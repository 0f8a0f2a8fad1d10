#pragma once

#include "core/games/platformer/solver/strips.h"
#include "core/search/interval_set.h"

#include <QSet>

namespace tw::platformer {

/// A world with little or no time, no shapes but boxes, and monsters only to bounce on, that is at least as kind to the
/// player as the real one. Whatever moves, or has been found able to change, is there when that helps and gone when
/// that helps.
class RelaxedWorld
{
public:
    /// A strip of alike tiles side by side.
    struct Part
    {
        Obstacle obstacle;       ///< the least of it, at its lowest
        Box range;               ///< around all of it
        Interval tops{};         ///< the heights of feet that rest on it
        Interval bottoms{};      ///< and of those under a head that it stops
        bool isOptional = false; ///< it may be there or not
        bool isLift = false;
        bool isGentle = false; ///< its top is a slope that can be run up
        bool isDeadly = false;
        bool endsLevel = false;
        std::optional<Length> stompedFrom{}; ///< of a monster's range: the lowest feet that can fall on it
        std::optional<Cell> destination{};
        Interval columns{}; ///< of its cells

        bool isSolid() const { return obstacle.solidity != Solidity::None; }
        bool hasOneTop() const { return tops.first == tops.last; }
    };
    using Parts = QVarLengthArray<const Part *, 24>;

    /// Whether the platforms that move sideways keep to their timetable. That is stronger, and costs as many times as
    /// much as it has ticks.
    enum class Ferries { Anywhere, OnTime };

    /// With every tile as it is in `state`. The world must outlive it.
    RelaxedWorld(const World &world, State state, Ferries ferries = Ferries::Anywhere);

    /// The ticks after which the ferries are all where they were. 1 if none can be timed.
    static Tick timetableOf(const World &world);

    /// A phase is a tick within it. It is 1 unless the ferries are on time.
    Tick period() const { return m_period; }
    bool isTimed(const Platform &platform) const { return m_period > 1 && platform.axis == Axis::Horizontal; }

    /// Whether the proofs can treat all that the map has, and its platforms are few enough.
    static bool canRelax(const World &world);

    const World &world() const { return m_world; }

    /// Around everything, with room for the player on all sides.
    const Box &bounds() const { return m_bounds; }

    /// Keeps the player between these. That is no longer kind, so it is of no use for a proof.
    void confine(Interval xs) { m_bounds = {xs.first, m_bounds.bottom, xs.last, m_bounds.top}; }

    /// The most that the player can move sideways in a tick: if a platform carries the player, and if none does.
    Length carriedStride() const { return m_carriedStride; }
    Length stride() const { return m_stride; }

    /// The most that a slope can take the player up or down in a tick.
    Length slopeReach() const { return m_slopeReach; }

    /// The speed of the platforms that move vertically, or 0 if there are none.
    Length liftSpeed() const { return m_liftSpeed; }

    /// They stay valid until loosen().
    Parts partsIn(const Box &area, Tick phase);

    /// Whether something stops every arrow that is within `spread` of this point, on each axis.
    bool stopsArrows(Point point, Length spread) const;

    /// Makes optional the tiles that may change, given what the player can reach. Returns whether there were any.
    bool loosen(const Reach &reach);
    void loosenAll();

private:
    /// Those of one shape, from the bottom left of its bounding box.
    struct TileStrips
    {
        Strips strips;
        Length width = 0;
        std::optional<qsizetype> stretchable{}; ///< the strip that fills the seam between two such tiles
    };
    /// The whole of one tile, with its true contact.
    Part partAt(Cell cell) const;
    void appendJoined(std::vector<Part> &parts, const Part &next, Axis axis) const;
    /// A floor that is there when it helps, wherever Arcade would let the player jump from this part.
    Part leewayOf(const Part &solid) const;
    /// Cuts tiles that have been joined into strips.
    std::vector<Part> inStrips(const std::vector<Part> &joined) const;
    const std::vector<Part> &partsOfRow(int row);
    /// Where the file has it.
    std::vector<Part> partsOf(const Platform &platform) const;
    const BoxTree<Part> &ferriesAt(Tick phase);
    void addMovingPart(const Platform &platform, Part part, std::vector<Part> &parts) const;

    const World &m_world;
    State m_state;
    Box m_bounds;
    Length m_stride = 0;
    Length m_carriedStride = 0;
    Length m_slopeReach = 0;
    Length m_jumpLeeway = 0;
    Length m_liftSpeed = 0;
    QHash<const Contact *, TileStrips> m_strips;
    std::vector<Cell> m_unchanged;
    QSet<Cell> m_optional;
    std::vector<std::optional<std::vector<Part>>> m_rows; ///< of still tiles, each made when first needed
    BoxTree<Part> m_moving;
    Tick m_period = 1;
    std::vector<std::pair<const Platform *, Part>> m_ferries;
    std::vector<std::optional<BoxTree<Part>>> m_ferriesByPhase;
};

} // namespace tw::platformer
