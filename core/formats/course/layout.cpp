#include "core/formats/course/layout.h"

#include "core/game/header/keys.h"

#include <QRegularExpression>

namespace tw::course {

namespace {

/// The indent that every line has from a size line on, as when a map is pasted from Python.
QString commonIndent(const Text &text)
{
    constexpr int linesSearched = 200;
    for (int line = 0; line < std::min(text.lineCount(), linesSearched); ++line) {
        const QString content = text.line(line);
        if (content.startsWith(separatorLine))
            break;
        if (!isSizeLine(content) || !content.front().isSpace())
            continue;
        const QString indent = content.first(QStringView(content).trimmed().data() - content.constData());
        const auto hasIndent = [&](int later) {
            return text.line(later).startsWith(indent) || isBlank(text.line(later));
        };
        return std::ranges::all_of(std::views::iota(line, text.lineCount()), hasIndent) ? indent : QString();
    }
    return {};
}

class LayoutReader
{
public:
    explicit LayoutReader(const Text &text) : m_text(text), m_blank{.indent = commonIndent(text)} {}

    Layout read() const
    {
        const std::optional<int> separator = firstSeparator();
        const int end = separator.value_or(m_text.lineCount());
        const std::optional<int> rows = unannouncedRows(end);
        if (separator) {
            Layout layout = layoutWith(separator, *separator + 1);
            // A line of "=" above the separator may be a decoration rather than a row.
            if (!rows || hasDeclaredHeight(layout))
                return layout;
        }
        return layoutWithoutSeparator(rows.value_or(end));
    }

private:
    QString lineAt(int line) const { return m_blank.content(m_text.line(line)); }

    bool isSeparator(int line) const
    {
        if (line >= m_text.lineCount() || !m_text.rawLines()[line].left(2 * m_blank.indent.size() + 6).contains('-'))
            return false;
        const QString content = lineAt(line);
        return content.startsWith(separatorLine) && isBlank(content.sliced(separatorLine.size()));
    }

    /// Too many dashes or too few, or what a word processor makes of them.
    bool resemblesSeparator(int line) const
    {
        static const QRegularExpression dashes(QString::fromUtf8(R"(^(?:[-–—]{2,}|—)\s*$)"));
        return lineAt(line).contains(dashes);
    }

    std::optional<int> lastNonBlank(int first) const
    {
        for (int line = m_text.lineCount() - 1; line >= first; --line) {
            if (!isBlank(m_text.line(line)))
                return line;
        }
        return std::nullopt;
    }

    std::optional<int> firstSeparator() const
    {
        bool onlyBlankSoFar = true;
        for (int line = 0; line < m_text.lineCount(); ++line) {
            // YAML's own "---" above the keys is not ours.
            if (isSeparator(line) && !(onlyBlankSoFar && isSizeLine(m_text.line(line + 1))))
                return line;
            onlyBlankSoFar = onlyBlankSoFar && isBlank(m_text.line(line));
        }
        return std::nullopt;
    }

    /// Where rows start among the first `end` lines, if they run on from the header with no separator.
    std::optional<int> unannouncedRows(int end) const
    {
        static const QRegularExpression headerLine(R"(:|^\s*#(\s|$)|^\s*- \w\w|^\s*[\]}])");
        std::optional<int> first;
        bool hasRow = false;
        for (int line = end - 1; line >= 0; --line) {
            const QString content = lineAt(line);
            const bool isRow = looksLikeRow(content);
            if (!isRow && (isSizeLine(content) || content.contains(headerLine)))
                break;
            hasRow |= isRow;
            first = line;
        }
        return hasRow ? first : std::nullopt;
    }

    static std::optional<int> declaredHeight(const Layout &layout)
    {
        return keys::size(layout.header.root, keys::height);
    }
    static bool hasDeclaredHeight(const Layout &layout) { return declaredHeight(layout) == layout.rowCount; }

    Layout layoutWith(std::optional<int> separator, int firstRow) const
    {
        Layout layout = m_blank;
        layout.header = Header::read(m_text, separator.value_or(firstRow), layout.indent);
        layout.separator = separator;
        layout.firstRow = firstRow;

        const std::optional<int> height = declaredHeight(layout);
        const std::optional<int> last = lastNonBlank(firstRow);
        const bool mayClose = last && resemblesSeparator(*last);
        if (last && isSeparator(*last))
            layout.closing = last;
        else if (height && (isSeparator(firstRow + *height) || (mayClose && firstRow + *height == *last)))
            layout.closing = firstRow + *height;

        const int written = layout.closing.value_or(last.value_or(firstRow - 1) + 1) - firstRow;
        layout.rowCount =
            layout.closing ? written : std::clamp(height.value_or(0), written, m_text.lineCount() - firstRow);
        if (mayClose && !layout.closing && !hasDeclaredHeight(layout))
            layout.ambiguousLine = last;
        return layout;
    }

    Layout layoutWithoutSeparator(int firstRow) const
    {
        Layout layout = layoutWith(std::nullopt, firstRow);
        if (hasDeclaredHeight(layout))
            return layout;

        // What stands where the separator should be is not a row, unless the height counts it.
        int first = firstRow;
        while (first < layout.endOfRows() && isBlank(m_text.line(first)))
            ++first;
        if (first < layout.endOfRows() && resemblesSeparator(first)) {
            if (Layout separated = layoutWith(first, first + 1); hasDeclaredHeight(separated))
                return separated;
            layout.ambiguousLine = first;
        }
        if (layout.rowCount > 1 && first > firstRow) {
            if (Layout shorter = layoutWith(std::nullopt, firstRow + 1); hasDeclaredHeight(shorter))
                return shorter;
        }
        return layout;
    }

    const Text &m_text;
    Layout m_blank; ///< has only the indent
};

} // namespace

Layout Layout::of(const Text &text)
{
    return LayoutReader(text).read();
}

QString Layout::content(const QString &line) const
{
    if (indent.isEmpty())
        return asMeant(line);
    if (line.startsWith(indent))
        return asMeant(line.sliced(indent.size()));
    return isBlank(line) ? QString() : asMeant(line);
}

QString asMeant(const QString &line)
{
    return withoutDoubleEncoding(line).replace(QChar::Nbsp, ' ');
}

bool looksLikeRow(const QString &line)
{
    static constexpr QStringView tiles = u"=-x*o£SEv←↑→↓^|";
    const QString start = asMeant(line.left(400)).remove(' ');
    const auto known = std::ranges::count_if(start, [](QChar character) { return tiles.contains(character); });
    return !start.isEmpty() && !start.contains(':') && !line.startsWith('#') && known * 10 >= start.size() * 7;
}

} // namespace tw::course
