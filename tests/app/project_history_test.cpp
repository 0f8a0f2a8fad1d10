#include "tests/support/project_fixture.h"

#include <QTest>

namespace tw::test {

/// Undo and Redo, where the steps of a project meet those of its maps.
class ProjectHistoryTest : public QObject
{
    Q_OBJECT

private slots:
    void aRenameLeavesUnsavedWorkUnsavedAndUndoGoesInOrder()
    {
        const Folder folder;
        writeGame(folder);
        Editor editor(folder.open("a.txt"));
        Page &first = editor.page();
        editor.click({1, 0});
        editor.window.workspace().open(folder.filePath("b.txt"));
        QTRY_VERIFY(editor.window.workspace().project().level(editor.map().path));
        expectName(editor, "z");
        editor.key(Qt::Key_F2);
        QCOMPARE(editor.map().path, folder.filePath("z.txt"));
        QCOMPARE(folder.read("a.txt"), levelBytes({"S *E", "===="}, "next-map: z.txt\n"));
        QCOMPARE(first.map().level.text.bytes(), levelBytes({"S=*E", "===="}, "next-map: z.txt\n"));

        editor.window.workspace().setCurrentWidget(&first);
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(QFile::exists(folder.filePath("b.txt")) && first.document().isModified());
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.bytes(), folder.read("a.txt"));
        QCOMPARE(first.context().file().state(), DiskFile::State::InStep);
    }

    void undoAsksBeforeItTakesWorkAndKeepsToItsProject()
    {
        const Folder folder;
        const Folder other;
        writeGame(folder);
        writeGame(other);
        Editor editor(folder.open("a.txt"));
        expectName(editor, "new");
        editor.key(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
        editor.click({5, 5});
        editor.key(Qt::Key_S, Qt::ControlModifier);
        editor.window.workspace().open(other.filePath("a.txt"));
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        editor.window.workspace().open(folder.filePath("a.txt"));
        editor.dialogs.expectQuestion("Cancel");
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(editor.dialogs.areUsed() && QFile::exists(folder.filePath("new.txt")));
    }

    void aStrokeEndsTheChanceToRedoAStepOfTheProject()
    {
        const Folder folder;
        writeGame(folder);
        Editor editor(folder.open("a.txt"));
        QTRY_VERIFY(editor.window.workspace().project().level(editor.map().path));
        expectName(editor, "z");
        editor.key(Qt::Key_F2);
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        editor.click({1, 0});
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        for (int time = 0; time < 2; ++time)
            editor.key(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(editor.rows().first(), "S=*E");
        QCOMPARE(editor.map().path, folder.filePath("a.txt"));
    }

    void redoBringsBackANewLevelWithItsStrokes()
    {
        const Folder folder;
        writeGame(folder);
        Editor editor(folder.open("a.txt"));
        expectName(editor, "new");
        editor.key(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
        editor.click({5, 3});
        editor.click({7, 3});
        const QByteArray painted = editor.bytes();
        for (int time = 0; time < 3; ++time)
            editor.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!QFile::exists(folder.filePath("new.txt")));
        editor.key(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(editor.map().path, folder.filePath("new.txt"));
        QVERIFY(!editor.window.isWindowModified());
        for (int time = 0; time < 2; ++time)
            editor.key(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(editor.bytes(), painted);
        QVERIFY(editor.window.isWindowModified());
    }

    void undoingBackToTheSavedTextClearsTheStar()
    {
        const Folder folder;
        writeGame(folder);
        Editor editor(folder.open("a.txt"));
        editor.click({1, 0});
        expectName(editor, "new");
        editor.key(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(editor.window.isWindowModified());
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.bytes(), folder.read("a.txt"));
        QVERIFY(!editor.window.isWindowModified());
    }

    void aChangeOfGameIsUndoneBeforeTheStrokeThatCameFirst()
    {
        const Folder folder;
        writeGame(folder);
        Editor editor(folder.open("a.txt"));
        editor.click({1, 0});
        editor.command("Game of These Levels Adventure");
        QTRY_COMPARE(editor.map().game->id, "adventure");
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QTRY_COMPARE(editor.map().game->id, "platformer");
        QVERIFY(!QFile::exists(folder.filePath("tilewright.yaml")));
        QCOMPARE(editor.rows().first(), "S=*E");
        editor.key(Qt::Key_Y, Qt::ControlModifier);
        QTRY_COMPARE(editor.map().game->id, "adventure");
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QTRY_COMPARE(editor.map().game->id, "platformer");
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.bytes(), folder.read("a.txt"));
        QVERIFY(!editor.window.isWindowModified());
    }

    void undoDoesNothingOnTheWelcomePage()
    {
        const Folder folder;
        writeGame(folder);
        Editor editor(folder.open("a.txt"));
        expectName(editor, "new");
        editor.key(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
        editor.command("Welcome");
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(QFile::exists(folder.filePath("new.txt")));
    }
};

TILEWRIGHT_SUITE(ProjectHistoryTest);

} // namespace tw::test

#include "project_history_test.moc"
