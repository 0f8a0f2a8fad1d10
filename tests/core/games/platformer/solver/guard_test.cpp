#include "core/games/platformer/solver/guard.h"
#include "tests/support/suite.h"

namespace tw::test {

class GuardTest : public QObject
{
    Q_OBJECT

    static Replay guardedRun(const Map &map, const QByteArray &inputs)
    {
        const platformer::World world(map, 0);
        const platformer::PlayedRun run = playToWin(world, *Replay::parse(textOf(inputs))).value();
        return guarded(world, run, map.settings.controls, {QDeadlineTimer::Forever}).inputs;
    }

    static int winsInAHundredSeeds(const Map &map, const Replay &run)
    {
        int wins = 0;
        for (Seed seed = 1; seed <= 100; ++seed)
            wins += int(playToWin(platformer::World(map, seed), run).has_value());
        return wins;
    }

    static qsizetype ticksOfAttack(const Replay &run)
    {
        return std::ranges::count_if(run.inputs(), [](Input input) { return input.holds(Button::Attack); });
    }

private slots:
    void aRunPastBatsWinsWithMostSeeds()
    {
        const Map map =
            inProject(level({"       v   v", "S                E", "=================="}), "physics: {engine: arcade}");
        const Replay run = solve(map, {.deadline = QDeadlineTimer::Forever, .extras = Extra::Margin}).run.value();
        Replay unarmed;
        for (const Input input : run.inputs())
            unarmed.append({input.buttons & ~Buttons(Button::Attack)});
        QVERIFY(winsInAHundredSeeds(map, unarmed) < 65);
        QVERIFY(winsInAHundredSeeds(map, run) > 90);
    }

    void aSlimeThatIsOutOfStepIsStruckToo()
    {
        const Map map = level({"S         o    E", "========x======="});
        const Replay plain = solve(inProject(map, "rules: {weapons: false}"),
                                   {.deadline = QDeadlineTimer::Forever, .extras = Extra::Margin})
                                 .run.value();
        const Replay run = guardedRun(map, plain.toBytes());
        int plainLosses = 0;
        int guardedLosses = 0;
        for (int tenths = 2; tenths <= 18; ++tenths) {
            const platformer::World world(inProject(map, "physics: {slime: " + QByteArray::number(tenths / 10.0) + '}'),
                                          0);
            plainLosses += int(!playToWin(world, plain));
            guardedLosses += int(!playToWin(world, run));
        }
        QVERIFY(plainLosses > 2);
        QVERIFY(guardedLosses <= plainLosses / 3);
    }

    void aRunThatKeepsAwayGetsNoStroke()
    {
        const Map map = level({"   v", "", "", "", "S      E", "========"});
        QCOMPARE(ticksOfAttack(guardedRun(map, "99 right")), 0);
    }

    void noStrokeFlipsASwitch()
    {
        const Map map = connected(level({"    v", "", "S  ^ ^    E|", "============"}), {{3, 2}, {11, 2}});
        const Replay run = guardedRun(inProject(map, "tiles: {v: {radius: 160}}"), "150 right");
        QVERIFY(ticksOfAttack(run) > 0);
        QVERIFY(!traceOf(map, run).first(events::switchFlip));
    }

    void aStrokeIsHeldOnlyForAsLongAsItSweeps()
    {
        const Map map = level({"      v", "", "S           E", "============="});
        for (const int sweep : {1, 4}) {
            const QByteArray project =
                "tiles: {v: {radius: 160}}\ncontrols: {sword-hold: 6, sword-sweep: " + QByteArray::number(sweep) + '}';
            int held = 0;
            int longest = 0;
            for (const Input input : guardedRun(inProject(map, project), "170 right").inputs()) {
                held = input.holds(Button::Attack) ? held + 1 : 0;
                longest = std::max(longest, held);
            }
            QCOMPARE(longest, sweep);
        }
    }
};

TILEWRIGHT_SUITE(GuardTest);

} // namespace tw::test

#include "guard_test.moc"
