#include "app/window/welcome_page.h"
#include "core/catalog.h"
#include "editor/panels/output_panel.h"
#include "editor/project/overview.h"
#include "tests/support/project_fixture.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTest>

namespace tw::test {

/// Working on a whole game.
class ProjectWindowTest : public QObject
{
    Q_OBJECT

private slots:
    void aNewGameStartsFromTheWelcomePage()
    {
        const Folder folder;
        DialogAnswers dialogs;
        DocumentManager documents;
        MainWindow window(documents);
        window.show();
        window.begin({});
        QVERIFY(window.findChild<WelcomePage *>()->isVisible());
        dialogs.expect([&](QWidget &dialog) {
            dialog.findChildren<QLineEdit *>().last()->setText(folder.path());
            clickButton(dialog, "Create");
        });
        clickButton(window, " New Game…");
        QCOMPARE(window.workspace().currentLevel(), folder.filePath("my-game/levels/level-1.txt"));
        QVERIFY(window.workspace().page()->canvas().isVisible());
    }

    void theCommandListDoesNotOfferWhatADisabledMenuHolds()
    {
        const Folder folder;
        writeGame(folder);
        Editor editor(folder.open("a.txt"));
        QTRY_VERIFY(editor.window.workspace().project().level(folder.filePath("c.txt")));
        editor.key(Qt::Key_F5);
        editor.command("Lead to c.txt");
        QCoreApplication::processEvents();
        QVERIFY(folder.read("a.txt").contains("next-map: b.txt"));
        editor.key(Qt::Key_F5);
        editor.command("Lead to c.txt");
        QTRY_VERIFY(folder.read("a.txt").contains("next-map: c.txt"));
    }

    void anExitThatLeadsNowhereOffersALevel()
    {
        const Folder folder;
        writeGame(folder);
        Editor editor(folder.open("c.txt"));
        editor.dialogs.expectQuestion("Create the Next Level");
        expectName(editor, "last");
        editor.click({3, 0});
        QTest::mouseDClick(editor.page().canvas().viewport(), Qt::LeftButton, {}, editor.pointAt({3, 0}));
        QCOMPARE(editor.map().path, folder.filePath("last.txt"));
        QCOMPARE(folder.read("c.txt"), levelBytes({"S *E", "===="}, "next-map: last.txt\n"));
    }

    void playFillsTheWindowAndEscapeEditsTheLevelReached()
    {
        const Folder folder;
        writeGame(folder);
        Editor editor(folder.open("a.txt"));
        const QSize room = editor.page().canvas().size();
        editor.key(Qt::Key_F5);
        QTRY_COMPARE(editor.child<PlayView>().width(), editor.window.width());
        QVERIFY(editor.playUntil(Qt::Key_Right, [](const Run &run) { return !run.isOnFirstLevel(); }));
        editor.key(Qt::Key_Escape);
        QCOMPARE(editor.map().path, folder.filePath("b.txt"));
        QTRY_COMPARE(editor.page().canvas().size(), room);
    }

    void aRunResumesInTheLevelThatItReached()
    {
        const Folder folder;
        writeGame(folder);
        Editor editor(folder.open("a.txt"));
        editor.key(Qt::Key_F5);
        QVERIFY(editor.playUntil(
            Qt::Key_Right, [](const Run &run) { return !run.isOnFirstLevel() && run.session().player().x() > 1; }));
        const QPointF spot = editor.page().lastRun()->run().session().player();
        editor.key(Qt::Key_Escape);
        editor.key(Qt::Key_F6);
        QVERIFY(editor.page().isPlaying());
        QCOMPARE(editor.page().lastRun()->run().session().player(), spot);
    }

    void theTitleNamesTheLevelThatPlayHasReached()
    {
        const Folder folder;
        writeGame(folder);
        Editor editor(folder.open("a.txt"));
        editor.key(Qt::Key_F5);
        QVERIFY(editor.playUntil(Qt::Key_Right, [](const Run &run) { return !run.isOnFirstLevel(); }));
        QVERIFY(editor.window.windowTitle().startsWith("a.txt[*] → b.txt – "));
        editor.key(Qt::Key_R);
        QVERIFY(editor.window.windowTitle().startsWith("a.txt[*] – "));
    }

