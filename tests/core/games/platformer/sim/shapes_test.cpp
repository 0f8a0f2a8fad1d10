#include "core/games/platformer/sim/platformer_session.h"
#include "core/games/platformer/sim/step.h"
#include "tests/support/arbitrary.h"
#include "tests/support/suite.h"

namespace tw::test {

class PlatformerShapesTest : public QObject
{
    Q_OBJECT

    static Map hilly(const QStringList &rows, const QByteArray &more = {}, const QByteArray &moreTiles = {})
    {
        return inProject(level(rows),
                         more
                             + "\ntiles:\n"
                               "  /: {like: '=', shape: [[0, 0], [64, 0], [64, 64]]}\n"
                               "  L: {like: '=', shape: [[0, 0], [64, 0], [0, 64]]}\n"
                               "  (: {like: '=', shape: [[0, 0], [64, 0], [64, 32]]}\n"
                               "  T: {like: '=', shape: [[0, 0], [64, 0], [64, 64], [0, 32]]}\n"
                               "  W: {is: one-way, shape: [[0, 0], [64, 0], [64, 64]]}\n"
                               "  C: {is: wall, shape: [[1, 0], [64, 0], [64, 64]]}\n"
                             + moreTiles);
    }

    static QPointF endOf(const Map &map, const QByteArray &inputs)
    {
        return traceOf(map, inputs).positions.last().player;
    }

private slots:
    void aGentleEdgeIsClimbedAtFullSpeed_data()
    {
        QTest::addColumn<QStringList>("rows");
        QTest::addColumn<QByteArray>("project");
        for (const char *project : {"", "shapes: arcade"}) {
            QTest::addRow("ramps %s", project) << QStringList{"  /==", "S/===", "====="} << QByteArray(project);
            QTest::addRow("slopes %s", project) << QStringList{"   /=", "S(T==", "====="} << QByteArray(project);
            QTest::addRow("one-way %s", project) << QStringList{"  W==", "SW   ", "====="} << QByteArray(project);
        }
    }

    void aGentleEdgeIsClimbedAtFullSpeed()
    {
        QFETCH(QStringList, rows);
        QFETCH(QByteArray, project);
        QCOMPARE(endOf(hilly(rows, project), "50 right"), QPointF(32 + 250, 192));
    }

    void aSteeperEdgeIsAWallButCanBeStoodOn()
    {
        QCOMPARE(endOf(hilly({"SC=", "==="}), "30 right"), QPointF(49, 64));
        const Trace trace = traceOf(hilly({" S", " C", "=="}), "30\n30\n1 jump");
        QCOMPARE(trace.positions[30].player, trace.positions[60].player);
        QCOMPARE(trace.first(events::jump), 61);
    }

    void aRampIsNotClimbedIntoACeiling()
    {
        const Trace trace = traceOf(hilly({"===", "S/=", "==="}), "40 right");
        QCOMPARE(trace.positions.last().player, QPointF(64, 80));
        QVERIFY(!trace.first(events::lose));
    }

    void aJumpCanBeMadeOnEveryTickOfTheWayDown()
    {
        for (const char *project : {"", "shapes: arcade", "physics: {run: 13.37}"}) {
            const Map map = hilly({"S", "=L", "==L", "===L" + QString(20, ' '), QString(24, '=')}, project);
            for (Tick ticks = 1; ticks < 70; ++ticks)
                QCOMPARE(traceOf(map, QByteArray::number(ticks) + " right\n1 right jump").first(events::jump),
                         ticks + 1);
        }
    }

    void aRampOnAPlatformCarriesAndCanBeRunUp()
    {
        const Map ferry = hilly({"S", "/=→→→"});
        const Trace ride = traceOf(ferry, "300");
        QCOMPARE(ride.positions[300].player - ride.positions[100].player, QPointF(-16, 0));
        QCOMPARE(endOf(ferry, "20\n10 right").y(), 64);

        const Trace lift = traceOf(hilly({" ↑", "S↑", "/="}), "200");
        QCOMPARE(lift.positions[100].player - lift.positions[50].player, QPointF(0, 50));
        QVERIFY(!lift.first(events::lose));
    }

