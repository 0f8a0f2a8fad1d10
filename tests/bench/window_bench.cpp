#include "app/window/main_window.h"
#include "app/window/workspace.h"
#include "core/catalog.h"
#include "core/files/file_io.h"
#include "editor/project/overview.h"
#include "editor/settings/settings_document.h"
#include "tests/bench/level_generator.h"
#include "tests/bench/samples.h"

#include <QApplication>
#include <QDockWidget>
#include <QElapsedTimer>
#include <QMouseEvent>
#include <QScrollBar>
#include <QTemporaryDir>
#include <QThread>

#include <benchmark/benchmark.h>

namespace tw::bench {
namespace {

constexpr QSize fullHd(1920, 1080);

/// The real window at 1920 x 1080, with the text pane and the checks on.
class Window
{
public:
    explicit Window(const Map &map)
    {
        m_window.setWindowState(Qt::WindowNoState);
        m_window.resize(fullHd);
        m_window.show();
        m_page = &m_window.workspace().add(map);
        m_window.findChild<QDockWidget *>("text")->toggleViewAction()->trigger();
        settle();
    }

    Page &page() { return *m_page; }
    Workspace &workspace() { return m_window.workspace(); }

    void settle()
    {
        for (const QDeadlineTimer deadline(400); !deadline.hasExpired() || !m_page->context().analyzer().isAnalysed();)
            QCoreApplication::processEvents();
    }

