#include "core/formats/course/codes.h"
#include "core/formats/course/findings.h"
#include "core/game/header/keys.h"

#include <QRegularExpression>

namespace tw::course {
namespace {

class BodyChecker
{
public:
    BodyChecker(const Level &level, Strictness strictness, Diagnostics &found)
        : m_level(level), m_text(level.text), m_layout(Layout::of(level)), m_strictness(strictness), m_found(found)
    {
    }

    void checkIndent() const
    {
        if (m_layout.indent.isEmpty())
            return;
        const auto removeIndent = [indent = m_layout.indent](Text &text) {
            for (int line = 0; line < text.lineCount(); ++line) {
                if (const QString written = text.line(line); written.startsWith(indent) || isBlank(written))
                    text.setLine(line, written.mid(indent.size()));
            }
        };
        m_found.add({styleCode(codes::headerStyle, m_strictness),
                     {},
                     Message::tr("The whole file is indented. It is read without the indent, which a loader would take "
                                 "for cells. Remove it."),
                     Fix::Safe},
                    removeIndent);
    }

    /// No fix, and no word on the sizes: each would make the line a row for good.
    void reportAmbiguousLine(int line) const
    {
        m_found.add(
            {line < m_layout.endOfRows() - 1 ? codes::missingSeparator : codes::missingEnd,
             {{line, 0}},
             Message::tr("This line of dashes may be a separator or a row, and the height fits neither. If it is a "
                         "separator, write exactly “---”. If it is a row, add a “---” line beside it.")});
    }

    void checkSeparators() const
    {
        const auto insertAt = [this](int line) {
            return [line, indent = m_layout.indent](Text &text) {
                text.replace(line, 0, {indent + separatorLine.toString()});
            };
        };
        const int end = m_layout.endOfRows();

        if (!m_layout.separator) {
            m_found.add(
                {codes::missingSeparator,
                 {{std::min(m_layout.firstRow, m_text.lineCount() - 1), 0}},
                 Message::tr("There is no “---” line between the header and the rows. Add one above the first row."),
                 Fix::Safe},
                insertAt(m_layout.firstRow));
        }
        if (const std::optional<int> meant = m_layout.closing ? std::nullopt : closingBeforeKeys()) {
            m_found.add({codes::missingEnd,
                         {{*meant, 0}},
                         Message::tr("If this “---” is meant to close the map, move the keys below it up into the "
                                     "header. Until then, it and they are read as rows.")});
            return;
        }
        if (!m_layout.closing) {
            m_found.add({codes::missingEnd,
                         {{std::max(end - 1, 0), 0}},
                         Message::tr("The map has no closing “---” line. Add one below the last row."),
                         Fix::Safe},
                        insertAt(end));
            return;
        }
        for (int line = end + 1; line < m_text.lineCount(); ++line) {
            if (!isBlank(m_text.line(line))) {
                m_found.add({codes::textAfterEnd,
                             {{line, 0}},
                             Message::tr("There is text after the closing “---”. It is kept, but a strict loader may "
                                         "refuse it. Move it into the header as a comment.")});
                break;
            }
        }
    }

    void checkWidth() const
    {
        const Grid &grid = m_level.grid;
        const std::optional<int> width = keys::size(m_layout.header.root, keys::width);
        if (!width) {
            reportBadSize(keys::width, grid.width());
            return;
        }
        QList<int> tooLong;
        for (int row = 0; row < grid.height(); ++row) {
            if (grid.row(row).size() > *width)
                tooLong.append(row);
        }
        if (tooLong.isEmpty())
            return;
        const int longest = *std::ranges::max_element(tooLong, {}, [&](int row) { return grid.row(row).size(); });
        const Message what = Message::tr("Row %1 has %2 cells but width is %3.")
                                 .arg(grid.height() - 1 - longest)
                                 .arg(grid.width())
                                 .arg(*width);
        const Message others = tooLong.size() > 1
            ? Message::tr("The same goes for %n other row(s).", nullptr, sizeOf(tooLong) - 1)
            : Message();
        const Message wayOut = grid.width() == *width + 1
            ? Message::tr("Raise width to %1, or remove the last tile.")
            : Message::tr("Raise width to %1, or remove the tiles beyond it.");
        m_found.add({codes::rowTooLong, m_level.placeOf({*width, longest}),
                     what.then(others).then(wayOut.arg(grid.width())), Fix::Safe},
                    sizeSetter(keys::width, grid.width()));
    }

