#include "core/games/platformer/sim/behaviour.h"
#include "tests/support/suite.h"

namespace tw::test {

class PlatformerMovesTest : public QObject
{
    Q_OBJECT

    static qreal peakOf(const Map &map, const QByteArray &inputs)
    {
        return std::ranges::max(traceOf(map, inputs).positions, {}, [](const Positions &at) { return at.player.y(); })
            .player.y();
    }

    static QList<QPointF> pathOf(const Map &map, const QByteArray &inputs)
    {
        QList<QPointF> path;
        for (const Positions &at : traceOf(map, inputs).positions)
            path << at.player << at.monsters;
        return path;
    }

private slots:
    void speedsAreInThePixelsOfTheGamesOwnCell()
    {
        const Map map = level({"      o", "S J  ==", "======="});
        const QByteArray inputs = "3 right\n1 right jump\n25 right\n90";
        const QList<QPointF> usual =
            pathOf(inProject(map, "tiles: {J: {is: spring, speed: 24}, o: {speed: 2}}"), inputs);
        for (const char *project :
             {"tiles: {J: {is: spring, speed: 6}, o: {speed: 0.5}}\nphysics: {run: 1.25, jump: 4.5, cell: 16}",
              "tiles: {J: {is: spring, speed: 96}, o: {speed: 8}}\nphysics: {cell: 256, jump: 72}"}) {
            QCOMPARE(inProject(map, project).settings.mistakes.size(), 0);
            QCOMPARE(pathOf(inProject(map, project), inputs), usual);
        }
    }

    void aSpeedThatIsTooGreatForItsCellIsAMistakeInThoseUnits()
    {
        const Map map = inProject(level({"S", "="}), "physics: {cell: 16, run: 9}");
        QCOMPARE(map.settings.mistakes.size(), 1);
        QVERIFY(map.settings.mistakes.first().message.toString().contains("from 0.02 to 8,"));
    }

    void lettingGoCutsAJumpButNotASpring()
    {
        const QByteArray project = "physics: {short-jump: 6}\ntiles: {J: {is: spring, speed: 18}}";
        const Map map = inProject(level({"S", "="}), project);
        QCOMPARE(peakOf(map, "1 jump\n40"), 64 + 17 + 15);
        QCOMPARE(peakOf(map, "3 up\n40"), 64 + 17 + 16 + 15 + 15);
        QCOMPARE(peakOf(map, "30 jump"), 64 + 153);
        QCOMPARE(peakOf(inProject(level({"S", "J"}), project), "40"), 64 + 153);
    }

    void aStompWoundsAndBouncesAtTwoThirdsOfAJump()
    {
        const Map map =
            inProject(level({"S", " ", "B", "="}),
                      "rules: {stomp: true}\nphysics: {short-jump: 1}\ntiles: {B: {is: walker, speed: 0, health: 2}}");
        const Trace trace = traceOf(map, "90");
        const Tick stomp = trace.first(events::wound).value();
        QCOMPARE(trace.positions[stomp + 1].player.y() - trace.positions[stomp].player.y(), 12 - 1);
        QVERIFY(trace.first(events::kill) > stomp + 10);
        QVERIFY(!trace.first(events::lose));
    }

    void onlyAFallFromAboveStomps()
    {
        const auto loses = [](const QStringList &rows, const QByteArray &keys, const QByteArray &inputs) {
            const QByteArray tiles =
                "tiles: {L: {like: '=', shape: [[0, 0], [64, 0], [0, 64]]}, B: {is: walker, speed: 0" + keys + "}}";
            return traceOf(inProject(level(rows), "rules: {stomp: true}\n" + tiles), inputs)
                .first(events::lose)
                .has_value();
        };
        QVERIFY(!loses({"S", " ", "B", "="}, "", "60"));
        QVERIFY(loses({"S", " ", "B", "="}, ", stomp: false", "60"));
        QVERIFY(loses({"SB", "=="}, "", "30 right"));
        QVERIFY(loses({"S  ", "=LB", "==="}, "", "40 right"));
        QVERIFY(loses({"B", " ", "S", "="}, "", "30 jump"));
    }

