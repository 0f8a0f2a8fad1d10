#include "core/platformer/format/layout.h"

#include "core/platformer/format/keys.h"

#include <QRegularExpression>

namespace tw::platformer {
namespace {

bool isSeparator(const Text &text, int line)
{
    if (line >= text.lineCount() || !text.rawLines()[line].left(6).contains('-'))
        return false;
    const QString content = text.line(line);
    return content.startsWith(separatorLine) && isBlank(asMeant(content.sliced(separatorLine.size())));
}

/// Whether a line is mostly tiles, as neither YAML nor prose is.
bool looksLikeRow(const QString &line)
{
    static constexpr QStringView tiles = u"=-x*o£SEv←↑→↓^|";
    const QString start = asMeant(line.left(400)).remove(' ');
    const auto known = std::ranges::count_if(start, [](QChar character) { return tiles.contains(character); });
    return !start.isEmpty() && !start.contains(':') && !line.startsWith('#') && known * 10 >= start.size() * 7;
}

std::optional<int> lastNonBlank(const Text &text, int first)
{
    for (int line = text.lineCount() - 1; line >= first; --line) {
        if (!isBlank(text.line(line)))
            return line;
    }
    return std::nullopt;
}

std::optional<int> firstSeparator(const Text &text)
{
    bool onlyBlankSoFar = true;
    for (int line = 0; line < text.lineCount(); ++line) {
        // YAML's own "---" above the keys is not ours.
        if (isSeparator(text, line) && !(onlyBlankSoFar && isSizeLine(text.line(line + 1))))
            return line;
        onlyBlankSoFar = onlyBlankSoFar && isBlank(text.line(line));
    }
    return std::nullopt;
}

/// Where rows start among the first `end` lines, if they run on from the header with no separator.
std::optional<int> unannouncedRows(const Text &text, int end)
{
    static const QRegularExpression headerLine(R"(:|^\s*#(\s|$)|^\s*- \w\w|^\s*[\]}])");
    std::optional<int> first;
    bool hasRow = false;
    for (int line = end - 1; line >= 0; --line) {
        const QString content = text.line(line);
        const bool isRow = looksLikeRow(content);
        if (!isRow && (isSizeLine(content) || content.contains(headerLine)))
            break;
        hasRow |= isRow;
        first = line;
    }
    return hasRow ? first : std::nullopt;
}

bool mostlyRows(const Text &text, int first, int count)
{
    constexpr int sample = 200;
    int balance = 0;
    for (int line = first; line < first + std::min(count, sample); ++line) {
        if (const QString content = text.line(line); !isBlank(content) && !isSeparator(text, line))
            balance += looksLikeRow(content) ? 1 : -1;
    }
    return balance > 0;
}

Layout layoutWith(const Text &text, std::optional<int> separator, int firstRow)
{
    Layout layout{Header::read(text, separator.value_or(firstRow)), separator, firstRow, 0, {}};
    const std::optional<int> height = keys::size(layout.header.root, keys::height);
    const std::optional<int> last = lastNonBlank(text, firstRow);
    if (last && isSeparator(text, *last))
        layout.closing = last;
    else if (height && isSeparator(text, firstRow + *height))
        layout.closing = firstRow + *height;

    const int written = layout.closing.value_or(last.value_or(firstRow - 1) + 1) - firstRow;
    layout.rowCount = layout.closing ? written : std::clamp(height.value_or(0), written, text.lineCount() - firstRow);
    layout.isMap = height || keys::find(layout.header.root, keys::width) || keys::find(layout.header.root, keys::height)
        || mostlyRows(text, firstRow, layout.rowCount);
    return layout;
}

bool hasDeclaredHeight(const Layout &layout)
{
    return keys::size(layout.header.root, keys::height) == layout.rowCount;
}

} // namespace

Layout Layout::of(const Text &text)
{
    const std::optional<int> separator = firstSeparator(text);
    const int end = separator.value_or(text.lineCount());
    const std::optional<int> rows = unannouncedRows(text, end);
    if (separator) {
        Layout layout = layoutWith(text, separator, *separator + 1);
        // A line of "=" above the separator may be a decoration rather than a row.
        if (!rows || hasDeclaredHeight(layout))
            return layout;
    }
    Layout layout = layoutWith(text, std::nullopt, rows.value_or(end));
    // A blank line where the separator should be is not a row, unless the height counts it.
    if (!hasDeclaredHeight(layout) && layout.rowCount > 1 && isBlank(text.line(layout.firstRow))) {
        if (Layout shorter = layoutWith(text, std::nullopt, layout.firstRow + 1); hasDeclaredHeight(shorter))
            return shorter;
    }
    return layout;
}

QString asMeant(const QString &line)
{
    return withoutDoubleEncoding(line).replace(QChar::Nbsp, ' ');
}

} // namespace tw::platformer
