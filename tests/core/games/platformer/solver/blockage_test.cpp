#include "tests/support/suite.h"

namespace tw::test {

class BlockageTest : public QObject
{
    Q_OBJECT

private slots:
    void itIsWhatADesignerWouldPointAt_data()
    {
        QTest::addColumn<QStringList>("rows");
        QTest::addColumn<QPoint>("cause");
        QTest::newRow("gap") << QStringList{"S   *       *     E", "======     ========"} << QPoint(8, 1);
        QTest::newRow("wall") << QStringList{"xxxxxxxxxxxx", "x    x     x", "xS   x * * E", "============"}
                              << QPoint(5, 2);
        QTest::newRow("spikes") << QStringList{"xxxxxxxxxxxxxxx", "xS     HH  * Ex", "==============="} << QPoint(7, 1);
        QTest::newRow("the first of two") << QStringList{"S               E", "===     ===     ="} << QPoint(5, 1);
        QTest::newRow("plugged ladder") << QStringList{"xxxxxxxxx", "xE     Lx", "x======Lx", "xxxxxxxxx",
                                                       "x      Lx", "xS     Lx", "========="}
                                        << QPoint(7, 3);
        QTest::newRow("way to the key") << QStringList{"xxxxxxxxxxxxxxx", "xk  x     S DEx", "==============="}
                                        << QPoint(4, 1);
        QTest::newRow("lock with no key") << QStringList{"xxxxxxxx", "xS  D Ex", "========"} << QPoint(4, 1);
    }

    void itIsWhatADesignerWouldPointAt()
    {
        QFETCH(QStringList, rows);
        QFETCH(QPoint, cause);
        const Map map =
            inProject(level(rows), "tiles: {H: {is: hazard}, L: {is: ladder}, k: {is: key}, D: {is: lock}}");
        const Solution solution = solve(map, {QDeadlineTimer::Forever});
        QCOMPARE(solution.blockedAt.value().toPoint(), cause);
        QVERIFY(solution.reach.at(map.grid().find(U'S').first()) != emptyTile);
    }

    void behindAGateItIsWhatBarsTheSwitch()
    {
        const Map map = level({"xxxxxxxxxxxxxxx", "x^  x     S |Ex", "==============="},
                              "switches: [{x: 1, y: 1, switch_on: [{action: open_gate, x: 12, y: 1}]}]\n");
        QCOMPARE(solve(map, {QDeadlineTimer::Forever}).blockedAt.value().toPoint(), QPoint(4, 1));
    }

    void onlyAProvedLossHasOne()
    {
        QVERIFY(!solve(level({"S E", "==="}), {QDeadlineTimer::Forever}).blockedAt);
        QVERIFY(!solve(level({"S", "="}), {QDeadlineTimer::Forever}).blockedAt);
        QVERIFY(!solve(inProject(level({"S      E", "=      ="}), "guessed: [physics]"), {QDeadlineTimer::Forever})
                     .blockedAt);
    }
};

TILEWRIGHT_SUITE(BlockageTest);

} // namespace tw::test

#include "blockage_test.moc"
