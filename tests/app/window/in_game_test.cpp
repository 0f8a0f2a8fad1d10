#include "editor/commands/stored_state.h"
#include "editor/project/overview.h"
#include "tests/support/editor_fixture.h"
#include "tests/support/stand_in_game.h"

#include <QTreeWidget>

namespace tw::test {

class InGameWindowTest : public QObject
{
    Q_OBJECT

    static constexpr int patience = 60'000;

    static bool shows(const Editor &editor, const QString &button) { return buttonNamed(editor.window, button); }

    static void openLevel(Editor &editor, const Folder &game, const QString &name)
    {
        editor.window.workspace().open(game.path());
        editor.window.workspace().open(game.filePath(name));
    }

    static void useMeasurement(QWidget &dialog)
    {
        QTRY_VERIFY_WITH_TIMEOUT(dialog.findChild<QTreeWidget *>(), patience);
        const QTreeWidgetItem *row =
            dialog.findChild<QTreeWidget *>()->findItems("Running speed", Qt::MatchExactly).value(0);
        QVERIFY(row && row->text(1) == u"5" && row->text(2) == u"7");
        clickButton(dialog, "Use These Settings");
    }

private slots:
    void aFolderGoesFromItsFirstOpeningToAWinByMouse()
    {
        const StandInGame game("physics: {run: 7}");
        stored::setPython(game.path(), game.filePath("no-such-python"));
        Editor editor;
        editor.dialogs.expectQuestion("Measure My Game");
        editor.dialogs.expectQuestion("Run");
        editor.dialogs.expect([](QWidget &) {}); // it closes by itself
        editor.dialogs.expectQuestion("Choose Python…");
        editor.dialogs.expectFile(standInPath());
        editor.dialogs.expect(useMeasurement);
        editor.window.workspace().open(game.path());
        QTRY_VERIFY_WITH_TIMEOUT(game.read("tilewright.yaml").contains("run: 7"), patience);

        clickButton(editor.window, "Try All in My Game");
        const QAbstractItemModel &cards = *editor.child<Overview>().model();
        const auto wins = [&] {
            return cards
                .match(cards.index(0, 0), Qt::AccessibleDescriptionRole, "Won in your game", -1, Qt::MatchContains)
                .size();
        };
        QTRY_COMPARE_WITH_TIMEOUT(wins(), 2, patience);
        QVERIFY(editor.dialogs.areUsed());
    }

    void nothingRunsUntilTheUserAgrees()
    {
        const Folder outside;
        const StandInGame game({}, {{"child", outside.filePath("beats")}});
        game.writeProject();
        Editor editor;
        openLevel(editor, game, "maps/one.txt");
        editor.dialogs.expectQuestion("Cancel");
        clickButton(editor.window, "Try in My Game");
        QVERIFY(editor.dialogs.lastQuestion().contains("main.py"));
        QTest::qWait(200);
        QVERIFY(snapshotOf(outside.path()).isEmpty());
    }

    void aWinIsKeptUntilTheLevelOrTheCodeChanges()
    {
        const StandInGame game;
        game.writeProject();
        {
            Editor editor;
            openLevel(editor, game, "maps/one.txt");
            editor.dialogs.expectQuestion("Run");
            editor.key(Qt::Key_F9);
            QTRY_VERIFY_WITH_TIMEOUT(shows(editor, "Won in your game"), patience);
            QVERIFY(editor.notices().contains("as written"));
            QVERIFY(!editor.page().context().trail().lives.isEmpty());

            editor.click({3, 1});
            QTRY_VERIFY(shows(editor, "Try in My Game"));
            editor.undoAll();
            QTRY_VERIFY(shows(editor, "Won in your game"));
        }
        Editor later;
        openLevel(later, game, "maps/one.txt");
        QTRY_VERIFY(shows(later, "Won in your game"));
        game.write("main.py", "import arcade\nSPEED = 3\n");
        QTRY_VERIFY(shows(later, "Try in My Game"));
    }

    void theUnsavedLevelIsTriedAndAMissIsDrawn()
    {
        const StandInGame game("physics: {jump: 4}");
        game.writeProject();
        Editor editor;
        openLevel(editor, game, "maps/one.txt");
        editor.dialogs.expectQuestion("Run");
        editor.key(Qt::Key_F9);
        QTRY_VERIFY_WITH_TIMEOUT(shows(editor, "Not confirmed"), patience);
        QVERIFY(editor.notices().contains("fell off"));
        QCOMPARE(editor.page().context().trail().deaths.size(), 1);
        QVERIFY(shows(editor, "Measure My Game…"));

        editor.drag({3, 1}, {4, 1});
        editor.key(Qt::Key_F9);
        QTRY_VERIFY_WITH_TIMEOUT(shows(editor, "Won in your game"), patience);
    }

    void aHungGameCanBeCancelledWhileTheUserPaints()
    {
        const Folder outside;
        const StandInGame game({}, {{"fault", "hang"}, {"child", outside.filePath("beats")}});
        game.writeProject();
        Editor editor;
        openLevel(editor, game, "maps/one.txt");
        editor.dialogs.expectQuestion("Run");
        editor.key(Qt::Key_F9);
        QTRY_VERIFY_WITH_TIMEOUT(!outside.read("beats").isEmpty(), patience);
        editor.click({3, 1});
        QCOMPARE(editor.rows().last(), "==== ===");

        clickButton(editor.window, "Cancel");
        QTRY_VERIFY(shows(editor, "Try in My Game"));
        const auto hasStopped = [&] {
            const QByteArray beats = outside.read("beats");
            QTest::qWait(150);
            return outside.read("beats") == beats;
        };
        QTRY_VERIFY(hasStopped());
    }

    void aProjectWithNoArcadeGameHasNoSuchButtons()
    {
        const StandInGame game;
        game.writeProject();
        Editor editor;
        editor.window.workspace().open(game.path());
        QTRY_VERIFY(shows(editor, "Try All in My Game"));
        game.write("main.py", "import pygame\n");
        editor.documents.project().refresh();
        QTRY_VERIFY(!shows(editor, "Try All in My Game"));
    }
};

TILEWRIGHT_SUITE(InGameWindowTest);

} // namespace tw::test

#include "in_game_test.moc"
