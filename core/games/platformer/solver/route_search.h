#pragma once

#include "core/games/platformer/solver/agenda.h"
#include "core/games/platformer/solver/care.h"
#include "core/games/platformer/solver/guide.h"
#include "core/games/platformer/solver/targets.h"

#include <QSet>

#include <deque>

namespace tw::platformer {

struct Route
{
    Replay inputs;
    State end;
};

/// One best-first search through the real game's step, from one state to any of some targets.
///
/// It ranks moves before it plays them, and most are never played. It heads for the goal and away from where it has
/// often been. A careful search also counts each state's Toll.
class RouteSearch
{
public:
    struct Request
    {
        State from;
        QList<Cell> goals;
        Effort effort;
        bool mustLand = false;  ///< the player is to stand somewhere afterwards, unless the level is won
        Guide *guide = nullptr; ///< if there is one, it must outlive the search
    };

    /// Tells `targets` of each one that a run touches.
    RouteSearch(const World &world, Targets &targets, Request request);

    std::optional<Route> run(const Budget &budget);

    /// After a failed run: whether it has proved that no goal can be reached.
    bool hasProvedFailure() const { return m_agenda.isEmpty() && m_keys.front().isExact(); }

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
        Move move{};
        Toll toll{};
        int rank = 0;
        bool hasGoal = false;
        quint8 fineness = 0;                  ///< of its move: an index into m_keys
        int distance = 0;                     ///< its part of the rank
        const DistanceField *field = nullptr; ///< none once it has its goal

        int distanceAt(Cell cell) const { return field ? field->at(cell) : 0; }
    };

    bool isCareful() const { return m_request.effort.temper == Temper::Careful; }
    bool isArmed() const { return m_world.hasWeapons() && m_request.effort.temper == Temper::Fighting; }

    void add(Node node, bool isAtLedge);
    void planMoves(int index, quint8 fineness, bool isAtLedge);
    int promiseOf(const Node &node, Move move, bool isAtLedge) const;
    void carryOut(const Plan &plan);
    void waitAround(int index);
    void attack(int index);

    /// Returns the new node's index, unless the player loses or it is no news.
    std::optional<int> tryMove(int parent, Move move, quint8 fineness = 0);
    bool noteTargets(const State &before, const State &after);
    bool isStanding(const State &state) const;

    /// Of the square of this side that the player is in, and of the progress made.
    quint64 placeOf(const Node &node, Length side) const;

    const World &m_world;
    Targets &m_targets;
    Request m_request;
    MoveRunner m_runner;
    std::vector<StateKeys> m_keys; ///< from the effort's own resolution to finer ones
    QSet<Cell> m_goals;
    QList<Cell> m_sources; ///< the switches and monsters that work gates
    std::deque<Node> m_nodes;
    Agenda m_agenda;
    StateSet m_seen;
    StateSet m_placesUsed;
    QHash<quint64, int> m_crowding;
    std::optional<int> m_found;
};

} // namespace tw::platformer
