#include "tests/support/arbitrary.h"
#include "tests/support/editor_fixture.h"

#include <QClipboard>
#include <QSpinBox>

namespace tw::test {

class ToolsTest : public QObject
{
    Q_OBJECT

    static Map blank() { return level({"      ", "", "", ""}); }
    static Map pieces() { return level({"x*    ", "→", "   -", ""}); }
    static int steps(Editor &editor)
    {
        const int count = editor.undoAll();
        for (int step = 0; step < count; ++step)
            std::ignore = editor.documents.history().take(History::Direction::Redo, {editor.page().document().id()});
        return count;
    }

    static void clickMiddleOf(const Editor &editor, Link link)
    {
        const QList<QPointF> curve = link.curve();
        const Canvas &canvas = editor.page().canvas();
        QTest::mouseClick(canvas.viewport(), Qt::LeftButton, {}, canvas.mapFromScene(curve[curve.size() / 2]));
    }

private slots:
    void aFastStrokeHasNoGapsAndIsOneStep()
    {
        Editor editor(blank());
        editor.drag({0, 0}, {3, 3});
        QCOMPARE(editor.rows(), (QStringList{"=", " =", "  =", "   ="}));
        editor.click({5, 3}, Qt::ShiftModifier);
        QCOMPARE(editor.rows().last(), "   ===");
        editor.key(Qt::Key_E);
        editor.drag({0, 0}, {1, 1});
        QCOMPARE(editor.rows().mid(0, 2), (QStringList{"", ""}));
        QCOMPARE(steps(editor), 3);
    }

    void escapeCancelsAnyGestureMidway()
    {
        Editor editor(pieces());
        const QByteArray before = editor.bytes();
        for (const Qt::Key tool : {Qt::Key_B, Qt::Key_E, Qt::Key_P, Qt::Key_F, Qt::Key_T}) {
            editor.key(tool);
            editor.press({3, 2});
            editor.moveTo(editor.pointAt({5, 2}));
            QVERIFY(editor.bytes() != before);
            editor.key(Qt::Key_Escape);
            editor.release({5, 2});
            QCOMPARE(editor.bytes(), before);
        }
        QCOMPARE(steps(editor), 0);
    }

    void rectanglesAndFill()
    {
        Editor editor(blank());
        editor.key(Qt::Key_P, Qt::ShiftModifier);
        editor.drag({3, 3}, {0, 0});
        editor.key(Qt::Key_4);
        editor.key(Qt::Key_F);
        editor.click({1, 1});
        editor.key(Qt::Key_3);
        editor.key(Qt::Key_P);
        editor.drag({4, 1}, {5, 2});
        QCOMPARE(editor.rows(), (QStringList{"====", "=**=xx", "=**=xx", "===="}));
    }

    void theRightButtonPicksAndCaptures()
    {
        Editor editor(pieces());
        editor.drag({1, 0}, {1, 0}, {}, Qt::RightButton);
        editor.click({0, 3});
        editor.drag({0, 0}, {1, 0}, {}, Qt::RightButton);
        editor.key(Qt::Key_X);
        editor.click({4, 3});
        QCOMPARE(editor.rows().last(), "*  *x");
    }

    void aSelectionMovesCopiesFlipsAndIsDeleted()
    {
        Editor editor(pieces());
        editor.key(Qt::Key_R);
        editor.drag({0, 0}, {1, 1});
        editor.drag({0, 0}, {1, 0});
        editor.key(Qt::Key_X);
        QCOMPARE(editor.rows(), (QStringList{" *x", "  ←", "   -", ""}));
        editor.drag({1, 0}, {4, 0}, Qt::ControlModifier);
        QCOMPARE(editor.rows().first(), " *x *x");
        editor.key(Qt::Key_Delete);
        QCOMPARE(editor.rows().first(), " *x");
        QCOMPARE(steps(editor), 4);
    }

    void nudgingPassesOverTilesWithoutErasingThem()
    {
        Editor editor(level({"x-*  "}));
        editor.key(Qt::Key_W);
        editor.click({0, 0});
        for (int nudge = 0; nudge < 9; ++nudge)
            editor.key(Qt::Key_Right);
        QCOMPARE(editor.rows().first(), " -* x");
    }

    void selectionsAddAndSubtract()
    {
        Editor editor(level({"xx=x", "x==x"}));
        editor.key(Qt::Key_W);
        editor.click({0, 0});
        editor.click({3, 0}, Qt::ShiftModifier);
        editor.key(Qt::Key_R);
        editor.drag({0, 1}, {3, 1}, Qt::ControlModifier | Qt::ShiftModifier);
        editor.key(Qt::Key_Delete);
        QCOMPARE(editor.rows(), (QStringList{"  =", "x==x"}));
    }

    void theClipboardHoldsPlainTextAndAPasteFloats()
    {
        Editor editor(pieces());
        editor.key(Qt::Key_R);
        editor.drag({0, 0}, {1, 1});
        editor.key(Qt::Key_X, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), "x*\n→ \n");
        QGuiApplication::clipboard()->setText("£o£\r\n");
        editor.key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(steps(editor), 1);
        editor.click({2, 3});
        QCOMPARE(editor.rows(), (QStringList{"", "", "   -", " £o£"}));
    }

