#include "core/catalog.h"
#include "core/games/platformer/sim/behaviour.h"
#include "tests/support/suite.h"

namespace tw::test {

class CarefulRunTest : public QObject
{
    Q_OBJECT

    static Solution careful(const Map &map, const std::optional<Replay> &hint = {})
    {
        return solve(map, {.deadline = QDeadlineTimer::Forever, .extras = Extra::Margin, .hint = hint});
    }

private slots:
    void itFindsTheRoomInOurOwnLevels_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("gates that swap") << "campaign/6-finale.txt";
        QTest::newRow("a roof that looks like a way round the locks") << "workshop/3-keys.txt";
        QTest::newRow("coins that are easily grazed") << "lava-lake.txt";
        QTest::newRow("many tight spots to go round") << "tower.txt";
    }

    void itFindsTheRoomInOurOwnLevels()
    {
        QFETCH(QString, name);
        const Result<Map> map = openMap(sourcePath("maps/" + name), {});
        QVERIFY(map);
        QVERIFY(careful(*map).margin.value().isRoomy());
    }

    void aTightRunThatThereWasNoTimeToBetterHasNoMargin()
    {
        bool hasVerdict = false;
        const Map map = level({"S       E", "===  ===="});
        const Solution solution = solve(map,
                                        {.deadline = QDeadlineTimer::Forever,
                                         .isCancelled = [&] { return hasVerdict; },
                                         .extras = Extra::Margin,
                                         .hint = *Replay::parse(textOf("34 right\n1 right jump\n80 right")),
                                         .onVerdict = [&](const Solution &) { hasVerdict = true; }});
        QCOMPARE(solution.winnable, Verdict::Yes);
        QVERIFY(!solution.margin);
        QVERIFY(careful(map).margin.value().isRoomy());
    }

    void itReliesOnlyOnWhatItMust_data()
    {
        QTest::addColumn<QStringList>("rows");
        QTest::addColumn<QByteArray>("project");
        QTest::addColumn<QString>("words");
        const auto row = [](const char *name, const QStringList &rows, const char *words, const char *project = "") {
            QTest::newRow(name) << rows << QByteArray(project) << QString(words);
        };
        row("slimes in the open", {"S   o    o    o   E", "==================="}, "");
        row("slime in a tunnel", {"xxxxxxxxxx", "xS  o   Ex", "========xx"}, "sword");
        row("high bat", {"      v", "", "", "S           E", "============="}, "");
        row("low bat", {"xxxxxxxxxxxxx", "x     v     x", "xS         Ex", "============="}, "luck");
        row("ferry", {"S          E", "= --→→→→→→ ="}, "platform");
        row("ferry over a floor", {"S          E", "= --→→→→→→ =", "=          =", "============"}, "");
        row("slime as a stepping stone", {"S  o E", "=    ="}, "stomp", "rules: {stomp: true}");
    }

    void itReliesOnlyOnWhatItMust()
    {
        QFETCH(QStringList, rows);
        QFETCH(QByteArray, project);
        QFETCH(QString, words);
        const Map map = inProject(level(rows), project);
        const Solution solution = careful(map);
        QCOMPARE(wordsOf(solution.reliances).join(' '), words);
        for (Replay run = *solution.run; words != u"luck" && run.seed < 8; ++run.seed) {
            const Trace trace = traceOf(map, run);
            QVERIFY(trace.first(events::win) && !trace.first(events::lose));
            QCOMPARE(trace.first(events::sword).has_value(), words == u"sword");
        }
    }

    void aShotAtASwitchIsSaid()
    {
        const Map map =
            level({"xxxxxxxxxxxxxx", "xxx          x", "xE| S        x", "xxxxx£££££££^x", "xxxxxxxxxxxxxx"},
                  "switches: [{x: 12, y: 1, switch_on: [{action: open-gate, x: 2, y: 2}]}]\n");
        QCOMPARE(wordsOf(careful(map).reliances), QStringList{"arrow"});
    }

    void aStrokeLandsWithTheShortestSwordOfRealGames()
    {
        const Map map = level({"xxxxxxxxxx", "xS  o   Ex", "========xx"});
        QVERIFY(traceOf(inProject(map, "physics: {sword: 42}"), *careful(map).run).first(events::win));
    }

    void theTightestSpotIsOneThatCannotBeAvoided()
    {
        // Either gap can be jumped, barely, but a ladder and a bridge lead round the first.
        const QStringList rows{"  L=========           ", "  L                    ", "  L                    ",
                               "  L                    ", "  L                    ", "S L                   E",
                               "======   ========   ==="};
        const Map map = inProject(level(rows), "physics: {run: 4.9}\ntiles: {L: {is: ladder}}");
        const Solution solution = careful(map);
        QVERIFY(!solution.margin->isRoomy());
        QCOMPARE_GE(solution.margin->tightest->column, 16);

        const Solution quick = solve(map, {.deadline = QDeadlineTimer::Forever, .extras = {}});
        QCOMPARE(careful(map, quick.run).margin->tightest, solution.margin->tightest);
    }
};

TILEWRIGHT_SUITE(CarefulRunTest);

} // namespace tw::test

#include "polish_test.moc"