    void checkHeight() const
    {
        const int rows = m_layout.rowCount;
        const std::optional<int> height = keys::size(m_layout.header.root, keys::height);
        if (!height) {
            reportBadSize(keys::height, rows);
        } else if (*height != rows) {
            const Message what = Message::tr("The map has %n row(s) but height is %1.", nullptr, rows).arg(*height);
            const Message wayOut = rows > *height
                ? Message::tr("Set height to %1, or remove %n row(s). An empty line is a row too.", nullptr,
                              rows - *height)
                : Message::tr("Set height to %1, or add %n row(s).", nullptr, *height - rows);
            m_found.add(
                {codes::rowCount,
                 {keys::find(m_layout.header.root, keys::height).start()},
                 what.then(rows > 0 ? wayOut.arg(rows) : Message::tr("Write the rows between two “---” lines.")),
                 rows > 0 ? Fix::Safe : Fix::None},
                sizeSetter(keys::height, rows));
        }
    }

    void checkSeparatorStyle() const
    {
        for (const std::optional<int> line : {m_layout.separator, m_layout.closing}) {
            const QString written = line ? m_layout.content(m_text.line(*line)) : QString();
            if (!line || written == separatorLine)
                continue;
            const auto rewrite = [line, exact = m_layout.indent + separatorLine.toString()](Text &text) {
                text.setLine(*line, exact);
            };
            if (written.trimmed() == separatorLine)
                m_found.add(
                    {styleCode(codes::trailingSpace, m_strictness),
                     {{*line, sizeOf(m_layout.indent) + sizeOf(separatorLine)}},
                     Message::tr("There are spaces after “---”, so a loader may not see the separator. Remove them."),
                     Fix::Safe},
                    rewrite);
            else
                m_found.add(
                    {styleCode(codes::headerStyle, m_strictness),
                     {{*line, sizeOf(m_layout.indent)}},
                     Message::tr("This line is read as a separator, but a loader knows only “---”. Write exactly "
                                 "three dashes."),
                     Fix::Safe},
                    rewrite);
        }
    }

    void checkTrailingSpaces() const
    {
        const int width = m_level.grid.width();
        for (int line = m_layout.firstRow; line < m_layout.endOfRows(); ++line) {
            if (m_text.rawLines()[line].size() <= width)
                continue;
            const QString content = m_layout.content(m_text.line(line));
            if (!content.endsWith(' ') || content.toUcs4().size() <= width)
                continue;
            m_found.add({styleCode(codes::trailingSpace, m_strictness),
                         {{line, sizeOf(m_layout.indent) + width}},
                         Message::tr("Spaces make this row longer than the map's width of %1. Remove them.").arg(width),
                         Fix::Safe},
                        [line](Text &text) { text.setLine(line, withoutTrailingSpaces(asMeant(text.line(line)))); });
        }
    }

