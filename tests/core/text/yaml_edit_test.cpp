#include "core/text/yaml_edit.h"
#include "tests/support/arbitrary.h"
#include "tests/support/suite.h"

namespace tw::test {

class YamlEditTest : public QObject
{
    Q_OBJECT

    using Kind = YamlChange::Kind;

    static QString after(const QString &source, const YamlChange &change)
    {
        const Result<QStringList> lines = editYaml(source.split('\n'), {change});
        return lines ? lines->join('\n') : "refused";
    }

    static YamlValue point() { return YamlValue::mapping({{"x", YamlValue::number(7)}, {"y", YamlValue::number(8)}}); }

private slots:
    void settingKeepsCommentsAndSpacing()
    {
        QCOMPARE(after("é😀: 1\nk : 2  # why\n", {Kind::Set, {"k"}, YamlValue::number(30)}), "é😀: 1\nk : 30  # why\n");
        QCOMPARE(after("é😀: 1 # a", {Kind::Set, {"é😀"}, YamlValue::number(2)}), "é😀: 2 # a");
        QCOMPARE(after("l: [😀, a😀😀, b, 😀]", {Kind::Set, {"l", 2}, YamlValue::number(2)}), "l: [😀, a😀😀, 2, 😀]");
        QCOMPARE(after("k:", {Kind::Set, {"k"}, YamlValue::number(2)}), "k: 2");
    }

    void usersTextIsQuoted()
    {
        const QString nasty = "a: \"b\" # [c]\\\n";
        const QString source = after("", {Kind::Set, {"k"}, YamlValue::text(nasty)});
        QCOMPARE(YamlNode::parse(source.split('\n'))->find(u"k").value(), nasty);
    }

    void whatIsWrittenReadsAsMeantInPython()
    {
        for (const char *text : {"1.0", "010", "no", "Null", "2025-02-30", "1_000", ".inf", "2025-01-01"})
            QCOMPARE(YamlValue::text(text).source(), '"' + QString(text) + '"');
        for (const char *literal : {"1.0", "-3", "on", "2025-01-01", "1.0.2"})
            QCOMPARE(YamlValue::literal(literal).source(), literal);
        QCOMPARE(YamlValue::literal("010").source(), "\"010\"");
        QCOMPARE(after("", {Kind::Set, {"on"}, YamlValue::number(1)}), "\n\"on\": 1");
    }

    void anEditedValueKeepsItsQuotes()
    {
        QCOMPARE(after("v: \"1.0\" # c", {Kind::Set, {"v"}, YamlValue::literal("1.1")}), "v: \"1.1\" # c");
        QCOMPARE(after("v: 'a'", {Kind::Set, {"v"}, YamlValue::literal("it's")}), "v: 'it''s'");
    }

    void appendingFollowsTheStyle()
    {
        const YamlChange add{Kind::Append, {"l"}, point()};
        QCOMPARE(after("l:\n- x: 1\n# end\nz: 1", add), "l:\n- x: 1\n- x: 7\n  y: 8\n# end\nz: 1");
        QCOMPARE(after("l:\n    - {x: 1}", add), "l:\n    - {x: 1}\n    - {x: 7, y: 8}");
        QCOMPARE(after("l: [{x: 1}] # c", add), "l: [{x: 1}, {x: 7, y: 8}] # c");
        QCOMPARE(after("l: []", add), "l: [{x: 7, y: 8}]");
        QCOMPARE(after("l: # none yet", add), "l: # none yet\n  - x: 7\n    y: 8");
        QCOMPARE(after("z: 1", add), "z: 1\nl:\n  - x: 7\n    y: 8");
    }

