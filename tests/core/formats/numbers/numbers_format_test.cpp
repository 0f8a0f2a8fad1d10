#include "core/catalog.h"
#include "tests/support/suite.h"

namespace tw::test {

class NumbersFormatTest : public QObject
{
    Q_OBJECT

    static Map numbers(const QByteArray &bytes) { return mapOf(typeWithKey("grid/numbers"), textOf(bytes)); }

    static QString cellsOf(const Map &map)
    {
        QStringList rows;
        for (int row = 0; row < map.grid().height(); ++row)
            rows.append(toString(map.grid().row(row)));
        return rows.join('/');
    }

private slots:
    void filesAsPeopleWriteThemAreRead_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char *name, const QByteArray &bytes) { QTest::newRow(name) << bytes; };
        row("commas", "1,-2,30\n4,5,6\n");
        row("padded, with a trailing separator", "01; -2; 30;\r\n04; 05; 06;");
        row("tabs and a mark",
            "\xef\xbb\xbf"
            "1\t-2\t30\n4\t5\t6\n");
        row("a size and a title", "# Cave 1\n3 2\n1 -2 30\n4 5 6\nend\n");
        row("quotes", "\"1\",\"-2\",\"30\"\n\"4\",\"5\",\"6\"\n");
        row("short lines round it", "7\n1 -2 30\n4 5 6\n99\n");
        row("a blank line after each row", "1,-2,30\r\r\n4,5,6\r\r\n");
        row("UTF-16", "\xff\xfe" + encode(u"1,-2,30\n4,5,6\n", Encoding::Utf16Le));
    }

    void filesAsPeopleWriteThemAreRead()
    {
        QFETCH(QByteArray, bytes);
        const Map map = numbers(bytes);
        QCOMPARE(cellsOf(map), "1 -2 30/4 5 6");
        QCOMPARE(map.level.cellAt(map.level.placeOf({2, 1}).text), (Cell{2, 1}));
    }

    void aBadCellIsRefusedWithItsPlace_data()
    {
        QTest::addColumn<QByteArray>("line");
        for (const char *line : {"1,1,x,1", "1,1,,1", "1,1,2.5,1", "1,1,99999999999,1"})
            QTest::newRow(line) << QByteArray(line);
    }

    void aBadCellIsRefusedWithItsPlace()
    {
        QFETCH(QByteArray, line);
        const Diagnostic refusal = numbers("1,1,1,1\n" + line + "\n1,1,1,1\n").level.refusal.value();
        QCOMPARE(refusal.code, codes::badCell);
        QCOMPARE(refusal.place.text, (TextPosition{1, 4}));
    }

    void aCellIsWrittenInItsFilesStyle_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<int>("number");
        QTest::addColumn<QByteArray>("after");
        const auto row = [](const char *name, const QByteArray &before, int number, const QByteArray &after) {
            QTest::newRow(name) << before << number << after;
        };
        row("plain", "1, 2, 3,\r\n", 45, "1, 45, 3,\r\n");
        row("quotes", "\"1\",\"2\",\"3\"\n", 45, "\"1\",\"45\",\"3\"\n");
        row("zeros", "01 12 03\n", 4, "01 04 03\n");
        row("right", " 1,  2,  3\n", 45, " 1, 45,  3\n");
        row("right, as another row shows", "-1 -1 -1\n-1  5 -1\n", 4, "-1  4 -1\n-1  5 -1\n");
        row("left", "1  2  3\n10 2  30\n", 45, "1  45 3\n10 2  30\n");
        row("too wide to fit", "1  2  3\n", 4567, "1 4567  3\n");
    }

    void aCellIsWrittenInItsFilesStyle()
    {
        QFETCH(QByteArray, before);
        QFETCH(int, number);
        QFETCH(QByteArray, after);
        QCOMPARE(edited(numbers(before), {{{{1, 0}, 1, numberTile(number)}}}).level.text.bytes(), after);
    }

    void theSizeLineFollowsAResize()
    {
        const Edit larger{.reshape = Reshape{{5, 3}}};
        QCOMPARE(edited(numbers("2 4\n1 1 1 1 \n1 2 2 1 \nbye"), larger).level.text.bytes(),
                 "3 5\n1 1 1 1 0 \n1 2 2 1 0 \n0 0 0 0 0 \nbye");
        const Map rows = mapOf(typeWithKey("grid/rows"), textOf("The cave\n4 3\n####\n#..#\n####\n"));
        QCOMPARE(rows.grid().size(), QSize(4, 3));
        QCOMPARE(edited(rows, larger).level.text.bytes(), "The cave\n5 3\n#### \n#..# \n#### \n");
    }

    void aCharacterIsRefused() { QVERIFY(!applyEdit(numbers("1,2\n"), {{{{}, 1, U'7'}}})); }
};

TILEWRIGHT_SUITE(NumbersFormatTest);

} // namespace tw::test

#include "numbers_format_test.moc"
