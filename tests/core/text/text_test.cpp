#include "core/text/diff.h"
#include "core/text/patch.h"
#include "tests/support/arbitrary.h"
#include "tests/support/suite.h"

namespace tw::test {

class TextTest : public QObject
{
    Q_OBJECT

    static QByteArray anyLines()
    {
        const QByteArrayList pieces{"a", "b", "\n", "\n", "\r", "\r\n", "\xa3", "\xc2\xa3"};
        QByteArray bytes;
        for (int count = anyOf(0, 30); count > 0; --count)
            bytes += pieces[anyOf(0, sizeOf(pieces) - 1)];
        return bytes;
    }

private slots:
    void anyBytesLoadAndSaveUnchanged()
    {
        QVERIFY(rc::check([](const std::string &content) {
            const QByteArray bytes = QByteArrayList{"", "\xff\xfe", "\xfe\xff", "\xef\xbb\xbf"}[anyOf(0, 3)]
                + QByteArray::fromStdString(content) + anyLines();
            RC_ASSERT(textOf(bytes).bytes() == bytes);
        }));
    }

    void aByteOrderMarkWithinTheFileIsACharacter()
    {
        const QByteArray mark = "\xef\xbb\xbf";
        const QByteArray bytes = mark + mark + "a\n" + mark + "b\n\xa3" + mark;
        QCOMPARE(textOf(bytes).lines(), (QStringList{"a", QString(QChar(0xfeff)) + 'b', QString("£") + QChar(0xfeff)}));
        QCOMPARE(textOf(bytes).bytes(), bytes);
    }

    void editedLinesAreCutTheSameWhenReadAgain()
    {
        QVERIFY(rc::check([] {
            Text text = textOf(anyLines());
            const int first = anyOf(0, text.lineCount());
            text.replace(first, anyOf(0, text.lineCount() - first),
                         QStringList(anyOf(0, 2), anyOf(0, 1) == 0 ? "" : "z"));
            RC_ASSERT(textOf(text.bytes()).lines() == text.lines());
        }));
    }

    void aPatchLeadsThereAndBack()
    {
        QVERIFY(rc::check([] {
            const Text before = textOf(anyLines());
            const Text after = textOf(anyLines());
            const Patch patch(before, after);
            RC_ASSERT(patch.applied(before) == after);
            RC_ASSERT(patch.reverted(after) == before);
        }));
    }

    void aPatchHoldsOnlyWhatChanged()
    {
        const Text before = Text::fromLines(QStringList(1000, QString(1000, '=')));
        Text after = before;
        after.setLine(500, QString(1000, '=').replace(400, 2, "xx"));
        QCOMPARE(Patch(before, after).weight(), 4);
    }

    void anEditKeepsLineEndsAndEncoding()
    {
        Text text = textOf("a\r\n\xa3\nc");
        text.setLine(0, "£");
        text.setLine(2, "d");
        QCOMPARE(text.bytes(), "\xa3\r\n\xa3\nd");
        QVERIFY(!canEncode(u"→", text.encoding()));
    }

    void diffsAreUnified()
    {
        QCOMPARE(unifiedDiff("m", textOf("a\nb\nc"), textOf("a\nB\nc\nd\n")),
                 "--- m\n+++ m\n@@ -1,3 +1,4 @@\n a\n-b\n-c\n\\ No newline at end of file\n+B\n+c\n+d\n");
    }

    void aDiffNamesAnyFileAndCutsLinesAsPatchDoes()
    {
        QVERIFY(unifiedDiff("a b", textOf("a"), textOf("b")).startsWith("--- a b\t\n+++ a b\t\n"));
        QVERIFY(unifiedDiff("a\"\n", textOf("a"), textOf("b")).startsWith(R"(--- "a\042\012")"));
        QVERIFY(unifiedDiff("m", textOf("a\rb\n"), textOf("a\rc\n")).endsWith("@@ -1,1 +1,1 @@\n-a\rb\n+a\rc\n"));
    }

    void argumentsStayText()
    {
        QCOMPARE(Message::verbatim("%1 and %2").arg("%2").arg("<b>").toString(), "%2 and <b>");
        QCOMPARE(printable("a\x1b[31m"), "a␛[31m");
    }
};

TILEWRIGHT_SUITE(TextTest);

} // namespace tw::test

#include "text_test.moc"
