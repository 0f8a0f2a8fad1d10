#include "core/catalog.h"
#include "core/conversion.h"
#include "core/formats/bit_rows/bit_rows.h"
#include "core/games/maze/conversion.h"
#include "core/games/maze/ghost/ghost_maze.h"
#include "core/games/maze/ghost/targeting.h"
#include "core/games/maze/maze_session.h"
#include "tests/support/suite.h"

namespace tw::test {

class GhostMazeTest : public QObject
{
    Q_OBJECT

    static QString spriteOfFirstGhost(const Run &run) { return run.session().scene({}).actors.at(1).sprite; }

    /// A straight corridor, with a walled-off dot so that the level never ends.
    static Map corridor(const QString &cells)
    {
        return ghostMap({QString(cells.size() + 4, '%'), '%' + cells + "%.%", QString(cells.size() + 4, '%')});
    }

private slots:
    void ghostsChooseAsInTheWorkedExamples()
    {
        using namespace maze;
        const Board board(shipped("ghost/calculator.lay").grid(), 18, ghostLegend);
        const QStringList ways{"left", "up", "down", "right"};
        const auto examples = tableOf(sourcePath("tests/data/ghost-targets.tsv"));
        QCOMPARE(examples.size(), 6);
        for (const auto &row : examples) {
            const auto cell = [&](const QString &name) {
                return Cell{row[name + "_col"].toInt(), row[name + "_row"].toInt()};
            };
            const auto way = [&](const QString &name) { return Direction(ways.indexOf(row[name])); };
            const auto character = Character(QStringList{"Blinky", "Pinky", "Inky", "Clyde"}.indexOf(row["ghost"]));
            const Cell target =
                chaseTarget(character, cell("ghost"), {{18, 22}, cell("pac"), way("pac_facing"), cell("blinky")});
            QCOMPARE(target, cell("target"));
            QCOMPARE(towards(board, cell("ghost"), way("ghost_facing"), target), way("chosen"));
        }
        QCOMPARE(chaseTarget(Character::Cyan, {}, {{18, 22}, {16, 20}, Direction::Down, {1, 1}}), (Cell{16, 21}));
    }

    void aHeroInTheCutPartIsSolvedFromWhereThePlayerWouldPlay()
    {
        const Map map = ghostMap({"%%%%", "% .%P", "%%%%"});
        QCOMPARE(traceOf(map, "1").positions.first().player, QPointF(1, 1));
        QCOMPARE(solve(map, {QDeadlineTimer::Forever}).winnable, Verdict::Yes);
    }

    void theCalculatorsMazeHasItsFigures()
    {
        const Map map = shipped("ghost/calculator.lay");
        QCOMPARE(map.grid().size(), QSize(18, 22));
        QCOMPARE(map.grid().find(U'.').size(), 141);
        QCOMPARE(map.grid().find(U'o').size(), 4);
        QCOMPARE(map.grid().find(U'P'), (QList<Cell>{{9, 16}}));
        const Trace trace = traceOf(map, "302");
        QCOMPARE(trace.positions[8].player, QPointF(8, 16));
    }

    void thePlayerGlidesAtSevenAndAHalfCellsASecondAndRemembersTurns()
    {
        QCOMPARE(traceOf(corridor("P          "), "1 right\n59").positions.last().player, QPointF(8.5, 1));
        QCOMPARE(traceOf(corridor("P          "), "4 right\n1 left").positions.last().player, QPointF(1.375, 1));
        QCOMPARE(traceOf(ghostMap({"%%%%%", "%P  %", "%% %%", "%% %.", "%%%%%"}), "1 right\n1 down\n60")
                     .positions.last()
                     .player,
                 QPointF(2, 3));
    }

    void openEndsWrap() { QCOMPARE(traceOf(ghostMap({"%%%%%", "P%%._", "%%%%%"}), "16 left").first(events::win), 16); }

    void ghostsLeaveTheHouseInTurn()
    {
        const Trace trace = traceOf(ghostMap({QString(90, '%'), "%P" + QString(87, ' ') + '%', QString(90, '%'),
                                              QString(84, '%') + ".GGGG%", QString(90, '%')}),
                                    "500");
        for (int ghost = 0, release = 0; ghost < 4; ++ghost, release += 150) {
            QCOMPARE(trace.positions[release].monsters[ghost], QPointF(85 + ghost, 3));
            QCOMPARE(trace.positions[release + 1].monsters[ghost], QPointF(85 + ghost - 15.0 / 128, 1));
        }
    }

    void threeLivesEndWithinSixTenthsOfACell()
    {
        const Trace trace = traceOf(corridor("P G"), "600");
        QCOMPARE(trace.happenings(), (QStringList{"lose", "lose", "lose", "game-over"}));
        QCOMPARE(trace.first(events::lose), 12);
        QCOMPARE(trace.positions[13].monsters.first(), QPointF(3, 1));
    }

    void frightIsSlowLastsEightAndAHalfSecondsAndEndsInWhite()
    {
        Run run = *Run::begin(corridor("oP" + QString(40, ' ') + '1' + QString(80, ' ')));
        QHash<QString, int> ticks;
        for (int tick = 1; tick <= 600; ++tick) {
            const qreal before = run.session().positions().monsters.first().x();
            run.step({});
            ++ticks[spriteOfFirstGhost(run)];
            if (tick == 100)
                QCOMPARE(run.session().positions().monsters.first().x() - before, 10.0 / 128);
        }
        // It is frightened as it moves on the tick of the power dot, and on 509 more.
        QCOMPARE(ticks["ghost-frightened"] + ticks["ghost-warning"], 509);
        QCOMPARE(ticks["ghost-warning"], 120);
    }

