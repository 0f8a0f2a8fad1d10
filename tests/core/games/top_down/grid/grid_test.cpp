#include "core/catalog.h"
#include "core/conversion.h"
#include "core/project/draft/draft.h"
#include "core/verdict.h"
#include "tests/support/arbitrary.h"
#include "tests/support/suite.h"

#include <QTest>

#include <rapidcheck.h>

namespace tw::test {

class GridTest : public QObject
{
    Q_OBJECT

    static constexpr auto cubSettings = "NO a\nSO a\nWE a\nEA a\n\nF 1, 2,3\nC 0,0,255\n\n";

    static Map ber(const QByteArray &bytes) { return mapOf(typeWithSuffix("a.ber"), textOf(bytes)); }
    static Map cub(const QByteArray &bytes) { return mapOf(typeWithSuffix("a.cub"), textOf(bytes)); }

private slots:
    void berMapsAreChecked_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QStringList>("codes");
        const auto row = [](const char *name, const QByteArray &bytes, const QStringList &codes) {
            QTest::newRow(name) << bytes << codes;
        };
        row("as saved on Windows", "11111\r\n1PCE1\r\n11111\r\n\r\n \r\n", {});
        row("no final newline", "11111\n1PCE1\n11111", {});
        row("a leak", "11111\n1PCE0\n11111\n", {"not-enclosed"});
        row("a blank line", "11111\n\n1PCE1\n11111\n", {"ragged-row"});
        row("a space at the end", "11111\n1PCE1 \n11111\n", {"ragged-row"});
        row("a space inside", "111111\n1P CE1\n111111\n", {"unknown-tile"});
        row("walled off", "111111\n1PE1C1\n111111\n", {"unreachable-tile"});
        row("behind the exit", "11111\n1PEC1\n11111\n", {"coin-behind-exit"});
        row("a blank first line", "\n11111\n1PCE1\n11111\n", {"leading-blank-line"});
        row("a space after every row", "11111 \n1PCE1 \n11111 \n", {"trailing-space"});
        row("no coin", "11111\n1P0E1\n11111\n", {"tile-count"});
    }

