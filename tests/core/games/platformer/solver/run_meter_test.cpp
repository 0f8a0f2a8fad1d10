#include "core/games/platformer/solver/run_meter.h"
#include "tests/support/suite.h"

namespace tw::test {

class RunMeterTest : public QObject
{
    Q_OBJECT

    static platformer::RunMeter meterOfWalk(const platformer::World &world)
    {
        return platformer::playToWin(world, *Replay::parse(textOf("300 right"))).value().meter;
    }

    /// Its range is three cells.
    static Map levelWithBat(int emptyRows)
    {
        const QStringList rows =
            QStringList{"      v"} + QStringList(emptyRows, "") + QStringList{"S           E", "============="};
        return inProject(level(rows), "tiles: {v: {radius: 192}}");
    }

private slots:
    void theRimOfABatsRangeIsLessRiskyThanItsMiddle()
    {
        const platformer::World middle(levelWithBat(1), 0);
        const platformer::World rim(levelWithBat(2), 0);
        QCOMPARE_GT(meterOfWalk(rim).risk(), 0);
        QCOMPARE_GT(meterOfWalk(middle).risk(), meterOfWalk(rim).risk());
        QVERIFY(meterOfWalk(rim).reliances().testFlag(Reliance::Luck));
    }

    void outsideItsRangeNothingIsLeftToLuck()
    {
        const platformer::World world(levelWithBat(4), 0);
        QCOMPARE(meterOfWalk(world).risk(), 0);
        QVERIFY(!meterOfWalk(world).reliances());
    }
};

TILEWRIGHT_SUITE(RunMeterTest);

} // namespace tw::test

#include "run_meter_test.moc"