    void eatingEveryGhostEarnsTheBonusAndALife()
    {
        // The player follows them into a dead end, where they turn back to meet the player.
        const Trace trace = traceOf(corridor("P.o" + QString(14, ' ') + "1111"), "1 right\n158");
        QCOMPARE(trace.happenings().join(' ').left(19), "kill kill kill kill");
        QCOMPARE(trace.tally.score, 10 + 50 + 200 + 400 + 800 + 1600 + 12'000);
        QVERIFY(trace.first(events::extraLife));
    }

    void anEatenGhostRestsHarmlessForTwoSeconds()
    {
        const Trace trace = traceOf(corridor("1 oP"), "200");
        QCOMPARE(*trace.first(events::lose) - *trace.first(events::kill), 2 * ticksPerSecond + 1);
    }

    void aPowerDotFrightensWaitingGhostsToo()
    {
        QCOMPARE(traceOf(corridor("234 oP"), "60").happenings(), QStringList(3, "kill"));
    }

    void aCaptureLayoutIsNamed() { QVERIFY(messagesOf(ghostMap({"%1.2%"})).contains("capture-the-flag")); }

    void scatterFollowsTheArcadesSchedule()
    {
        QList<int> changes;
        for (Tick tick = 1; tick < 200 * ticksPerSecond; ++tick) {
            if (maze::phaseAt(tick) != maze::phaseAt(tick - 1))
                changes.append(tick / ticksPerSecond);
        }
        QCOMPARE(changes, (QList{7, 27, 34, 54, 59, 79, 84}));
        const Map map = shipped("ghost/calculator.lay");
        QVERIFY(traceOf(map, "90", {{.options = {{"scatter", 1}}}}).positions.last().monsters
                != traceOf(map, "90").positions.last().monsters);
    }

    void layoutsAreReadAsBerkeleysLoaderReadsThem()
    {
        const Map map = ghostMap({"  %%%%  ", "", "%P.%..", "%%?"});
        QCOMPARE(rowsOf(map), (QStringList{"%%%%", "%P.%..", "%%?"}));
        QCOMPARE(codesOf(map), (QStringList{"ragged-row", "unknown-tile"}));
        QCOMPARE(traceOf(map, "9 right").happenings(), QStringList{"win"});
        QCOMPARE(edited(ghostMap({"%%%", "%P%"}), {{{{0, 1}}, {{2, 1}}}}).level.text.bytes(), "%%%\n_P_\n");
    }

    void dotsAreCheckedFilledAndSolvedByConnectivity()
    {
        const Map map = corridor("P  ");
        QCOMPARE(codesOf(map), QStringList{"unreachable-dot"});
        QCOMPARE(solve(map, {}).winnable, Verdict::No);
        QCOMPARE(rowsOf(edited(map, *map.game->commands.first().plan(map)))[1], "%P..%.%");
        QCOMPARE(codesOf(ghostMap({"%P%"})), QStringList{"no-dots"});
        QVERIFY(solve(shipped("ghost/lantern.lay"), {}).explanation.toString().contains("monsters are left out"));
    }

    void bitRowsAreParsedAndReplacedInPlace()
    {
        constexpr BitRowTiles tiles{U'%', U'.', U'o'};
        const QByteArray game = "import os # bits = 9\n'''\nterrain = (1,)\n'''\nbits = 4\r\nterrain = (15, # top\n "
                                "0b1001, 0xf, 0)\npacgommes=[0,6]\nos.remove('\xe9')";
        Grid grid = *readBitRows(game, tiles);
        QVERIFY(grid == Grid::fromStrings({"%%%%", "%..%", "%%%%"}));
        grid.set({1, 1}, U'%');
        QCOMPARE(*maze::exportBitRows(grid, game),
                 "import os # bits = 9\n'''\nterrain = (1,)\n'''\nbits = 4\r\nterrain = "
                 "(15,13,15)\npacgommes=[0,2,0]\nos.remove('\xe9')");
        QVERIFY(!maze::exportBitRows(grid, "print(1)"));
        QVERIFY(!readBitRows("bits = 2\nterrain = [4]", tiles));

        const Grid wide = Grid::fromStrings({'%' + QString(98, '.') + 'o'});
        QVERIFY(*readBitRows(*writeBitRows(wide, tiles, std::nullopt), tiles) == wide);
    }

    void aRoundTripKeepsTheDotUnderTheHero()
    {
        const Folder folder;
        const QByteArray game = "bits = 3\nterrain = [0]\npacgommes = [7]\n";
        const QString path = folder.write("game.py", game);
        QCOMPARE(exportMap(importMap(path, {})->map, path)->bytes, game);
    }

    void importedBitRowsGetTheirStarts()
    {
        const Map original = shipped("ghost/calculator.lay");
        Grid bare = original.grid();
        bare.set({9, 16}, U'.');
        QCOMPARE(rowsOf(maze::importBitRows(*maze::exportBitRows(bare, std::nullopt), typeWithKey("ghost-maze"))->map),
                 rowsOf(original));
    }
};

TILEWRIGHT_SUITE(GhostMazeTest);

} // namespace tw::test

#include "ghost_test.moc"