    void theSwordEndsAtItsReach()
    {
        const auto kills = [](int reach) {
            const QByteArray project = "tiles: {o: {speed: 0}}\nphysics: {sword: " + QByteArray::number(reach) + "}";
            return traceOf(inProject(level({"So", "=="}), project), "1 attack=0").first(events::kill).has_value();
        };
        QVERIFY(!kills(42));
        QVERIFY(kills(43));
        QVERIFY(kills(192));
    }

    void theSwordMayNeedARest()
    {
        const auto strokes = [](const QByteArray &project) {
            const Trace trace =
                traceOf(inProject(level({"S", "="}), project), "1 attack=0\n4\n1 attack=0\n4\n1 attack=0");
            return std::ranges::count_if(trace.events, [](const Events &some) { return some.contains(events::sword); });
        };
        QCOMPARE(strokes("physics: {sword-rest: 5}"), 3);
        QCOMPARE(strokes("physics: {sword-rest: 6}"), 2);
    }

    void anArrowStartsWhereTheProjectSays()
    {
        const auto killsAt = [](const QByteArray &keys) {
            const QByteArray project = "tiles: {o: {speed: 0}}\nphysics: {arrow: 10, arrow-gravity: 0, " + keys + "}";
            return traceOf(inProject(level({"S    o", "======"}), project), "1 swap\n1 attack=0\n60")
                .first(events::kill);
        };
        QCOMPARE(killsAt("arrow-start: 8").value(), killsAt("arrow-start: 48").value() + 4);
        QVERIFY(!killsAt("arrow-height: 48"));
    }

    void aSlimeMayOverhangItsLedge()
    {
        const auto furthest = [](const QByteArray &project) {
            qreal x = 0;
            for (const Positions &at : traceOf(inProject(level({"S  o ", "x == "}), project), "100").positions)
                x = std::max(x, at.monsters.first().x());
            return x;
        };
        QCOMPARE(furthest("tiles: {o: {overhang: 20}}"), furthest("") + 20);
    }

    void aSlimeMaySetOffLeft()
    {
        const Trace trace = traceOf(inProject(level({"S  o ", "x ==="}), "tiles: {o: {first: left}}"), "100");
        QCOMPARE(trace.positions[1].monsters.first().x(), 223);
        QCOMPARE(trace.positions[74].monsters.first().x(), 150);
        QCOMPARE(trace.positions[75].monsters.first().x(), 151);
    }

    void aLadderMayWaitForAKey()
    {
        const Map map = inProject(level({" H", " H", " H", " H", "SH", "=="}),
                                  "rules: {ladders: on-press}\ntiles: {H: {is: ladder}}");
        const auto heightAfter = [&](const QByteArray &inputs) {
            return traceOf(map, "12 right\n" + inputs).positions.last().player.y();
        };
        QCOMPARE(heightAfter("1 jump\n60"), 64);
        QCOMPARE(heightAfter("10 up\n60"), 114);
        QCOMPARE(heightAfter("1 jump\n1\n1 down\n60"), 64 + 17 + 16 - 5);
        QCOMPARE(heightAfter("10 up\n2 up jump"), 114 + 17 + 16);
        QCOMPARE(heightAfter("10 up\n1 jump\n80"), 64);
    }

    void aLossMayRestartOnlyItsLevel()
    {
        const Folder folder;
        folder.write("one.txt", levelBytes({"S*E", "==="}, "next-map: two.txt\n"));
        folder.write("two.txt", levelBytes({"   S*£E", "======="}));
        const auto afterLoss = [&] {
            const Trace whole = traceOf(folder.open("one.txt"), "60 right");
            const Trace trace =
                traceOf(folder.open("one.txt"), QByteArray::number(whole.first(events::lose).value() + 1) + " right");
            return std::pair(trace.positions.last().player.x(), trace.tally.score);
        };
        QCOMPARE(afterLoss(), std::pair(32.0, 0));
        folder.write("tilewright.yaml", "rules: {restart: level}");
        QCOMPARE(afterLoss(), std::pair(224.0, 1));
    }
};

TILEWRIGHT_SUITE(PlatformerMovesTest);

} // namespace tw::test

#include "moves_test.moc"
