#include "core/level/level.h"
#include "tests/support/suite.h"

#include <QTest>

namespace tw::test {

class LevelTest : public QObject
{
    Q_OBJECT

    /// Two digits and a comma to a cell.
    class Numbers final : public CellSpelling
    {
    public:
        Range rangeOf(const Text &, TextPosition origin, int column) const override
        {
            return {{origin.line, origin.column + 3 * column}, 2};
        }
        int columnAt(const Text &, TextPosition origin, TextPosition place) const override
        {
            return (place.column - origin.column) / 3;
        }
    };

private slots:
    void cellsAndPlacesLeadToEachOtherInAnySpelling()
    {
        Level level{.grid = Grid({4, 2}), .rowOrigins = {{3, 2}, {5, 2}}};
        QCOMPARE(level.placeOf({3, 1}).text, (TextPosition{5, 5}));
        level.spelling = std::make_shared<Numbers>();
        QCOMPARE(level.placeOf({3, 1}).text, (TextPosition{5, 11}));
        QCOMPARE(level.rangeOf({3, 1}).length, 2);
        QCOMPARE(level.cellAt({5, 12}), (Cell{3, 1}));
        QCOMPARE(level.cellAt({3, 99}), (Cell{3, 0}));
        QVERIFY(!level.cellAt({4, 2}));
    }

    void rowsArePaddedUnlessMostStopShort()
    {
        QVERIFY(level({"S  ", "*  ", "=", "==="}).level.hasPaddedRows());
        QVERIFY(!level({"S  ", "*", "=", "==="}).level.hasPaddedRows());
    }

    void aLevelIsTheSameByAnyPathToIt()
    {
        const Folder folder;
        const QString path = folder.write("maps/a.txt", levelBytes({"S"}));
        QCOMPARE(folder.open("maps/../maps/a.txt").id(), LevelId(path));
        QVERIFY(LevelId(folder.filePath("a.js#maps[1]")) != LevelId(folder.filePath("a.js")));
        QVERIFY(level({"S"}).id().isNull());
    }
};

TILEWRIGHT_SUITE(LevelTest);

} // namespace tw::test

#include "level_test.moc"
