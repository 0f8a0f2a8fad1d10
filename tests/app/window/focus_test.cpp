#include "editor/panels/output_panel.h"
#include "editor/panels/problems_panel.h"
#include "editor/panels/properties_panel.h"
#include "editor/project/level_list.h"
#include "tests/support/editor_fixture.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QTest>

namespace tw::test {

/// A key acts on what has the focus, and on nothing else.
class FocusTest : public QObject
{
    Q_OBJECT

private slots:
    void editingKeysInAListOrALogLeaveTheMapAlone()
    {
        Editor editor(level({"So*", "=x="}));
        QCOMPARE(editor.problems(), QStringList{"slime-not-on-grass"});
        editor.child<OutputPanel>().parentWidget()->show();
        auto *log = editor.child<OutputPanel>().findChild<QPlainTextEdit *>();
        log->setPlainText("Traceback");
        const QByteArray before = editor.bytes();
        const Selection &selection = editor.page().context().toolContext().selection();

        for (QWidget *panel : std::initializer_list<QWidget *>{
                 &editor.child<LevelList>(), editor.child<ProblemsPanel>().findChild<QAbstractItemView *>(), log}) {
            editor.page().setFocus();
            editor.key(Qt::Key_A, Qt::ControlModifier);
            QVERIFY(!selection.isEmpty());
            panel->setFocus();
            for (const Qt::Key key : {Qt::Key_X, Qt::Key_Y, Qt::Key_Delete, Qt::Key_Backspace})
                editor.key(key);
            editor.key(Qt::Key_X, Qt::ControlModifier);
            QCOMPARE(editor.bytes(), before);
            editor.key(Qt::Key_A, Qt::ControlModifier | Qt::ShiftModifier);
            editor.key(Qt::Key_A, Qt::ControlModifier);
            QVERIFY(selection.isEmpty());
        }
        QCOMPARE(log->textCursor().selectedText(), "Traceback");
    }

    void undoInAFieldTakesBackTypingAndThenTheLastStep()
    {
        const Folder folder;
        folder.write("a.txt", levelBytes({"S E", "==="}));
        folder.write("b", levelBytes({"S *", "==="}));
        Editor editor(folder.open("a.txt"));
        editor.key(Qt::Key_Escape);
        auto *nextMap = editor.child<PropertiesPanel>().findChildren<QComboBox *>().last();
        nextMap->setFocus();
        for (const Qt::Key key : {Qt::Key_B, Qt::Key_Return, Qt::Key_C})
            editor.key(key);
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(nextMap->currentText(), "b");
        QVERIFY(editor.bytes().contains("next-map: b"));
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.bytes(), folder.read("a.txt"));
    }

    void theArrowKeysStayWithTheTabs()
    {
        Editor editor(level({"S*", "=="}));
        Workspace &workspace = editor.window.workspace();
        workspace.add(level({"S*", "xx"}));
        workspace.add(level({"S*", "--"}));
        editor.key(Qt::Key_Escape);
        workspace.tabs().tabBar()->setFocus();
        editor.key(Qt::Key_Left);
        editor.key(Qt::Key_Left);
        QCOMPARE(workspace.tabs().currentIndex(), 0);
    }
};

TILEWRIGHT_SUITE(FocusTest);

} // namespace tw::test

#include "focus_test.moc"
