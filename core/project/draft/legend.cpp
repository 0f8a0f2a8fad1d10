#include "core/project/draft/legend.h"

#include "core/level/grid.h"
#include "core/project/draft/behaviour_guess.h"
#include "core/text/source/lexer.h"

#include <QDir>
#include <QRegularExpression>

namespace tw {

namespace {

/// From the weakest.
enum class Evidence { None, Branch, Table, Picture, Enum, Constant, Legend };

class LegendReader
{
public:
    LegendReader(const QList<SourceLine> &source, const QList<Tile> &tiles)
        : m_source(source), m_tiles(tiles.begin(), tiles.end()),
          m_alphabet(std::ranges::any_of(tiles, isNumber) ? Alphabet::Numbers : Alphabet::Characters),
          m_value(m_alphabet == Alphabet::Numbers ? R"((?<![\w.])["']?(?<tile>-?\d+)["']?(?![\w.]))"
                                                  : R"(["']\\?(?<tile>.)["'])")
    {
    }

    QMap<Tile, TileClue> read()
    {
        const QString bare =
            m_alphabet == Alphabet::Numbers ? R"((?<![\w.])(?<tile>-?\d+))" : R"((?<![^\s,])["']?(?<tile>\S)["']?)";
        const QRegularExpression legend(bare + R"(\s*(?:=>?|:|\s-+>?\s|\s is\s)\s*(?<name>[A-Za-z][A-Za-z ]{1,24}))");
        const QRegularExpression constant(
            R"((?:#define\s+(?<defined>\w+)\s+|\b(?<name>[A-Za-z_]\w*)\s*(?::\s*\w+\s*)?[=:]\s*))" + m_value
            + R"(\s*(?:[,;}#]|//|--|$))");
        const QRegularExpression entry(R"((?:^|[{,\[])\s*)" + m_value
                                       + R"(\s*(?::|\]\s*=)\s*(?<rest>(?:[^,(]|\([^)]*\))+))");
        const QRegularExpression test(R"((?:\bcase\s+|===?\s*))" + m_value + "(?<rest>.*)");
        for (m_index = 0; m_index < m_source.size(); ++m_index) {
            const QString &code = m_source[m_index].code;
            for (const QRegularExpressionMatch &match : legend.globalMatch(commentIn(code)))
                noteIfTelling(match.captured("tile"), match.captured("name"), Evidence::Legend);
            for (const QRegularExpressionMatch &match : constant.globalMatch(code))
                readConstant(match.captured("defined") + match.captured("name"), match.captured("tile"));
            for (const QRegularExpressionMatch &match : entry.globalMatch(code))
                readUse(match.captured("tile"), match.captured("rest"), Evidence::Table);
            if (const QRegularExpressionMatch match = test.match(code); match.hasMatch() && testsCell(code))
                readUse(match.captured("tile"), match.captured("rest") + branchAfter(), Evidence::Branch);
            if (m_alphabet == Alphabet::Numbers && code.contains(u"enum"))
                readEnum();
        }
        return m_clues;
    }

