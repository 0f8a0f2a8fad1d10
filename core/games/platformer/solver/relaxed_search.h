#pragma once

#include "core/game/interfaces/solution.h"
#include "core/games/platformer/solver/relaxed_world.h"
#include "core/search/interval_set.h"

#include <deque>
#include <queue>
#include <span>

namespace tw::platformer {

/// A height of the player's feet, with a motion. After a start from a slope or from mid-air (a lift, a ladder, a second
/// jump) any height would be possible, so those are taken a few pixels at a time.
struct Altitude
{
    static constexpr Length band = px(4);

    Length y = 0;
    Length slack = 0; ///< the feet are anywhere from y to y + slack: 0, or just under a band
    Motion motion{};
};

/// The places where a tick may end at one altitude.
struct Slice
{
    Altitude altitude;
    IntervalSet xs{};
    Tick phase = 0;
};

/// Finds all the slices of a relaxed world, by the game's own movement. Sideways, it lets the player go any
/// distance up to a full stride, and so moves whole intervals at a time.
class RelaxedSearch
{
public:
    enum class Until {
        Complete,
        LevelMayEnd, ///< it gives up as soon as the player may fall, or touch a hazard or a working exit
    };

    RelaxedSearch(RelaxedWorld &relaxed, Until until)
        : m_relaxed(relaxed), m_world(relaxed.world()), m_until(until), m_indexes(size_t(relaxed.period()))
    {
    }

    /// The player may be put here, as at the start: whatever is there does not count until the next tick.
    void startAt(const Altitude &altitude, Interval xs, Tick tick);

    /// Returns false if it gives up, or if time or memory runs out first.
    bool run(const Budget &budget);

    /// By height.
    std::vector<Slice> takeSlices();

    /// Whether endless jumps take the player above the world's bounds. No slices are made there.
    bool reachesSky() const { return m_reachesSky; }

private:
    struct Node
    {
        Slice slice;
        std::array<IntervalSet, 2> arrivals{}; ///< after a vertical move: not carried, and carried
        bool isQueued = false;
    };

    /// A vertical move that is about to be made.
    struct Leap
    {
        Altitude from; ///< with the new motion
        bool isCarried = false;
        bool isFromMidAir = false;
    };

    using Part = RelaxedWorld::Part;
    using Parts = RelaxedWorld::Parts;

    Parts partsIn(const Box &area) { return m_relaxed.partsIn(area, m_phase); }
    int indexOf(const Altitude &altitude, Tick phase);
    void place(const Altitude &altitude, Interval xs);
    Box surelyCovered(const Altitude &altitude, Length x) const;
    Box possiblyCovered(const Altitude &altitude, Interval xs) const;
    Interval xsMeeting(const Part &part) const;
    template <class Visitor>
    void forEachColumn(Interval xs, Length bottom, Length top, Visitor visit);

    void arrive(const Altitude &altitude, Interval xs, bool isCarried);
    void arriveAnywhere(Interval ys, Motion motion, Interval xs, bool isCarried);
    void moveSideways(Slice &slice, Interval xs, Length stride);
    void followSlopes(const Altitude &altitude, Interval xs);
    void endTickAt(const Altitude &altitude, Interval xs);
    void endTick(Slice &slice, Interval xs, const Parts &parts);
    void comeOutAt(Point feet);
    bool mayHaveFallenFrom(Length height, const Altitude &altitude, Interval xs);
    void startTick(const Altitude &altitude, Interval xs, const Parts &parts);
    QVarLengthArray<Support, 4> supportsAt(const Altitude &altitude, Length x, const Parts &parts) const;
    void leap(const Leap &leap, Interval xs);
    void moveVertically(const Leap &leap, Interval xs, const Parts &parts);
    void stopAtLift(const Leap &leap, Interval xs, const Part &lift);
    void enterSky();

    RelaxedWorld &m_relaxed;
    const World &m_world;
    Until m_until;
    bool m_mayEnd = false;
    std::deque<Node> m_nodes;
    std::vector<QHash<quint64, int>> m_indexes; ///< by phase
    Tick m_phase = 0;                           ///< of the tick that is being ended
    int m_ticksQueued = 0;
    std::priority_queue<std::pair<int, int>> m_queue; ///< urgency and index
    bool m_reachesSky = false;
};

} // namespace tw::platformer