    void aTileIsReplacedInTheWholeProjectButNotItsTests()
    {
        const Folder folder;
        writeGame(folder);
        Editor editor(folder.open("a.txt"));
        editor.key(Qt::Key_4);
        editor.dialogs.expect([](QWidget &dialog) {
            QTest::keyClick(buttonNamed(dialog, "The whole project"), Qt::Key_Space);
            clickButton(dialog, "Replace");
        });
        editor.key(Qt::Key_H, Qt::ControlModifier);
        QVERIFY(!editor.bytes().contains('*') && !folder.read("c.txt").contains('*')
                && folder.read("tests/d.txt").contains('*'));
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(editor.bytes().contains('*') && folder.read("c.txt").contains('*')
                && !editor.window.isWindowModified());
    }

    void levelsOfTheSameNameShowTheirFolders()
    {
        const Folder folder;
        folder.write("cave/a.txt", levelBytes({"SE", "=="}));
        folder.write("hill/a.txt", levelBytes({"SE", "=="}));
        Editor editor(folder.open("cave/a.txt"));
        const auto &tabs = editor.child<DocumentTabs>();
        editor.dialogs.expectFile(folder.filePath("hill/a.txt"));
        editor.key(Qt::Key_O, Qt::ControlModifier);
        QCOMPARE(tabs.tabText(0), QDir::toNativeSeparators("cave/a.txt"));
        QCOMPARE(tabs.tabText(1), QDir::toNativeSeparators("hill/a.txt"));
        editor.key(Qt::Key_W, Qt::ControlModifier);
        QCOMPARE(tabs.tabText(0), "a.txt");

        editor.window.workspace().open(folder.path());
        QTRY_COMPARE(editor.child<Overview>().items().findItems(QDir::toNativeSeparators("hill/a.txt")).size(), 1);
    }

