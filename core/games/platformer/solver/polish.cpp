#include "core/games/platformer/solver/polish.h"

#include "core/games/platformer/sim/step.h"
#include "core/games/platformer/solver/tidy.h"

namespace tw::platformer {
namespace {

/// Lower is better. Room comes first, since a run with none is likely to fail however little it relies on.
auto rankOf(const PlayedRun &run)
{
    const int room = run.margin().pixels;
    return std::tuple(-std::min(room, Margin::roomy), wordsOf(run.meter.reliances()).size(), run.meter.risk(),
                      run.meter.hits(), -room);
}

class Polisher
{
public:
    Polisher(const World &world, WinSearch &search, const Budget &budget)
        : m_world(world), m_search(search), m_budget(budget)
    {
    }

    /// For a level that these inputs win.
    std::optional<PlayedRun> run(Polish polish, const Replay &quickRun)
    {
        constexpr qsizetype fewNodes = 15'000;
        constexpr qsizetype manyNodes = 120'000;
        State end = m_world.initialState();
        for (const Input input : quickRun.inputs())
            step(m_world, end, input);
        m_nodesForLength = 3 * qsizetype(end.tick);

        // The quick run may have opened doors by chance, so it is followed only if no way is soon found.
        if (!end.tiles.all().isEmpty() && !tryFor({}, fewNodes)) {
            m_example = std::move(end);
            if (!tryFor({}, fewNodes))
                m_example.reset();
        }
        if (!m_best)
            tryFor({}, manyNodes);
        if (m_best && polish == Polish::Full) {
            goRoundTightSpots();
            doWithout();
        }
        return m_best;
    }

private:
    std::optional<Margin> tryFor(Reliances forbidden, qsizetype mostNodes)
    {
        const std::optional<Replay> found =
            m_search.findWin({coarse, mostNodes + m_nodesForLength, Temper::Careful, Grain::Adaptive, forbidden,
                              m_shunned, m_example ? &*m_example : nullptr},
                             m_budget);
        std::optional<PlayedRun> played = found ? playToWin(m_world, *found) : std::nullopt;
        if (!played)
            return std::nullopt;
        const Margin margin = played->margin();
        if (!m_best || rankOf(*played) < rankOf(*m_best))
            m_best = std::move(played);
        return margin;
    }

    /// A search gives in where going round would take long. So each spot is then closed to it, until one proves to
    /// be the only way.
    void goRoundTightSpots()
    {
        constexpr int mostSpots = 16;
        constexpr qsizetype nodes = 40'000;
        for (std::optional<Margin> last = m_best->margin(); last && !last->isRoomy() && m_shunned.size() < mostSpots;) {
            m_shunned.append(*last->tightest);
            last = tryFor({}, nodes);
            if (!last)
                m_shunned.removeLast();
        }
    }

    /// Likewise for each thing that the run relies on.
    void doWithout()
    {
        constexpr qsizetype nodes = 8000;
        const bool hasSwitches = !m_world.circuit().links().isEmpty();
        for (const Reliance reliance : {Reliance::Luck, Reliance::Sword, Reliance::Stomp, Reliance::Platform}) {
            const Reliances needed = m_best->meter.reliances();
            const bool mayBeSpared = reliance != Reliance::Sword || !hasSwitches;
            if (needed.testFlag(reliance) && mayBeSpared)
                tryFor(~needed | reliance, nodes);
        }
    }

    const World &m_world;
    WinSearch &m_search;
    const Budget &m_budget;
    qsizetype m_nodesForLength = 0;
    QList<Cell> m_shunned;
    std::optional<State> m_example;
    std::optional<PlayedRun> m_best;
};

} // namespace

std::optional<PlayedRun> polished(const World &world, WinSearch &search, PlayedRun run, Polish polish,
                                  const Budget &budget)
{
    std::optional<PlayedRun> careful = Polisher(world, search, budget).run(polish, run.inputs);
    if (!careful && budget.isSpent() && !run.margin().isRoomy())
        return std::nullopt;
    if (careful && careful->margin().pixels >= std::min(run.margin().pixels, Margin::roomy))
        run = std::move(*careful);
    return polish == Polish::Full ? tidied(world, std::move(run), sizeOf(search.opening().inputs()), budget) : run;
}

} // namespace tw::platformer