    void checkEncoding() const
    {
        const auto report = [&](TextPosition place, const Message &what, Fix fix) {
            const Message wayOut = Message::tr("Rewrite the file as UTF-8, and load it with encoding=\"utf-8\": Python "
                                               "on Windows does not by default.");
            m_found.add({styleCode(codes::encoding, m_strictness), {place}, what.then(wayOut), fix}, rewriteAsUtf8);
        };
        if (isUtf16(m_text.encoding()))
            return report({}, Message::tr("The file is in UTF-16."), Fix::Safe);

        for (int line = 0; line < m_text.lineCount(); ++line) {
            const QByteArray &raw = m_text.rawLines()[line];
            if (!QByteArrayView(raw).isValidUtf8()) {
                const auto foreign = std::ranges::find_if(raw, [](char byte) { return uchar(byte) >= 0x80; });
                return report({line, int(foreign - raw.begin())}, Message::tr("The file is in Windows-1252."),
                              Fix::Risky);
            }
        }
        for (int line = 0; line < m_text.lineCount(); ++line) {
            // In UTF-8, “Â” and “â” start with the first of these bytes, and a no-break space ends with the second.
            if (const QByteArray &raw = m_text.rawLines()[line]; !raw.contains('\xc3') && !raw.contains('\xa0'))
                continue;
            const QString written = m_text.line(line);
            if (const QString meant = asMeant(written); meant != written) {
                const int column = int(std::ranges::mismatch(written, meant).in1 - written.begin());
                return report({line, column},
                              written[column] == QChar::Nbsp
                                  ? Message::tr("The file has no-break spaces, which look like spaces but are not.")
                                  : Message::tr("The file was encoded twice, which gives “Â£” for “£”."),
                              Fix::Safe);
            }
        }
        if (m_text.hasByteOrderMark())
            report({}, Message::tr("The file starts with an invisible byte order mark."), Fix::Safe);
    }

private:
    /// A "---" among the rows that is followed by lines of YAML.
    std::optional<int> closingBeforeKeys() const
    {
        static const QRegularExpression key(R"(^[A-Za-z][\w -]{2,}:(\s|$))");
        std::optional<int> dashes;
        for (int line = m_layout.firstRow; line < m_layout.endOfRows(); ++line) {
            const QString content = m_text.line(line).trimmed();
            if (content == separatorLine)
                dashes = line;
            else if (dashes && (keys::isKnown(content.section(':', 0, 0)) || content.contains(key)))
                return dashes;
        }
        return std::nullopt;
    }

    static void rewriteAsUtf8(Text &text)
    {
        text = text.asUtf8();
        for (int line = 0; line < text.lineCount(); ++line) {
            if (const QString written = text.line(line); asMeant(written) != written)
                text.setLine(line, asMeant(written));
        }
    }

    TextFix sizeSetter(QStringView key, int value) const
    {
        return [key, value](Text &text) {
            const Header header = Layout::of(text).header;
            const YamlChange change{
                YamlChange::Kind::Set, {keys::spelling(header.root, key)}, YamlValue::number(value)};
            if (const Result<Text> edited = header.edited(text, {change}))
                text = *edited;
        };
    }

    void reportBadSize(QStringView key, int actual) const
    {
        const YamlNode entry = keys::find(m_layout.header.root, key);
        const Message what = entry ? Message::tr("%1 must be a whole number above 0, but it is “%2”.")
                                         .arg(key.toString())
                                         .arg(entry.value().left(40))
                                   : Message::tr("The header has no %1.").arg(key.toString());
        const Message wayOut =
            actual > 0 ? Message::tr("To fit the rows, write “%1: %2”.").arg(key.toString()).arg(actual) : Message();
        m_found.add({codes::badSize, {entry.start()}, what.then(wayOut), actual > 0 ? Fix::Safe : Fix::None},
                    sizeSetter(key, actual));
    }

    const Level &m_level;
    const Text &m_text;
    const Layout &m_layout;
    Strictness m_strictness;
    Diagnostics &m_found;
};

} // namespace

void checkBody(const Level &level, Strictness strictness, Diagnostics &found)
{
    const Layout &layout = Layout::of(level);
    const BodyChecker checker(level, strictness, found);
    checker.checkIndent();
    if (layout.ambiguousLine) {
        checker.reportAmbiguousLine(*layout.ambiguousLine);
    } else {
        checker.checkSeparators();
        checker.checkWidth();
        checker.checkHeight();
    }
    checker.checkSeparatorStyle();
    checker.checkTrailingSpaces();
    checker.checkEncoding();
}

} // namespace tw::course