private:
    static QString commentIn(const QString &code)
    {
        static const QRegularExpression comment(R"((?:^\s*\*|//|/\*|(?:^|\s)(?:#|--)\s)(.*))");
        return comment.match(code).captured(1);
    }

    /// Characters are seldom tested for any other reason, but numbers are.
    bool testsCell(const QString &code) const
    {
        static const QRegularExpression cell(
            R"(\bcase\b|\]\s*==|(tile|cell|block|val(ue)?|col|id|type|code)\w*(\(.*\))?\s*==)", caseless);
        return m_alphabet == Alphabet::Characters || code.contains(cell);
    }

    QString branchAfter() const
    {
        constexpr int longestBranch = 4;
        static const QRegularExpression nextTest(R"(\b(case|else|elif|elseif|if|default|break)\b)");
        QString code;
        for (const SourceLine &line : m_source.mid(m_index + 1, longestBranch)) {
            if (line.code.contains(nextTest))
                break;
            code += '\n' + line.code;
        }
        return code;
    }

    void note(const QString &written, const QString &name, Evidence evidence, const QString &image = {})
    {
        const std::optional<Tile> tile = tileNamed(written, m_alphabet);
        if (!tile || !m_tiles.contains(*tile))
            return;
        TileClue &clue = m_clues[*tile];
        if (clue.image.isEmpty() && !image.isEmpty()) {
            clue.image = image;
            evidence = std::max(evidence, Evidence::Picture);
        }
        if (evidence <= m_evidence.value(*tile) || name.isEmpty())
            return;
        static const QRegularExpression affixes(
            R"(^(tile|type|cell|block|id|map|t|k)_|_(tile|id|type|cell|img|image)$)", caseless);
        m_evidence.insert(*tile, evidence);
        clue.name = nameFromIdentifier(QString(name).remove(affixes));
        clue.place = m_source[m_index].place();
    }

    void noteIfTelling(const QString &written, const QString &name, Evidence evidence)
    {
        // A longer one is about a tile, as "player shoot cooldown" is, and does not name it.
        static const QRegularExpression filler(R"(\b(tile|id|type|first|last)\b)", caseless);
        const QString words = nameFromIdentifier(name).remove(filler).simplified();
        if (isNameOfTile(words)
            && words.count(' ') < (words.startsWith("Player") ? 1 : 2) + int(words.endsWith("start")))
            note(written, name, evidence);
    }

    void readConstant(const QString &name, const QString &value)
    {
        static const QRegularExpression measure(
            "size|width|height|count|speed|num|max|min|_[xywh]$|time|delay|health|damage|scale|"
            "rows|cols|columns|index|rate|radius|types|score|per_|frame|vel|offset|state|dir",
            caseless);
        static const QRegularExpression ofTile("^(tile|cell|block)_|_(tile|cell)$", caseless);
        const bool isConstant = name == name.toUpper() || m_source[m_index].code.contains(u"const")
            || m_source[m_index].code.contains(u"final");
        if (name.contains(measure) || (!isConstant && m_alphabet == Alphabet::Numbers))
            return;
        if (name.contains(ofTile))
            note(value, name, Evidence::Constant);
        else
            noteIfTelling(value, name, Evidence::Constant);
    }

    /// Of what a table gives for a tile, or of what is done about it.
    void readUse(const QString &written, const QString &code, Evidence evidence)
    {
        static const QRegularExpression picture(R"(["']([^"']+\.(?i:png|jpe?g|xpm|svg|bmp))["'])");
        static const QRegularExpression word("[A-Z]?[a-z]+|[A-Z]+(?![a-z])");
        const QString image = picture.match(code).captured(1);
        QString name;
        for (const QRegularExpressionMatch &match : word.globalMatch(code)) {
            if (name.isEmpty() && isNameOfTile(match.captured()))
                name = match.captured();
        }
        if (const QString base = QFileInfo(QString(image).replace('\\', '/')).baseName(); base.contains(word))
            name = base;
        if (!name.isEmpty() || !image.isEmpty())
            note(written, name, evidence, image);
    }

    /// One whose members are mostly named as tiles are.
    void readEnum()
    {
        constexpr int longestEnum = 80;
        static const QRegularExpression body(R"(\benum\b[^{;]*\{([^};]*))");
        static const QRegularExpression comments(R"(//.*|/\*.*?\*/|\([^)]*\))");
        static const QRegularExpression member(R"((\w+)(?:\s*=\s*(-?\d+))?)");
        QString code;
        for (const SourceLine &line : m_source.mid(m_index, longestEnum))
            code += QString(line.code).remove(comments) + '\n';
        QList<std::pair<int, QString>> members;
        int next = 0;
        for (const QRegularExpressionMatch &match : member.globalMatch(body.match(code).captured(1))) {
            next = match.hasCaptured(2) ? match.captured(2).toInt() : next;
            members.append({next++, match.captured(1)});
        }
        const auto isTelling = [](const auto &each) { return isNameOfTile(nameFromIdentifier(each.second)); };
        if (2 * std::ranges::count_if(members, isTelling) < members.size())
            return;
        for (const auto &[value, name] : std::as_const(members))
            note(QString::number(value), name, Evidence::Enum);
    }

    const QList<SourceLine> &m_source;
    QSet<Tile> m_tiles;
    Alphabet m_alphabet;
    QString m_value; ///< the pattern of a tile in code
    qsizetype m_index = 0;
    QMap<Tile, TileClue> m_clues;
    QHash<Tile, Evidence> m_evidence;
};

} // namespace

QList<SourceLine> readSourceLines(const FileSystem &files, const QString &folder, const QStringList &paths)
{
    constexpr qint64 mostFileBytes = mostSourceBytes / 8;
    constexpr int longestLine = 300;
    QList<SourceLine> lines;
    qint64 bytesLeft = mostSourceBytes;
    for (const QString &path : paths) {
        if (bytesLeft == 0 || !source::languageOf(path) || path.endsWith(".json"))
            continue;
        const QString file = QDir(folder).relativeFilePath(path);
        if (isTestPath(file) || isOtherPeoplesPath(file))
            continue;
        const QByteArray bytes = files.head(path, std::min(bytesLeft, mostFileBytes));
        bytesLeft -= bytes.size();
        const Text text = *Text::fromBytes(bytes);
        for (int index = 0; index < text.lineCount(); ++index) {
            if (const QString code = text.line(index); !isBlank(code) && code.size() <= longestLine)
                lines.append({file, index + 1, code, {}});
        }
    }
    return lines;
}

QMap<Tile, TileClue> readLegend(const QList<SourceLine> &source, const QList<Tile> &tiles)
{
    return tiles.isEmpty() ? QMap<Tile, TileClue>() : LegendReader(source, tiles).read();
}

} // namespace tw
