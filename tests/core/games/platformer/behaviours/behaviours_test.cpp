#include "core/games/platformer/sim/behaviour.h"
#include "core/games/platformer/sim/step.h"
#include "tests/support/suite.h"

#include <QDir>

namespace tw::test {

class BehavioursTest : public QObject
{
    Q_OBJECT

    static Trace play(const QByteArray &project, const QStringList &rows, const QByteArray &inputs,
                      const QByteArray &header = {})
    {
        return traceOf(inProject(level(rows, header), project), inputs);
    }

    static qreal highest(const Trace &trace)
    {
        return std::ranges::max(trace.positions, {}, [](const Positions &at) { return at.player.y(); }).player.y();
    }

private slots:
    void thePlayerMovesAsInArcade_data()
    {
        QTest::addColumn<QString>("stem");
        for (const QFileInfo &file : QDir(sourcePath("tests/data/arcade/physics")).entryInfoList({"*.tsv"}))
            QTest::newRow(qPrintable(file.baseName())) << file.dir().filePath(file.baseName());
    }

    void thePlayerMovesAsInArcade()
    {
        QFETCH(QString, stem);
        const auto frames = tableOf(stem + ".tsv");
        Replay replay;
        for (const auto &frame : frames.sliced(1))
            replay.append({Buttons()
                               .setFlag(Button::Right, frame["dir"] == u"1")
                               .setFlag(Button::Left, frame["dir"] == u"-1")
                               .setFlag(Button::Jump, frame["jump"] == u"1")
                               .setFlag(Button::Up, frame["climb"] == u"1")
                               .setFlag(Button::Down, frame["climb"] == u"-1")});
        const Trace trace =
            traceOf(inProject(platformerMap(contentOf(stem + ".txt")), contentOf(stem + ".yaml")), replay);
        QCOMPARE(trace.positions.size(), frames.size());
        for (int tick = 0; tick < sizeOf(frames); ++tick) {
            QVERIFY(std::abs(trace.positions[tick].player.x() - frames[tick]["center_x"].toDouble()) <= 0.51);
            QVERIFY(std::abs(trace.positions[tick].player.y() - frames[tick]["feet_y"].toDouble()) <= 0.51);
        }
    }

    void aJumpInTheAirNeedsANewPressAndCoyoteTimeRunsOut()
    {
        QCOMPARE(highest(play("physics: {jumps: 2}", {"S", "="}, "30 jump")), 64 + 153);
        QCOMPARE(highest(play("physics: {jumps: 2}", {"S", "="}, "1 jump\n16\n1 jump\n16\n1 jump\n30")), 64 + 2 * 153);
        QVERIFY(play("physics: {coyote: 3}", {"S", "="}, "13 right\n1 jump").first(events::jump) == std::nullopt);
        QVERIFY(play("physics: {coyote: 3}", {"S", "="}, "12 right\n1 jump").first(events::jump));
    }

    void arcadeCarriesOnlyAtRestAndOnceForEachTile()
    {
        const auto x = [](const QByteArray &inputs) {
            return play("physics: {carry: arcade}", {"S", "---→→"}, inputs).positions.last().player.x();
        };
        QCOMPARE(x("10"), 42);
        QCOMPARE(x("10 right"), 82);
        QCOMPARE(x("6 right\n5"), 72);
    }

    void inArcadeAnArrowLeavesFromWhereThePlayerWasAtTheClick()
    {
        const auto firstShot = [](const QByteArray &project) {
            const platformer::World world(inProject(level({"S", "====="}), project), 0);
            platformer::State state = world.initialState();
            platformer::step(world, state, {Button::Right | Button::Swap | Button::Attack, 90});
            return state.shots.value(0).position.x();
        };
        QCOMPARE(firstShot({}), 37);
        QCOMPARE(firstShot("physics: {engine: arcade}"), 32);
    }

    void aPlatformKeepsToFourDecimalsOnALongRide()
    {
        const QString ferry = "-" + QString(60, u'→');
        QCOMPARE(play("physics: {platform: 1.0667}", {"S", ferry}, "3000").positions.last().player.x(), 32 + 3200.1);
    }

    void inArcadeAJumpMayBeALittleEarlyAndAWallShovesThePlayerOut()
    {
        const QByteArray early = "1 jump\n33\n1 jump\n3";
        QVERIFY(play("physics: {jump: 17.6}", {"S", "="}, early).positions.last().player.y() < 70);
        QVERIFY(play("physics: {jump: 17.6, engine: arcade}", {"S", "="}, early).positions.last().player.y() > 100);

        const QByteArray wide = "tiles: {x: {box: [-20, 0, 64, 64]}}\nphysics: {engine: arcade}";
        const Trace shoved = play(wide, {"Sx", "=="}, "2");
        QVERIFY(!shoved.first(events::lose));
        QCOMPARE(shoved.positions.last().player, QPointF(28, 64));
    }

    void aSwordIsHeldWhereTheProjectSaysAndMayRestOnlyAfterAHit()
    {
        const auto kills = [](const QByteArray &physics, const QByteArray &inputs) {
            return play("physics: {slime: 0, sword: 20, " + physics + '}', {"So", "=="}, inputs)
                .first(events::kill)
                .has_value();
        };
        QVERIFY(!kills("", "1 attack=0"));
        QVERIFY(kills("hand: 30", "1 attack=0"));
        QVERIFY(!kills("hand: 30, sword-height: 30", "1 attack=0"));

        const QByteArray missFirst = "1 attack=180\n1\n1 attack=0";
        QVERIFY(!kills("hand: 30, sword-rest: 30", missFirst));
        QVERIFY(kills("hand: 30, sword-rest: 30, sword-rests-after: hit", missFirst));
    }

