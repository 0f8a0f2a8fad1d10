#include "core/catalog.h"
#include "core/level/shapes.h"
#include "tests/bench/samples.h"

#include <benchmark/benchmark.h>

namespace tw::bench {
namespace {

QByteArray sampleFor(const benchmark::State &state)
{
    const int side = int(state.range(0));
    return platformerBytes({side, side}, Filling(state.range(1)));
}

void load(benchmark::State &state)
{
    const QByteArray bytes = sampleFor(state);
    while (state.KeepRunning())
        benchmark::DoNotOptimize(platformerMap(bytes));
}

void check(benchmark::State &state)
{
    const Map map = platformerMap(sampleFor(state));
    while (state.KeepRunning())
        benchmark::DoNotOptimize(diagnose(map));
}

void save(benchmark::State &state)
{
    const Map map = platformerMap(sampleFor(state));
    while (state.KeepRunning())
        benchmark::DoNotOptimize(map.level.text.bytes());
}

void fill(benchmark::State &state)
{
    const Map map = newMap(mainType(), QSize(1, 1) * qreal(state.range(0)));
    while (state.KeepRunning()) {
        Edit edit{floodFrom(map.grid(), {})};
        for (Span &span : edit.spans)
            span.tile = U'x';
        benchmark::DoNotOptimize(map.withText(applyEdit(map, edit)->text));
    }
}

void checkMaze(benchmark::State &state)
{
    const Map empty = newMap(typeWithKey("ghost-maze"), QSize(1, 1) * qreal(state.range(0)));
    const Map map = empty.withText(applyEdit(empty, *empty.game->commands.first().plan(empty))->text);
    while (state.KeepRunning())
        benchmark::DoNotOptimize(diagnose(map));
}

/// 316, 1000 and 3162 are steps of ten times the cells.
void sides(benchmark::internal::Benchmark *benchmark)
{
    benchmark->ArgNames({"side", "errors"})
        ->ArgsProduct({{100, 316, 1000, 3162, 4096}, {0, 1}})
        ->Unit(benchmark::kMillisecond);
}

BENCHMARK(load)->Apply(sides);
BENCHMARK(check)->Apply(sides);
BENCHMARK(save)->Apply(sides);
BENCHMARK(fill)->Arg(316)->Arg(1000)->Arg(3162)->Unit(benchmark::kMillisecond);
BENCHMARK(checkMaze)->Arg(316)->Arg(1000)->Arg(3162)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace tw::bench
