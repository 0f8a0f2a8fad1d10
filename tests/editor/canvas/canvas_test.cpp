#include "editor/panels/minimap.h"
#include "editor/play/game_clock.h"
#include "tests/support/editor_fixture.h"

#include <QLabel>
#include <QStatusBar>

namespace tw::test {

class CanvasTest : public QObject
{
    Q_OBJECT

private slots:
    void aFileOpensFittedAndTheStatusBarCountsFromTheBottom()
    {
        Editor editor(shipped("tower.txt"));
        QVERIFY(editor.page().canvas().visibleCells().contains(QRectF(editor.map().grid().bounds())));
        QVERIFY(editor.window.windowTitle().startsWith("tower.txt"));
        editor.moveTo(editor.pointAt({2, editor.map().grid().height() - 1}));
        const auto says = [](const QLabel *label) { return label->text().startsWith("(2, 0)"); };
        QVERIFY(std::ranges::any_of(editor.window.statusBar()->findChildren<QLabel *>(), says));
    }

    void aVeryLongMapOpensLegibleAtItsBeginning()
    {
        Editor editor(level({"S", QString(2000, '=')}));
        const Canvas &canvas = editor.page().canvas();
        QVERIFY(canvas.cellSize() >= 16);
        QVERIFY(canvas.visibleCells().contains(QRectF(0, 0, 10, 2)));
        editor.key(Qt::Key_Slash, Qt::ControlModifier);
        QVERIFY(canvas.visibleCells().contains(QRectF(editor.map().grid().bounds())));
    }

    void zoomKeepsThePointUnderThePointer()
    {
        Editor editor(example());
        Canvas &canvas = editor.page().canvas();
        const QPoint pointer = editor.pointAt({3, 2});
        const qreal size = canvas.cellSize();
        QWheelEvent wheel(pointer, canvas.mapToGlobal(pointer), {}, {0, 360}, {}, Qt::ControlModifier,
                          Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(canvas.viewport(), &wheel);
        QVERIFY(canvas.cellSize() > size * 1.5);
        QVERIFY((editor.pointAt({3, 2}) - pointer).manhattanLength() <= 3);
        editor.key(Qt::Key_Slash, Qt::ControlModifier);
        QCOMPARE(canvas.cellSize(), size);
    }

    void scrollingMovesThePointedCell()
    {
        Editor editor(example());
        Canvas &canvas = editor.page().canvas();
        const QPoint pointer = editor.pointAt({3, 2});
        editor.moveTo(pointer);
        QWheelEvent wheel(pointer, canvas.mapToGlobal(pointer), {-2 * int(canvas.cellSize()), 0}, {-120, 0}, {}, {},
                          Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(canvas.viewport(), &wheel);
        QTRY_VERIFY(canvas.pointedCell() == (Cell{5, 2}));
        QCOMPARE(editor.page().context().toolbox().preview().ghosts.first().first, (Cell{5, 2}));
    }

#ifdef Q_OS_LINUX
    void keysWorkOnOtherLayouts()
    {
        Editor editor(level({"S  ", "==="}));
        const auto press = [&](char16_t key, quint32 scanCode) {
            QKeyEvent event(QEvent::KeyPress, key, {}, scanCode, 0, 0, QChar(key));
            QCoreApplication::sendEvent(editor.window.focusWidget(), &event);
        };
        press(u'"', 12); // AZERTY's 3
        editor.click({2, 0});
        QCOMPARE(editor.rows().first(), "S x");

        editor.key(Qt::Key_F5);
        press(u'Т', 57); // N, which steps
        press(u'В', 40); // D
        press(u'Т', 57);
        QVERIFY(editor.page().lastRun()->run().session().player().x() > 0.5);
    }
#endif

    void anOpenGateIsDrawnOpen()
    {
        Editor editor(level({"S||", "==="}, "gates: [{x: 2, y: 1, state: open}]\n"));
        const QImage picture = editor.page().canvas().viewport()->grab().toImage();
        QVERIFY(picture.pixelColor(editor.pointAt({1, 0})) != QColor(0xbfe3f7));
        QCOMPARE(picture.pixelColor(editor.pointAt({2, 0})), QColor(0xbfe3f7));
    }

    void spacePansAndDoesNotStickWhenTheFocusIsLost()
    {
        Editor editor(example());
        const QByteArray before = editor.bytes();
        const QPoint origin = editor.pointAt({});
        QTest::keyPress(editor.window.windowHandle(), Qt::Key_Space);
        editor.drag({2, 1}, {4, 1});
        QVERIFY(editor.pointAt({}).x() > origin.x());
        QCOMPARE(editor.bytes(), before);
        editor.page().canvas().clearFocus();
        editor.click({4, 1});
        QVERIFY(editor.bytes() != before);
    }

    void draggingAtTheViewsEdgeScrollsAndTheMinimapJumps()
    {
        Editor editor(level({QString(300, ' '), "S"}));
        Canvas &canvas = editor.page().canvas();
        editor.key(Qt::Key_0, Qt::ControlModifier);
        auto &minimap = editor.child<Minimap>();
        QTest::mouseClick(&minimap, Qt::LeftButton, {}, {4, minimap.height() / 2});
        QVERIFY(canvas.visibleCells().contains(QPointF(1, 1)));
        const int lastSeen = int(canvas.visibleCells().right());
        editor.press({3, 0});
        editor.moveTo({canvas.viewport()->width() + 30, editor.pointAt({}).y()});
        QTRY_COMPARE(editor.map().grid().at({lastSeen + 5, 0}), U'=');
    }

    void tilesArePaintedInTheirOwnColoursAtAnyZoom()
    {
        Editor editor(level(QStringList(40, QString(20, u'£') + QString(20, ' '))));
        Canvas &canvas = editor.page().canvas();
        for (const qreal size : {0.5, 3.0, 6.0, 50.0}) {
            canvas.setCellSize(size, {});
            canvas.lookAt({20, 20});
            const QImage picture = canvas.viewport()->grab().toImage();
            const QColor lava = picture.pixelColor(editor.pointAt({16, 20}));
            const QColor sky = picture.pixelColor(editor.pointAt({24, 20}));
            QVERIFY(lava.red() > 2 * lava.blue());
            QCOMPARE(sky, QColor(0xbfe3f7));
        }
    }

    void theClockGivesSixtyTicksASecondAndForgetsAStall()
    {
        using namespace std::chrono_literals;
        for (const int hertz : {30, 60, 144}) {
            GameClock clock;
            Tick ticks = 0;
            for (int frame = 0; frame < hertz * 10; ++frame)
                ticks += clock.advance(std::chrono::nanoseconds(1s) / hertz + 1ns);
            QCOMPARE(ticks, 600);
            QCOMPARE(clock.advance(5s), 1);
        }
    }
};

TILEWRIGHT_SUITE(CanvasTest);

} // namespace tw::test

#include "canvas_test.moc"
