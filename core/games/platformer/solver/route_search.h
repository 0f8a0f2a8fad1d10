#pragma once

#include "core/game/solution.h"
#include "core/games/platformer/solver/distance_field.h"
#include "core/games/platformer/solver/moves.h"
#include "core/games/platformer/solver/targets.h"

#include <QSet>

#include <deque>
#include <queue>

namespace tw::platformer {

/// How finely a search tells states apart. A coarse one is quick, and may miss a tight route.
struct Resolution
{
    Tick moveTicks = 1;
    Length bucket = 1;
    Tick phaseTicks = 1; ///< how finely it tells the positions of nearby moving things apart

    bool isExact() const { return moveTicks == 1 && bucket == 1 && phaseTicks == 1; }
};

/// After how many ticks the whole level repeats, if an exact search covers all that can happen in
/// it. It does not if there are bats, weapons that matter, or too long a period.
std::optional<Tick> exactPeriod(const World &world);

struct Route
{
    Replay inputs;
    State end;
};

/// One best-first search through the real game's step, from one state to any of some targets.
class RouteSearch
{
public:
    struct Request
    {
        State from;
        QList<Cell> goals;
        Resolution resolution;
        qsizetype mostNodes = 0;
        bool mustLand = false; ///< the player is to stand somewhere afterwards, unless the player has won
        bool isGuided = true;  ///< worth a pass over the whole map
    };

    /// Tells `targets` of each one that a run touches.
    RouteSearch(const World &world, MoveRunner &runner, Targets &targets, Request request);

    std::optional<Route> run(const Budget &budget);
    /// After a failed run: whether it tried every state that its resolution tells apart.
    bool isExhausted() const { return m_open.empty(); }

private:
    struct Node
    {
        State state;
        int parent = -1;
        Move move;
        bool hasGoal = false;
    };

    using Ranked = std::pair<int, int>; ///< cost, and minus the node's index so that newer ones go first

    void expand(int index);
    void waitThroughCycle(int index);
    void attackSwitches(int index);
    /// Returns the new node's index, unless the player loses or it is no news.
    std::optional<int> tryMove(int parent, Move move);
    bool noteTargets(const State &before, const State &after);

    quint64 placeKey(const Node &node) const;
    Fingerprint stateKey(const Node &node, bool isAtLedge) const;
    /// The periods of the moving things near the player's that the player has to time.
    QVarLengthArray<Tick, 8> periodsNear(const State &state) const;
    Route routeTo(int index);

    const World &m_world;
    MoveRunner &m_runner;
    Targets &m_targets;
    Request m_request;
    QSet<Cell> m_goals;
    DistanceField m_field;
    QList<Cell> m_switchCells;
    Tick m_exactPeriod;

    std::deque<Node> m_nodes;
    std::priority_queue<Ranked, std::vector<Ranked>, std::greater<>> m_open;
    StateSet m_seen;
    QHash<quint64, int> m_crowding;
    QSet<quint64> m_placesUsed;
    std::optional<int> m_found;
};

} // namespace tw::platformer
