#include "editor/commands/level_actions.h"
#include "tests/support/project_fixture.h"

#include <QListWidget>
#include <QTabBar>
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

        editor.documents.setCurrent(&first.document());
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(QFile::exists(folder.filePath("b.txt")) && first.document().isModified());
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.bytes(), folder.read("a.txt"));
        QCOMPARE(first.document().file().state(), DiskFile::State::InStep);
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
        editor.click({0, 0});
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
        editor.click({0, 0});
        editor.click({3, 0});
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

    void undoingARenameInOneTabAndAStrokeInAnotherGivesBackBoth()
    {
        const Folder folder;
        writeGame(folder);
        const auto before = snapshotOf(folder.path());
        Editor editor(folder.open("b.txt"));
        expectName(editor, "cave");
        QTRY_VERIFY(editor.documents.project().level(editor.map().path));
        editor.key(Qt::Key_F2);
        editor.window.workspace().open(folder.filePath("a.txt"));
        editor.click({1, 0});
        editor.window.workspace().open(folder.filePath("cave.txt"));
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        editor.window.workspace().open(folder.filePath("a.txt"));
        QCOMPARE(editor.bytes(), levelBytes({"S=*E", "===="}, "next-map: b.txt\n"));
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.bytes(), folder.read("a.txt"));
        QCOMPARE(snapshotOf(folder.path()), before);
    }

    void undoReachesALevelThatWasOpenedAloneAndTrashedOrMoved()
    {
        if (!hasTrash())
            QSKIP("This needs a trash.");
        const Folder folder;
        writeGame(folder);
        QVERIFY(QDir(folder.path()).mkdir("old"));
        QFile::setPermissions(folder.filePath("b.txt"), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        const auto permissions = QFile::permissions(folder.filePath("b.txt"));
        const auto before = snapshotOf(folder.path());
        Editor editor(folder.open("b.txt"));
        QTRY_VERIFY(editor.documents.project().level(editor.map().path));
        editor.child<LevelActions>().drop({LevelDrop::Kind::IntoFolder, editor.map().path, folder.filePath("old")});
        QCOMPARE(editor.map().path, folder.filePath("old/b.txt"));
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(snapshotOf(folder.path()), before);

        QTRY_VERIFY(editor.documents.project().level(editor.map().path));
        editor.command("Move to the Trash");
        QTRY_VERIFY(editor.documents.documents().isEmpty());
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(snapshotOf(folder.path()), before);
        QCOMPARE(QFile::permissions(folder.filePath("b.txt")), permissions);
    }

    void theCampaignDialogIsUndone()
    {
        const Folder folder;
        for (const QString name : {"nivo.map", "nivo01.map", "nivo02.map"})
            folder.write(name, contentOf(sourcePath("maps/monster/" + name)));
        const auto before = snapshotOf(folder.path());
        Editor editor(folder.open("nivo01.map"));
        editor.dialogs.expect([](QWidget &dialog) {
            dialog.findChild<QListWidget *>()->setCurrentRow(0);
            clickButton(dialog, "Later");
            clickButton(dialog, "OK");
        });
        editor.command("Edit the Campaign");
        QTRY_VERIFY(snapshotOf(folder.path()) != before);
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(snapshotOf(folder.path()), before);
    }

    void anotherProjectClosesOrMarksTheOldTabsAndAClickDoesNotSwitch()
    {
        const Folder old;
        const Folder fresh;
        writeGame(old);
        writeGame(fresh);
        Editor editor;
        editor.window.workspace().open(old.path());
        editor.window.workspace().open(old.filePath("b.txt"));
        editor.click({1, 0});
        editor.window.workspace().open(fresh.path());
        editor.window.workspace().open(fresh.filePath("a.txt"));
        const auto &tabs = editor.child<DocumentTabs>();
        QCOMPARE(tabs.count(), 2);
        QCOMPARE(tabs.tabText(0), QString("b.txt (%1)*").arg(QDir(old.path()).dirName()));
        QTest::mouseClick(tabs.tabBar(), Qt::LeftButton, {}, tabs.tabBar()->tabRect(0).center());
        QCOMPARE(editor.map().path, old.filePath("b.txt"));
        QCOMPARE(editor.documents.project().folder(), fresh.path());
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

    void undoAsksBeforeItBreaksALinkThatCameFromOutside_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("a level") << "copy.txt" << levelBytes({"S *E", "===="}, "next-map: cave.txt\n");
        QTest::newRow("a list") << "tilewright.yaml" << QByteArray("levels: [a.txt, cave.txt]\n");
    }

    void undoAsksBeforeItBreaksALinkThatCameFromOutside()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, bytes);
        const Folder folder;
        writeGame(folder);
        Editor editor(folder.open("b.txt"));
        expectName(editor, "cave");
        QTRY_VERIFY(editor.documents.project().level(editor.map().path));
        editor.key(Qt::Key_F2);
        folder.write(file, bytes);

        editor.dialogs.expectQuestion("Cancel");
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(editor.dialogs.areUsed());
        QCOMPARE(editor.map().path, folder.filePath("cave.txt"));
        editor.dialogs.expectQuestion("Undo All the Same");
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.map().path, folder.filePath("b.txt"));
    }

    void whatIsDiscardedOnEitherSideOfARenameIsForgotten()
    {
        const Folder folder;
        writeGame(folder);
        const auto before = snapshotOf(folder.path());
        Editor editor(folder.open("a.txt"));
        Document &first = editor.page().document();
        editor.click({1, 0});
        editor.window.workspace().open(folder.filePath("b.txt"));
        expectName(editor, "cave");
        QTRY_VERIFY(editor.documents.project().level(editor.map().path));
        editor.key(Qt::Key_F2);
        first.replaceText(*Text::fromBytes(levelBytes({"S=*E", "===="}, "next-map: cave.txt # hi\n")), "Typing");
        editor.documents.setCurrent(&first);
        editor.dialogs.expectQuestion("Discard");
        editor.key(Qt::Key_W, Qt::ControlModifier);

        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(snapshotOf(folder.path()), before);
        editor.window.workspace().open(folder.filePath("a.txt"));
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.bytes(), folder.read("a.txt"));
    }
};

TILEWRIGHT_SUITE(ProjectHistoryTest);

} // namespace tw::test

#include "project_history_test.moc"
