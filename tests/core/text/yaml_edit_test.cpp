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

    static YamlNode point() { return YamlNode::mapping({{"x", YamlNode::scalar(7)}, {"y", YamlNode::scalar(8)}}); }

private slots:
    void settingKeepsCommentsAndSpacing()
    {
        QCOMPARE(after("é😀: 1\nk : 2  # why\n", {Kind::Set, {"k"}, YamlNode::scalar(30)}), "é😀: 1\nk : 30  # why\n");
        QCOMPARE(after("é😀: 1 # a", {Kind::Set, {"é😀"}, YamlNode::scalar(2)}), "é😀: 2 # a");
        QCOMPARE(after("l: [😀, a😀😀, b, 😀]", {Kind::Set, {"l", 2}, YamlNode::scalar(2)}), "l: [😀, a😀😀, 2, 😀]");
        QCOMPARE(after("k:", {Kind::Set, {"k"}, YamlNode::scalar(2)}), "k: 2");
    }

    void usersTextIsQuoted()
    {
        const QString nasty = "a: \"b\" # [c]\\\n";
        const QString source = after("", {Kind::Set, {"k"}, YamlNode::scalar(nasty)});
        QCOMPARE(parseYaml(source.split('\n'))->find(u"k")->value, nasty);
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
        const QString message = parseYaml(source.split('\n')).failure().message.toString();
        QVERIFY2(message.contains(explanation), qPrintable(message));
    }

    void brokenYamlIsLeftAlone() { QCOMPARE(after("a: 'open", {Kind::Set, {"k"}, point()}), "refused"); }

    void limitsAreKept()
    {
        QVERIFY(parseYaml({"a: " + QString(31, '[') + QString(31, ']')}));
        QCOMPARE(parseYaml({"a: " + QString(33, '[') + QString(33, ']')}).failure().cause, YamlError::Cause::Limit);
        QCOMPARE(parseYaml({"a: &a [*a]"}).failure().cause, YamlError::Cause::Limit);
        QCOMPARE(YamlNode::scalar("010").toInt(), 10);
    }
};

TILEWRIGHT_SUITE(YamlEditTest);

} // namespace tw::test

#include "yaml_edit_test.moc"
