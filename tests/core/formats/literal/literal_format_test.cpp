#include "core/catalog.h"
#include "core/project/folder.h"
#include "core/project/order/level_list_edit.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

namespace tw::test {

namespace {

/// One way of writing a grid in one language.
struct Dialect
{
    const char *file;
    QByteArray before; ///< up to the literal, which is called "level"
    QByteArray open, rowOpen, separator, rowClose, between, close;
    QByteArray after;
    QString characters{}; ///< that it can hold; none if it is of numbers

    QByteArray literalOf(const Grid &grid) const
    {
        QByteArrayList rows;
        for (int row = 0; row < grid.height(); ++row) {
            QByteArrayList cells;
            for (int column = 0; column < grid.width(); ++column)
                cells.append(toString(grid.at({column, row})).toUtf8());
            rows.append(rowOpen + cells.join(separator) + rowClose);
        }
        return open + rows.join(between) + close;
    }
};

QList<Dialect> dialects()
{
    const QString any = "#.@ \\\"'`${é";
    return {
        {"a.py", "s = 'x = [['  # caf\xe9\nlevel: list[list[int]] = np.array(", "[\n  ", "[", ", ", "]",
         ",  # a [row\n  ", ",\n]", ")\nx = 1\n"},
        {"a.py", "level = ", "[\r\n", "'", "", "'", ",\r\n", "\r\n]", "\r\n", any},
        {"a.py", "def f():\n    level = ", "\"\"\"\\\n", "", "", "", "\n", "\n\"\"\"", ".split()\n", any},
        {"a.js", "/* level = [[1]] */ const level = ", "[", "[", ",", "]", ",", "]", "; // end"},
        {"a.js", "let re = /'/;\nconst level = ", "`\n", "", "", "", "\n", "\n`", ";\n", any},
        {"a.js", "var level = ", "[\n", "['", "', '", "']", ",\n", "\n]", "\n", any},
        {"a.json", "{\"name\": \"]\", \"level\": ", "[\n", "[\n  ", ",\n  ", "\n]", ",\n", "\n]", "}"},
        {"a.json", "{\"level\":", "[", "\"", "", "\"", ",", "]", "}", any},
        {"A.java", "class A { int[][] level = new int[][] ", "{\n", "new int[] {", ", ", "}", ", /* r */\n", "}",
         "; }"},
        {"A.java", "String level =\n  ", "\"", "", "", "\\n", "\" +\n  \"", "\"", ";", any},
        {"a.c", "#include <a.h>\nconst char *level =\n  ", "", "\"", "", "\"", " // r\n  ", "", ";\n", any},
        {"a.cpp", "std::vector<std::vector<int>> level", "{", "{ ", ", ", " }", ",\n", ", }", ";"},
        {"a.cpp", "auto level = ", "R\"x(\n", "", "", "", "\n", "\n)x\"", ";", "#.@ \\\"'"},
        {"A.cs", "string[] level = ", "{\n", "@\"", "", "\"", ",\n", "}", ";", any},
        {"a.lua", "--[[ level = {{1}} ]]\nlocal level = ", "{\n", "{", ",", "}", ", -- r\n", "\n}", "\nreturn level"},
        {"a.lua", "level = ", "[[\n", "", "", "", "\n", "\n]]", "\n", "#.@ \\\"'"},
    };
}

} // namespace

class LiteralFormatTest : public QObject
{
    Q_OBJECT

    static void claim(const Folder &folder, const QByteArray &pattern, const QByteArray &format = "numbers")
    {
        folder.write("tilewright.yaml", "game: grid\nformat: " + format + "\nfiles: ['" + pattern + "']\n");
    }

    static QStringList levelsIn(const Folder &folder)
    {
        QStringList names;
        for (const QString &path : FolderListing::ofPossibleLevels(folder.path()).files)
            names.append(path.section('/', -1));
        return names;
    }

    static bool save(const Map &map) { return !writeAtomically(map.path, map.level.text.bytes()); }

