#include "core/project/probe/tester.h"
#include "tests/support/stand_in_game.h"

namespace tw::test {

using namespace std::chrono_literals;

class TesterTest : public QObject
{
    Q_OBJECT

    static constexpr probe::Patience impatient{.load = 300ms};

private slots:
    void aRunWinsAsWrittenInAGameLikeOurs()
    {
        const StandInGame game({}, {{"title", true}});
        const Trial trial = *tried(game.command(), game.open("maps/one.txt"));
        QVERIFY(trial.isWonAsWritten());
        QVERIFY(!trial.parting);
        QCOMPARE(qFloor(trial.path.first().x()), 0);
        QVERIFY(trial.path.last().x() > 6);
    }

    void aRunForArcadeIsInStepWithTheGamesPlatforms()
    {
        // A tick too late, the player would land 16 px further back on the ferry.
        const QByteArray truth = "physics: {engine: arcade, platform: 16}";
        const StandInGame game(truth);
        game.write("tilewright.yaml", truth);
        game.write("maps/own.txt", levelBytes({"S               E", "= --→→→→→→→→→→→ ="}));
        const Trial trial = *tried(game.command(), game.open("maps/own.txt"));
        QVERIFY(trial.isWonAsWritten());
        QVERIFY(!trial.parting);
    }

    void aGameThatStopsBesideAMonsterIsWonUnlessItWasTouched_data()
    {
        QTest::addColumn<int>("slimeTop");
        QTest::addColumn<bool>("wins");
        QTest::newRow("just under the feet") << 61 << true;
        QTest::newRow("higher than the floor") << 70 << false;
    }

    void aGameThatStopsBesideAMonsterIsWonUnlessItWasTouched()
    {
        QFETCH(int, slimeTop);
        QFETCH(bool, wins);
        // It is in the floor, and begins just where the exit does.
        const QString project = "physics: {jump: 2}\nrules: {weapons: false}\ntiles: {o: {speed: 0, box: [0, 0, 64, "
                                "%1]}, E: {box: [0, 0, 64, 64]}}";
        const StandInGame game(project.arg(slimeTop).toUtf8(), {{"stops", true}});
        game.write("tilewright.yaml", project.arg(61).toUtf8());
        game.write("maps/own.txt", levelBytes({"=====", "S   E", "====o"}));
        QCOMPARE(tried(game.command(), game.open("maps/own.txt"))->isWonAsWritten(), wins);
    }

    void steeringWinsInAGameThatDiffersALittle_data()
    {
        QTest::addColumn<QByteArray>("truth");
        QTest::addColumn<QStringList>("rows");
        QTest::newRow("a slower player") << QByteArray("physics: {run: 4.5}")
                                         << QStringList{"S                  E", "=========  ====  ==="};
        QTest::newRow("a faster platform")
            << QByteArray("physics: {platform: 1.5}") << QStringList{"S          E", "= --→→→→→→ ="};
    }

    void steeringWinsInAGameThatDiffersALittle()
    {
        QFETCH(QByteArray, truth);
        QFETCH(QStringList, rows);
        const StandInGame game(truth);
        game.write("maps/own.txt", levelBytes(rows));
        const Trial trial = *tried(game.command(), game.open("maps/own.txt"));
        QCOMPARE(trial.result, Trial::Result::Won);
        QVERIFY(trial.parting && !trial.isWonAsWritten());
    }

    void aMissSaysWhereThePathsPartedAndWhatKilledThePlayer()
    {
        const StandInGame game("physics: {jump: 4}");
        game.write("maps/own.txt", levelBytes({"S      E", "===££==="}));
        const Map map = game.open("maps/own.txt");
        const Trial trial = *tried(game.command(), map);
        QCOMPARE(trial.result, Trial::Result::NotConfirmed);
        QVERIFY(trial.parting.value().cell.column < 3);
        QVERIFY2(trial.describe(map).toString().contains("killed by: Lava"),
                 qPrintable(trial.describe(map).toString()));
    }

