#include "core/catalog.h"
#include "core/games/platformer/sim/step.h"
#include "core/games/platformer/solver/reachability_bound.h"
#include "tests/support/arbitrary.h"
#include "tests/support/suite.h"

namespace tw::test {

class ReachabilityBoundTest : public QObject
{
    Q_OBJECT

    static std::optional<platformer::ReachabilityBound> boundOf(const platformer::World &world)
    {
        return platformer::ReachabilityBound::from(world, world.initialState(), {QDeadlineTimer::Forever});
    }

    static bool touchesTheExit(const Map &map)
    {
        const platformer::World world(map, 0);
        return boundOf(world)->touches(world.rangeOf(map.grid().find(U'E').first()));
    }

private slots:
    void everyStateOfARealRunLiesWithinIt()
    {
        QVERIFY(rc::check([] {
            using namespace platformer;
            const Map map = anyPlatformerLevel();
            const World world(map, 0);
            // The few that have millions of slices would take most of the time.
            int looks = 0;
            const Budget budget{.deadline = QDeadlineTimer::Forever, .isCancelled = [&] { return ++looks > 400; }};
            const std::optional<ReachabilityBound> bound =
                ReachabilityBound::from(world, world.initialState(), budget, RelaxedWorld::Ferries(anyOf(0, 1)));
            RC_PRE(bound.has_value());

            State state = world.initialState();
            for (const Input input : anyPlay(6000).inputs()) {
                const State before = state;
                step(world, state, input);
                const bool isWithin = state.outcome == Outcome::Lost || bound->contains(state);
                for (const Player &player : isWithin ? QList<Player>() : QList{before.player, state.player})
                    RC_LOG() << player.feet.x << ", " << player.feet.y << " rising " << player.motion.rise << '\n';
                RC_ASSERT(isWithin);
                if (state.outcome != Outcome::Playing)
                    state = world.initialState();
            }
        }));
    }

    /// Arcade leaves the player a little inside walls and above floors, so its states are only near the bound's.
    void itReachesWhateverARunWithArcadesEngineDoes()
    {
        QVERIFY(rc::check([] {
            using namespace platformer;
            const QString pattern("physics: {engine: %1, run: %2, jump: %3, gravity: 2, platform: %4, carry: arcade}\n"
                                  "shapes: %5\ntiles: {T: {is: one-way}}");
            const QStringList rows = anyRows(anyOf(0, 2) == 0 ? "        ==-xT***→↑" : "        ==-x£***", {5, 5});
            const QString project = pattern.arg(anyOf(0, 3) == 0 ? "arcade-twice" : "arcade")
                                        .arg(anyOf(3, 10))
                                        .arg(anyOf(14, 28))
                                        .arg(anyOf(1, 2))
                                        .arg(anyOf(0, 1) == 0 ? "arcade" : "boxes");
            const Map map = inProject(level(rows), project.toUtf8());
            RC_LOG() << project.toStdString() << '\n' << rows.join('\n').toStdString();
            const World world(map, 0);
            const std::optional<ReachabilityBound> bound = boundOf(world);
            RC_PRE(bound.has_value());

            State state = world.initialState();
            QList<Cell> taken;
            for (const Input input : anyPlay(3000).inputs()) {
                step(world, state, input);
                if (state.outcome != Outcome::Playing) {
                    state = world.initialState();
                    continue;
                }
                for (const Cell coin : world.flaggedCells()) {
                    if (world.isFlagged(state, coin) && !taken.contains(coin))
                        taken.append(coin);
                }
            }
            for (const Cell coin : std::as_const(taken))
                RC_ASSERT(bound->touchesTile(coin));
        }));
    }

    void aLedgeThatOnlyArcadeStepsOntoIsNotOutOfReach()
    {
        const Map map = level({"    E", "  ===", "  =", "S =", "==="});
        const QByteArray project = "physics: {run: 10, jump: 20, engine: %1}";
        QVERIFY(!touchesTheExit(inProject(map, QByteArray(project).replace("%1", "tilewright"))));
        const Map inArcade = inProject(map, QByteArray(project).replace("%1", "arcade"));
        QVERIFY(touchesTheExit(inArcade));
        QVERIFY(!touchesTheExit(inProject(map, "physics: {engine: arcade}")));
    }

    void theLevelsThatItIsTriedOnHaveEveryBehaviour()
    {
        QSet<const Behaviour *> met;
        const auto note = [&] {
            const Map map = anyPlatformerLevel();
            RC_ASSERT(map.settings.mistakes.isEmpty());
            map.grid().forEachTile([&](Cell, Tile tile) { met.insert(map.tiles().behaviourOf(tile)); });
        };
        QVERIFY(rc::check(note));
        for (const Behaviour *behaviour : mainType().game->schema.behaviours)
            QVERIFY2(met.contains(behaviour), qPrintable(behaviour->id));
    }

    void aPlatformHelpsOnlyWhereItPassesAndOnlyIfItCanBeBoarded()
    {
        QVERIFY(touchesTheExit(level({"S              E", "= --→→→→→→→→→→ ="})));
        QVERIFY(!touchesTheExit(level({"S              E", "= --→→         ="})));
        QVERIFY(!touchesTheExit(level({"    E", " -→→=", "", "", "S", "="})));
    }

    void aLongPlatformIsAWallWhereItAlwaysIs()
    {
        QVERIFY(!touchesTheExit(level({"xxxxxx→", "x  S x", "xxxxxx", "   E"})));
    }

    void aFerryOnTimeCannotBePassedThroughAndHoldsEveryRealRun()
    {
        using namespace platformer;
        const Map map = level({" =E=→→", " = =", " ===", "S", "=="});
        const World world(map, 0);
        const auto timed = ReachabilityBound::from(world, world.initialState(), {QDeadlineTimer::Forever},
                                                   RelaxedWorld::Ferries::OnTime);
        QVERIFY(boundOf(world)->touchesTile({2, 0}));
        QVERIFY(!timed->touchesTile({2, 0}));

        QVERIFY(rc::check([] {
            const QString physics(
                "physics: {run: %1, platform: %2, carry: %3}\ntiles: {T: {is: one-way}, J: {is: spring}}");
            const Map ferries = inProject(
                level(anyRows("              ==-TJ£→←", {6, 5})),
                physics.arg(anyOf(2, 12)).arg(8 << anyOf(0, 1)).arg(anyOf(0, 1) == 0 ? "always" : "arcade").toUtf8());
            const World own(ferries, 0);
            const auto bound = ReachabilityBound::from(own, own.initialState(), {QDeadlineTimer::Forever},
                                                       RelaxedWorld::Ferries::OnTime);
            State state = own.initialState();
            for (const Input input : anyPlay(1000).inputs()) {
                step(own, state, input);
                RC_ASSERT((state.outcome == Outcome::Lost || bound->contains(state)));
                state = state.outcome == Outcome::Playing ? state : own.initialState();
            }
        }));
    }
};

TILEWRIGHT_SUITE(ReachabilityBoundTest);

} // namespace tw::test

#include "reachability_bound_test.moc"
