#pragma once

#include "core/text/encoding.h"
#include "core/text/limits.h"
#include "core/text/result.h"

#include <QString>
#include <QStringList>

namespace tw {

/// A place in a text, counted from 0.
struct TextPosition
{
    int line = 0;
    int column = 0;

    friend auto operator<=>(TextPosition, TextPosition) = default;
};

/// A file as it was written: its original bytes, cut into lines.
///
/// Saving writes these bytes, so whatever no edit touched survives. Copies share each line.
class Text
{
public:
    /// How a file writes its lines, whatever they say.
    struct Style
    {
        Encoding encoding = Encoding::Utf8;
        bool hasByteOrderMark = false;
        QString lineEnd = "\n";
        bool endsLastLine = true;

        friend bool operator==(const Style &, const Style &) = default;
    };

    /// Fails only past the limits on a file's size and number of lines.
    static Result<Text> fromBytes(QByteArrayView bytes);
    static Text fromLines(const QStringList &lines, Encoding encoding = Encoding::Utf8, QStringView lineEnd = u"\n");

    QByteArray bytes() const;
    int lineCount() const { return sizeOf(m_lines); }
    /// Decoded, without its line end. Empty past the last line.
    QString line(int index) const;
    QStringList lines(int first, int count) const;
    QStringList lines() const { return lines(0, lineCount()); }
    /// Each line's bytes with its line end. The byte order mark is in none of them.
    const QList<QByteArray> &rawLines() const { return m_lines; }

    Encoding encoding() const { return m_encoding; }
    bool hasByteOrderMark() const { return m_marks > 0; }
    bool isBinary() const;
    /// Plain ASCII fits several encodings: this picks the one for lines written later.
    void preferEncoding(Encoding encoding);
    /// The same lines and line ends, in UTF-8 with no byte order mark.
    Text asUtf8() const;

    Style style() const;
    /// The same lines in that style, or in UTF-8 if its encoding cannot hold them.
    Text inStyle(const Style &style) const;

    /// New lines take the line ends of those they replace, or of their neighbours.
    void replace(int first, int count, const QStringList &lines);
    void setLine(int index, const QString &content) { replace(index, 1, {content}); }

    /// Two such texts may still differ, in the encoding that they prefer for new lines.
    bool hasBytesOf(const Text &other) const { return m_marks == other.m_marks && m_lines == other.m_lines; }

    friend bool operator==(const Text &, const Text &) = default;

private:
    friend class Patch;

    QByteArrayView lineEnd(int index) const;
    QByteArray lineEndNear(int index) const;
    void keepLinesApart(int first, int last);

    QList<QByteArray> m_lines;
    Encoding m_encoding = Encoding::Utf8;
    int m_marks = 0; ///< byte order marks: tools that each add one leave several
};

Message fileTooLarge();
QString withoutTrailingSpaces(QString text);
QString capitalised(const QString &words);
bool isBlank(QStringView text);

} // namespace tw
