#include "core/catalog.h"
#include "core/game/play/run.h"
#include "core/games/platformer/solver/reachability_bound.h"
#include "core/games/platformer/solver/route_search.h"
#include "editor/render/raycaster.h"
#include "editor/render/sprites.h"
#include "tests/bench/level_generator.h"
#include "tests/bench/samples.h"

#include <QTemporaryDir>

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

void tickArcadeShapes(benchmark::State &state)
{
    const Map boxes = example("map1.txt");
    tick(state, mapOf(boxes.type(), boxes.level.text, {}, {.overrides = {.parameters = {{"shapes", "arcade"}}}}));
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
    tick(state, map.withText(map.format->compose(Grid::fromStrings(rows))));
}

/// 1000 x 100, with every behaviour many times over, and one of each where the player runs.
void tickEveryBehaviour(benchmark::State &state)
{
    QStringList rows(100);
    for (int row = 3; row < 100; row += 4) {
        rows[row - 2] = QString(" TT H v  G -n-→→    ").repeated(50);
        rows[row - 1] = QString("* k Hp C  f o  L^| E").repeated(50);
        rows[row] = QString("==Jb=b==========£===").repeated(50);
    }
    rows[50].replace(506, 1, 'S').replace(100, 1, 'P').replace(900, 1, 'P');
    tick(state, projectMap(rows, "rules: {health: 99}\n"));
}

void routeToCoin(benchmark::State &state)
{
    using namespace platformer;
    const Map map = example("map1.txt");
    while (state.KeepRunning()) {
        const World world(map, 0);

        Targets targets(world);
        const QList<Cell> goals{targets.coins()[size_t(state.range(0))]};
        const Footholds footholds(world);
        Guide guide(footholds, goals);
        const RouteSearch::Request request{world.initialState(), goals, {coarse, 30'000}, false, &guide};
        if (!RouteSearch(world, targets, request).run({QDeadlineTimer::Forever}))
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
BENCHMARK(tickArcadeShapes)->Unit(benchmark::kMicrosecond);
BENCHMARK(tickCrowd)->Unit(benchmark::kMicrosecond);
/// With 1,000 monsters, of which 100 are blobs. The player is walled in.
void tickAdventure(benchmark::State &state)
{
    Grid grid(QSize(200, 101));
    for (int monster = 0; monster < 1000; ++monster)
        grid.set({monster % 50 * 4 + 1, monster / 50 * 5 + 4}, U"BsSvsSvsSv"[monster % 10]);
    grid.set({0, 1}, U'x', grid.width());
    grid.set({}, U'P');
    const MapType type = typeWithKey("adventure");
    const std::unique_ptr<Session> session = type.game->simulation.start(mapOf(type, type.format->compose(grid)), {});
    while (state.KeepRunning())
        session->step({});
}

/// Reading and checking 1000 x 1000, with a coin in every seventh cell.
void checkBer(benchmark::State &state)
{
    const MapType type = typeWithSuffix("a.ber");
    Grid grid = newMap(type, {1000, 1000}).grid();
    for (int index = 0; index < 990 * 990; index += 7)
        grid.set({3 + index % 990, 3 + index / 990}, U'C');
    const QByteArray bytes = type.format->compose(grid).bytes();
    while (state.KeepRunning())
        benchmark::DoNotOptimize(diagnose(mapOf(type, *Text::fromBytes(bytes))));
}

/// A frame of 1280 x 720 while turning in a generated maze, with a texture on every surface.
void firstPersonFrame(benchmark::State &state)
{
    const Map map = newMap(typeWithSuffix("a.cub"), {41, 41}, {}, {}, 1);
    Interior interior = map.game->simulation.interior(map);
    const QTemporaryDir folder;
    const Interior::Surface textured{0, {folder.filePath("texture.png")}};
    renderSprite("stone-wall", 256).save(textured.picture.path);
    interior.walls.fill(textured);
    interior.floor = interior.ceiling = textured;
    Raycaster raycaster;
    raycaster.setInterior(interior);
    for (Eye eye{{1.5, 1.5}}; state.KeepRunning(); eye.degrees += 7)
        benchmark::DoNotOptimize(raycaster.render({1280, 720}, eye).constBits());
}

BENCHMARK(firstPersonFrame)->Unit(benchmark::kMillisecond);
BENCHMARK(tickAdventure)->Unit(benchmark::kMicrosecond);
BENCHMARK(checkBer)->Unit(benchmark::kMillisecond);
BENCHMARK(tickEveryBehaviour)->Unit(benchmark::kMicrosecond);
BENCHMARK(tickMaze)->Unit(benchmark::kMicrosecond);
BENCHMARK(routeToCoin)->DenseRange(0, 3)->Unit(benchmark::kMillisecond);
BENCHMARK(reachabilityProof)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace tw::bench