    void terrainHoldsAndThrows()
    {
        QCOMPARE(play("tiles: {T: {is: one-way}}", {"T", "S", "="}, "1 jump\n60").positions.last().player.y(), 192);
        QCOMPARE(highest(play("tiles: {J: {is: spring, speed: 21}}", {"S", "J"}, "30")), 64 + 210);
        QCOMPARE(play("tiles: {n: {is: link}}", {"S", "-n-→→"}, "10").positions.last().player.x(), 42);
        QCOMPARE(play("tiles: {x: {box: [-20, 0, 64, 64]}}", {"S x", "==="}, "30 right").positions.last().player.x(),
                 92);
    }

    void aCrumblingBlockGoesAndComesBackOnceClear()
    {
        const Trace trace =
            play("tiles: {b: {is: crumbling, delay: 10, returns: 2}}", {"S", "b", "", "="}, "60\n1 jump\n40");
        QCOMPARE(trace.first(events::crumble), 10);
        QVERIFY(!trace.first(events::lose));
        QCOMPARE(highest({trace.positions.sliced(60), {}, {}, {}}), 128 - 48);
    }

    void keysOpenOnlyTheirOwnLocks()
    {
        const QByteArray keys = "tiles: {k: {is: key, group: red}, L: {is: lock, group: red}, M: {is: lock}}";
        QVERIFY(play(keys, {"SkLE", "===="}, "60 right").first(events::win));
        QCOMPARE(play(keys, {"SkME", "===="}, "60 right").positions.last().player.x(), 112);
    }

    void aLossReturnsToTheCheckpointsTick()
    {
        const Trace trace = play("tiles: {C: {is: checkpoint}}", {"SC*£ oE", "======="}, "29 right\n1");
        QCOMPARE(trace.positions.last().player, trace.positions[4].player);
        QCOMPARE(trace.positions.last().monsters, trace.positions[4].monsters);
        QCOMPARE(trace.tally.score, 0);
    }

    void aPortalWorksAgainOnlyOnceBothAreLeft()
    {
        const auto x = [](const QByteArray &inputs) {
            return play("tiles: {P: {is: portal}}", {"SPxP  ", "======"}, inputs).positions.last().player.x();
        };
        QCOMPARE(x("4 right\n30"), 224);
        QCOMPARE(x("14 right\n1 left"), 96);
    }

    void healthAndShieldsSpareThePlayerForAWhile()
    {
        const QByteArray still = "physics: {slime: 0}\nrules: {health: 2}\ntiles: {p: {is: shield, ticks: 100}}";
        const Trace hurt = play(still, {"So", "=="}, "10 right\n100");
        QCOMPARE(*hurt.first(events::lose) - *hurt.first(events::hurt), 61);
        const Trace shielded = play(still, {"Spo", "==="}, "25 right\n100");
        QCOMPARE(*shielded.first(events::hurt) - *shielded.first(events::shield), 101);
        QVERIFY(play(still, {"Sp£", "==="}, "25 right").first(events::lose));
    }

    void monstersHopChaseAndTakeSeveralHits()
    {
        QCOMPARE(
            play("tiles: {f: {is: walker, speed: 0, hop: 10}}", {"S f", "==="}, "9").positions.last().monsters.first(),
            QPointF(160, 64 + 45));
        QVERIFY(play("tiles: {G: {is: chaser}}", {"Sx G", "===="}, "200").first(events::lose));
        QVERIFY(!play("tiles: {G: {is: chaser, sight: 100}}", {"S  G", "===="}, "200").first(events::lose));

        const QByteArray wiring = "switches: [{x: 1, y: 1, switch_on: [{action: open-gate, x: 2, y: 1}]}]\n";
        const Trace boss = play("tiles: {B: {is: walker, speed: 0, health: 2}}", {"SB|E", "===="},
                                "1 attack=0\n1\n1 attack=0\n60 right", wiring);
        QCOMPARE(boss.first(events::kill), 3);
        QVERIFY(boss.first(events::win));
    }

    void anExitMayNeedEveryCoin()
    {
        const Trace trace =
            play("rules: {exit-needs: all-coins}\ntiles: {'*': {points: 5}}", {"SE *", "===="}, "40 right\n40 left");
        QCOMPARE(trace.happenings().join(' '), "coin win");
        QCOMPARE(trace.tally.score, 5);
    }

    void countsAndGroundAreCheckedInTheUsersWords()
    {
        const Map map =
            inProject(level({"SPgT", "==xx"}),
                      "tiles: {P: {is: portal}, g: {name: Ghost, like: o}, T: {is: decoration, needs-below: '='}}");
        QCOMPARE(codesOf(map), (QStringList{"tile-count", "slime-not-on-grass", "unsupported-tile"}));
        QVERIFY(messagesOf(map).contains("Ghost at (2, 1)") && !messagesOf(map).contains("slime"));
    }
};

TILEWRIGHT_SUITE(BehavioursTest);

} // namespace tw::test

#include "behaviours_test.moc"