    void berMapsAreChecked()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QStringList, codes);
        QCOMPARE(codesOf(ber(bytes)), codes);
    }

    void erasingAndGrowingWriteFloor()
    {
        const Map map =
            edited(ber("11111\n1PCE1\n11111\n"), {.spans = {{{2, 1}, 1, emptyTile}}, .reshape = Reshape{{6, 3}}});
        QCOMPARE(map.level.text.bytes(), "111110\n1P0E10\n111110\n");
    }

    void aHeldDirectionStepsEveryEightTicks()
    {
        const Trace trace = traceOf(ber("111111\n1PE0C1\n111111\n"), "17 right\n17 left");
        QCOMPARE(trace.happenings(), (QStringList{"coin", "win"}));
        QCOMPARE(trace.first(events::win), 26);
    }

    void cubSettingsAreCheckedAndEdited()
    {
        const QByteArray rows = " 111\n11N1\n1001\n1111\n";
        QCOMPARE(codesOf(cub(cubSettings + rows)), QStringList());

        QCOMPARE(codesOf(cub(cubSettings + QByteArray(rows).replace("1001", "1000"))), QStringList{"not-enclosed"});
        for (const QByteArray &bad :
             {QByteArray(cubSettings).replace("255", "256") + rows, "F 0,0,0\n" + (cubSettings + rows),
              QByteArray(cubSettings).replace("NO a\n", "") + rows + "NO a\n"})
            QCOMPARE(codesOf(cub(bad)), QStringList{"bad-header"});
        QCOMPARE(withProperty(cub(cubSettings + rows), {}, "F", "9,9,9").level.text.bytes(),
                 QByteArray(cubSettings).replace("1, 2,3", "9,9,9") + rows);
    }

    void aStartThatIsMovedLeavesFloor()
    {
        const Map moved = edited(cub(cubSettings + QByteArray("1111\n1N01\n1111\n")), {{{{2, 1}, 1, U'E'}}});
        QCOMPARE(moved.level.text.bytes(), cubSettings + QByteArray("1111\n10E1\n1111\n"));
    }

    void onlyAProjectFileClaimsBareRows()
    {
        const Folder folder;
        folder.write("levels/a.txt", "------\nM----F\nXX--XX\n");
        QVERIFY(mayBeOwnGrid(folder.open("levels/a.txt")));
        QVERIFY(!mayBeOwnGrid(*openMap(folder.write("notes.txt", "Dear reader,\nhello to you all.\n"), {})));

        const QByteArray draft = ProjectDraft::of(folder.path()).toText().bytes();
        folder.write("tilewright.yaml", draft);
        QVERIFY(projectMistakes(folder.open("levels/a.txt")).isEmpty());
        QCOMPARE(solve(folder.open("levels/a.txt"), {QDeadlineTimer::Forever}).problem, codes::noStart);
        QVERIFY(folder.open("notes.txt").level.refusal);

        folder.write("tilewright.yaml",
                     QByteArray(draft)
                         .replace("X: {is: unknown", "X: {is: wall")
                         .replace("M: {is: unknown", "M: {is: start")
                         .replace("F: {is: unknown", "F: {is: exit"));
        const Map map = folder.open("levels/a.txt");
        QCOMPARE(solve(map, {QDeadlineTimer::Forever}).winnable, Verdict::Yes);
        QCOMPARE(edited(map, {{{{1, 2}, 1, emptyTile}}}).level.text.line(2), "X---XX");
        QVERIFY(exportMap(map, "a.ber").failure().toString().contains("another game"));
    }

    void theSolverAlwaysDecidesAndIsNeverWrong()
    {
        QVERIFY(rc::check([] {
            QStringList rows = anyRows("0000111CEkLG", {7, 4});
            for (QString &row : rows)
                row = row.replace('S', 'P').replace('=', '1').leftJustified(7, '0')
                    + QString(anyOf(0, 1) == 0 ? "T" : "1");
            const Map map = inProject(ber(rows.join('\n').toUtf8()),
                                      "tiles: {k: {is: key}, L: {is: lock}, G: {is: hazard}, T: {is: portal}}");
            RC_LOG() << rows.join('\n').toStdString();
            const Solution solution = solve(map, {QDeadlineTimer::Forever});
            RC_ASSERT(solution.winnable != Verdict::Unknown);
            const Trace trace = traceOf(map, solution.run ? *solution.run : anyPlay(3000));
            RC_ASSERT(trace.first(events::win).has_value() == (solution.winnable == Verdict::Yes));
        }));
    }

    void aBerMapIsMendedForItsLoader()
    {
        const Map mended = fixed(ber("\r\n11111 \r\n1PCE1 \r\n11111 \r\n"), [](const Diagnostic &) { return true; });
        QCOMPARE(mended.level.text.bytes(), "11111\r\n1PCE1\r\n11111\r\n");
    }

    void theTopRowIsToldFromASetting()
    {
        for (const QByteArray top : {"2222", "XXXX", "XXX  1"})
            QCOMPARE(rowsOf(cub(cubSettings + top + "\n1N01\n1111\n")).first(), top);
        const Map older = cub(QByteArray("R 1920 1080\nS ./sprite.xpm\n") + cubSettings + "111\n1N1\n111\n");
        QCOMPARE(older.grid().size(), QSize(3, 3));
        QCOMPARE(countOf(diagnose(older), Severity::Error), 0);
    }

    void aTextureThatCannotBeLoadedIsNamed()
    {
        const Folder folder;
        folder.write("m.cub", QByteArray(cubSettings) + "111\n1N1\n111\n");
        folder.write("a", "");
        QCOMPARE(codesOf(folder.open("m.cub")), QStringList{"bad-texture"});
        folder.write("a", "static char *a[] = {\"1 1 1 1\", \". c red\", \".\"};");
        QCOMPARE(codesOf(folder.open("m.cub")), QStringList());
    }
};

TILEWRIGHT_SUITE(GridTest);

} // namespace tw::test

#include "grid_test.moc"
