#include "core/text/diff.h"
#include "tests/support/arbitrary.h"
#include "tests/support/suite.h"

#include <QTest>

namespace tw::test {

class DiffTest : public QObject
{
    Q_OBJECT

    /// Each character is a line.
    static Text linesOf(const QString &characters) { return Text::fromLines(characters.split("", Qt::SkipEmptyParts)); }

private slots:
    void mergeLines_data()
    {
        QTest::addColumn<QString>("mine");
        QTest::addColumn<QString>("theirs");
        QTest::addColumn<QString>("merged");
        QTest::newRow("only theirs") << "abcde" << "aXcde" << "aXcde";
        QTest::newRow("only mine") << "aXcde" << "abcde" << "aXcde";
        QTest::newRow("neighbouring lines") << "aXcde" << "abYde" << "aXYde";
        QTest::newRow("below my insertion") << "XYabcde" << "abcdZ" << "XYabcdZ";
        QTest::newRow("below my deletion") << "cde" << "abcZe" << "cZe";
        QTest::newRow("around mine") << "abXde" << "YZWbcd" << "YZWbXd";
        QTest::newRow("the same change") << "aXcdY" << "aXcde" << "aXcdY";
        QTest::newRow("the same insertion") << "aXbcdY" << "aXbcde" << "aXbcdY";
        QTest::newRow("two insertions at one place") << "aXbcde" << "aYbcde" << "aXYbcde";
        QTest::newRow("one line two ways") << "aXcde" << "aYcde" << "conflict";
        QTest::newRow("a line that I deleted") << "acde" << "aYcde" << "conflict";
        QTest::newRow("a line that they deleted") << "abXde" << "ae" << "conflict";
        QTest::newRow("an insertion among deleted lines") << "abXcde" << "ade" << "conflict";
    }

    void mergeLines()
    {
        QFETCH(QString, mine);
        QFETCH(QString, theirs);
        const std::optional<Text> result = tw::mergeLines(linesOf("abcde"), linesOf(mine), linesOf(theirs));
        QTEST(result ? result->lines().join("") : "conflict", "merged");
    }

    void aMergeKeepsMyLineEndsAndMyEncoding()
    {
        const Text base = textOf("a\r\nb\r\n\xa3\r\n");
        const Text mine = textOf("X\r\nb\r\n\xa3\r\n");
        QCOMPARE(tw::mergeLines(base, mine, textOf("a\r\nY\r\nZ\r\n\xa3\r\n"))->bytes(), "X\r\nY\r\nZ\r\n\xa3\r\n");
        QVERIFY(!tw::mergeLines(base, mine, textOf("a\r\n→\r\n£\r\n")));
    }

    void changesToTwoHalvesOfATextAlwaysMerge()
    {
        QVERIFY(rc::check([] {
            const auto damaged = [](QString half, QChar mark) {
                for (int count = anyOf(0, 3); count > 0; --count)
                    half.replace(anyOf(0, sizeOf(half)), anyOf(0, 2), QString(anyOf(0, 2), mark));
                return half;
            };
            const QString top = damaged("abcdef", 'X');
            const QString bottom = damaged("ghijkl", 'Y');
            const std::optional<Text> merged =
                tw::mergeLines(linesOf("abcdef-ghijkl"), linesOf(top + "-ghijkl"), linesOf("abcdef-" + bottom));
            RC_ASSERT((merged && merged->lines().join("") == top + '-' + bottom));
        }));
    }
};

TILEWRIGHT_SUITE(DiffTest);

} // namespace tw::test

#include "diff_test.moc"
