#include "core/text/yaml_edit.h"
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