    void savingElsewhereOffersToKeepTheLink()
    {
        const Folder folder;
        folder.write("old/b.txt", levelBytes({"SE", "=="}));
        folder.write("old/a.txt", levelBytes({"SE", "=="}, "next-map: b.txt\n"));
        Editor editor(folder.open("old/a.txt"));
        editor.dialogs.expectFile(folder.filePath("new.txt"));
        editor.dialogs.expectQuestion("Rewrite It");
        editor.key(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(folder.read("new.txt").contains("next-map: old/b.txt"));
    }

    void anotherGameInTheProjectFileKeepsUnsavedWork()
    {
        const Folder folder;
        folder.write("a.txt", levelBytes({"S *", "xxx"}));
        Editor editor(folder.open("a.txt"));
        editor.click({1, 0});
        const QByteArray painted = editor.bytes();
        folder.write("tilewright.yaml", "game: adventure\n");
        QTRY_COMPARE(editor.map().game->id, "adventure");
        QCOMPARE(editor.bytes(), painted);
        QVERIFY(editor.window.isWindowModified() && editor.documents.documents().size() == 1);
    }

    void theGameRunsOnlyOnceItsCommandHasBeenSeen()
    {
        const Folder folder;
        folder.write("my maps/a; b.txt", levelBytes({"S E", "==="}));
        const auto setCommand = [&](const QByteArray &words) {
            const QByteArray program = QFileInfo(PROGRAM_PATH).absoluteFilePath().toUtf8();
            folder.write("tilewright.yaml", "command: ['" + program + "', " + words + ", '{map}']\n");
        };
        setCommand("solve");
        Editor editor(folder.open("my maps/a; b.txt"));
        const auto &output = *editor.child<OutputPanel>().findChild<QPlainTextEdit *>();
        editor.click({1, 0});
        editor.dialogs.expectQuestion("Cancel");
        editor.key(Qt::Key_F5, Qt::ControlModifier);
        QVERIFY(editor.dialogs.lastQuestion().contains("solve {map}") && !output.isVisible());

        editor.dialogs.expectQuestion("Run");
        for (int time = 0; time < 2; ++time) {
            editor.key(Qt::Key_F5, Qt::ControlModifier);
            QTRY_VERIFY_WITH_TIMEOUT(output.toPlainText().contains("exit status 0"), 30'000);
            QVERIFY(output.toPlainText().contains("solved") && !editor.window.isWindowModified());
        }
        setCommand("check, --strict");
        editor.dialogs.expectQuestion("Cancel");
        editor.key(Qt::Key_F5, Qt::ControlModifier);
        QVERIFY(editor.dialogs.areUsed());
    }

    void aNewMapIsOfferedBesideTheLevelsAndNotTheTests()
    {
        const Folder folder;
        folder.write("maps/a.txt", levelBytes({"S* ", "==="}, "music: a.ogg\n"));
        folder.write("tests/b.txt", levelBytes({"S*", "==="}));
        Editor editor;
        Workspace &workspace = editor.window.workspace();
        workspace.open(folder.path());
        workspace.open(folder.filePath("tests/b.txt"));
        QTRY_COMPARE(workspace.project().levels().size(), 2);
        for (const char *title : {"Untitled", "Untitled 2"}) {
            editor.dialogs.expectQuestion("OK");
            editor.key(Qt::Key_N, Qt::ControlModifier);
            QCOMPARE(editor.page().document().title(), title);
        }
        QCOMPARE(editor.documents.suggestedPath(editor.map(), "txt"), folder.filePath("maps/level.txt"));
        QVERIFY(editor.bytes().contains("music: a.ogg\n---\n   "));
    }

    void anExampleIsSavedWithItsTilesAndItsLinks()
    {
        const Folder folder;
        folder.write("mine.txt", "notes");
        Editor editor;
        editor.window.workspace().open(":/maps/workshop/2-springs.txt");
        editor.dialogs.expectFile(folder.filePath("second.txt"));
        editor.dialogs.expectQuestion("Save the Whole Example");
        editor.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(editor.map().path, folder.filePath("workshop/second.txt"));
        QCOMPARE(codesOf(folder.open("workshop/second.txt")), QStringList());
        QCOMPARE(nextLevelOf(folder.open("workshop/1-ladders.txt"))->path, editor.map().path);
    }

    void theLevelsListHasTheOpenTabsVerdict()
    {
        const Folder folder;
        writeGame(folder);
        Editor editor(folder.open("c.txt"));
        QCOMPARE(editor.verdict(), Verdict::Yes);
        Project &project = editor.window.workspace().project();
        QTRY_VERIFY(project.level(editor.map().path) && editor.page().context().analyzer().isSolutionComplete());
        project.setVerdict(editor.page().document().id(), Winnability::Barely);
        QTRY_COMPARE(project.level(editor.map().path)->winnability, Winnability::Barely);
    }

    void closeInPlayEndsOnlyThePlay()
    {
        const Folder folder;
        writeGame(folder);
        Editor editor(folder.open("a.txt"));
        editor.key(Qt::Key_F5);
        QVERIFY(editor.playUntil(Qt::Key_Right, [](const Run &run) { return !run.isOnFirstLevel(); }));
        editor.key(Qt::Key_W, Qt::ControlModifier);
        QVERIFY(editor.documents.documentAt(folder.filePath("a.txt")));
        QCOMPARE(editor.map().path, folder.filePath("b.txt"));
    }

    void aDragKeepsItsTab()
    {
        const Folder folder;
        writeGame(folder);
        Editor editor(folder.open("a.txt"));
        editor.window.workspace().open(folder.filePath("b.txt"));
        editor.press({1, 0});
        editor.key(Qt::Key_Tab, Qt::ControlModifier);
        editor.key(Qt::Key_Escape);
        QCOMPARE(editor.bytes(), folder.read("b.txt"));
        editor.release({1, 0});
        editor.key(Qt::Key_Tab, Qt::ControlModifier);
        QCOMPARE(editor.map().path, folder.filePath("a.txt"));
    }

    void watchSolutionWaitsForTheSolver()
    {
        Editor editor(level({"S  E", "===="}));
        editor.key(Qt::Key_4);
        editor.click({1, 0});
        editor.key(Qt::Key_F7);
        QTRY_VERIFY_WITH_TIMEOUT(editor.page().isPlaying(), 30'000);
    }

    void enterTrustsNoCommandAndALevelThatIsNotPassedOnIsMentioned()
    {
        const Folder folder;
        folder.write("a.txt", levelBytes({"S E", "==="}));
        folder.write("tilewright.yaml",
                     "command: ['" + QFileInfo(PROGRAM_PATH).absoluteFilePath().toUtf8() + "', -h]\n");
        Editor editor(folder.open("a.txt"));
        const auto &output = *editor.child<OutputPanel>().findChild<QPlainTextEdit *>();
        editor.dialogs.expect([](QWidget &dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
        editor.key(Qt::Key_F5, Qt::ControlModifier);
        QCOMPARE(output.toPlainText(), QString());
        editor.dialogs.expectQuestion("Run");
        editor.key(Qt::Key_F5, Qt::ControlModifier);
        QVERIFY(output.toPlainText().contains("has no {map}"));
    }
};

TILEWRIGHT_SUITE(ProjectWindowTest);

} // namespace tw::test

#include "project_window_test.moc"
