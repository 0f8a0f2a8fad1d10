#include "core/games/top_down/grid/timed_search.h"

#include "core/games/top_down/grid/grid_session.h"
#include "core/search/fingerprint.h"

#include <deque>
#include <queue>

namespace tw::top_down {
namespace {

struct Effort
{
    Tick beat = 0;    ///< the player steps, or waits, this often
    int patience = 0; ///< the player may be in one cell at this many beats, between one gain and the next
};

/// Breadth first from the state that has gained the most, and from an earlier one once that leads nowhere.
class TimedSearch
{
public:
    TimedSearch(const GridWorld &world, Cell start, Effort effort) : m_world(world), m_effort(effort)
    {
        m_nodes.push_back({GridState::initial(world, start)});
        m_open.emplace(0, 0);
    }

    std::optional<Replay> run(const Budget &budget)
    {
        constexpr qsizetype memory = qsizetype(300) << 20;
        const qsizetype mostNodes = memory
            / (qsizetype(2 * sizeof(Node)) + m_world.enemies().size() * qsizetype(sizeof(Enemy))
               + sizeOf(m_world.coins()) / 8);
        for (int done = 1; !m_open.empty() && std::ssize(m_nodes) < mostNodes; ++done) {
            if (done % 256 == 0 && budget.isSpent())
                break;
            const int index = -m_open.top().second;
            m_open.pop();
            if (m_nodes[size_t(index)].state.outcome == Outcome::Won)
                return runTo(index);
            for (const Direction direction : directions)
                tryMove(index, direction);
            tryMove(index, std::nullopt);
        }
        return std::nullopt;
    }

private:
    struct Node
    {
        GridState state;
        int parent = -1;
        Buttons pressed{};
    };

    void tryMove(int parent, std::optional<Direction> direction)
    {
        Node node{m_nodes[size_t(parent)].state, parent, direction ? direction->button : Buttons()};
        GridState &state = node.state;
        if (state.tick + m_effort.beat > Replay::longest
            || (direction && m_world.isSolid(state.cell + direction->step, state)))
            return;
        state.play(m_world, direction ? std::optional(state.cell + direction->step) : std::nullopt);
        for (Tick tick = 1; tick < m_effort.beat && state.outcome == Outcome::Playing; ++tick)
            state.play(m_world, std::nullopt);
        if (state.outcome == Outcome::Lost || state.hasMetUnknownTile)
            return;
        const int phase = state.tick / m_effort.beat % m_effort.patience;
        if (!m_seen.insert(state.fingerprintOfWays().addBits(state.taken).add(m_world.indexOf(state.cell), phase)))
            return;
        m_open.emplace(sizeOf(state.keys) + state.score + int(state.outcome == Outcome::Won), -sizeOf(m_nodes));
        m_nodes.push_back(std::move(node));
    }

    Replay runTo(int index) const
    {
        QList<Buttons> presses;
        for (; index > 0; index = m_nodes[size_t(index)].parent)
            presses.prepend(m_nodes[size_t(index)].pressed);
        Replay run;
        for (const Buttons pressed : std::as_const(presses)) {
            run.append({pressed});
            run.append({}, m_effort.beat - 1);
        }
        return run;
    }

    const GridWorld &m_world;
    Effort m_effort;
    std::deque<Node> m_nodes;
    std::priority_queue<std::pair<int, int>> m_open; ///< the gains, and minus the index
    StateSet m_seen;
};

} // namespace

std::optional<Replay> findTimedRun(const GridWorld &world, Cell start, const Budget &budget)
{
    constexpr Tick held = GridSession::ticksPerStep;
    constexpr std::array<Effort, 6> efforts{
        {{held, 1}, {held, 8}, {held, 256}, {held / 2, 4}, {held / 2, 512}, {2, 1024}}};
    for (int left = sizeOf(efforts); const Effort effort : efforts) {
        if (std::optional<Replay> run = TimedSearch(world, start, effort).run(budget.share(std::min(left--, 3))))
            return run;
    }
    return std::nullopt;
}

} // namespace tw::top_down
