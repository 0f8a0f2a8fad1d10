#include "core/game/play/random.h"
#include "core/games/platformer/sim/platformer_session.h"
#include "core/games/platformer/sim/step.h"
#include "core/games/platformer/solver/reachability_bound.h"
#include "core/games/platformer/solver/run_meter.h"
#include "tests/support/arbitrary.h"
#include "tests/support/suite.h"

namespace tw::test {

class SolverTest : public QObject
{
    Q_OBJECT

    static Solution solved(const Map &map, qint64 milliseconds = 200'000)
    {
        return solve(map, {QDeadlineTimer(milliseconds)});
    }

    static Solution withExtras(const Map &map, Extras extras)
    {
        return solve(map, {.deadline = QDeadlineTimer(200'000), .extras = extras});
    }

    /// The switch at (14, 1) is behind a wall of this height, and the ceiling is at 6.
    static Map walledSwitch(int wallHeight)
    {
        QStringList rows{"xxxxxxxxxxxxxxxxx", "x               x", "x               x", "x               x",
                         "xxx             x", "xE|S          ^ x", "xxxxxxxxxxxxxxxxx"};
        for (int y = 1; y <= wallHeight; ++y)
            rows[6 - y][6] = u'x';
        return level(rows, "switches: [{x: 14, y: 1, switch_on: [{action: open-gate, x: 2, y: 1}]}]\n");
    }

    static bool wins(const Map &map, const Replay &run)
    {
        const Trace trace = traceOf(map, run);
        return (trace.first(events::win) || trace.first(events::nextMap)) && !trace.first(events::lose);
    }

    /// Runs and jumps towards a cell, with some noise.
    static Input greedyInput(const platformer::World &world, const platformer::State &state, Cell goal, Random &random)
    {
        const Cell own = world.cellAt(world.bodyOf(state).centre());
        const bool goesLeft = own.column == goal.column ? random.below(2) == 0 : goal.column < own.column;
        return {Buttons(goesLeft ? Button::Left : Button::Right)
                    .setFlag(Button::Jump, random.below(goal.row < own.row ? 3 : 30) == 0)
                    .setFlag(Button::Up, goal.row < own.row)
                    .setFlag(Button::Attack, random.below(9) == 0)
                    .setFlag(Button::Swap, random.below(40) == 0),
                random.below(360)};
    }

    static bool isTouchedGreedily(const Map &map, Cell goal)
    {
        using namespace platformer;
        const World world(map, 0);
        Random random(quint64(anyOf(0, 1000)));
        State state = world.initialState();
        for (Tick tick = 0; tick < 1500; ++tick) {
            step(world, state, greedyInput(world, state, goal, random));
            if (state.outcome != Outcome::Lost && world.pieceAt(goal, state).touches(world.bodyOf(state)))
                return true;
            if (state.outcome != Outcome::Playing)
                state = world.initialState();
        }
        return false;
    }

    /// The coins and exits that some random play touches.
    static QSet<Cell> touchedAtRandom(const Map &map)
    {
        using namespace platformer;
        const PlatformerSession start(map, {});
        PlatformerSession session = start;
        QSet<Cell> touched;
        for (const Input input : anyPlay(2500).inputs()) {
            const bool isNews = session.step(input).contains(events::coin) || session.outcome() == Outcome::Won;
            if (isNews) {
                const World &world = session.world();
                world.forEachPiece(world.bodyOf(session.state()), PlatformTicks::at(session.state().tick),
                                   [&](const Piece &piece) {
                                       if (piece.touches(world.bodyOf(session.state())))
                                           touched.insert(piece.cell);
                                   });
            }
            if (session.outcome() != Outcome::Playing)
                session = start;
        }
        return touched;
    }

private slots:
    void agreesWithArcadesClearances_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("isReachable");
        for (const auto &row : tableOf(sourcePath("tests/data/arcade/clearances/expected.tsv")))
            QTest::newRow(qPrintable(row["name"])) << row["name"] << (row["reachable"] == u"yes");
    }

    void agreesWithArcadesClearances()
    {
        QFETCH(QString, name);
        QFETCH(bool, isReachable);
        const Map map = inProject(platformerMap(contentOf(sourcePath("tests/data/arcade/clearances/" + name + ".txt"))),
                                  "dialect: basic");
        const Solution solution = solved(map);
        QCOMPARE(solution.winnable, isReachable ? Verdict::Yes : Verdict::No);
        QVERIFY(!isReachable || wins(map, *solution.run));
    }

    void coinsOnEitherSideOfOneWayDropsAreNotASolvedLevel()
    {
        const Solution solution = solved(level({"x S x", "x x x", "x x x", "x x x", "x*x*x", "xxxxx"}));
        QCOMPARE(solution.winnable, Verdict::No);
        QVERIFY(std::ranges::all_of(solution.targets,
                                    [](const Target &target) { return target.reachable == Verdict::Yes; }));
        QVERIFY(solution.explanation.toString().contains("cannot both be collected"));
    }

    void theCoinBelowADropIsLeftForLast()
    {
        const Map map = level({"x S        *", "x xxxxxxxxxx", "x x", "x x", "x*x", "xxx"});
        QVERIFY(wins(map, *solved(map).run));
    }

    void usesPlatformsSwitchesAndTheProjectsPhysics()
    {
        const Map ferry = level({"S             E", "= --→→→→→→→→→ ="});
        QVERIFY(wins(ferry, *solved(ferry).run));
        const Map shot =
            level({"xxxxxxxxxxxxxx", "xxx          x", "xE| S        x", "xxxxx£££££££^x", "xxxxxxxxxxxxxx"},
                  "switches: [{x: 12, y: 1, switch_on: [{action: open-gate, x: 2, y: 2}]}]\n");
        QVERIFY(solved(shot).run->toBytes().contains("swap"));
        Map high = level({"*", "", "", "", "S", "="});
        QCOMPARE(solved(high).winnable, Verdict::No);
        high = inProject(high, "physics: {jump: 24}");
        QCOMPARE(solved(high).winnable, Verdict::Yes);
    }

    void whatIsNotUnderstoodIsNeverImpossible()
    {
        for (const Map &map :
             {level({"*", "H", "H", "H", "S", "="}), level({"*", "", "", "", "S", "="}, "portals: [{x: 0, y: 1}]\n"),
              level({"*", "", "", "", "S", "="}, "gates: [{x: 0, y: 3}]\n"),
              level({"*", "", "", "", "S|", "=="}, "gates: [{x: 1, y: 1, open_if: a}]\n"),
              level({"*", "", "", "", "S^", "=="}, "switches: [{x: 1, y: 1, swich_on: []}]\n"),
              level({"*", "", "", "", "S^", "=="},
                    "switches: [{x: 1, y: 1, switch_on: [{action: disable, delay: 3}]}]\n"),
              level({"*", "", "", "", "S^", "=="}, "switches: [{x: 1, y: 1, switch_on: [{action: fly}]}]\n"),
              platformerMap(levelBytes({"*", "", "", "", "S", "="}) + "gates: []\n")}) {
            const Solution solution = solved(map);
            QCOMPARE(solution.winnable, Verdict::Unknown);
            QCOMPARE(solution.targets.first().reachable, Verdict::Unknown);
            QVERIFY(solution.explanation.toString().contains("Not understood"));
        }
    }

    void aMistakeInTheProjectFileWithholdsAProof()
    {
        Map map = level({"*", "", "", "", "S", "="}, "double-jump: true\n");
        QCOMPARE(solved(map).winnable, Verdict::No);
        QCOMPARE(solved(map).assumptions.leftOut, QStringList{"double-jump"});
        map = inProject(map, "ignore: [typo]\n");
        QCOMPARE(solved(map).winnable, Verdict::Unknown);
    }

    void aWinKeepsClearOfUndefinedTiles()
    {
        QCOMPARE(solved(level({"=====", "=S#E=", "====="})).winnable, Verdict::Unknown);
        QCOMPARE(solved(level({"S # E", "====="})).winnable, Verdict::Yes);
        const Map behindGlass = level({"xxxxxxxxxx", "xE|S  #^ x", "xxxxxxxxxx"},
                                      "switches: [{x: 7, y: 1, switch_on: [{action: open-gate, x: 2, y: 1}]}]\n");
        QCOMPARE(solved(behindGlass, 300).winnable, Verdict::Unknown);
        QCOMPARE(solved(ghostMap({"%%%%%", "%P#.%", "%%%%%"})).winnable, Verdict::Unknown);
    }

    void nothingToSolveIsNamed()
    {
        QCOMPARE(solved(platformerMap("Dear reader,\nhello.\n")).problem, codes::notAMap);
        QCOMPARE(solved(platformerMap("Dear reader,\nhello.\n")).winnable, Verdict::Unknown);
        QCOMPARE(solved(level({"*", "="})).problem, codes::noStart);
        QCOMPARE(solved(level({"SS*", "==="})).problem, codes::multipleStarts);
        QCOMPARE(solved(level({"S", "="})).problem, noGoal);
    }

    void theReachHasNoHolesAndSaysWhenItIsPartial()
    {
        const Solution gated = solve(level({"", "", "SE      |", "========="}),
                                     {.deadline = QDeadlineTimer::Forever, .extras = Extra::Reach});
        QVERIFY(!gated.isReachComplete);
        for (Cell cell; cell.row < 3; ++cell.row) {
            for (cell.column = 2; cell.column < 8; ++cell.column)
                QVERIFY(gated.reach.at(cell) != emptyTile);
        }
        QVERIFY(solve(level({"S E", "==="}), {.deadline = QDeadlineTimer::Forever, .extras = Extra::Reach})
                    .isReachComplete);
    }

    void aGateCountsAsOpenOnlyIfItsSwitchCanBeHit()
    {
        const Map lobbed = walledSwitch(4);
        QVERIFY(wins(lobbed, *solved(lobbed).run));
        QCOMPARE(solved(walledSwitch(5)).winnable, Verdict::No);
    }

    void aLockWithNoKeyIsNamed()
    {
        const auto reason = [](const QByteArray &keyGroup) {
            const QByteArray tiles = "tiles: {L: {is: lock, group: red}, k: {is: key, group: " + keyGroup + "}}";
            const Solution solution = solved(inProject(level({"xxxxxx", "xSLkEx", "xxxxxx"}), tiles));
            return solution.explanation.toString();
        };
        QCOMPARE(reason("blue"), "No exit can be reached. No key in this level has the group of the lock “L”.");
        QCOMPARE(reason("red"), "No exit can be reached.");
    }

    void aLobThatIsAMatterOfPixelsIsDecided()
    {
        QStringList rows(8, "          x");
        rows << " S        |   ^   E" << QString(20, '=');
        const Map map = level(rows, "switches: [{x: 14, y: 1, switch_on: [{action: open-gate, x: 10, y: 1}]}]\n");
        const Solution solution = withExtras(map, {});
        QVERIFY(solution.winnable == Verdict::No || (solution.run && wins(map, *solution.run)));
    }

    void arrowsOnATileThatCannotMoveWithholdAProof()
    {
        const Map map = inProject(level({"S            E", "= c→→→→→→→→  ="}), "tiles: {c: {is: crumbling}}");
        QCOMPARE(solved(map).winnable, Verdict::Unknown);
    }

    void crumblingBlocksCanBeCrossedTwice()
    {
        const Map map = inProject(level({"xxxxxxxxxxxxxx", "x            x", "xxx          x", "xED S       kx",
                                         "xxxxxxccccxxxx", "xxxxxx££££xxxx"}),
                                  "tiles: {c: {is: crumbling}, k: {is: key}, D: {is: lock}}");
        QVERIFY(wins(map, *solved(map).run));
    }

    void aSlowPlayerIsNotLostBetweenBuckets()
    {
        const Map slow = inProject(level({"xS       Ex", "===== ====="}), "physics: {run: 2}");
        QVERIFY(withExtras(slow, Extra::Margin).margin->isRoomy());
    }

    void theMarginIsThatOfTheRunGiven()
    {
        const Solution roomy = withExtras(level({"S    E", "== ==="}), Extra::Margin);
        QVERIFY(roomy.margin->isRoomy());

        // The longest jump that the physics allows lands on a few pixels.
        const Map far = inProject(level({"S     E", "==   =="}), "physics: {run: 4.9}");
        const Solution tight = withExtras(far, Extra::Margin);
        QVERIFY(wins(far, *tight.run));
        QVERIFY(!tight.margin->isRoomy());
        QVERIFY(tight.margin->tightest->column >= 1 && tight.margin->tightest->column <= 5);
    }

    void theRunHasNothingNeedless()
    {
        const Replay run = *withExtras(level({"S       E", "========="}), Extra::Margin).run;
        QCOMPARE(run.stretches.size(), 1);
        QCOMPARE(withExtras(level({"S       E", "==== ===="}), Extra::Margin).run->toBytes().count("jump"), 1);
    }

    void aPitTooDeepToLeaveIsATrap()
    {
        const QStringList rows{"xS     Ex", "xxx  xxxx", "xxx  xxxx", "xxx  xxxx", "xxx  xxxx", "xxxxxxxxx"};
        const auto walled = [](const QStringList &inner) { return level(QStringList(3, "x       x") + inner); };
        QCOMPARE(withExtras(walled(rows), Extra::Traps).traps, (QList<Cell>{{3, 7}, {4, 7}}));
        QCOMPARE(withExtras(walled(rows.first(5) << "xxx£xxxxx"), Extra::Traps).traps, QList<Cell>());
        QCOMPARE(withExtras(walled(rows.first(2) << rows.last()), Extra::Traps).traps, QList<Cell>());
    }

    void aSuggestionMakesTheLevelWinnable()
    {
        for (const Map &map :
             {level({"S       E", "==     =="}), level({"  *", "", "", "", "S", "==="}), walledSwitch(5),
              inProject(level({"xxxx", "xELx", "x=Lx", "xxxx", "x Lx", "x Lx", "xSLx", "===="}),
                        "tiles: {L: {is: ladder}}")}) {
            const Solution solution = withExtras(map, Extra::Suggestion);
            QCOMPARE(solution.winnable, Verdict::No);
            QVERIFY(!solution.suggestions.isEmpty() && solution.suggestions.size() <= 3);
            for (const Mend &mend : solution.suggestions) {
                QCOMPARE(mend.size(), 1);
                QCOMPARE(solved(edited(map, {mend})).winnable, Verdict::Yes);
            }
        }
        QVERIFY(withExtras(level({"S" + QString(40, ' ') + "E", "="}), Extra::Suggestion).suggestions.isEmpty());
    }

    void theVerdictComesBeforeTheExtras()
    {
        std::optional<Solution> early;
        const Solution last = solve(level({"S E", "==="}),
                                    {.deadline = QDeadlineTimer::Forever,
                                     .extras = Extra::Margin,
                                     .onVerdict = [&](const Solution &solution) { early = solution; }});
        QCOMPARE(early->winnable, Verdict::Yes);
        QVERIFY(!early->margin && last.margin);
    }

    void noPlayEndsTheLevelFromATrap()
    {
        QVERIFY(rc::check([] {
            using namespace platformer;
            const Map map = anyPlatformerLevel();
            const World world(map, 0);
            State state = world.initialState();
            for (const Input input : anyPlay(anyOf(0, 200)).inputs())
                step(world, state, input);
            if (state.outcome != Outcome::Playing || !state.shots.isEmpty()
                || !ReachabilityBound::provesTrapped(world, state, {QDeadlineTimer(200)}))
                return;
            RC_TAG("trapped");
            for (const Input input : anyPlay(3000).inputs()) {
                step(world, state, input);
                RC_ASSERT(state.outcome == Outcome::Playing);
            }
        }));
    }

    void aCancelledSearchSaysUnknown()
    {

        QCOMPARE(solve(shipped("map1.txt"), {QDeadlineTimer::Forever, 0, [] { return true; }}).winnable,
                 Verdict::Unknown);
    }

    /// A verdict may be unknown on a slow machine, but never wrong.
    void everyWinReplaysAndNothingUnreachableIsTouched()
    {
        QVERIFY(rc::check([] {
            const Map map = anyPlatformerLevel();
            const Solution solution = solved(map, 60);
            RC_ASSERT((solution.winnable != Verdict::Yes || wins(map, *solution.run)));
            const QSet<Cell> touched = touchedAtRandom(map);
            for (const Target &target : solution.targets)
                RC_ASSERT((target.reachable != Verdict::No
                           || !(touched.contains(target.cell) || isTouchedGreedily(map, target.cell))));
            RC_ASSERT((solution.winnable != Verdict::No || !traceOf(map, anyPlay(1000)).first(events::win)));
        }));
    }

    void aTrapHoldsForEveryWayOfArriving()
    {
        const auto trapsWith = [](const QStringList &rows) {
            return withExtras(
                       inProject(level(rows), "tiles: {c: {is: chaser, sight: 130}, k: {is: key}, D: {is: lock}}"),
                       Extra::Traps)
                .traps;
        };
        QStringList rows{"xxxxxxxxxx", "x        x", "x        x", "x S    E x", "xxxx xxxxx",
                         "xxxx xxxxx", "xxxx xxxxx", "xxxx xx£xx", "xxxxxxxxxx"};
        QCOMPARE(trapsWith(rows), (QList<Cell>{{4, 7}}));
        QStringList chased = rows;
        chased[1][1] = u'c';
        QCOMPARE(trapsWith(chased), QList<Cell>());
        rows[3][1] = u'k';
        rows[7] = "xxxx D £xx";
        QCOMPARE(trapsWith(rows), QList<Cell>());
    }

    void aGuessProvesNothing()
    {
        const Map map = level({"   E", "   =", "   =", "S  =", "===="});
        QCOMPARE(withExtras(inProject(map, "physics: {jump: 12}"), {}).winnable, Verdict::No);
        for (const QByteArray word : {"physics", "tiles"}) {
            const Solution solution = withExtras(inProject(map, "guessed: [" + word + ']'), Extra::Targets);
            QCOMPARE(solution.winnable, Verdict::Unknown);
            QCOMPARE(solution.targets.first().reachable, Verdict::Unknown);
            QVERIFY(solution.explanation.toString().contains("take “" + QString(word) + "” out"));
        }
        QCOMPARE(withExtras(inProject(level({"SE", "=="}), "guessed: [physics]"), {}).winnable, Verdict::Yes);
    }

    void shapesAndMovesAreSolvedAndProved_data()
    {
        QTest::addColumn<QByteArray>("project");
        QTest::addColumn<QStringList>("rows");
        QTest::addColumn<Verdict>("verdict");
        const QByteArray ramp = "tiles: {/: {is: wall, shape: [[0, 0], [64, 0], [64, 64]]}}\n";
        const QStringList hill{"    E", "   /=", "  /==", "S/===", "====="};
        QTest::newRow("hill") << ramp + "physics: {jump: 2}" << hill << Verdict::Yes;
        QTest::newRow("steps") << QByteArray("tiles: {/: {is: wall}}\nphysics: {jump: 2}") << hill << Verdict::No;
        QTest::newRow("cliff") << ramp << QStringList{"   E", "   =", "   =", "   =", "S/==", "===="} << Verdict::No;

        const QStringList pit{"S  o E", "=    ="};
        QTest::newRow("no stomp") << QByteArray() << pit << Verdict::No;
        QTest::newRow("stomp") << QByteArray("rules: {stomp: true}") << pit << Verdict::Yes;

        const QStringList low{"£££££", "     ", "     ", "S £ E", "====="};
        QTest::newRow("long jumps") << QByteArray("physics: {run: 8}") << low << Verdict::No;
        QTest::newRow("short jumps") << QByteArray("physics: {run: 8, short-jump: 4}") << low << Verdict::Yes;

        const QStringList ladder{" HE", " H=", " H=", " H=", "SH=", "==="};
        QTest::newRow("ladder") << QByteArray("rules: {ladders: on-press}\ntiles: {H: {is: ladder}}") << ladder
                                << Verdict::Yes;
    }

    void shapesAndMovesAreSolvedAndProved()
    {
        QFETCH(QByteArray, project);
        QFETCH(QStringList, rows);
        QFETCH(Verdict, verdict);
        const Map map = inProject(level(rows), project);
        const Solution solution = solved(map);
        QCOMPARE(solution.winnable, verdict);
        QVERIFY(verdict == Verdict::No || wins(map, *solution.run));
    }

    void aMarginCountsOnlyTheFlatOfTheFeetAndAHillIsRoomy()
    {
        const auto marginOf = [](const QByteArray &project, const QStringList &rows, const QByteArray &inputs) {
            const platformer::World world(inProject(level(rows), project), 0);
            return platformer::playToWin(world, *Replay::parse(textOf(inputs))).value().margin().pixels;
        };
        const QStringList gap{"S  E", "=  ="};
        QCOMPARE(marginOf("", gap, "8 right\n1 right jump\n60 right"), 8);
        QCOMPARE(marginOf("shapes: arcade", gap, "8 right\n1 right jump\n60 right"), 3);
        QCOMPARE(marginOf("shapes: arcade", gap, "9 right\n3\n1 right jump\n60 right"), 0);
        QCOMPARE(marginOf("shapes: arcade\ntiles: {/: {is: wall, shape: [[0, 0], [64, 0], [64, 64]]}}",
                          {"   E", "  /=", "S/==", "===="}, "60 right"),
                 16);
    }
};

TILEWRIGHT_SUITE(SolverTest);

} // namespace tw::test

#include "solver_test.moc"
