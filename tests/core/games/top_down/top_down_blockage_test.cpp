#include "core/catalog.h"
#include "tests/support/suite.h"

namespace tw::test {

class TopDownBlockageTest : public QObject
{
    Q_OBJECT

    static QPoint blockageIn(MapType type, const QStringList &rows, const QByteArray &project = {})
    {
        const Map map = mapOf(type, type.format->compose(Grid::fromStrings(rows)));
        return solve(project.isEmpty() ? map : inProject(map, project), {QDeadlineTimer::Forever})
            .blockedAt.value()
            .toPoint();
    }

private slots:
    void aHoleInADoorwayIsTheCauseRatherThanTheWallBesideIt()
    {
        QCOMPARE(blockageIn(typeWithKey("adventure"),
                            {"xxxxxxxxxxx", "xP  x   * x", "x   x     x", "x   O     x", "xxxxxxxxxxx"}),
                 QPoint(4, 3));
    }

    void aLockLeadsToWhatBarsItsKey()
    {
        QCOMPARE(blockageIn(typeWithSuffix("a.ber"), {"11111111111", "1K010P0DCE1", "11111111111"},
                            "tiles: {K: {is: key}, D: {is: lock}}"),
                 QPoint(3, 1));
    }
};

TILEWRIGHT_SUITE(TopDownBlockageTest);

} // namespace tw::test

#include "top_down_blockage_test.moc"
