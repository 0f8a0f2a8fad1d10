#include "app/player/player_window.h"
#include "core/project/playing_order.h"
#include "editor/play/play_view.h"
#include "tests/support/editor_fixture.h"

#include <QLabel>
#include <QLineEdit>
#include <QStandardPaths>

namespace tw::test {

class PlayerTest : public QObject
{
    Q_OBJECT

    static Playlist playlistAt(const QString &path)
    {
        const PlayingOrder order = *PlayingOrder::at(path, {});
        return *Playlist::of(order.levels, order.usualTitle, {});
    }

    struct Player
    {
        PlayerWindow window;
        DialogAnswers dialogs;

        explicit Player(const QString &path) : window(playlistAt(path))
        {
            window.show();
            std::ignore = QTest::qWaitForWindowActive(&window);
            key(Qt::Key_Space);
        }

        void key(Qt::Key key) { QTest::keyClick(window.windowHandle(), key); }

        QString words() const
        {
            QStringList texts;
            for (const QLabel *label : window.currentWidget()->findChildren<QLabel *>())
                texts.append(label->text());
            return texts.join('|');
        }
    };

    static void writeCampaign(const Folder &folder)
    {
        folder.write("one.map", "One\n11111111\n*****\n*X··*\n*****\n");
        folder.write("two.map", "Two\n22222222\n****\n*X·*\n****\n");
        folder.write("nivo.map", "one.map\ntwo.map\n.\n");
    }

private slots:
    void aCodeStartsAtItsLevelAndTheScoreIsKept()
    {
        const Folder folder;
        writeCampaign(folder);
        Player player(folder.filePath("nivo.map"));
        clickButton(player.window, "Options");
        QTest::keyClicks(player.window.currentWidget()->findChild<QLineEdit *>(), "Ada");
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Left})
            player.key(key);
        QVERIFY(player.words().contains("Light magenta"));
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Left, Qt::Key_Left, Qt::Key_Left})
            player.key(key);
        player.key(Qt::Key_Return);
        QVERIFY(folder.read("options.map").contains("nom = Ada\r\n"));

        player.key(Qt::Key_Down);
        player.key(Qt::Key_Return);
        for (const char *code : {"999", "22222222"}) {
            QTest::keyClicks(player.window.currentWidget()->findChild<QLineEdit *>(), code);
            player.key(Qt::Key_Return);
        }
        const auto *view = qobject_cast<PlayView *>(player.window.currentWidget());
        QVERIFY(view);
        QCOMPARE(view->timeline()->run().session().tally().lives, 3);
        player.key(Qt::Key_Right);
        QTRY_VERIFY_WITH_TIMEOUT(view->isAnnouncing(), 30'000);
        player.key(Qt::Key_Return);
        QTRY_VERIFY(player.words().startsWith("You won!|A best score!"));
        QCOMPARE(player.window.currentWidget()->findChild<QLineEdit *>()->text(), "Ada");
        player.key(Qt::Key_Z);
        player.key(Qt::Key_Return);
        QVERIFY(player.words().contains("You won!") && player.words().contains("22222222"));
        QCOMPARE(folder.read("score.map"), "z 1\r\n");
    }

    void enterOnAFinishedLevelGoesOnToTheNext()
    {
        const Folder folder;
        writeCampaign(folder);
        Player player(folder.path());
        clickButton(player.window, "Play");
        const auto *view = qobject_cast<PlayView *>(player.window.currentWidget());
        player.key(Qt::Key_Right);
        QTRY_VERIFY_WITH_TIMEOUT(view->isAnnouncing(), 30'000);
        player.key(Qt::Key_Return);
        QCOMPARE(player.window.currentWidget(), view);
        QVERIFY(!view->isAnnouncing() && !view->timeline()->run().isOnFirstLevel());
    }

    void aDamagedFileIsReportedAndNotOverwrittenUnasked()
    {
        const Folder folder;
        writeCampaign(folder);
        folder.write("score.map", "my notes");
        Player player(folder.path());
        QVERIFY(player.words().contains("score.map is damaged"));
        clickButton(player.window, "Play");
        const auto *view = qobject_cast<PlayView *>(player.window.currentWidget());
        player.key(Qt::Key_Right);
        QTRY_VERIFY(view->timeline()->run().session().tally().score > 0);
        player.key(Qt::Key_Return);
        clickButton(player.window, "Leave");
        player.key(Qt::Key_Return);
        clickButton(player.window, "Leave It");
        QCOMPARE(folder.read("score.map"), "my notes");
    }

    void aGameGoesOnFromTheLevelReached()
    {
        const Folder folder;
        folder.write("tilewright.yaml", "title: <b>Lava</b>\nauthor: Ada\n");
        folder.write("levels/b.txt", levelBytes({"S*E", "==="}, "next-map: a.txt\n"));
        folder.write("levels/a.txt", levelBytes({"S    xE", "======="}, "name: The Deep\n"));
        {
            Player first(folder.path());
            QVERIFY(first.words().startsWith("<b>Lava</b>|by Ada"));
            QVERIFY(!buttonNamed(first.window, "Choose a Level"));
            clickButton(first.window, "Play");
            const auto *view = qobject_cast<PlayView *>(first.window.currentWidget());
            QTest::keyPress(first.window.windowHandle(), Qt::Key_Right);
            QTRY_COMPARE_WITH_TIMEOUT(view->accessibleName(), "The Deep", 30'000);

            // Enter asks, and Enter again goes on.
            first.key(Qt::Key_Return);
            QCOMPARE(first.words(), "Leave the game?");
            first.key(Qt::Key_Return);
            QCOMPARE(first.window.currentWidget(), view);
            QVERIFY(!view->isPaused());
        }
        {
            Player again(folder.path());
            clickButton(again.window, "Continue: The Deep");
            const auto *view = qobject_cast<PlayView *>(again.window.currentWidget());
            QCOMPARE(view->timeline()->run().session().tally().score, 1);
        }
        Player second(folder.path());
        clickButton(second.window, "Choose a Level");
        clickButton(second.window, "2. The Deep");
        QCOMPARE(second.window.currentWidget()->accessibleName(), "The Deep");
    }

    void aPlaceThatCannotBeWrittenDoesNotStopTheGame()
    {
        Player player(":/maps/monster/nivo.map");
        clickButton(player.window, "Options");
        clickButton(player.window, "OK");
        QVERIFY(player.words().contains("only until you quit"));
        clickButton(player.window, "Play");
        QVERIFY(qobject_cast<PlayView *>(player.window.currentWidget()));
    }

    void aWonGhostMazeStartsAgainWithItsScore()
    {
        const Folder folder;
        Run run = *playlistAt(folder.write("a.lay", "%%%%\n%.P%\n%%%%\n")).start(0, {});
        for (Tick tick = 0; tick < 24; ++tick)
            run.step({});
        QCOMPARE(run.session().tally().score, 30);
        QVERIFY(!run.isOver());
    }

    void recordsOfVersion1AreReadAndAddedTo()
    {
        const QDir settings(QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/tilewright");
        settings.mkpath(".");
        QVERIFY(!writeAtomically(settings.filePath("player.json"),
                                 contentOf(sourcePath("tests/data/stored/player-1.json"))
                                     .replace("/levels", identityOf("/levels").toUtf8())));
        const std::unique_ptr<Records> records = Records::of(*ghostMap({"P"}).game, "/levels/a.lay");
        QVERIFY(!records->write(withScore(records->scores(), {"B", 500})));
        QCOMPARE(records->scores(), (Scores{{"B", 500}, {"Zoé", 120}}));
        QCOMPARE(records->preferences(), (Preferences{"Zoé", false, {{"scatter", 1}}}));
        QCOMPARE(withScore(Scores(5, {"A", 7}), {"B", 7}), Scores(5, {"A", 7}));
    }
};

TILEWRIGHT_SUITE(PlayerTest);

} // namespace tw::test

#include "player_test.moc"
