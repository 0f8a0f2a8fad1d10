#include "core/game/run.h"
#include "core/games/platformer/solver/reachability_bound.h"
#include "core/games/platformer/solver/route_search.h"
#include "tests/bench/samples.h"

#include <benchmark/benchmark.h>

namespace tw::bench {
namespace {

/// The player runs to and fro, jumping, and starts again when the game ends.
void tick(benchmark::State &state, const Map &map)
{
    const Run start = *Run::begin(map);
    Run run = start;
    while (state.KeepRunning()) {
        const Buttons side = run.tick() / 40 % 2 == 0 ? Button::Right : Button::Left;
        benchmark::DoNotOptimize(run.step({run.tick() % 50 == 0 ? side | Button::Up : side}));
        if (run.isOver())
            run = start;
    }
}

void tickExample(benchmark::State &state)
{
    tick(state, example("map1.txt"));
}

void tickMaze(benchmark::State &state)
{
    tick(state, example("ghost/calculator.lay"));
}

/// 1000 x 100, with 1,000 slimes and 100 platforms.
void tickCrowd(benchmark::State &state)
{
    QStringList rows(100);
    rows[90] = QString("--→→→     ").repeated(100);
    rows[95] = rows[98] = QString("o ").repeated(500);
    rows[96] = rows[99] = QString(1000, '=');
    rows[93] = QString(500, ' ') + 'S';
    rows[94] = QString(1000, '-');
    const Map map = example("map1.txt");
    tick(state, map.withText(map.game->format.compose(Grid::fromStrings(rows))));
}

void routeToCoin(benchmark::State &state)
{
    using namespace platformer;
    const Map map = example("map1.txt");
    while (state.KeepRunning()) {
        const World world(map, 0);
        MoveRunner runner(world);
        Targets targets(world);
        const RouteSearch::Request request{
            world.initialState(), {targets.coins()[size_t(state.range(0))]}, {8, px(32), 32}, 30'000};
        if (!RouteSearch(world, runner, targets, request).run({QDeadlineTimer::Forever}))
            state.SkipWithError("no route");
    }
}

void reachabilityProof(benchmark::State &state)
{
    const platformer::World world(example("map1.txt"), 0);
    while (state.KeepRunning())
        benchmark::DoNotOptimize(
            platformer::ReachabilityBound::from(world, world.initialState(), {QDeadlineTimer::Forever}));
}

BENCHMARK(tickExample)->Unit(benchmark::kMicrosecond);
BENCHMARK(tickCrowd)->Unit(benchmark::kMicrosecond);
BENCHMARK(tickMaze)->Unit(benchmark::kMicrosecond);
BENCHMARK(routeToCoin)->DenseRange(0, 3)->Unit(benchmark::kMillisecond);
BENCHMARK(reachabilityProof)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace tw::bench
