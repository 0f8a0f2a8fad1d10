#include "core/project/draft/tile_guess.h"

#include "core/project/draft/art_guess.h"
#include "core/settings/arcade.h"
#include "core/text/text.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tw {

QString nameFromIdentifier(QString identifier)
{
    static const QRegularExpression wordStart("(?<=[a-z])(?=[A-Z])");
    const QString words = identifier.replace(wordStart, " ").replace('_', ' ').simplified().toLower();
    return capitalised(words);
}

TileGuesser::TileGuesser(const PythonSource &source, const ArtGuesser &art) : m_source(source), m_art(art)
{
    static const QRegularExpression constant(R"(^\s*([A-Z_][A-Z\d_]+)\s*(:[^=]+)?=(.*))");
    for (qsizetype index = 0; index < source.size(); ++index) {
        const QRegularExpressionMatch match = constant.match(source[index].code);
        const QString value = match.captured(3).trimmed();
        const QString picture = pictureIn(value.endsWith('(') ? source.value(index + 1).code : value);
        for (const QString &key : {match.captured(1), source[index].file + match.captured(1)}) {
            if (!picture.isEmpty() && !m_pictureConstants.contains(key))
                m_pictureConstants.insert(key, picture);
        }
    }
    for (const SourceLine &line : source) {
        if (line.className.isEmpty())
            continue;
        if (TileClue &clue = m_classes[line.className]; clue.image.isEmpty())
            clue = {nameFromIdentifier(line.className), pictureIn(line.code, line.file), line.place()};
    }
}

QString TileGuesser::resolved(const QString &literal) const
{
    if (isArcadeName(literal))
        return literal.contains('{') ? QString() : literal;
    return m_art.resolve(literal);
}

QString TileGuesser::pictureIn(const QString &code, const QString &file) const
{
    static const QRegularExpression literal(R"(["']([^"']+\.(?i:png|jpe?g|xpm|svg))["'])");
    static const QRegularExpression constant(R"(\b[A-Z_][A-Z\d_]+\b)");
    for (const QRegularExpressionMatch &match : literal.globalMatch(code)) {
        if (QString picture = resolved(match.captured(1)); !picture.isEmpty())
            return picture;
    }
    for (const QRegularExpressionMatch &match : constant.globalMatch(code)) {
        if (QString picture =
                m_pictureConstants.value(file + match.captured(), m_pictureConstants.value(match.captured()));
            !picture.isEmpty())
            return picture;
    }
    return {};
}

QList<std::pair<qsizetype, QString>> TileGuesser::branchesOn(const QString &word, const QString &pattern) const
{
    constexpr int longestBranch = 12;
    constexpr int mostBranches = 20;
    static const QRegularExpression nestedTest(R"(==|\b(match|case)\s)");
    const QString other = R"((?:"[^"]*"|'[^']*'|[\w.]+))";
    const QRegularExpression test(R"((?:^\s*case\s+|==\s*|\bis\s+)(?:)" + pattern + R"()\s*:(.*))");
    // As in `case "A" | "V":` and `if c in ("A", "V"):`.
    const QRegularExpression sharedTest(
        QString(R"((?:^\s*case\s+|(?<!not )\bin\s*[(\[{]\s*)(?:%1\s*[|,]\s*)*(?:%2)(?:\s*[|,]\s*%1)*[\s,)\]}]*:(.*))")
            .arg(other, pattern));
    const QRegularExpression entry(R"((?:^|[{,])\s*(?:)" + pattern + R"()\s*:((?:[^,(]|\([^)]*\)?)*))");
    QList<std::pair<qsizetype, QString>> branches;
    QList<std::pair<qsizetype, QString>> sharedBranches;
    for (qsizetype index = 0; index < m_source.size() && branches.size() < mostBranches; ++index) {
        const SourceLine &line = m_source[index];
        if (!line.code.contains(word))
            continue;
        // A line that ends in a colon has no entry of a dictionary, though it may have a pattern for one.
        QRegularExpressionMatch match = test.match(line.code);
        const bool isShared = !match.hasMatch() && line.code.trimmed().endsWith(':');
        if (!match.hasMatch())
            match = (isShared ? sharedTest : entry).match(line.code);
        if (!match.hasMatch())
            continue;
        QString code = match.captured(1);
        for (const SourceLine &next : m_source.mid(index + 1, longestBranch)) {
            if (next.file != line.file || next.indent() <= line.indent())
                break;
            code += '\n' + next.code;
        }
        // A shared branch that goes on to tell its characters apart says nothing of any one of them.
        if (!isShared)
            branches.append({index, code});
        else if (!code.contains(nestedTest) && sharedBranches.size() < mostBranches)
            sharedBranches.append({index, code});
    }
    return branches + sharedBranches;
}

TileClue TileGuesser::clueIn(const QString &code, int hopsLeft) const
{
    static const QRegularExpression className(R"(\b([A-Z]\w*)\b(?!\.))");
    static const QRegularExpression enumMember(R"(^\s*(?:return\s|\w+\s*=)?\s*(\w+\.([A-Za-z_]\w*))\s*$)",
                                               QRegularExpression::MultilineOption);
    TileClue clue;
    for (const QRegularExpressionMatch &match : className.globalMatch(code)) {
        if (clue.name.isEmpty() && !match.captured(1).endsWith("Error") && !match.captured(1).endsWith("Exception"))
            clue = m_classes.value(match.captured(1));
    }
    if (const QString picture = pictureIn(code); !picture.isEmpty())
        return {clue.name.isEmpty() ? nameFromIdentifier(QFileInfo(picture.section('/', -1)).baseName()) : clue.name,
                picture};

    // The character may only be turned into a member of an enum, which is tested for elsewhere.
    const QRegularExpressionMatch member = enumMember.match(code);
    if (!clue.name.isEmpty() || !member.hasMatch() || hopsLeft == 0)
        return clue;
    clue.name = nameFromIdentifier(member.captured(2));
    for (const auto &[index, branch] :
         branchesOn(member.captured(1), "[\\w.]*" + QRegularExpression::escape(member.captured(1)))) {
        if (clue.image.isEmpty())
            clue.image = clueIn(branch, hopsLeft - 1).image;
    }
    return clue;
}

TileClue TileGuesser::clueFor(Tile tile) const
{
    const QString character = toString(tile);
    TileClue best;
    for (const auto &[index, code] : branchesOn(character, "[\"']" + QRegularExpression::escape(character) + "[\"']")) {
        TileClue clue = clueIn(code, 1);
        clue.place = m_source[index].place();
        if (!clue.image.isEmpty())
            return clue;
        if (best.name.isEmpty() && !clue.name.isEmpty())
            best = clue;
    }
    return best;
}

TileClue TileGuesser::clueForClass(const QString &name) const
{
    return m_classes.value(name);
}

} // namespace tw