    void removingLeavesTheRest()
    {
        QCOMPARE(after("l:\n  # first\n  - x: 1\n    y: 2\n  # second\n  - x: 3", {Kind::Remove, {"l", 0}}),
                 "l:\n  # first\n  # second\n  - x: 3");
        QCOMPARE(after("l: [1, 2, 3]", {Kind::Remove, {"l", 2}}), "l: [1, 2]");
        QCOMPARE(after("l:\n  - a: 1\n    b: 2", {Kind::Remove, {"l", 0, "a"}}), "l:\n  - b: 2");
        QCOMPARE(after("z: 1\nl:\n  - a: 1", {Kind::Remove, {"l", 0}}), "z: 1");
    }

    void manyChangesAtOnceEqualTheSameOneByOne()
    {
        QVERIFY(rc::check([] {
            QStringList lines =
                QString("l:\n  - a: 1\n    b:\n      - 1\n      - 2\n  # note\n  -\n    a: [1, 2,\n      3]\n"
                        "  - {a: 1, b: [2]}\n  - b:\n      - 4\n    a: 2\nm:\n  - 1\nz: 0")
                    .split('\n');
            const auto anyPath = [] {
                const YamlPath entry{"l", *rc::gen::inRange(0, 4)};
                const YamlPath list = entry / *rc::gen::element<QString>("a", "b");
                return QList<YamlPath>{entry, entry, list, list / 0, list / 1, {"m", 0}}[*rc::gen::inRange(0, 6)];
            };
            QList<YamlChange> changes;
            for (int count = *rc::gen::inRange(0, 4); count > 0; --count)
                changes.append({Kind::Append, {*rc::gen::element<QString>("l", "new")}, point()});
            for (int count = *rc::gen::inRange(0, 9); count > 0; --count)
                changes.append({Kind::Remove, anyPath()});
            const Result<QStringList> atOnce = editYaml(lines, changes);
            for (const YamlChange &change : changes) {
                const Result<QStringList> next = editYaml(lines, {change});
                RC_ASSERT(bool(next));
                lines = *next;
            }
            RC_ASSERT(bool(atOnce));
            RC_ASSERT(atOnce->join('\n').toStdString() == lines.join('\n').toStdString());
        }));
    }

    void syntaxErrorsAreExplainedInOurOwnWords_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("explanation");
        QTest::newRow("quote") << "a: 'open" << "a quote is never closed";
        QTest::newRow("colon") << "a: 1\nb\nc: 2" << "a key has no";
        QTest::newRow("indent") << "a: 1\n  b: 2" << "indented too far";
        QTest::newRow("outdent") << "a:\n    b: 1\n  c: 2" << "does not line up";
        QTest::newRow("bracket") << "a: [1, 2\nb: 3" << "the closing “]”";
        QTest::newRow("tab") << "a:\n\tb: 1" << "a tab";
        QTest::newRow("backslash") << R"(a: "maps\cave.txt")" << "between double quotes";
        QTest::newRow("sign") << "a: * b" << "needs quotes";
    }

    void syntaxErrorsAreExplainedInOurOwnWords()
    {
        QFETCH(QString, source);
        QFETCH(QString, explanation);
        const QString message = YamlNode::parse(source.split('\n')).failure().message.toString();
        QVERIFY2(message.contains(explanation), qPrintable(message));
    }

    void brokenYamlIsLeftAlone() { QCOMPARE(after("a: 'open", {Kind::Set, {"k"}, point()}), "refused"); }

    void limitsAreKept()
    {
        QVERIFY(YamlNode::parse({"a: " + QString(31, '[') + QString(31, ']')}));
        QCOMPARE(YamlNode::parse({"a: " + QString(33, '[') + QString(33, ']')}).failure().cause,
                 YamlError::Cause::Limit);
        QCOMPARE(YamlNode::parse({"a: &a [*a]"}).failure().cause, YamlError::Cause::Alias);
        QCOMPARE(YamlNode::parse({"010"})->toInt(), 10);
    }
};

TILEWRIGHT_SUITE(YamlEditTest);

} // namespace tw::test

#include "yaml_edit_test.moc"
