#include "core/text/text.h"

#include <algorithm>

namespace tw {
namespace {

/// Reads bytes as the code units of an encoding, far enough to tell line ends.
class CodeUnits
{
public:
    CodeUnits(QByteArrayView bytes, Encoding encoding) : m_bytes(bytes), m_encoding(encoding) {}

    qsizetype width() const { return isUtf16(m_encoding) ? 2 : 1; }

    bool is(qsizetype offset, char ascii) const
    {
        if (offset < 0 || offset + width() > m_bytes.size())
            return false;
        if (!isUtf16(m_encoding))
            return m_bytes[offset] == ascii;
        const int low = m_encoding == Encoding::Utf16Le ? 0 : 1;
        return m_bytes[offset + low] == ascii && m_bytes[offset + 1 - low] == 0;
    }

    /// The offset just past the end of the line that starts at `offset`.
    qsizetype nextLine(qsizetype offset) const
    {
        // Most bytes are above both line ends, and these are passed over quickly.
        const auto mayEndLine = [](char byte) { return uchar(byte) <= '\r'; };
        while (offset < m_bytes.size() && !is(offset, '\n') && !is(offset, '\r')) {
            offset += width();
            if (width() == 1)
                offset = std::find_if(m_bytes.begin() + offset, m_bytes.end(), mayEndLine) - m_bytes.begin();
        }
        if (is(offset, '\r') && is(offset + width(), '\n'))
            offset += width();
        return std::min(offset + width(), m_bytes.size());
    }

private:
    QByteArrayView m_bytes;
    Encoding m_encoding;
};

} // namespace

Result<Text> Text::fromBytes(QByteArrayView bytes)
{
    if (bytes.size() > limits::fileBytes)
        return fileTooLarge();
    Text text;
    text.m_encoding = detectEncoding(bytes);
    const QByteArray mark = byteOrderMark(text.m_encoding);
    while (!mark.isEmpty() && bytes.sliced(text.m_marks * mark.size()).startsWith(mark))
        ++text.m_marks;

    const CodeUnits units(bytes, text.m_encoding);
    for (qsizetype begin = text.m_marks * mark.size(); begin < bytes.size();) {
        if (text.lineCount() == limits::lines)
            return Message::tr("The file has more than %1 lines, which is the limit.").arg(limits::lines);
        const qsizetype end = units.nextLine(begin);
        text.m_lines.append(bytes.sliced(begin, end - begin).toByteArray());
        begin = end;
    }
    return text;
}

Text Text::fromLines(const QStringList &lines, Encoding encoding, QStringView lineEnd)
{
    Text text;
    text.m_encoding = encoding;
    for (const QString &line : lines)
        text.m_lines.append(encode(line, encoding) + encode(lineEnd, encoding));
    return text;
}

QByteArray Text::bytes() const
{
    return m_lines.join().prepend(byteOrderMark(m_encoding).repeated(m_marks));
}

QString Text::line(int index) const
{
    if (index < 0 || index >= lineCount())
        return {};
    return decode(QByteArrayView(m_lines[index]).chopped(lineEnd(index).size()), m_encoding);
}

QStringList Text::lines(int first, int count) const
{
    QStringList lines;
    for (int index = first; index < first + count; ++index)
        lines.append(line(index));
    return lines;
}

bool Text::isBinary() const
{
    qsizetype unread = 2048;
    for (const QByteArray &line : m_lines) {
        if (decode(line.left(unread), m_encoding).contains(QChar::Null))
            return true;
        unread -= line.size();
        if (unread <= 0)
            break;
    }
    return false;
}

void Text::preferEncoding(Encoding encoding)
{
    const auto isAscii = [](const QByteArray &line) {
        return std::ranges::all_of(line, [](char byte) { return uchar(byte) < 0x80; });
    };
    if (m_encoding == Encoding::Utf8 && !hasByteOrderMark() && std::ranges::all_of(std::as_const(m_lines), isAscii))
        m_encoding = encoding;
}

Text Text::asUtf8() const
{
    Text text;
    for (const QByteArray &line : m_lines)
        text.m_lines.append(decode(line, m_encoding).toUtf8());
    return text;
}

Text::Style Text::style() const
{
    return {m_encoding, hasByteOrderMark(), decode(lineEndNear(0), m_encoding),
            m_lines.isEmpty() || !lineEnd(lineCount() - 1).isEmpty()};
}

Text Text::inStyle(const Style &style) const
{
    const QStringList content = lines();
    const bool fits = canEncode(content.join(' '), style.encoding);
    Text text = fromLines(content, fits ? style.encoding : Encoding::Utf8, style.lineEnd);
    text.m_marks = int(style.hasByteOrderMark);
    if (!style.endsLastLine && !content.isEmpty() && !content.last().isEmpty())
        text.m_lines.last() = encode(content.last(), text.m_encoding);
    return text;
}

void Text::replace(int first, int count, const QStringList &lines)
{
    const QByteArray usualEnd = lineEndNear(first);
    QList<QByteArray> written;
    for (int i = 0; i < sizeOf(lines); ++i) {
        written.append(encode(lines[i], m_encoding));
        written.last() += i < count ? lineEnd(first + i).toByteArray() : usualEnd;
    }
    if (sizeOf(lines) > count)
        m_lines.insert(first, sizeOf(lines) - count, {});
    else
        m_lines.remove(first, count - sizeOf(lines));
    std::ranges::move(written, m_lines.begin() + first);
    keepLinesApart(std::max(first - 1, 0), std::min(first + sizeOf(lines), lineCount() - 1));
}

QByteArrayView Text::lineEnd(int index) const
{
    const QByteArrayView bytes = m_lines[index];
    const CodeUnits units(bytes, m_encoding);
    if (bytes.size() % units.width() != 0)
        return {};
    qsizetype begin = bytes.size();
    for (const char end : {'\n', '\r'}) {
        if (units.is(begin - units.width(), end))
            begin -= units.width();
    }
    return bytes.sliced(begin);
}

QByteArray Text::lineEndNear(int index) const
{
    for (index = std::min(index, lineCount() - 1); index >= 0; --index) {
        if (!lineEnd(index).isEmpty())
            return lineEnd(index).toByteArray();
    }
    return encode(u"\n", m_encoding);
}

/// Makes sure that these lines would be cut in the same places when the file is read again.
void Text::keepLinesApart(int first, int last)
{
    const QByteArray carriageReturn = encode(u"\r", m_encoding);
    const QByteArray lineFeed = encode(u"\n", m_encoding);
    for (int index = first; index <= last; ++index) {
        const bool needsEnd = index < lineCount() - 1 || m_lines.at(index).isEmpty();
        if (needsEnd && lineEnd(index).isEmpty())
            m_lines[index] = encode(line(index), m_encoding) + lineEndNear(index);
        if (index > 0 && m_lines.at(index) == lineFeed && lineEnd(index - 1) == carriageReturn)
            m_lines[index].prepend(carriageReturn);
    }
}

Message fileTooLarge()
{
    return Message::tr("The file is larger than %1 MiB, which is the limit.").arg(limits::fileBytes >> 20);
}

QString withoutTrailingSpaces(QString text)
{
    qsizetype length = text.size();
    while (length > 0 && text.at(length - 1) == ' ')
        --length;
    if (length < text.size())
        text.truncate(length);
    return text;
}

QString capitalised(const QString &words)
{
    return words.left(1).toUpper() + words.mid(1);
}

bool isBlank(QStringView text)
{
    return text.trimmed().isEmpty();
}

} // namespace tw
