#pragma once

#include "core/games/platformer/solver/distance_field.h"
#include "core/games/platformer/solver/moves.h"
#include "core/games/platformer/solver/state_keys.h"
#include "core/games/platformer/solver/targets.h"

#include <QSet>

#include <deque>
#include <queue>

namespace tw::platformer {

/// How hard a search tries, and what kind of run it wants.
struct Effort
{
    enum class Order {
        Exploring, ///< towards the goal, and away from where it has been
        Shortest,  ///< by time and by the number of jumps, turns and attacks, as a person would play
    };

    Resolution resolution;
    qsizetype mostNodes = 0;
    Length leastMargin = 0;
    Order order = Order::Exploring;
    Temper temper = Temper::Fighting;
};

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
        Effort effort;
        bool mustLand = false; ///< the player is to stand somewhere afterwards, unless the level is won
        bool isGuided = true;  ///< worth a pass over the whole map
    };

    /// Tells `targets` of each one that a run touches.
    RouteSearch(const World &world, Targets &targets, Request request);

    std::optional<Route> run(const Budget &budget);

    /// After a failed run: whether it has proved that no goal can be reached.
    bool hasProvedFailure() const { return m_open.empty() && m_keys.isExact() && m_request.effort.leastMargin == 0; }

    /// The states that it has come to. The first is the one that it began with.
    int stateCount() const { return sizeOf(m_nodes); }
    const State &stateAt(int index) const { return m_nodes[size_t(index)].state; }
    Route routeTo(int index) const;

    /// Whether holding one direction is enough to come down safely.
    bool mayLandAfter(State state, Move move) const;

private:
    struct Node
    {
        State state;
        int parent = -1;
        Move move;
        int cost = 0;
        bool hasGoal = false;
    };

    using Ranked = std::pair<int, int>; ///< rank, and minus the node's index so that newer ones go first

    void expand(int index);
    void waitAround(int index);
    void attack(int index, bool isStanding);

    /// Returns the new node's index, unless the player loses or it is no news.
    std::optional<int> tryMove(int parent, Move move);
    int rankOf(const Node &node);
    bool noteTargets(const State &before, const State &after);

    /// Of the square of this side that the player is in, and of the progress made.
    quint64 placeOf(const Node &node, Length side) const;

    const World &m_world;
    Targets &m_targets;
    Request m_request;
    MoveRunner m_runner;
    StateKeys m_keys;
    QSet<Cell> m_goals;
    DistanceField m_field;
    QList<Cell> m_sources; ///< the switches and monsters that work gates
    std::deque<Node> m_nodes;
    std::priority_queue<Ranked, std::vector<Ranked>, std::greater<>> m_open;
    StateSet m_seen;
    StateSet m_placesUsed;
    QHash<quint64, int> m_crowding;
    std::optional<int> m_found;
};

} // namespace tw::platformer