    /// Returns once the window has been painted.
    void mouse(QEvent::Type type, QPointF point)
    {
        QMouseEvent event(type, point, point, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton, Qt::LeftButton,
                          {});
        QCoreApplication::sendEvent(m_page->canvas().viewport(), &event);
        QCoreApplication::processEvents();
    }

private:
    DocumentManager m_documents;
    MainWindow m_window{m_documents};
    Page *m_page = nullptr;
};

/// At a cell size in tenths of a pixel; 0 is fitted.
void repaint(benchmark::State &state)
{
    Window window(platformerMap(platformerBytes({1000, 1000})));
    Canvas &canvas = window.page().canvas();
    if (state.range(0) > 0)
        canvas.setCellSize(qreal(state.range(0)) / 10, canvas.viewport()->rect().center());
    while (state.KeepRunning())
        canvas.viewport()->repaint();
}

/// A click, in a program of 1 MB of which the level has this side. Levels like it make up the rest.
void strokeInProgram(benchmark::State &state)
{
    const int side = int(state.range(0));
    const QByteArray level = "[[" + digitRows({side, side}, ", ").join("],\n[") + "]],\n";
    const QTemporaryDir folder;
    std::ignore = writeAtomically(folder.filePath("a.js"),
                                  "maps = [" + level.repeated(std::max<qsizetype>(1'000'000 / level.size(), 1)) + "];");
    std::ignore =
        writeAtomically(folder.filePath("tilewright.yaml"),
                        "game: grid\nformat: numbers\nfiles: [a.js#maps]\ntiles: {1: {is: wall}, 2: {is: coin}}");
    Window window(*openMap(folder.filePath("a.js#maps[0]"), {}));
    const QPointF middle = window.page().canvas().viewport()->rect().center();
    for (int stroke = 0; state.KeepRunning(); ++stroke) {
        window.page().context().toolContext().setStamp(Clip(Grid(1, {{numberTile(1 + stroke % 2)}})));
        window.mouse(QEvent::MouseButtonPress, middle);
        window.mouse(QEvent::MouseButtonRelease, middle);
    }
}

/// Every move changes cells: the stroke goes round one circle, and each lap has another tile.
void mouseMoveToFrame(benchmark::State &state)
{
    constexpr int movesPerLap = 60;
    Window window(platformerMap(platformerBytes(QSize(1, 1) * qreal(state.range(0)))));
    const QPointF centre = window.page().canvas().viewport()->rect().center();
    window.page().canvas().setCellSize(16, centre);
    for (int move = 0; state.KeepRunning(); ++move) {
        const QPointF point = centre + QLineF::fromPolar(300, 360.0 * move / movesPerLap).p2();
        if (move % movesPerLap == 0) {
            window.mouse(QEvent::MouseButtonRelease, point);
            window.page().context().toolContext().setStamp(Clip(move / movesPerLap % 2 == 0 ? U'x' : U'-'));
        }
        window.mouse(move % movesPerLap == 0 ? QEvent::MouseButtonPress : QEvent::MouseMove, point);
    }
}

void fillToFrame(benchmark::State &state)
{
    Window window(newMap(mainType(), {1000, 1000}));
    const QPointF centre = window.page().canvas().viewport()->rect().center();
    window.page().context().toolbox().choose(ToolKind::Fill);
    for (int fill = 0; state.KeepRunning(); ++fill) {
        state.PauseTiming();
        window.page().context().toolContext().setStamp(Clip(fill % 2 == 0 ? U'x' : U'-'));
        window.settle();
        state.ResumeTiming();
        window.mouse(QEvent::MouseButtonPress, centre);
        window.mouse(QEvent::MouseButtonRelease, centre);
    }
}

/// A side of 0 is the example.
void playedFrame(benchmark::State &state)
{
    const int side = int(state.range(0));
    PlayView view({});
    view.setAudible(false);
    view.resize(fullHd);
    view.show();
    view.play(*Run::begin(side == 0 ? example("map1.txt") : platformerMap(platformerBytes({side, side})),
                          {{.cell = Cell{side / 2 + 1, side / 8 * 4}}}));
    QCoreApplication::processEvents();
    while (state.KeepRunning()) {
        view.stepOnce();
        view.repaint();
    }
}

void writeFile(const QString &path, const QByteArray &bytes)
{
    if (const std::optional<WriteFailure> failure = writeAtomically(path, bytes))
        qFatal("%s", qPrintable(failure->message.toString()));
}

/// From a change in Game Settings to the frame that shows it, on 200 x 50.
void settingToFrame(benchmark::State &state)
{
    const QTemporaryDir folder;
    writeFile(folder.filePath("a.txt"), platformerBytes({200, 50}));
    Window window(*openMap(folder.filePath("a.txt"), {}));
    SettingsDocument settings(mainType(), folder.filePath(Settings::fileName), window.workspace().documents());
    for (int change = 0; state.KeepRunning(); ++change) {
        settings.set({"tiles", "x", "like"}, YamlValue::text(change % 2 == 0 ? "-" : "x"), {});
        window.page().canvas().viewport()->repaint();
    }
}

/// From opening a folder of 500 levels to their cards, and the longest frame while pictures and verdicts come in.
void overviewOf500(benchmark::State &state)
{
    constexpr int levels = 500;
    const QTemporaryDir folder;
    for (int number = 0; number < levels; ++number) {
        const Map level = generateLevel(quint64(number), Mechanic::Platforms | Mechanic::Monsters, {40, 12});
        writeFile(folder.filePath(QString("%1.txt").arg(number)),
                  "next-map: " + QByteArray::number((number + 1) % levels) + ".txt\n" + level.level.text.bytes());
    }
    Window window(example("map1.txt"));
    const Overview &overview = *window.workspace().window()->findChild<Overview *>();
    while (state.KeepRunning()) {
        window.workspace().open(folder.path());
        while (overview.items().rowCount() < levels)
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        overview.viewport()->repaint();
    }
    qint64 longest = 0;
    for (QScrollBar &bar = *overview.verticalScrollBar(); bar.value() < bar.maximum(); QThread::msleep(8)) {
        QElapsedTimer frame;
        frame.start();
        bar.setValue(bar.value() + 30);
        QCoreApplication::processEvents();
        longest = std::max(longest, frame.nsecsElapsed());
    }
    state.counters["longest frame ms"] = double(longest) / 1e6;
}

void inMilliseconds(benchmark::internal::Benchmark *benchmark)
{
    benchmark->Unit(benchmark::kMillisecond)->UseRealTime();
}

BENCHMARK(strokeInProgram)->ArgName("side")->Arg(50)->Arg(577)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK(repaint)->Arg(0)->Arg(30)->Arg(60)->Arg(160)->Arg(640)->Iterations(100)->Apply(inMilliseconds);
BENCHMARK(mouseMoveToFrame)->Arg(1000)->Arg(4096)->Iterations(600)->Apply(inMilliseconds);
BENCHMARK(settingToFrame)->Iterations(30)->Apply(inMilliseconds);
BENCHMARK(overviewOf500)->Iterations(1)->Apply(inMilliseconds);
BENCHMARK(fillToFrame)->Iterations(6)->Apply(inMilliseconds);
BENCHMARK(playedFrame)->Arg(0)->Arg(1000)->Arg(4096)->Iterations(200)->Apply(inMilliseconds);

} // namespace
} // namespace tw::bench
