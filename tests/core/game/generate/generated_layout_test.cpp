#include "core/catalog.h"
#include "tests/support/suite.h"

namespace tw::test {

class GeneratedLayoutTest : public QObject
{
    Q_OBJECT

    static bool isOpen(const Map &map, Cell cell) { return map.grid().at(cell) != map.grid().at({0, 0}); }

    /// A tree has one link fewer than it has cells.
    static int loopsOf(const Map &map)
    {
        int loops = 1;
        map.grid().forEachTile([&](Cell cell, Tile) {
            if (isOpen(map, cell))
                loops += int(isOpen(map, cell + Cell{1, 0})) + int(isOpen(map, cell + Cell{0, 1})) - 1;
        });
        return loops;
    }

private slots:
    void layoutsPassAndAreSolved_data()
    {
        QTest::addColumn<QString>("name");
        for (const char *name : {"a.lay", "a.map", "a.ber", "a.cub"})
            QTest::newRow(name) << name;
    }

    void layoutsPassAndAreSolved()
    {
        QFETCH(QString, name);
        for (int seed = 0; seed < 120; ++seed) {
            const QSize size(5 + seed % 16, 5 + seed / 9);
            const Map map = newMap(typeWithSuffix(name), size, {}, {}, Seed(seed));
            const QByteArray shown = map.level.text.bytes();
            QCOMPARE(map.grid().size(), size);
            QVERIFY2(codesOf(map).isEmpty(), shown);
            QVERIFY2(loopsOf(map) > 0, shown);
            QVERIFY2(!map.game->hasGoal || solve(map, {QDeadlineTimer(20'000)}).winnable == Verdict::Yes, shown);
        }
    }

    void theGhostMazeIsSymmetric()
    {
        for (const int width : {19, 20, 21}) {
            const Map map = newMap(typeWithKey("ghost-maze"), {width, 15}, {}, {}, 3);
            map.grid().forEachTile([&](Cell cell, Tile) {
                QCOMPARE(isOpen(map, cell), isOpen(map, {width - 1 - cell.column, cell.row}));
            });
        }
    }

    void theSeedDecides()
    {
        const auto rows = [](Seed seed) { return rowsOf(newMap(typeWithSuffix("a.ber"), {15, 9}, {}, {}, seed)); };
        QCOMPARE(rows(1), rows(1));
        QVERIFY(rows(1) != rows(2));
    }
};

TILEWRIGHT_SUITE(GeneratedLayoutTest);

} // namespace tw::test

#include "generated_layout_test.moc"
