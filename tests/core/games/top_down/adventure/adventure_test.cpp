#include "core/catalog.h"
#include "core/games/top_down/adventure/step.h"
#include "core/games/top_down/adventure/walk_bound.h"
#include "core/verdict.h"
#include "tests/support/arbitrary.h"
#include "tests/support/suite.h"

#include <QTest>

#include <rapidcheck.h>

namespace tw::test {

class AdventureTest : public QObject
{
    Q_OBJECT

    static Map adventure(const QStringList &rows, const QByteArray &header = {})
    {
        return mapOf(typeWithKey("adventure"), textOf(levelBytes(rows, header)));
    }

    static Map gated(const QStringList &rows, const QByteArray &formula)
    {
        const Grid grid = Grid::fromStrings(rows);
        const auto place = [&](Cell cell) {
            return QString("x: %1, y: %2").arg(cell.column).arg(grid.height() - 1 - cell.row).toUtf8();
        };
        QByteArray header = "switches:\n";
        for (char id = 'a'; const Cell cell : grid.find(U'^'))
            header += "  - {id: " + QByteArray(1, id++) + ", " + place(cell) + "}\n";
        return adventure(rows,
                         header + "gates:\n  - {" + place(grid.find(U'|').first()) + ", open_if: " + formula + "}\n");
    }

