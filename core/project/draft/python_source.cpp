#include "core/project/draft/python_source.h"

#include <QDir>
#include <QRegularExpression>

namespace tw {

namespace {

/// `longQuote` is the triple quote that is open, before the line and after it.
QString withoutComments(QStringView line, QString &longQuote)
{
    QString code;
    QChar quote;
    for (qsizetype at = 0; at < line.size(); ++at) {
        const QStringView three = line.sliced(at).left(3);
        if (!longQuote.isEmpty()) {
            if (three == longQuote) {
                longQuote.clear();
                at += 2;
            }
        } else if (quote.isNull() && (three == u"\"\"\"" || three == u"'''")) {
            longQuote = three.toString();
            at += 2;
        } else if (quote.isNull() && line[at] == '#') {
            break;
        } else if (line[at] == '\\') {
            code += line.sliced(at++).left(2);
        } else {
            if (line[at] == quote || (quote.isNull() && (line[at] == '"' || line[at] == '\'')))
                quote = quote.isNull() ? line[at] : QChar();
            code += line[at];
        }
    }
    return code;
}

void appendFile(const QString &file, const Text &text, PythonSource &source)
{
    constexpr int longestLine = 1000;
    static const QRegularExpression classStart(R"(^class\s+(\w+))");
    QString longQuote;
    QString className;
    for (int index = 0; index < text.lineCount(); ++index) {
        const QString code = withoutComments(text.line(index), longQuote).left(longestLine);
        if (isBlank(code))
            continue;
        if (!code.front().isSpace() && code.front() != ')')
            className = classStart.match(code).captured(1);
        source.append({file, index + 1, code, className});
    }
}

} // namespace

bool isTestPath(const QString &path)
{
    static const QRegularExpression test(R"((^|[/_-])(tests?|testing|conftest|bench(marks?)?|fixtures?)($|[/_.\d-]))",
                                         QRegularExpression::CaseInsensitiveOption);
    return path.contains(test);
}

bool isOtherPeoplesPath(const QString &path)
{
    static const QRegularExpression foreign(
        R"((^|/)(vendor|third.?party|extern(al)?|libraries|deps|build|dist|bin|obj|out|target)/|\.min\.js$|-lock\.json$)",
        QRegularExpression::CaseInsensitiveOption);
    return path.contains(foreign);
}

PythonSource readPythonSource(const FileSystem &files, const QString &folder, const QStringList &paths)
{
    // A larger file was made by a program, and must not use up what the others need.
    constexpr qint64 mostFileBytes = mostSourceBytes / 8;
    PythonSource source;
    qint64 bytesLeft = mostSourceBytes;
    for (const QString &path : paths) {
        const QString file = QDir(folder).relativeFilePath(path);
        if (!file.endsWith(".py") || isTestPath(file) || bytesLeft == 0)
            continue;
        const QByteArray bytes = files.head(path, std::min(bytesLeft, mostFileBytes));
        bytesLeft -= bytes.size();
        appendFile(file, *Text::fromBytes(bytes), source);
    }
    return source;
}

const SourceLine *importOfArcade(const PythonSource &source)
{
    static const QRegularExpression import(R"(^\s*(import\s+(\w+\s*,\s*)*arcade\b|from\s+arcade\b))");
    const auto line = std::ranges::find_if(source, [](const SourceLine &each) { return each.code.contains(import); });
    return line == source.end() ? nullptr : &*line;
}

} // namespace tw
