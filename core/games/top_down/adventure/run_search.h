#pragma once

#include "core/games/top_down/adventure/step.h"
#include "core/search/fingerprint.h"

#include <QCache>

#include <deque>
#include <queue>

namespace tw::top_down {

/// One best-first search through the real game's step, for a run that wins.
class RunSearch
{
public:
    struct Effort
    {
        int stride = cellSide / 2; ///< a walk ends on the next multiple of this
        qsizetype mostNodes = 0;
        quint64 variety =
            0; ///< 0 goes for the nearest crystal or helpful switch first; any other value for other orders
        bool onlyCollects = false; ///< it goes for the crystals, and keeps off the exits
    };

    RunSearch(const AdventureWorld &world, AdventureState start, Effort effort);

    std::optional<Replay> run(const Budget &budget);

    /// The crystals that any run has taken.
    const QBitArray &taken() const { return m_taken; }

private:
    struct Move
    {
        enum class Style : quint8 { Walk, Wait, Stroke, Throw };

        Style style = Style::Wait;
        Buttons direction{};
        bool isOneStep = false; ///< of a walk
    };

    struct Node
    {
        AdventureState state;
        int parent = -1;
        Move move{};
    };

    void expand(int index);
    void play(AdventureState &state, Move move, Replay *record = nullptr) const;
    void tryMove(int parent, Move move);
    bool hasTarget(const AdventureState &state, const QRect &area, bool countsCrystals) const;
    void walk(AdventureState &state, Move move, const std::function<void(Buttons)> &tick) const;
    bool needsSmallSteps(QPoint centre) const;
    bool wantsCrystals() const { return m_world.needsCoins() || m_effort.onlyCollects; }
    std::vector<Cell> goalsOf(const AdventureState &state) const;
    QList<Cell> helpfulSwitches(const AdventureState &state) const;
    bool isMonsterNear(const AdventureState &state, const QRect &area) const;
    int distanceToGoal(const AdventureState &state, quint64 progress);
    std::vector<int> distanceField(const AdventureState &state) const;

    const AdventureWorld &m_world;
    Effort m_effort;
    std::vector<Cell> m_keys; ///< those that open a lock
    std::deque<Node> m_nodes;
    std::priority_queue<std::tuple<int, int, int>> m_open; ///< score, minus rank, and index
    StateSet m_seen;
    QHash<quint64, int> m_crowding;
    QCache<quint64, std::vector<int>> m_fields;
    QBitArray m_taken;
    std::optional<int> m_won;
};

} // namespace tw::top_down