    void aRefusalHasTheGamesOwnWords()
    {
        const StandInGame game;
        game.write("maps/own.txt", levelBytes({"S E", "==="}).replace("\n", "\r\n"));
        const Map map = game.open("maps/own.txt");
        const Diagnostic problem = tried(game.command(), map)->toDiagnostic(map);
        QCOMPARE(problem.code, codes::gameRejects);
        QCOMPARE(problem.message.toString(),
                 "Your game rejects this level: ValueError: <b>bad</b> character (main.py, line 7)");
    }

    void aFailureIsNamed_data()
    {
        QTest::addColumn<QJsonObject>("quirks");
        QTest::addColumn<QString>("words");
        const QJsonObject error{{"message", "Oops"}};
        const auto greeting = [](const QJsonObject &keys) { return QJsonObject{{"greeting", keys}}; };
        QTest::newRow("hang") << QJsonObject{{"fault", "hang"}} << "The game hangs";
        QTest::newRow("crash") << QJsonObject{{"fault", "crash"}} << "It last printed: Segmentation fault";
        QTest::newRow("crash in a flood") << QJsonObject{{"fault", "crash"}, {"flood", true}} << "Segmentation fault";
        QTest::newRow("nonsense") << QJsonObject{{"fault", "garble"}} << "cannot be read";
        QTest::newRow("no Arcade") << greeting({{"version", ""}, {"error", error}}) << "cannot import Arcade: Oops";
        QTest::newRow("a hook is gone") << greeting({{"version", "4.0"}, {"error", error}})
                                        << "cannot drive Arcade 4.0";
        QTest::newRow("another protocol") << greeting({{"protocol", 2}}) << "did not answer as Python would";
    }

    void aFailureIsNamed()
    {
        QFETCH(QJsonObject, quirks);
        QFETCH(QString, words);
        const StandInGame game({}, quirks);
        const probe::Patience patience = quirks["fault"] == "hang" ? impatient : probe::Patience();
        const QString failure = tried(game.command(), game.open("maps/one.txt"), patience).failure().toString();
        QVERIFY2(failure.contains(words), qPrintable(failure));
    }

    void aFloodOfOutputDoesNoHarm()
    {
        const StandInGame game({}, {{"flood", true}});
        QVERIFY(tried(game.command(), game.open("maps/one.txt"))->isWonAsWritten());
    }

    void theNextLevelIsTriedAfterACrash()
    {
        const StandInGame game({}, {{"fault", "crash"}, {"at", "o"}});
        probe::Tester tester(game.command(), LoadContext(), [] { return false; });
        QVERIFY(!tester.load(game.open("maps/two.txt")));
        QCOMPARE(tester.load(game.open("maps/one.txt"))->result, Trial::Result::Loaded);
    }

    void cancellingEndsAHungGameAndItsChild()
    {
        const Folder outside;
        const StandInGame game({}, {{"fault", "hang"}, {"child", outside.filePath("beats")}});
        {
            probe::Tester tester(game.command(), LoadContext(), [&] { return outside.read("beats").size() > 3; },
                                 {.load = 1h});
            QCOMPARE(tester.load(game.open("maps/one.txt")).failure().toString(), "Cancelled.");
        }
        QTest::qWait(50);
        const QByteArray beats = outside.read("beats");
        QTest::qWait(150);
        QCOMPARE(outside.read("beats"), beats);
    }

    void anotherEngineIsNotRun()
    {
        const Folder outside;
        const StandInGame game({}, {{"child", outside.filePath("beats")}});
        game.write("main.py", "import pygame\n");
        QVERIFY(
            tried(game.command(), game.open("maps/one.txt")).failure().toString().contains("does not import Arcade"));
        QVERIFY(snapshotOf(outside.path()).isEmpty());
    }
};

TILEWRIGHT_SUITE(TesterTest);

} // namespace tw::test

#include "tester_test.moc"