    void aSlimeWalksOverAHillAndTurnsAtItsFoot()
    {
        const Map map = hilly({"S       ", "=       ", "   /=L  ", " o/===L ", " ======="});
        QCOMPARE(codesOf(map).filter("slime"), QStringList());
        qreal furthest = 0;
        for (const Positions &at : traceOf(map, "900").positions) {
            const QPointF slime = at.monsters.first();
            const qreal ground = std::min({slime.x() + 22 - 64, 192.0, 448 + 64 - (slime.x() - 22)});
            QCOMPARE(slime.y(), std::max(ground, 64.0));
            furthest = std::max(furthest, slime.x());
        }
        QCOMPARE(furthest, 512 - 22);
    }

    void aSlimeMayStartOnARamp()
    {
        const Map map = hilly({"S o", "= /", "==="});
        QCOMPARE(codesOf(map).filter("slime"), QStringList());
        QCOMPARE(traceOf(map, "1").positions.first().monsters.first(), QPointF(160, 64 + 54));
    }

    void coinsMonstersAndWeaponsGoByShape()
    {
        const QByteArray high = "shape: [[64, 0], [64, 64], [0, 64]]";
        const Map coin = hilly({"S c", "==="}, {}, "  c: {is: coin, " + high + "}");
        QVERIFY(!traceOf(coin, "19 right").happenings().contains("coin"));
        QVERIFY(traceOf(coin, "20 right").happenings().contains("coin"));

        const Map monster = hilly({"S m", "==="}, {}, "  m: {is: walker, speed: 0, " + high + "}");
        QVERIFY(!traceOf(monster, "19 right").first(events::lose));
        QVERIFY(traceOf(monster, "20 right").first(events::lose));
        QVERIFY(!traceOf(monster, "10 right\n1 attack=0").first(events::kill));
        QVERIFY(traceOf(monster, "11 right\n1 attack=0").first(events::kill));
    }

    void aCheckpointWorksThoughItsBoundsWereEnteredEarlier()
    {
        QVERIFY(
            traceOf(hilly({"S c", "==="}, {}, "  c: {is: checkpoint, shape: [[64, 0], [64, 64], [0, 64]]}"), "25 right")
                .first(events::checkpoint));
    }

    void cutFeetSinkOnALedgeAndClimbBackOntoIt()
    {
        const Map map = hilly({"S", "="}, "shapes: arcade\nphysics: {run: 2}");
        QCOMPARE(endOf(map, "23 right\n20"), QPointF(78, 61.5));
        QCOMPARE(endOf(map, "23 right\n20\n3 left"), QPointF(72, 64));
    }

    void aLivingPlayerIsNeverInASolidShape()
    {
        QVERIFY(rc::check([] {
            using namespace platformer;
            const World world(anyPlatformerLevel(), 0);
            State state = world.initialState();
            const auto isInWall = [&] {
                bool isInside = false;
                world.forEachPiece(world.bodyOf(state), PlatformTicks::at(state.tick), [&](const Piece &piece) {
                    isInside |= piece.tile->isWall() && !piece.platform && piece.touches(world.bodyOf(state));
                });
                return isInside;
            };
            for (const Input input : anyPlay(1000).inputs()) {
                const bool wasInWall = isInWall();
                const bool isSent = step(world, state, input).contains(events::portal);
                RC_ASSERT((wasInWall || isSent || !isInWall()));
                if (state.outcome != Outcome::Playing)
                    state = world.initialState();
            }
        }));
    }

    /// The figures are the same on every machine, and with every version of Box2D.
    void aLongRunOverShapesEndsWhereItAlwaysHas()
    {
        const Map map = hilly({"x            x", "x   /L   b   x", "x S/==L(T=L xx", "=============="},
                              "shapes: arcade\nphysics: {run: 4.37, jump: 11.3}",
                              "  b: {is: wall, shape: [[3.1, 9], [40.77, 1], [61, 33.33], [22.2, 58]]}");
        Random random(7);
        Replay replay;
        for (int stretch = 0; stretch < 400; ++stretch) {
            // One draw to a statement: compilers differ in the order of a call's arguments.
            const Tick ticks = 1 + random.below(50);
            const Buttons way = random.below(2) == 0 ? Button::Left : Button::Right;
            replay.append({Buttons(way).setFlag(Button::Jump, random.below(4) == 0)}, ticks);
        }
        qint64 sum = 0;
        for (const Positions &at : traceOf(map, replay).positions)
            sum += qRound(at.player.x() * 100) + 3 * qRound(at.player.y() * 100);
        QCOMPARE(sum, 763'866'284);
    }
};

TILEWRIGHT_SUITE(PlatformerShapesTest);

} // namespace tw::test

#include "shapes_test.moc"
