#include "app/window/main_window.h"
#include "app/window/workspace.h"
#include "core/catalog.h"
#include "tests/bench/samples.h"

#include <QApplication>
#include <QDockWidget>
#include <QMouseEvent>

#include <benchmark/benchmark.h>

namespace tw::bench {
namespace {

constexpr QSize fullHd(1920, 1080);

/// The real window at 1920 x 1080, with the text pane and the checks on.
class Window
{
public:
    explicit Window(const Map &map) : m_page(m_window.workspace().add(map))
    {
        m_window.setWindowState(Qt::WindowNoState);
        m_window.resize(fullHd);
        m_window.findChild<QDockWidget *>("text")->toggleViewAction()->trigger();
        m_window.show();
        settle();
    }

    Page &page() { return m_page; }

    void settle()
    {
        for (const QDeadlineTimer deadline(400); !deadline.hasExpired() || !m_page.context().analyzer().isAnalysed();)
            QCoreApplication::processEvents();
    }

    /// Returns once the window has been painted.
    void mouse(QEvent::Type type, QPointF point)
    {
        QMouseEvent event(type, point, point, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton, Qt::LeftButton,
                          {});
        QCoreApplication::sendEvent(m_page.canvas().viewport(), &event);
        QCoreApplication::processEvents();
    }

private:
    MainWindow m_window;
    Page &m_page;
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
    Window window(newMap(*games().first(), {1000, 1000}));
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

void inMilliseconds(benchmark::internal::Benchmark *benchmark)
{
    benchmark->Unit(benchmark::kMillisecond)->UseRealTime();
}

BENCHMARK(repaint)->Arg(0)->Arg(30)->Arg(60)->Arg(160)->Arg(640)->Iterations(100)->Apply(inMilliseconds);
BENCHMARK(mouseMoveToFrame)->Arg(1000)->Arg(4096)->Iterations(600)->Apply(inMilliseconds);
BENCHMARK(fillToFrame)->Iterations(6)->Apply(inMilliseconds);
BENCHMARK(playedFrame)->Arg(0)->Arg(1000)->Arg(4096)->Iterations(200)->Apply(inMilliseconds);

} // namespace
} // namespace tw::bench
