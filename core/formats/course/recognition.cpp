#include "core/formats/course/recognition.h"

#include "core/game/header/keys.h"

#include <QRegularExpression>

namespace tw::course {

namespace {

/// Whether the lines above the rows are a program or an article, rather than a header with a title.
bool hasForeignHeader(const Text &text, const Header &header)
{
    constexpr int mostTitleLines = 4;
    static const QRegularExpression code(
        R"(^\s*(import|from|def|class|const|let|var|function|package|using)\s|^\s*[\w.]+\s*=\s*[^=\s]|^\s*\[.*\]\s*$)"
        R"(|^\s*<[!?/]?\w|[{;(]\s*$|"""|'''|```)");
    int titleLines = 0;
    for (const Header::Repair &repair : header.repairs) {
        if (repair.slip == Header::Slip::Title
            && (++titleLines > mostTitleLines || text.line(repair.line).left(200).contains(code)))
            return true;
    }
    return false;
}

/// What a sample of the lines in the place of the rows holds.
struct RowCensus
{
    int lines = 0; ///< that are not blank
    int ofOurTiles = 0;
    int ofWords = 0;
    bool hasStart = false;
    bool hasGround = false;
    bool hasForeignCharacter = false;

    bool isMostly(int count) const { return 2 * count > lines; }
};

RowCensus censusOf(const Text &text, const Layout &layout)
{
    constexpr int linesSampled = 400;
    constexpr int columnsSampled = 2000;
    // A row repeats its letters, where a word goes on to new ones.
    static const QRegularExpression word(R"(([A-Za-z])(?!\1)([a-z])(?!\1|\2)[a-z](?<![xov]{3})|\w\s*[:=]\s*\d)");
    static const QRegularExpression foreign(QString::fromUtf8("[^-=x*o£SEv←↑→↓^| ]"));

    RowCensus census;
    // From the bottom, where the ground and the start usually are.
    for (int line = layout.endOfRows() - 1; line >= layout.firstRow && census.lines < linesSampled; --line) {
        const QString content = layout.content(text.line(line).left(columnsSampled));
        if (isBlank(content))
            continue;
        ++census.lines;
        if (looksLikeRow(content))
            ++census.ofOurTiles;
        else if (content.contains(word))
            ++census.ofWords;
        census.hasStart |= content.contains('S');
        census.hasGround |= content.contains('=');
        census.hasForeignCharacter = census.hasForeignCharacter || content.contains(foreign);
    }
    return census;
}

} // namespace

bool isSurelyAMap(const Text &text, const Layout &layout)
{
    const YamlNode &header = layout.header.root;
    const bool isDelimited = layout.separator && layout.closing;
    const bool hasSize = keys::find(header, keys::width) || keys::find(header, keys::height);
    if (isDelimited && keys::size(header, keys::height) == layout.rowCount && layout.header.repairs.isEmpty())
        return true;
    if (hasForeignHeader(text, layout.header))
        return false;

    // The less of the frame there is, the more the rows must show.
    const RowCensus rows = censusOf(text, layout);
    const bool areOurs = rows.isMostly(rows.ofOurTiles);
    if (hasSize && isDelimited)
        return !rows.isMostly(rows.ofWords);
    if (hasSize && layout.separator)
        return areOurs || (rows.lines > 0 ? rows.ofWords == 0 : layout.header.repairs.isEmpty());
    if (hasSize || isDelimited)
        return areOurs && (rows.hasStart || rows.hasGround);
    return rows.hasStart && rows.hasGround && !rows.hasForeignCharacter;
}

} // namespace tw::course
