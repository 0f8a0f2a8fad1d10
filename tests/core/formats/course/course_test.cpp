#include "core/catalog.h"
#include "tests/support/suite.h"

namespace tw::test {

class PlatformerFormatTest : public QObject
{
    Q_OBJECT

    static QByteArray example() { return contentOf(sourcePath("maps/map1.txt")); }
    static Map fixedAll(const Map &map)
    {
        return fixed(map, [](const Diagnostic &diagnostic) { return diagnostic.fix != Fix::OnRequest; });
    }

private slots:
    void everyFormReadsAsMeant_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("code");
        const auto row = [](const char *name, const QByteArray &bytes, const QString &code = {}) {
            QTest::newRow(name) << bytes << code;
        };
        row("CRLF", example().replace("\n", "\r\n"));
        row("CR", example().replace("\n", "\r"));
        row("no final newline", example().chopped(1));
        row("blank lines around", '\n' + example() + "\n \n");
        row("byte order mark", "\xef\xbb\xbf" + example(), "encoding");
        row("UTF-16", "\xff\xfe" + encode(QString(example()), Encoding::Utf16Le), "encoding");
        row("UTF-16 with no mark", encode(QString(example()), Encoding::Utf16Be), "encoding");
        row("Windows-1252", example().replace("£", "\xa3"), "encoding");
        row("encoded twice", example().replace("£", "Â£"), "encoding");
        row("no-break spaces", example().replace("   ", "\xc2\xa0  "), "encoding");
        row("trailing spaces", example().replace("\n", " \n"), "trailing-space");
        row("space before the colon", example().replace("width:", "width :"), "header-style");
        row("quoted size", example().replace("20", "\"20\""), "header-style");
        row("leading zero", example().replace("20", "020"), "header-style");
        row("no space after the colon", example().replace(": ", ":"), "bad-header");
        row("equals sign", example().replace(":", " ="), "bad-header");
        row("title", "My level\n" + example(), "bad-header");
        row("underlined title", "My level\n========\n" + example(), "bad-header");
        row("title after the keys", example().replace("6\n", "6\nMy level\n"), "bad-header");
        row("front matter", "---\n" + example(), "bad-header");
        row("indented key", example().replace("height", " height"), "bad-header");
        row("no separator", example().replace("6\n---", "6"), "missing-separator");
        row("blank line for a separator", example().replace("6\n---", "6\n"), "missing-separator");
        row("no closing line", example().chopped(4) + "\n\n", "missing-end");
        row("long separators", example().replace("6\n---", "6\n------").chopped(1) + "---\n", "header-style");
        row("long closing line", example().chopped(1) + QByteArray(30, '-'), "header-style");
        row("a dash for a separator", example().replace("6\n---", "6\n—"), "header-style");
        row("indented", "    " + example().replace("\n", "\n    "), "header-style");
        row("indented with tabs", "\n\t" + example().replace("\n", "\n\t"), "header-style");
        row("no width", example().replace("width: 20\n", ""), "bad-size");
        row("negative height", example().replace("6\n", "-6\n"), "bad-size");
        row("too narrow", example().replace("20", "12"), "row-too-long");
        row("too high", example().replace("6\n", "9\n"), "row-count");
    }

