#include "core/level/number_style.h"

#include "core/text/whole_number.h"

namespace tw {

void NumberStyle::learn(QByteArrayView bytes, std::span<const ByteRange> cells)
{
    bool areStartsEven = true;
    bool areEndsEven = true;
    bool hasSlack = false;
    for (size_t index = 0; index < cells.size(); ++index) {
        const QByteArrayView word = cells[index].in(bytes);
        if (word.size() > 1 && word[0] == '0') {
            m_radixMark = word[1] > '9' ? word.first(2).toByteArray() : QByteArray();
            m_digits = int(word.size() - m_radixMark.size());
            m_hasLowerCase |= std::ranges::any_of(word, [](char digit) { return digit >= 'a' && digit <= 'f'; });
        }
        if (index == 0)
            continue;
        const QByteArrayView gap = ByteRange{cells[index - 1].end, cells[index].begin}.in(bytes);
        if (m_separator.isEmpty() || gap.size() < m_separator.size())
            m_separator = gap.toByteArray();
        areStartsEven &= cells[index].begin - cells[index - 1].begin == cells[1].begin - cells[0].begin;
        areEndsEven &= cells[index].end - cells[index - 1].end == cells[1].end - cells[0].end;
        hasSlack |= !gap.contains('\n') && (gap.contains("  ") || gap.size() != cells[1].begin - cells[0].end);
    }
    // Where all the numbers of a row are of one length, it does not tell left from right.
    if (!hasSlack || (!areStartsEven && !areEndsEven)
        || (areStartsEven && areEndsEven && m_alignment != Alignment::None))
        return;
    m_alignment = areEndsEven ? Alignment::Right : Alignment::Left;
    m_pitch = areEndsEven ? cells[1].end - cells[0].end : cells[1].begin - cells[0].begin;
}

QByteArray NumberStyle::spell(int number) const
{
    if (number < 0)
        return QByteArray::number(number).rightJustified(m_medium == Medium::Program ? m_digits : 0, ' ');
    if (!m_radixMark.isEmpty()) {
        const QByteArray digits = QByteArray::number(number, 16).rightJustified(m_digits, '0');
        return m_radixMark + (m_hasLowerCase ? digits : digits.toUpper());
    }
    const bool isSameInOctal = number < 8;
    return QByteArray::number(number).rightJustified(m_digits, m_medium == Medium::Data || isSameInOctal ? '0' : ' ');
}

/// From the end of the text, as far as the numbers stay apart. A negative count adds some.
void NumberStyle::takeSpaces(QByteArray &text, qsizetype count) const
{
    text.append(std::max<qsizetype>(-count, 0), ' ');
    const bool needsSpace = m_separator.trimmed().isEmpty();
    for (; count > 0 && text.endsWith(' '); --count) {
        if (needsSpace && text.size() > 1 && !text.endsWith("  "))
            break;
        text.chop(1);
    }
}

QByteArray NumberStyle::rewrite(QByteArrayView bytes, ByteRange whole, std::span<const ByteRange> cells,
                                const Row &after) const
{
    const QByteArray usualSeparator = m_medium == Medium::Program ? ", " : ",";
    const QByteArray separator = m_separator.isEmpty() ? usualSeparator : m_separator;
    QByteArray text;
    qsizetype overrun = 0; // of the cell before, in a grid that is aligned on the left
    for (qsizetype index = 0; index < after.size(); ++index) {
        const int number = after[index] == emptyTile ? 0 : numberOf(after[index]);
        QByteArray word = spell(number);
        qsizetype room = m_pitch - separator.size();
        if (index < std::ssize(cells)) {
            const ByteRange cell = cells[size_t(index)];
            text += ByteRange{index == 0 ? whole.begin : cells[size_t(index) - 1].end, cell.begin}.in(bytes);
            room = cell.size();
            if (wholeNumberOf(cell.in(bytes)) == number)
                word = cell.in(bytes).toByteArray();
        } else {
            text += separator;
        }
        if (m_alignment != Alignment::None)
            takeSpaces(text, m_alignment == Alignment::Right ? word.size() - room : overrun);
        overrun = word.size() - room;
        text += word;
    }
    return text.append(ByteRange{cells.back().end, whole.end}.in(bytes));
}

} // namespace tw
