#include "core/game/game.h"
#include "core/verdict.h"
#include "tests/bench/level_generator.h"

#include <QElapsedTimer>

#include <benchmark/benchmark.h>

namespace tw::bench {

namespace {

constexpr int levelsPerRow = 200;

Solution verdictWithin(const Map &map, qint64 milliseconds, const std::optional<Replay> &hint = {})
{
    return solve(map, {.deadline = QDeadlineTimer(milliseconds), .extras = {}, .hint = hint});
}

/// The share of small levels that are decided in a second each. With TILEWRIGHT_SHOW_UNDECIDED set, it prints the
/// others.
void decideGenerated(benchmark::State &state, Mechanics mechanics)
{
    std::array<int, 3> verdicts{};
    for (quint64 seed = 0; state.KeepRunning(); ++seed) {
        const Map map =
            generateLevel(seed * 32 + mechanics.toInt(), mechanics, {16 + int(seed % 15), 8 + int(seed % 4)});
        const Verdict verdict = verdictWithin(map, 1000).winnable;
        ++verdicts[size_t(verdict)];
        if (verdict == Verdict::Unknown && qEnvironmentVariableIsSet("TILEWRIGHT_SHOW_UNDECIDED"))
            qInfo().noquote() << map.files().bytes(map.settings.path)->split('\n').first().left(70) + '\n'
                    + map.level.text.bytes();
    }
    state.counters["solved"] = verdicts[size_t(Verdict::Yes)];
    state.counters["impossible"] = verdicts[size_t(Verdict::No)];
    state.counters["decided%"] = 100.0 * (levelsPerRow - verdicts[size_t(Verdict::Unknown)]) / levelsPerRow;
}

/// From a stroke on a 100 x 30 level that could be won, to its verdict. The run that won before is tried first.
void verdictAfterStroke(benchmark::State &state)
{
    constexpr int strokesPerLevel = 10;
    constexpr int strokes = 100;
    std::vector<double> milliseconds;
    while (state.KeepRunning()) {
        for (quint64 seed = 0; milliseconds.size() < strokes; ++seed) {
            const Map map = generateLevel(seed, Mechanic::Platforms | Mechanic::Gates | Mechanic::Monsters, {100, 30});
            const Solution before = verdictWithin(map, 1000);
            for (int stroke = 0; before.run && stroke < strokesPerLevel; ++stroke) {
                // Just above the ground, where it is likely to be in the way.
                Cell cell{5 + 9 * stroke, 0};
                while (cell.row < 29 && map.grid().at(cell + Cell{0, 1}) == emptyTile)
                    ++cell.row;
                QElapsedTimer timer;
                timer.start();
                verdictWithin(map.withText(applyEdit(map, {{{cell, 2, U'x'}}})->text), 1000, before.run);
                milliseconds.push_back(double(timer.nsecsElapsed()) / 1e6);
            }
        }
    }
    std::ranges::sort(milliseconds);
    state.counters["median ms"] = milliseconds[strokes / 2];
    state.counters["90% ms"] = milliseconds[strokes * 9 / 10];
}

/// The median over levels of 200 x 16 that can be won.
void solveLongLevels(benchmark::State &state, Extras extras)
{
    constexpr size_t levels = 60;
    QList<Map> maps;
    for (quint64 seed = 0; size_t(maps.size()) < levels; ++seed) {
        if (const Map map = generateLevel(seed, Mechanic::Monsters | Mechanic::LongJumps, {200, 16});
            verdictWithin(map, 1000).run)
            maps.append(map);
    }
    std::vector<double> milliseconds;
    while (state.KeepRunning()) {
        for (const Map &map : std::as_const(maps)) {
            QElapsedTimer timer;
            timer.start();
            solve(map, {.deadline = QDeadlineTimer(10'000), .extras = extras});
            milliseconds.push_back(double(timer.nsecsElapsed()) / 1e6);
        }
    }
    std::ranges::sort(milliseconds);
    state.counters["median ms"] = milliseconds[levels / 2];
    state.counters["90% ms"] = milliseconds[levels * 9 / 10];
}

/// Rooms with crystals, monsters and gates, each of which has its switch before it.
void decideLargeAdventures(benchmark::State &state)
{
    int decided = 0;
    for (quint64 seed = 0; state.KeepRunning(); ++seed)
        decided += int(verdictWithin(generateAdventure(seed, {int(state.range(0)), int(state.range(1))}), 2000).winnable
                       != Verdict::Unknown);
    state.counters["decided"] = decided;
}

void overGeneratedLevels(benchmark::internal::Benchmark *benchmark)
{
    benchmark->Iterations(levelsPerRow)->Unit(benchmark::kMillisecond);
}

using enum Mechanic;

} // namespace

BENCHMARK_CAPTURE(decideGenerated, plain, Mechanics())->Apply(overGeneratedLevels);
BENCHMARK_CAPTURE(decideGenerated, monsters, Monsters)->Apply(overGeneratedLevels);
BENCHMARK_CAPTURE(decideGenerated, platforms, Platforms)->Apply(overGeneratedLevels);
BENCHMARK_CAPTURE(decideGenerated, gates, Gates)->Apply(overGeneratedLevels);
BENCHMARK_CAPTURE(decideGenerated, both, Platforms | Gates)->Apply(overGeneratedLevels);
BENCHMARK_CAPTURE(decideGenerated, behaviours, Behaviours)->Apply(overGeneratedLevels);
BENCHMARK_CAPTURE(decideGenerated, all, Platforms | Gates | Monsters | Behaviours)->Apply(overGeneratedLevels);
BENCHMARK_CAPTURE(decideGenerated, allWithOwnPhysics, Platforms | Gates | Monsters | Behaviours | Physics)
    ->Apply(overGeneratedLevels);
BENCHMARK_CAPTURE(decideGenerated, arcadeShapes, ArcadeShapes | Platforms | Gates | Monsters)
    ->Apply(overGeneratedLevels);
BENCHMARK_CAPTURE(decideGenerated, ramps, Ramps | Monsters)->Apply(overGeneratedLevels);
BENCHMARK_CAPTURE(decideGenerated, shortJumpsAndStomping, Stomping | Monsters)->Apply(overGeneratedLevels);
BENCHMARK_CAPTURE(solveLongLevels, verdict, Extras())->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(solveLongLevels, wholeAnswer, Extras(Extra::Targets) | Extra::Margin | Extra::Traps)
    ->Iterations(1)
    ->Unit(benchmark::kSecond);
BENCHMARK(decideLargeAdventures)->Args({8, 6})->Args({12, 8})->Iterations(12)->Unit(benchmark::kMillisecond);
BENCHMARK(verdictAfterStroke)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace tw::bench
