#pragma once

#include "core/games/platformer/sim/world.h"
#include "core/search/interval_set.h"

#include <QSet>

namespace tw::platformer {

/// A world with no time and no monsters, that is at least as kind to the player as the real one. Whatever moves,
/// or has been found able to change, is there when that helps and gone when that helps.
class RelaxedWorld
{
public:
    /// Alike tiles side by side.
    struct Part
    {
        Obstacle obstacle;
        Box range;               ///< around all of it
        bool isOptional = false; ///< it may be there or not
        Length lift = 0;         ///< it may be anywhere up to this much higher
        bool isDeadly = false;
        bool endsLevel = false;
        std::optional<Cell> destination{};
        Interval columns{}; ///< of its cells
    };
    using Parts = QVarLengthArray<const Part *, 24>;

    /// With every tile as it is in `state`. The world must outlive it.
    RelaxedWorld(const World &world, State state);

    /// Whether the proofs can treat every behaviour of the map, and its platforms are few enough.
    static bool canRelax(const World &world);

    const World &world() const { return m_world; }

    /// Around everything, with room for the player on all sides.
    const Box &bounds() const { return m_bounds; }

    /// The most that the player can move sideways in a tick: if a platform carries the player, and if none does.
    Length carriedStride() const { return m_carriedStride; }
    Length stride() const { return m_stride; }

    /// The speed of the platforms that move vertically, or 0 if there are none.
    Length liftSpeed() const { return m_liftSpeed; }

    /// They stay valid until loosen().
    Parts partsIn(const Box &area);

    /// Whether this point is in something that stops every arrow.
    bool stopsArrows(Point point) const;

    /// Makes optional the tiles that may change, given what the player can reach. Returns whether there were any.
    bool loosen(const Reach &reach);
    void loosenAll();

private:
    Part partAt(Cell cell) const;
    const std::vector<Part> &partsOfRow(int row);
    void addPlatform(const Platform &platform, std::vector<Part> &parts) const;
    void addMovingPart(const Platform &platform, Part part, std::vector<Part> &parts) const;

    const World &m_world;
    State m_state;
    Box m_bounds;
    Length m_stride = 0;
    Length m_carriedStride = 0;
    Length m_liftSpeed = 0;
    std::vector<Cell> m_unchanged;
    QSet<Cell> m_optional;
    std::vector<std::optional<std::vector<Part>>> m_rows; ///< of still tiles, each made when first needed
    BoxTree<Part> m_moving;
};

} // namespace tw::platformer
