#include "core/text/yaml_list.h"
#include "tests/support/suite.h"

#include <QTest>

namespace tw::test {

class YamlListTest : public QObject
{
    Q_OBJECT

    static QString after(const QString &document, const QList<YamlListItem> &items)
    {
        const QStringList lines = document.split('\n');
        return rearrangeYamlList(lines, YamlNode::parse(lines)->find(u"l"), items)->join('\n');
    }

private slots:
    void commentsGoWithTheirItems()
    {
        const QString list = "l:\n  - a  # first\n  # hard\n  - 'b'\n  - c # last\nk: 1";
        QCOMPARE(after(list, {{"b", 1, true}, {"a", 0}, {"c", 2}}),
                 "l:\n  # hard\n  - 'b'\n  - a  # first\n  - c # last\nk: 1");
        QCOMPARE(after(list, {{"b", 1}, {"c", 2}}), "l:\n  # hard\n  - 'b'\n  - c # last\nk: 1");
        QCOMPARE(after(list, {{"a", 0}, {"n"}, {"z", 1}}), "l:\n  - a  # first\n  - n\n  # hard\n  - 'z'\nk: 1");
    }

    void headingsStay()
    {
        const QString list = "l:\n  # in order\n  - a\n  - b\n\n  # World 2\n  - c\n  - d";
        QCOMPARE(after(list, {{"b", 1}, {"d", 3}, {"a", 0, true}}),
                 "l:\n  # in order\n  - b\n\n  # World 2\n  - d\n  - a");
    }

    void aListInBracketsKeepsItsCommas()
    {
        QCOMPARE(after("l: [\n  a,  # one\n  b  # two\n]", {{"b", 1, true}, {"a", 0}}),
                 "l: [\n  b,  # two\n  a  # one\n]");
        QCOMPARE(after("l: [a, b] # all", {{"b", 1}}), "l: [b] # all");
    }
};

TILEWRIGHT_SUITE(YamlListTest);

} // namespace tw::test

#include "yaml_list_test.moc"