    void everyFormReadsAsMeant()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, code);
        const Map map = platformerMap(bytes);
        const Grid wanted = platformerMap(example()).grid();
        QCOMPARE(codesOf(map), code.isEmpty() ? QStringList() : QStringList{code});
        QVERIFY(map.grid() == wanted);
        QCOMPARE(codesOf(fixedAll(map)), QStringList());
        QVERIFY(fixedAll(map).grid() == wanted);
    }

    void dashesThatTheHeightDoesNotSettleAreNotFixedIntoRows()
    {
        for (const QByteArray bytes :
             {"width: 3\nheight: 7\n------\nS E\n===\n------\n", "width: 3\nheight: 7\n---\nS E\n===\n------\n"}) {
            QVERIFY(messagesOf(platformerMap(bytes)).contains("may be a separator or a row"));
            QCOMPARE(fixedAll(platformerMap(bytes)).level.text.bytes(), bytes);
        }
    }

    void anIndentedFileIsEditedWithItsIndent()
    {
        const Map map = platformerMap("  width: 2\n  height: 2\n  ---\n  S\n  ==\n  ---\n");
        QCOMPARE(edited(map, {{{{2, 0}, 1, U'*'}}, Reshape{{3, 2}}}).level.text.bytes(),
                 "  width: 3\n  height: 2\n  ---\n  S *\n  ==\n  ---\n");
    }

    void otherFilesAreNoMaps_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char *name, const QByteArray &bytes) {
            QTest::newRow(name) << QString(name) << bytes;
        };
        row("settings.py", "import arcade\n\nWIDTH = 800\nHEIGHT = 600\n");
        row("settings.txt", "width = 800\nheight = 600\nfullscreen = no\n");
        row("config.txt", "width: 800\nheight: 600\n");
        row("game.txt", "[window]\nwidth=800\nheight=600\n");
        row("style.txt", "canvas {\n  width: 640px;\n  height: 480px;\n}\n");
        row("notes.txt", "---\nwidth: 20\nheight: 6\n---\nThe size that our levels should have.\n---\n");
        row("documents.txt", "width: 20\nheight: 6\n---\nname: other\nlives: 3\n");
        row("test.txt", "LEVEL = \"\"\"\n" + example() + "\"\"\"\n");
        row("guide.md", "# Levels\n\nOne looks like this\n\n" + example());
        row("mario.txt", "----------\n---o--S---\n-M----E-F-\nXXXXXXXXXX\n");
        row("maze.txt", "xxxxx\nxS Ex\nxxxxx\n");
        row("linker.map", "Archive member included\n\nlibc.a(start.o)\n\n *(.text)\n .text 0x400\n");
        row("plot.lay", "#!MC 1410\n$!VarSet |LFDSFN1| = 'a.dat'\n$!Page\n");
    }

    void otherFilesAreNoMaps()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        const Map map = recogniseMap(textOf(bytes), name, {{}, {.projectFile = QString()}});
        QCOMPARE(codesOf(map), QStringList{"not-a-map"});
        QCOMPARE(fixedAll(map).level.text.bytes(), bytes);
    }

    void whatPyYamlReadsOtherwiseIsAWarning_data()
    {
        QTest::addColumn<QByteArray>("header");
        QTest::addColumn<QByteArray>("fixed");
        const auto row = [](const QByteArray &header, const QByteArray &fixed) {
            QTest::newRow(header.toPercentEncoding(" :{}[],")) << header + '\n' << fixed + '\n';
        };
        row("a:\tb\t# c\td", "a: b # c\td");
        row("ground: =", "ground: \"=\"");
        row("title: !wow", "title: \"!wow\"");
        row("made: 2025-02-30", "made: \"2025-02-30\"");
        row("ask: [why?]", "ask: [\"why?\"]");
        row("next-map: 1.10", "next-map: \"1.10\"");
        row("gates: [{x: \"2\", y: 01, state: Open}]", "gates: [{x: 2, y: 1, state: open}]");
        row("a: b\x01", "a: b\x01");
        row("[a]: b", "[a]: b");
    }

    void whatPyYamlReadsOtherwiseIsAWarning()
    {
        QFETCH(QByteArray, header);
        QFETCH(QByteArray, fixed);
        const Map map = level({"SE|", "==="}, header);
        QCOMPARE(codesOf(map), QStringList{"header-style"});
        QCOMPARE(countOf(diagnose(map), Severity::Error), 0);
        QCOMPARE(fixedAll(map).level.text.bytes(), levelBytes({"SE|", "==="}, fixed));
    }

    void whatPyYamlReadsAlikeIsLeftInPeace()
    {
        QCOMPARE(codesOf(level({"S^|", "==="},
                               "a: \"b\tc\" #\td\n=: 2025-02-28\nv: 010\nswitches: [{x: 1, y: 1, state: On, "
                               "switch_on: [{action: disable}]}]\n")),
                 QStringList());
    }

    void anAliasIsNamed() { QVERIFY(messagesOf(level({"S"}, "a: &a 1\nb: *a\n")).contains("is a YAML alias")); }

    void aRowOfThreeHalfGrassIsNoSeparator()
    {
        QCOMPARE(rowsOf(level({" S", "---", "", "---"})), (QStringList{" S", "---", "", "---"}));
    }

    void paintingDashesOnTheLastRowDoesNotCloseTheMap()
    {
        const Map open = platformerMap("width: 3\nheight: 2\n---\nS\n===\n");
        QCOMPARE(edited(open, {{{{0, 1}, 3, U'-'}}}).level.text.bytes(), "width: 3\nheight: 2\n---\nS\n---\n---\n");
    }

    void keysBelowTheRowsAreNotFixedIntoTheMap()
    {
        const Map map = platformerMap("width: 9\nheight: 5\n---\nS\n==\n--- \ngates: []\n");
        QVERIFY(messagesOf(map).contains("move the keys below it up into the header"));
        QVERIFY(fixedAll(map).level.text.bytes().endsWith("gates: []\n"));
    }

    void aFixWaitsUntilItLeavesTheRowsAlone()
    {
        // With “height: 1” written first, the blank line would pass for the map's one row.
        QCOMPARE(fixedAll(platformerMap("width: 2\nS=\n---\n\n")).level.text.bytes(),
                 "width: 2\nheight: 1\n---\nS=\n---\n\n");
    }

    void oneMistakeGivesOneMessage()
    {
        QCOMPARE(messagesOf(platformerMap("width: 2\nheight: 2\n---\nS\n===\n---\n")),
                 "Row 0 has 3 cells but width is 2. Raise width to 3, or remove the last tile.");
        QCOMPARE(diagnose(platformerMap(example().replace("20", "5"))).size(), 1);
        QCOMPARE(diagnose(level({"S???", "????"})).size(), 1);
    }

    void placesCountCharacters()
    {
        const Diagnostic slime = diagnose(level({"S£😀o", "===x"})).last();
        QCOMPARE(slime.code.toString(), "slime-not-on-grass");
        QCOMPARE(slime.place.text, (TextPosition{3, 3}));
        QVERIFY(slime.message.toString().contains("(3, 1) needs grass under it, but there is “x” (Crate)"));
    }

    void lookalikesAreSuggested()
    {
        QVERIFY(messagesOf(level({"s", "="})).contains("Did you mean “S”?"));
        QVERIFY(messagesOf(level({"S\t", "=–"})).contains("a tab"));
    }

    void misspeltKeysAreRenamedOnlyOnRequest()
    {
        const Map map = platformerMap(example().replace("width", "Width"));
        QCOMPARE(codesOf(fixedAll(map)), QStringList{"misspelt-key"});
        QCOMPARE(fixed(map, [](const Diagnostic &) { return true; }).level.text.bytes(), example());
    }

    void theBasicDialectForgivesNothing()
    {
        Map map = platformerMap("My: level\n\nTitle\n" + levelBytes({"SE", "=="}).replace("\n---\nS", "\n--- \nS"));
        map = inProject(map, "dialect: basic");
        QCOMPARE(codesOf(map), (QStringList{"bad-header", "trailing-space", "unknown-tile"}));
        QVERIFY(std::ranges::all_of(diagnose(map), &Diagnostic::isError));
        QCOMPARE(fixedAll(map).level.text.line(2), "title: Title");
        map = map.withText(textOf("2025\n" + levelBytes({"S", "="})));
        QCOMPARE(fixedAll(map).level.text.line(0), "title: \"2025\"");
    }

    void limitsAreRefused()
    {
        QCOMPARE(codesOf(platformerMap("")), QStringList{"not-a-map"});
        QCOMPARE(codesOf(platformerMap("arcade==3.0\npytest\n")), QStringList{"not-a-map"});
        QCOMPARE(codesOf(platformerMap("width: 20001\nheight: 1\n---\nS\n---\n")), QStringList{"too-large"});
        QCOMPARE(codesOf(platformerMap("width: 4097\nheight: 4096\n---\nS\n---\n")), QStringList{"too-large"});
        QCOMPARE(codesOf(level({"S" + QString(19'999, '=')})), QStringList());
    }

    void atMostAHundredOfOneCodeAreListed()
    {
        const QList<Diagnostic> diagnostics = diagnose(level({"S" + QString(150, 'o')}));
        QCOMPARE(diagnostics.size(), 100);
        QCOMPARE(countOf(diagnostics, Severity::Error), 150);
        QVERIFY(diagnostics.last().message.toString().endsWith("50 more like this."));
    }

    void aNarrowEncodingRefusesATileThatItCannotHold()
    {
        const Map map = platformerMap(example().replace("£", "\xa3"));
        QVERIFY(applyEdit(map, {{{{1, 0}, 1, U'→'}}}).failure().toString().contains("Windows-1252"));
        QCOMPARE(edited(map, {{{{1, 0}, 1, U'£'}}}).level.text.rawLines()[3], "*\xa3   -  -\n");
    }

    void placingTheStartMovesIt()
    {
        QCOMPARE(rowsOf(edited(level({"S  ", "==="}), {{{{2, 0}, 1, U'S'}}})).first(), "  S");
    }
};

TILEWRIGHT_SUITE(PlatformerFormatTest);

} // namespace tw::test

#include "course_test.moc"
