#include "editor/theme/theme.h"
#include "tests/bench/samples.h"

#include <QApplication>
#include <QLoggingCategory>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

/// "tilewright_bench sample SIDE FILE" writes a dense map for scripts/bench. Otherwise the
/// arguments are Google Benchmark's.
int main(int argc, char **argv)
{
    if (argc == 4 && qstrcmp(argv[1], "sample") == 0) {
        const int side = QByteArray(argv[2]).toInt();
        return int(tw::writeAtomically(argv[3], tw::bench::platformerBytes({side, side})).has_value());
    }
    const QTemporaryDir home;
    for (const char *name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, home.path().toUtf8());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QLoggingCategory::setFilterRules("default.warning=false");
    tw::applyTheme(tw::Theme::Light);
    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);
    benchmark::RunSpecifiedBenchmarks();
    return 0;
}
