#include "core/catalog.h"
#include "core/project/draft/draft.h"
#include "tests/support/suite.h"

namespace tw::test {

class EnemiesTest : public QObject
{
    Q_OBJECT

    static Map ber(const QStringList &rows)
    {
        return inProject(mapOf(typeWithSuffix("a.ber"), Text::fromLines(rows)),
                         "game: grid\ntiles: {X: {is: walker}, L: {is: walker, first: left}, H: {is: chaser}}\n");
    }

private slots:
    void aWalkerTurnsOnlyAtWhatIsSolid()
    {
        const Trace trace = traceOf(ber({"11111", "1XCE1", "11111", "1P001", "11111"}), "80\n");
        QList<qreal> columns;
        for (const Tick tick : {15, 16, 32, 48, 64, 80})
            columns.append(trace.positions[tick].monsters.first().x());
        QCOMPARE(columns, (QList<qreal>{1, 2, 3, 2, 1, 2}));
    }

    void swappingCellsLoses()
    {
        QCOMPARE(traceOf(ber({"111111", "1PLCE1", "111111"}), "15\n1 right\n").first(events::lose), 16);
        QCOMPARE(traceOf(ber({"1111111", "1PX0CE1", "1111111"}), "15\n1 right\n").first(events::lose), std::nullopt);
    }

    void aChaserTakesTheShortestWay()
    {
        const Map map = ber({"11111", "1P1H1", "1C0E1", "11111"});
        QCOMPARE(traceOf(map, "100\n").first(events::lose), 4 * 16);
        QCOMPARE(map.game->guides->overlay(map).marks.first().points.size(), 5);
    }

    void theSolverWaitsForAnEnemy()
    {
        const Map map = ber({"1111111111", "1P11111111", "10000L00C1", "11101111E1", "1111111111"});
        const Solution solution = solve(map, {QDeadlineTimer(20'000)});
        QCOMPARE(solution.winnable, Verdict::Yes);
        QCOMPARE(traceOf(map, *solution.run).happenings(), (QStringList{"coin", "win"}));
    }

    void enemiesProveNothing()
    {
        const Map map = ber({"1111111", "1P0H0C1", "11111E1", "1111111"});
        QCOMPARE(codesOf(map), QStringList());
        QCOMPARE(solve(map, {QDeadlineTimer(20'000)}).winnable, Verdict::Unknown);
    }

    void anUnknownLetterIsDraftedAsAnEnemy()
    {
        const Folder folder;
        folder.write("maps/a.ber", "111111\n1PMCE1\n111111\n");
        const ProjectDraft draft = ProjectDraft::of(folder.path());
        QCOMPARE(draft.tiles.size(), 1);
        QCOMPARE(draft.tiles.first().behaviour, "walker");
        QVERIFY(draft.tiles.first().isGuess);
    }
};

TILEWRIGHT_SUITE(EnemiesTest);

} // namespace tw::test

#include "enemies_test.moc"
