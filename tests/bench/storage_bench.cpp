#include "core/catalog.h"
#include "core/project/draft/draft.h"
#include "tests/bench/samples.h"

#include <QDir>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

namespace tw::bench {
namespace {

/// Loads and checks the same 1000 x 1000 level, as characters or as numbers.
void checkOwnGrid(benchmark::State &state)
{
    const bool holdsNumbers = state.range(0) != 0;
    const QByteArray bytes = digitRows({1000, 1000}, holdsNumbers ? "," : "").join('\n');
    LoadContext context{FileSystem::inMemory(), {.projectFile = "/tilewright.yaml"}};
    context.files.overlay("/tilewright.yaml",
                          Text::fromLines({"game: grid", holdsNumbers ? "format: numbers" : "format: rows",
                                           "empty: '0'", "tiles: {'1': {is: wall}, '2': {is: coin}}"}));
    const MapType type = typeOfProject({}, context);
    while (state.KeepRunning())
        benchmark::DoNotOptimize(diagnose(mapOf(type, *Text::fromBytes(bytes), {}, context)));
}

/// A third each of levels, code and notes, a hundred to a folder.
void draftProject(benchmark::State &state)
{
    const QTemporaryDir folder;
    const QByteArray level = digitRows({30, 20}, ",").join('\n');
    const QByteArray code =
        QByteArray("function step(a) { return a == 1 ? [a, 2] : f('text'); } // remark\n").repeated(40);
    const std::array<std::pair<QString, QByteArray>, 3> kinds{{{"csv", level}, {"js", code}, {"txt", code}}};
    for (int index = 0; index < state.range(0); ++index) {
        const auto &[suffix, bytes] = kinds[size_t(index) % kinds.size()];
        const QString part = folder.filePath("part" + QString::number(index / 100));
        QDir().mkpath(part);
        std::ignore = writeInPlace(part + "/file" + QString::number(index) + '.' + suffix, bytes);
    }
    while (state.KeepRunning())
        benchmark::DoNotOptimize(ProjectDraft::of(folder.path()).toText());
}

BENCHMARK(checkOwnGrid)->ArgName("numbers")->Arg(0)->Arg(1)->Unit(benchmark::kMillisecond);
BENCHMARK(draftProject)->ArgName("files")->Arg(10'000)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace tw::bench