    void everyToolWorksFromTheKeyboard()
    {
        Editor editor(blank());
        editor.key(Qt::Key_Return);
        editor.key(Qt::Key_Down);
        editor.key(Qt::Key_P);
        QWindow *window = editor.window.windowHandle();
        QTest::keyEvent(QTest::Press, window, Qt::Key_Shift);
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Down}) {
            QKeyEvent press(QEvent::KeyPress, key, Qt::ShiftModifier);
            QCoreApplication::sendEvent(&editor.page().canvas(), &press);
        }
        QTest::keyEvent(QTest::Release, window, Qt::Key_Shift);
        QCOMPARE(editor.rows(), (QStringList{"=", "===", "===", ""}));
        QCOMPARE(steps(editor), 2);
    }

    void theMapIsResizedByItsEdgeByTheDialogAndByRows()
    {
        Editor editor(pieces());
        Canvas &canvas = editor.page().canvas();
        const QPoint edge = canvas.mapFromScene(QPointF(0, 2)) - QPoint(3, 0);
        QTest::mousePress(canvas.viewport(), Qt::LeftButton, {}, edge);
        editor.moveTo(edge + QPoint(int(canvas.cellSize()), 0));
        QVERIFY(editor.page().context().toolbox().preview().hint.contains("2 tiles will be cut"));
        QTest::mouseRelease(canvas.viewport(), Qt::LeftButton, {}, edge + QPoint(int(canvas.cellSize()), 0));
        QCOMPARE(editor.rows(), (QStringList{"*", "", "  -", ""}));

        editor.dialogs.expect([](QWidget &dialog) {
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Tab);
            QTest::keyClick(dialog.focusWidget(), Qt::Key_A, Qt::ControlModifier);
            QTest::keyClicks(dialog.focusWidget(), "5");
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
        });
        editor.key(Qt::Key_R, Qt::ControlModifier);
        QCOMPARE(editor.rows(), (QStringList{"", "*", "", "  -", ""}));
        editor.key(Qt::Key_Down);
        editor.page().context().toolContext().setCursor({0, 1});
        editor.key(Qt::Key_I, Qt::ControlModifier | Qt::ShiftModifier);
        editor.dialogs.expectQuestion("Delete Rows");
        editor.key(Qt::Key_K, Qt::ControlModifier);
        QCOMPARE(editor.dialogs.lastQuestion(), "1 tile will be cut off.");
        editor.command("crop content");
        QTRY_COMPARE(editor.bytes(), levelBytes({"-"}));
    }

    void wiresAndPathsAreDrawnWithTheMouse()
    {
        Editor editor(level({"--    ", "      ", "S^  |E", "======"}));
        editor.key(Qt::Key_T);
        editor.drag({0, 0}, {3, 0});
        QCOMPARE(editor.rows().first(), "--→→→");
        editor.key(Qt::Key_L);
        editor.drag({1, 2}, {4, 2});
        QCOMPARE(editor.problems(), QStringList());
        clickMiddleOf(editor, {{1, 2}, {4, 2}});
        editor.key(Qt::Key_Delete);
        QCOMPARE(editor.problems(), QStringList{"unwired-switch"});
    }

    void wiresAlongOneRowCanBePickedApart()
    {
        Editor editor(level({"", "", "S^     |     |E", "==============="}));
        editor.key(Qt::Key_L);
        const QList<Link> links{{{1, 2}, {7, 2}}, {{1, 2}, {13, 2}}};
        for (const Link link : links)
            editor.drag(link.from, link.to);
        QCOMPARE(editor.problems(), QStringList());
        for (const Link link : links) {
            clickMiddleOf(editor, link);
            QVERIFY(editor.page().context().toolContext().selectedLink() == link);
        }
    }

    void mirrorsRepeatAllButTheHero()
    {
        Editor editor(ghostMap({"_____", "_____", "_____"}));
        editor.key(Qt::Key_M);
        editor.key(Qt::Key_M, Qt::ShiftModifier);
        editor.click({0, 0});
        editor.key(Qt::Key_4);
        editor.click({1, 0});
        QCOMPARE(editor.rows(), (QStringList{"%P  %", "", "%   %"}));
    }

    void anyGesturesThenUndoRestoreTheBytes()
    {
        const QList<Qt::Key> keys{Qt::Key_B,  Qt::Key_E,      Qt::Key_P, Qt::Key_F, Qt::Key_R,      Qt::Key_W,
                                  Qt::Key_L,  Qt::Key_T,      Qt::Key_X, Qt::Key_Y, Qt::Key_Delete, Qt::Key_Left,
                                  Qt::Key_Up, Qt::Key_Return, Qt::Key_7, Qt::Key_0, Qt::Key_Escape};
        const QList<Qt::KeyboardModifiers> modifiers{{}, {}, Qt::ShiftModifier, Qt::ControlModifier};
        const QByteArray original = contentOf(sourcePath("maps/campaign/5-gates.txt")).replace("\n", "\r\n");
        Editor editor(platformerMap(original));
        const QSize size = editor.map().grid().size();
        QVERIFY(rc::check([&] {
            const auto anyCell = [&] { return Cell{anyOf(0, size.width() - 1), anyOf(0, size.height() - 1)}; };
            for (int gesture = 0; gesture < 5; ++gesture) {
                editor.key(keys[anyOf(0, sizeOf(keys) - 1)]);
                editor.drag(anyCell(), anyCell(), modifiers[anyOf(0, 3)],
                            anyOf(0, 5) == 0 ? Qt::RightButton : Qt::LeftButton);
            }
            while (editor.page().document().latestStep() != StepId::None)
                editor.key(Qt::Key_Z, Qt::ControlModifier);
            RC_ASSERT(editor.bytes() == original);
            RC_ASSERT(!editor.window.isWindowModified());
        }));
    }
};

TILEWRIGHT_SUITE(ToolsTest);

} // namespace tw::test

#include "tools_test.moc"