    static Verdict verdictOn(const Map &map)
    {
        const Solution solution = solve(map, {QDeadlineTimer(60'000)});
        const bool replays = !solution.run
            || (traceOf(map, *solution.run).first(events::win) && !traceOf(map, *solution.run).first(events::lose));
        return replays ? solution.winnable : Verdict::Unknown;
    }

    static QStringList formulaOf(const Map &map, Cell gate)
    {
        QStringList values;
        for (const Property &row : map.headerFeatures().properties->list(map, gate))
            values.append(QString(row.depth, '>') + row.value);
        return values;
    }

private slots:
    void itIsToldFromThePlatformerUnlessTheProjectSays()
    {
        const Folder folder;
        folder.write("a.txt", levelBytes({"P *", "xxx"}));
        QCOMPARE(folder.open("a.txt").game->id, "adventure");
        folder.write("tilewright.yaml", "tiles: {P: {is: portal}}");
        QCOMPARE(folder.open("a.txt").game->id, "platformer");
        folder.write("a.txt", levelBytes({"P *", "==="}));
        folder.write("tilewright.yaml", "game: adventure");
        QCOMPARE(folder.open("a.txt").game->id, "adventure");
    }

    void thePlayerSlidesAlongWallsAndFallsInHoles()
    {
        QCOMPARE(traceOf(adventure({"P  "}), "50 right up").positions.last().player, QPointF(84, 16));
        QCOMPARE(traceOf(adventure({"P O*"}), "20 right").first(events::lose), 12);
    }

    void aSpinnerTurnsExactlyAtTheCentreOfItsLastCell()
    {
        QList<qreal> xs;
        for (const Positions &positions : traceOf(adventure({"  s ", "xxxx", "P  *"}), "99").positions)
            xs.append(positions.monsters.first().x());
        QCOMPARE(xs.mid(9, 4), (QList<qreal>{107, 110, 112, 109}));
        QCOMPARE(std::ranges::min(xs), 16);
    }

    void eachWeaponDoesItsOwnWork()
    {
        QCOMPARE(traceOf(adventure({"P *S *"}), "1 right\n1 attack\n40").happenings(), QStringList{"kill"});
        QCOMPARE(traceOf(adventure({"P xS *"}), "1 right\n1 attack\n40").happenings(), QStringList());
        QCOMPARE(traceOf(gated({"P^  |*"}, "{switch_is_on: a}"), "1 right swap attack\n18\n50 right").happenings(),
                 (QStringList{"switch", "coin", "win"}));
    }

    void aBlobGoesRoundHolesOnceItSeesThePlayer()
    {
        QVERIFY(traceOf(adventure({"P O B", "    *"}), "200").first(events::lose));
        QVERIFY(!traceOf(adventure({"P x B", "* x  "}), "900").first(events::lose));
    }

    void formulasAreCheckedAndReadAsMeant()
    {
        const QStringList rows{"P^ ^|*"};
        QCOMPARE(codesOf(gated(rows, "{and: [{switch_is_on: a}, {not: [{switch_is_on: b}]}]}")), QStringList());
        QCOMPARE(codesOf(gated(rows, "{not: {switch_is_on: a}}")), (QStringList{"header-style", "unwired-switch"}));
        for (const char *bad : {"{switch_is_on: c}", "{and: [{switch_is_on: a}]}", "{xor: []}", "a", "{not: []}"})
            QCOMPARE(codesOf(gated(rows, bad)), QStringList{"bad-gate"});
        QCOMPARE(codesOf(adventure(rows, "switches: [{id: a, x: 1, y: 0}, {id: a, x: 3, y: 0}]\n")),
                 QStringList{"bad-switch"});
    }

    void renamingASwitchKeepsTheLayoutOfFormulas()
    {
        const Map map = adventure({"P^ ^|*"},
                                  "switches: [{id: near, x: 1, y: 0}, {id: b, x: 3, y: 0}]\n"
                                  "gates:\n  - x: 4\n    y: 0\n    open_if:\n      or:\n"
                                  "        - switch_is_on: near # why\n        - switch_is_on: b\n");
        QCOMPARE(withProperty(map, Cell{1, 0}, "id", "far").level.text.bytes(),
                 map.level.text.bytes().replace("near", "far"));
    }

    void wiringIsMadeEditedAndKeptTrue()
    {
        const Cell gate{4, 0};
        Map map = connected(connected(adventure({"P^ ^|*"}), {{1, 0}, gate}), {{3, 0}, gate});
        QCOMPARE(formulaOf(map, gate), (QStringList{"and", ">1,0", ">3,0"}));
        map = withProperty(withProperty(map, gate, "formula/1", "not"), Cell{3, 0}, "id", "far");
        QCOMPARE(formulaOf(map, gate), (QStringList{"and", ">1,0", ">not", ">>3,0"}));
        QCOMPARE(codesOf(map), QStringList());
        QCOMPARE(map.game->guides->effectsOf(map, {1, 0}).size(), 1);
        QCOMPARE(map.game->guides->effectsOf(map, {3, 0}).size(), 0);

        map = edited(edited(map, {{{{1, 0}, 1, emptyTile}}}), {.reshape = Reshape::to({-1, 0, 7, 2})});
        QCOMPARE(formulaOf(map, {5, 0}), (QStringList{"not", ">4,0"}));
        QCOMPARE(codesOf(map), QStringList());
        QVERIFY(!edited(map, {{{{4, 0}, 1, emptyTile}}}).level.text.bytes().contains("open_if"));
    }

    void switchPuzzlesAreSolvedOrProved()
    {
        QCOMPARE(verdictOn(gated({"P^ ^|  *"}, "{and: [{switch_is_on: a}, {not: [{switch_is_on: b}]}]}")),
                 Verdict::Yes);
        QCOMPARE(verdictOn(gated({"*  |P OO ^"}, "{switch_is_on: a}")), Verdict::Yes);
        QCOMPARE(verdictOn(gated({"P ^ |  *"}, "{and: [{switch_is_on: a}, {not: [{switch_is_on: a}]}]}")), Verdict::No);
        QCOMPARE(verdictOn(gated({"P  | ^ *"}, "{switch_is_on: a}")), Verdict::No);
        QCOMPARE(verdictOn(adventure({"P x  *"}, "lasers: [{x: 1}]\n")), Verdict::Unknown);
    }

    void noPlayLeavesTheBound()
    {
        QVERIFY(rc::check([] {
            using namespace top_down;
            QStringList rows = anyRows("      xxxO*", {9, 5});
            rows.replaceInStrings("S", "P");
            for (const QChar tile : QString("^^|")) {
                QString &row = rows[anyOf(0, 4)];
                row = row.leftJustified(9);
                const int column = anyOf(0, 8);
                RC_PRE(!QString("P^|").contains(row[column]));
                row[column] = tile;
            }
            const Map map = gated(rows,
                                  anyOf(0, 1) == 0 ? "{switch_is_on: a}"
                                                   : "{and: [{switch_is_on: b}, {not: [{switch_is_on: a}]}]}");
            const AdventureWorld world(map, 0);
            const Cell start = map.grid().find(U'P').first();
            const WalkBound bound = *WalkBound::of(world, start, {QDeadlineTimer::Forever});
            const Grid reach = bound.cells();
            AdventureState state = AdventureState::initial(world, start);
            for (const Input input : anyPlay(3000).inputs()) {
                step(world, state, input);
                if (state.outcome == Outcome::Lost)
                    state = AdventureState::initial(world, start);
                const Cell cell = cellUnder(state.centre);
                RC_ASSERT((reach.at(cell) != emptyTile || map.grid().at(cell) == U'O'));
                for (int number = 0; const Cell crystal : world.coins())
                    RC_ASSERT((!state.taken.testBit(number++) || bound.touches(crystal)));
            }
        }));
    }

    void theSwordReachesThirtyPixels()
    {
        // From 16 px the crystal's near side is at 72: 56 px away, and 28 after seven steps.
        const Map map = adventure({"P *"});
        QVERIFY(!traceOf(map, "6 right\n1 swap\n1 attack\n20").first(top_down::events::coin));
        QVERIFY(traceOf(map, "7 right\n1 swap\n1 attack\n20").first(top_down::events::coin));
        QCOMPARE(verdictOn(adventure({"P O*"})), Verdict::No);
    }

    void wiringIsCheckedAsPythonReadsIt()
    {
        const QByteArray wired = "switches: [{id: a, x: 1, y: 0}]\ngates: [{x: 2, y: 0, open_if: {switch_is_on: a}}]\n";
        const auto codesWith = [&](const char *from, const char *to) {
            return codesOf(adventure({"P^|*"}, QByteArray(wired).replace(from, to)));
        };
        QCOMPARE(codesWith("a", "a"), QStringList());
        QCOMPARE(codesWith("open_if", "open-if"), QStringList{"misspelt-key"});
        QCOMPARE(codesWith("switch_is_on", "switch-is-on"), QStringList{"misspelt-key"});
        QCOMPARE(codesWith("x: 1", "x: '1'"), QStringList{"header-style"});
        QCOMPARE(codesWith(": a", ": no"), QStringList{"header-style"});
        QCOMPARE(codesWith("y: 0}", "y: 0, state: 'on'}"), QStringList{"header-style"});
        QCOMPARE(codesOf(adventure({"P^|*"})), QStringList{"unwired-switch"});
    }

    void oneThatHasLostItsStartDoesNotPassInSilence()
    {
        const auto codesIn = [](const QString &row) {
            return codesOf(recogniseMap(textOf(levelBytes({"xxxxx", row, "xxxxx"})), {}, {}));
        };
        QCOMPARE(codesIn("xSO*x"), QStringList{"no-start"});
        QCOMPARE(codesIn("xS *x"), QStringList{"ambiguous-game"});
        QCOMPARE(codesIn("xS Ex"), QStringList());
        QCOMPARE(codesOf(inProject(level({"xxxxx", "xS *x", "xxxxx"}), "game: platformer")), QStringList());
    }

    void aFormulaKeepsItsLinesWhenAWireComesOrGoes()
    {
        const QByteArray head = "switches:\n  - {id: a, x: 1, y: 0}\n  - {id: b, x: 2, y: 0}\n"
                                "gates:\n  - x: 3\n    y: 0\n    open_if:\n";
        const Map map = adventure({"P^^|*"}, head + "      not:  # why\n        - switch_is_on: a\n");
        const Map wired = connected(map, {{2, 0}, {3, 0}});
        QCOMPARE(
            wired.level.text.bytes(),
            levelBytes(
                {"P^^|*"},
                head
                    + "      and:\n        - not:  # why\n            - switch_is_on: a\n        - switch_is_on: b\n"));
        QCOMPARE(edited(wired, *map.headerFeatures().links->disconnect(wired, {{2, 0}, {3, 0}})).level.text,
                 map.level.text);
    }
};

TILEWRIGHT_SUITE(AdventureTest);

} // namespace tw::test

#include "adventure_test.moc"
