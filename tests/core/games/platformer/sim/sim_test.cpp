#include "core/games/platformer/sim/platformer_session.h"
#include "tests/support/arbitrary.h"
#include "tests/support/suite.h"

namespace tw::test {

class PlatformerRulesTest : public QObject
{
    Q_OBJECT

    using Range = std::pair<qreal, qreal>;

    template <class Measure>
    static Range rangeOf(const Trace &trace, Measure measure)
    {
        const auto [least, most] = std::ranges::minmax(trace.positions, {}, measure);
        return {measure(least), measure(most)};
    }

    static qreal playerX(const Positions &at) { return at.player.x(); }
    static qreal playerY(const Positions &at) { return at.player.y(); }
    static QString happenings(const Map &map, const QByteArray &inputs)
    {
        return traceOf(map, inputs).happenings().join(' ');
    }

private slots:
    void thePlayerMovesAsInArcade_data()
    {
        QTest::addColumn<QString>("stem");
        for (const char *name :
             {"standing_jump", "running_jump", "head_bump_full", "head_bump_half", "head_bump_corridor"})
            QTest::newRow(name) << sourcePath("tests/data/arcade/motion/") + name;
    }

    void thePlayerMovesAsInArcade()
    {
        QFETCH(QString, stem);
        const auto frames = tableOf(stem + ".tsv");
        Replay replay;
        for (const auto &frame : frames.sliced(1))
            replay.append(
                {Buttons().setFlag(Button::Right, frame["dir"] == u"1").setFlag(Button::Jump, frame["jump"] == u"1")});
        const Trace trace = traceOf(platformerMap(contentOf(stem + ".txt")), replay);
        QCOMPARE(trace.positions.size(), frames.size());
        for (int tick = 0; tick < sizeOf(frames); ++tick) {
            QVERIFY(std::abs(trace.positions[tick].player.x() - frames[tick]["center_x"].toDouble()) <= 1);
            QVERIFY(std::abs(trace.positions[tick].player.y() - frames[tick]["feet_y"].toDouble()) <= 1);
        }
    }

    void aJumpPeaksAt153AndLandsOnTick35()
    {
        const Trace trace = traceOf(level({"S", "="}), "1 jump\n40");
        QCOMPARE(rangeOf(trace, playerY), Range(64, 64 + 153));
        QCOMPARE(trace.positions[34].player.y(), 64 + 17);
        QCOMPARE(trace.positions[35].player.y(), 64);
    }

    void thereIsNoJumpAfterLeavingALedge()
    {
        QVERIFY(!traceOf(level({"S", "="}), "10 right\n1 jump").first(events::jump));
    }

    void thePlayerDoesNotSnagOnSeams()
    {
        QCOMPARE(traceOf(level({"S", QString("=-x").repeated(40)}), "1000 right").positions.last().player,
                 QPointF(5032, 64));
    }

    void thePlayerNeverEndsATickInsideAWallWithoutLosing()
    {
        QVERIFY(rc::check([] {
            using namespace platformer;
            const QString physics("physics: {run: %1, jump: %2, gravity: %3, platform: %4}");
            const Map map =
                inProject(level(anyRows("           ==-x|→←↑↓", {9, 7})),
                          physics.arg(anyOf(1, 32)).arg(anyOf(1, 64)).arg(anyOf(1, 3)).arg(anyOf(0, 16)).toUtf8());
            PlatformerSession session(map, {});
            for (const Input input : anyPlay(400).inputs()) {
                session.step(input);
                const State &state = session.state();
                if (state.outcome == Outcome::Lost) {
                    RC_ASSERT((state.player.feet.y < abyss || !session.world().platforms().all().empty()));
                    return;
                }
                map.grid().forEachTile([&](Cell cell, Tile tile) {
                    RC_ASSERT((!QString("=-x|").contains(toString(tile))
                               || !session.world().boxOf(cell, state).overlaps(session.world().bodyOf(state))));
                });
            }
        }));
    }

    void slimesTurnAtTheEndOfTheirGrass()
    {
        const auto patrol = [](const QString &row, const QString &ground) {
            return rangeOf(traceOf(level({"S", "=", row, ground}), "900"),
                           [](const Positions &at) { return at.monsters.first().x(); });
        };
        QCOMPARE(patrol("   o", "  =-="), Range(150, 298));
        QCOMPARE(patrol("   o", " £===x"), Range(150, 298));
        QCOMPARE(patrol(" |*o x", "======="), Range(150, 298));
        QCOMPARE(patrol("  o", "  x"), Range(160, 160));
    }

