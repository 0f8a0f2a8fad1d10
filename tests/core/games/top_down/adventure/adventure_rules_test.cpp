#include "core/catalog.h"
#include "core/game/play/random.h"
#include "tests/support/suite.h"

namespace tw::test {

class AdventureRulesTest : public QObject
{
    Q_OBJECT

    static constexpr auto project =
        "game: adventure\ntiles: {E: {is: exit}, T: {is: portal}, k: {is: key}, L: {is: lock}, "
        "h: {is: hazard}, w: {like: s, speed: 1.5}, n: {is: wall, box: [16, 0, 32, 32]}}\n";

    static QByteArray roomBytes(QStringList rows, const QByteArray &header = {})
    {
        const QString hedge(rows.first().size() + 2, 'x');
        for (QString &row : rows)
            row = 'x' + row + 'x';
        return levelBytes(QStringList{hedge} + rows + QStringList{hedge}, header);
    }

    static Map room(const QStringList &rows, const QByteArray &settings = {})
    {
        return inProject(mapOf(typeWithKey("adventure"), textOf(roomBytes(rows))), project + settings);
    }

    static Solution solved(const Map &map, int milliseconds = 20'000)
    {
        return solve(map, {QDeadlineTimer(milliseconds)});
    }

private slots:
    void levelsAreDecided_data()
    {
        QTest::addColumn<QStringList>("rows");
        QTest::addColumn<QByteArray>("settings");
        QTest::addColumn<bool>("isWinnable");
        for (const QByteArray speed : {"", "physics: {run: 5.5}\n"}) {
            const auto row = [&](const char *name, const QStringList &rows, bool isWinnable,
                                 const QByteArray &rules = {}) {
                QTest::addRow("%s %s", name, speed.trimmed().constData()) << rows << speed + rules << isWinnable;
            };
            row("an exit", {"P  E"}, true);
            row("an exit that is walled in", {"P* x E"}, false);
            row("an exit behind a corner", {"P x", " xE"}, false);
            row("a crystal that is not needed", {"P E x *"}, true);
            row("a crystal that is", {"P E x *"}, false, "rules: {exit-needs: all-coins}\n");
            row("a portal", {"P T xx T *"}, true);
            row("a key", {"k P L  *"}, true);
            row("a key behind its lock", {"P L  k *"}, false);
            row("a hazard across the way", {"P h  E"}, false);
            row("a winding way", {"P x   ", "x x x ", "x   xE"}, true, "rules: {corners: slide}\n");
        }
    }

    void levelsAreDecided()
    {
        QFETCH(QStringList, rows);
        QFETCH(QByteArray, settings);
        QFETCH(bool, isWinnable);
        const Map map = room(rows, settings);
        QCOMPARE(map.settings.mistakes.size(), 0);
        const Solution solution = solved(map);
        QCOMPARE(solution.winnable, isWinnable ? Verdict::Yes : Verdict::No);
        QVERIFY(isWinnable ? traceOf(map, *solution.run).first(events::win).has_value()
                           : solution.blockedAt.has_value());
    }

    /// Whatever random play wins is never proved impossible, at any speed and with any body.
    void proofsAgreeWithPlay()
    {
        Random random(7);
        int wins = 0;
        for (int round = 0; round < 40; ++round) {
            QStringList rows(3);
            for (int cell = 0; cell < 15; ++cell)
                rows[cell / 5] += QStringView(u"    xxOhnLk")[random.below(11)];
            rows[0][0] = 'P';
            rows[2][4] = 'E';
            const QByteArray speed = QByteArray::number(2 + random.below(12));
            const Map map = room(rows, "physics: {run: " + speed + "}\nrules: {corners: slide}\n");
            Replay run;
            while (run.inputs().size() < 4000)
                run.append({Buttons(random.below(16))}, 1 + random.below(20));
            if (traceOf(map, run).first(events::win)) {
                ++wins;
                QVERIFY2(solved(map, 200).winnable != Verdict::No, qPrintable(rows.join('|') + speed));
            }
        }
        QVERIFY(wins >= 3);
    }

    void crystalsDoNotWinBesideAnExit()
    {
        QCOMPARE(traceOf(room({"P*  E"}), "12 right\n").happenings(), QStringList{"coin"});
        QCOMPARE(traceOf(room({"P*  E"}), "40 right\n").happenings(), (QStringList{"coin", "win"}));
    }

    void speedsAndBoxesAreTheProjects()
    {
        QCOMPARE(traceOf(room({"P    *"}, "physics: {run: 2.5}\n"), "4 right\n").positions.last().player,
                 QPointF(58, 48));
        QCOMPARE(traceOf(room({"Pxw   *"}), "4\n").positions.last().monsters.first(), QPointF(112 + 6, 48));
        QCOMPARE(traceOf(room({"P n *"}, "physics: {run: 7}\n"), "30 right\n").positions.last().player,
                 QPointF(112 - 12, 48));
    }

    void thePlayerSlidesRoundACornerOnlyIfAsked()
    {
        const QStringList rows{"P  *", " x  "};
        const QByteArray inputs = "2 down\n12 right\n";
        QCOMPARE(traceOf(room(rows), inputs).positions.last().player, QPointF(52, 72));
        QCOMPARE(traceOf(room(rows, "rules: {corners: slide}\n"), inputs).positions.last().player, QPointF(88, 80));
    }

    void theNextMapIsFollowed()
    {
        const Folder folder;
        folder.write("tilewright.yaml", project);
        folder.write("one.txt", roomBytes({"PE"}, "next_map: two.txt\n"));
        folder.write("two.txt", roomBytes({"P*"}));
        QCOMPARE(traceOf(folder.open("one.txt"), "30 right\n").happenings(), (QStringList{"next-map", "coin", "win"}));
    }

    void aProjectsOwnWayOfWritingIsNoMistake()
    {
        const auto withTerms = [](int count, const QByteArray &link) {
            const QByteArray terms = QByteArrayList(count, "{switch_is_on: a}").join(", ");
            return roomBytes({"P^|*"},
                             link + ": one.txt\nswitches: [{id: a, x: 2, y: 1}]\ngates: [{x: 3, y: 1, open_if: {or: ["
                                 + terms + "]}}]\n");
        };
        const Folder folder;
        folder.write("one.txt", withTerms(3, "next_map"));
        folder.write("two.txt", withTerms(3, "next_map"));
        QCOMPARE(codesOf(folder.open("one.txt")), QStringList());
        folder.write("two.txt", withTerms(2, "next-map"));
        QCOMPARE(codesOf(folder.open("one.txt")), (QStringList{"misspelt-key", "header-style"}));
    }

    void tilesThatTheGameLacksAreUnknown()
    {
        const Map map = room({"P B *"}, "without: Bm\n");
        QVERIFY(!map.tiles().find(U'm') && map.tiles().find(U'b'));
        QCOMPARE(codesOf(map), QStringList{"unknown-tile"});
    }
};

TILEWRIGHT_SUITE(AdventureRulesTest);

} // namespace tw::test

#include "adventure_rules_test.moc"