    static Edit randomEdit(QRandomGenerator &random, const Grid &grid, const Row &tiles)
    {
        const auto anyTile = [&] { return tiles[random.bounded(sizeOf(tiles))]; };
        Edit edit;
        if (random.bounded(2) == 0) {
            const Shift rows{random.bounded(grid.height()), random.bounded(grid.height() > 3 ? -1 : 0, 3)};
            const Shift columns{random.bounded(grid.width()), random.bounded(grid.width() > 3 ? -1 : 0, 3)};
            edit.reshape = {grid.size() + QSize(columns.count, rows.count), columns, rows};
        }
        const Grid reshaped = edit.appliedTo(grid);
        for (int row = 0; row < reshaped.height(); ++row) {
            edit.paint({random.bounded(reshaped.width()), row}, anyTile());
            edit.paint({0, row}, tiles.first());
        }
        return edit;
    }

private slots:
    void anEditChangesOnlyItsLiteralWhichReadsBack_data()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; index < dialects().size(); ++index)
            QTest::addRow("%d %s", index, dialects()[index].file) << index;
    }

    void anEditChangesOnlyItsLiteralWhichReadsBack()
    {
        QFETCH(int, index);
        const Dialect dialect = dialects()[index];
        const bool holdsNumbers = dialect.characters.isEmpty();
        const Row tiles = holdsNumbers ? Row{numberTile(1), numberTile(-1), numberTile(8), numberTile(4095)}
                                       : rowFromString(dialect.characters);
        const Folder folder;
        const QString address = dialect.file + QString("#level");
        claim(folder, address.toUtf8(), holdsNumbers ? "numbers" : "rows");
        QRandomGenerator random(quint32(index) + 1);
        for (int round = 0; round < 8; ++round) {
            const int width = random.bounded(3, 7);
            Grid expected(width, QList<Row>(random.bounded(3, 6), Row(width, tiles.first())));
            folder.write(dialect.file, dialect.before + dialect.literalOf(expected) + dialect.after);
            for (int step = 0; step < 6; ++step) {
                const Map map = folder.open(address);
                QVERIFY2(map.grid() == expected, folder.read(dialect.file));
                const Map after = edited(map, randomEdit(random, expected, tiles));
                QVERIFY(save(after));
                QCOMPARE(folder.read(dialect.file), dialect.before + after.level.text.bytes() + dialect.after);
                expected = after.grid();
            }
        }
    }

    void commentsStayAndANewRowIsLikeItsNeighbour()
    {
        const Folder folder;
        claim(folder, "a.c#map");
        folder.write("a.c",
                     "int map[3][2] = {\n\t{0x01, 0x02}, // top\n\t{0x03, 0x04}, // middle\n\t{0x05, 0x06} // end\n};");
        QVERIFY(save(edited(folder.open("a.c#map"), {{{{2, 3}, 1, numberTile(255)}}, Reshape{{3, 4}}})));
        QCOMPARE(folder.read("a.c"),
                 "int map[4][3] = {\n\t{0x01, 0x02, 0x00}, // top\n\t{0x03, 0x04, 0x00}, // middle\n"
                 "\t{0x05, 0x06, 0x00}, // end\n\t{0x00, 0x00, 0xFF}\n};");
        QVERIFY(save(edited(folder.open("a.c#map"), {.reshape = Reshape{{1, 2}}})));
        QCOMPARE(folder.read("a.c"), "int map[2][1] = {\n\t{0x01}, // top\n\t{0x03} // middle // end\n};");
    }

    void aSizeThatTheCodeFixesIsKept()
    {
        const Folder folder;
        claim(folder, "a.c#*");
        folder.write("a.c", "int one[H][W] = {{1, 2}, {3, 4}};\nint all[][2][2] = {{{1, 2}, {3, 4}}};");
        for (const char *address : {"a.c#one", "a.c#all[0]"})
            QVERIFY(!applyEdit(folder.open(address), {.reshape = Reshape{{3, 2}}}));
    }

    void anExpressionIsRefusedWithItsLine_data()
    {
        QTest::addColumn<QByteArray>("rest");
        for (const char *rest : {"[1, WALL]]", "[1, 1 + 1]]", "[1] * 2]", "row]", "[1, 010]]", "[1, 1]] * 2"})
            QTest::newRow(rest) << QByteArray(rest);
    }

    void anExpressionIsRefusedWithItsLine()
    {
        QFETCH(QByteArray, rest);
        const Folder folder;
        claim(folder, "a.py#LEVEL");
        folder.write("a.py", "import os\nLEVEL = [[1, 1], [1, 1],\n" + rest + '\n');
        const Map map = folder.open("a.py#LEVEL");
        QCOMPARE(map.level.refusal.value().code, codes::badCell);
        QCOMPARE(Embedding::of(map).inFile(map.level.refusal->place.text).line, 2);
    }

    void onlyWhatThePatternsNameIsALevel()
    {
        const Folder folder;
        folder.write("a.js",
                     "let maps = [];\nconst colours = [[1, 2]];\nfunction f() { maps = [[[1]], [[2]]]; }\n"
                     "const levels = [{name: 'a', map: [[3]], path: [[0, 0]]}];\nmaps[7] = [[4]];");
        claim(folder, "*.js#maps");
        QCOMPARE(levelsIn(folder), (QStringList{"a.js#maps[0]", "a.js#maps[1]", "a.js#maps[7]"}));
        QCOMPARE(nextLevelOf(folder.open("a.js#maps[0]"))->name, "a.js#maps[1]");
        claim(folder, "a.js#levels[*].map");
        QCOMPARE(levelsIn(folder), QStringList{"a.js#levels[0].map"});
        QVERIFY(folder.open("a.js#colours").level.refusal);
    }

    void textThatIsNoGridIsNeverWrittenIntoAProgram()
    {
        const Folder folder;
        const QByteArray code = "A = [[1, 2]]\nB = [[3]]\n";
        folder.write("a.py", code);
        for (const char *text : {"[[1, 2]", "[[1]]; evil()", "[[1]] # hides", "[[1]] // [[2]]", ""})
            QVERIFY2(writeAtomically(folder.filePath("a.py#A"), text), text);
        QVERIFY(writeAtomically(folder.filePath("a.py#C"), "[[1]]"));
        QCOMPARE(folder.read("a.py"), code);
    }

    void aProgramInUtf16KeepsIt()
    {
        const Folder folder;
        claim(folder, "a.cs#m");
        const auto program = [](const QString &cell) {
            return "\xff\xfe" + encode(QString("// 地图\r\nint[,] m = {{1, %1}};").arg(cell), Encoding::Utf16Le);
        };
        folder.write("a.cs", program("2"));
        QVERIFY(save(edited(folder.open("a.cs#m"), {{{{1, 0}, 1, numberTile(30)}}})));
        QCOMPARE(folder.read("a.cs"), program("30"));
    }

    void theLevelsOfAListAreRearrangedWithTheirStarts()
    {
        const Folder folder;
        folder.write("tilewright.yaml",
                     "game: grid\nformat: numbers\nfiles: ['a.js#*']\nstart:\n  a.js#maps[1]: [1, 0]\n");
        folder.write("a.js", "maps = [\n  [[1, 1]], // one\n  [[2, 2]] // two\n];\nlone = [[3]];");
        const auto list = [&](const QString &name) { return LevelListEdit(folder.filePath("a.js#" + name), {}); };
        const auto make = [&](const Result<LevelListEdit::Plan> &plan) {
            return plan && !applyChanges(plan->changes) ? folder.read("a.js").split(';').first() : QByteArray();
        };
        QCOMPARE(make(list("maps[1]").move(Side::Before, folder.filePath("a.js#maps[0]"))),
                 "maps = [\n  [[2, 2]], // two\n  [[1, 1]] // one\n]");
        QVERIFY(folder.open("a.js#maps[0]").placedStart && !folder.open("a.js#maps[1]").placedStart);
        QCOMPARE(make(list("maps[0]").duplicate()), "maps = [\n  [[2, 2]], // two\n  [[2, 2]],\n  [[1, 1]] // one\n]");
        QCOMPARE(make(list("maps[1]").add()),
                 "maps = [\n  [[2, 2]], // two\n  [[2, 2]],\n  [[0, 0]],\n  [[1, 1]] // one\n]");
        QCOMPARE(make(list("maps[1]").remove()), "maps = [\n  [[2, 2]], // two\n  [[0, 0]],\n  [[1, 1]] // one\n]");
        QVERIFY(!list("lone").remove());
    }
};

TILEWRIGHT_SUITE(LiteralFormatTest);

} // namespace tw::test

#include "literal_format_test.moc"