    void coinsWinAndDangersReset()
    {
        QCOMPARE(happenings(level({"S**", "==="}), "40 right"), "coin coin win");
        QCOMPARE(happenings(level({"S*  E", "====="}), "60 right"), "coin win");
        QCOMPARE(happenings(level({"S o", "==="}), "150"), "lose");
        QCOMPARE(happenings(level({"S", "="}), "12 left\n30"), "lose");
        const Trace lava = traceOf(level({"S*£*", "===="}), "17 right\n1");
        QCOMPARE(lava.first(events::lose), 17);
        QCOMPARE(lava.positions.last().player, QPointF(32, 64));
        QCOMPARE(lava.tally.score, 0);
    }

    void platformsCarryAndCrush()
    {
        QCOMPARE(rangeOf(traceOf(level({"  S", "←←-→"}), "600"), playerX), Range(32, 224));
        QCOMPARE(rangeOf(traceOf(level({" ↑", "S↑", "--"}), "600"), playerY), Range(64, 192));
        QCOMPARE(happenings(level({"x", "S↑", "--"}), "20"), "lose");
        QCOMPARE(happenings(level({"xx", " ↓", "S↓", "=="}), "100"), "lose");
        QCOMPARE(rangeOf(traceOf(level({"S", "-→", "↓"}), "100"), playerX), Range(32, 32));
    }

    void batsFlySteadilyWithinTheirRange()
    {
        const Map map = level({"S          v", "="});
        for (const Seed seed : {0U, 1U, 2U}) {
            const Trace trace = traceOf(map, Replay{seed, {{3000, {}}}});
            for (int tick = 1; tick < sizeOf(trace.positions); ++tick) {
                const QPointF bat = trace.positions[tick].monsters.first();
                QVERIFY(QLineF(bat, trace.positions.first().monsters.first()).length() <= 128);
                QVERIFY(std::abs(QLineF(bat, trace.positions[tick - 1].monsters.first()).length() - 2) < 1e-6);
            }
        }
        QVERIFY(traceOf(map, "seed 1\n50").positions.last().monsters
                != traceOf(map, "seed 2\n50").positions.last().monsters);
    }

    void weaponsHitWhereTheyAreAimed()
    {
        QCOMPARE(happenings(level({"So", "x="}), "1 attack=0"), "kill");
        QCOMPARE(happenings(level({"So", "x="}), "1 attack=180"), "");
        QCOMPARE(happenings(level({"S  o", "===="}), "400 attack=0").section(' ', 0, 0), "lose");
        QCOMPARE(happenings(level({"S  o", "xxx="}), "1 swap\n1 attack=0\n20"), "kill");
        QCOMPARE(happenings(level({"S |o", "xxx="}), "1 swap\n1 attack=0\n20"), "");
    }

    void switchesWorkGates()
    {
        const QByteArray wiring = "switches: [{x: 1, y: 1, switch_on: [{action: open-gate, x: 3, y: 1}%1], switch_off: "
                                  "[{action: close-gate, x: 3, y: 1}]}]\n";
        const auto gated = [&](const char *more) {
            return level({"S^ |E", "====="}, QByteArray(wiring).replace("%1", more));
        };
        QCOMPARE(happenings(gated(""), "100 right"), "");
        QCOMPARE(happenings(gated(""), "1 attack=0\n100 right"), "switch win");
        QCOMPARE(happenings(gated(""), "1 attack=0\n1\n1 attack=0\n100 right"), "switch switch");
        QCOMPARE(happenings(gated(", {action: disable}"), "1 attack=0\n1\n1 attack=0\n100 right"), "switch win");
    }

    void exitsChainMapsAndLosingStartsOver()
    {
        const Folder folder;
        folder.write("maps/one.txt", levelBytes({"S*E", "==="}, "next_map: maps/two.txt\n"));
        folder.write("maps/two.txt", levelBytes({"S*£", "==="}));
        const Map one = folder.open("maps/one.txt");
        QCOMPARE(happenings(one, "30 right"), "coin next-map coin win");

        LoadContext tabs;
        tabs.files.overlay(folder.filePath("maps/two.txt"), textOf(levelBytes({"S£", "=="})));
        QCOMPARE(traceOf(one.relocated(one.path, tabs), "35 right").happenings().join(' '), "coin next-map lose coin");
        folder.write("maps/two.txt", "not a map");
        QVERIFY(traceOf(one, "30 right").trouble.toString().contains("cannot be played"));
    }
};

TILEWRIGHT_SUITE(PlatformerRulesTest);

} // namespace tw::test

#include "sim_test.moc"
