#include "core/game/header/header.h"

#include "core/game/header/keys.h"
#include "core/level/edit.h"
#include "core/text/diff.h"

#include <QRegularExpression>

namespace tw {
namespace {

bool isCommentOrBlank(const QString &line)
{
    return isBlank(line) || QStringView(line).trimmed().startsWith('#');
}

/// What is wrong with a line taken alone, and the line put right.
std::optional<std::pair<Header::Slip, QString>> repairOf(const QString &line, bool followsKey)
{
    static const QRegularExpression missingSpace(R"(^(\s*(?:- +)?[A-Za-z_][\w-]*\s*:)(?!//)(\S.*)$)");
    static const QRegularExpression wrongSign(R"(^(width|height)(?:\s*=\s*|\s+)(\d+)\s*$)",
                                              QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression keyed(R"(:(\s|$))");
    static const QRegularExpression continuation(R"(^(\s|-(\s|$)|[\]}]))");

    if (isCommentOrBlank(line))
        return std::nullopt;
    if (const auto match = missingSpace.match(line); match.hasMatch())
        return {{Header::Slip::MissingSpace, match.captured(1) + ' ' + match.captured(2)}};
    if (const auto match = wrongSign.match(line); match.hasMatch())
        return {{Header::Slip::WrongSign, match.captured(1) + ": " + match.captured(2)}};
    if (line.contains(keyed) || (followsKey && line.contains(continuation)))
        return std::nullopt;
    return {{Header::Slip::Title, "# " + line}};
}

void repair(Header &header, const QString &indent)
{
    bool followsKey = false;
    bool isFlat = true;
    for (int line = 0; line < sizeOf(header.lines); ++line) {
        const bool hasIndent = header.lines[line].startsWith(indent);
        QString content = header.lines[line].mid(hasIndent ? indent.size() : 0);
        if (const auto repaired = repairOf(content, followsKey)) {
            header.repairs.append({line, repaired->first});
            content = repaired->second;
        }
        if (isFlat && isSizeLine(content) && (content.front().isSpace() || !hasIndent)) {
            header.repairs.append({line, Header::Slip::Indented});
            content = content.trimmed();
        }
        if (!header.repairs.isEmpty() && header.repairs.last().line == line)
            header.lines[line] = indent + content;
        followsKey |= !isCommentOrBlank(content);
        isFlat &= !content.section('#', 0, 0).trimmed().endsWith(':');
    }
}

/// The "key: value" lines of a header that does not parse as a whole.
YamlNode simpleEntries(QStringList lines, const QString &indent)
{
    constexpr int longestSimpleLine = 1000;
    for (QString &line : lines) {
        const bool mayBeSimple = line.size() <= longestSimpleLine && line.startsWith(indent)
            && keys::isKnown(line.sliced(indent.size()).section(':', 0, 0));
        const auto alone = mayBeSimple ? YamlNode::parse({line}) : YamlNode();
        if (!alone || !alone->isMapping() || !alone->at(0).isScalar() || alone->at(0).isNull())
            line.clear();
    }
    const auto root = YamlNode::parse(lines);
    return root ? *root : YamlNode();
}

/// Sets or adds top-level scalars, line by line, in a header that does not parse.
std::optional<QStringList> withSimpleChanges(const Header &header, const QList<YamlChange> &changes)
{
    QStringList lines = header.lines;
    QStringList added;
    for (const YamlChange &change : changes) {
        const QString *key = change.path.size() == 1 ? std::get_if<QString>(&change.path.first()) : nullptr;
        if (!key || !(keys::means(*key, keys::width) || keys::means(*key, keys::height)))
            return std::nullopt;
        if (const YamlNode entry = header.root.find(*key))
            lines[entry.start().line].replace(entry.start().column, entry.end().column - entry.start().column,
                                              change.value.value);
        else
            added.append(QString(header.indent.size(), ' ') + *key + ": " + change.value.value);
    }
    return added + lines;
}

} // namespace

Header Header::read(const Text &text, int lineCount, const QString &indent)
{
    Header header;
    header.indent = indent;
    const QString spaces(indent.size(), ' ');
    for (int line = 0; line < lineCount; ++line) {
        QString content = text.line(line);
        if (!indent.isEmpty() && content.startsWith(indent))
            content.replace(0, indent.size(), spaces);
        header.lines.append(content.replace(QChar::Nbsp, ' '));
    }

    auto parsed = YamlNode::parse(header.lines);
    const bool pastLimit = !parsed && parsed.failure().cause != YamlError::Cause::Syntax;
    // YAML allows a "---" above the keys, but a loader would take it for the separator.
    const bool opensWithDashes =
        std::ranges::any_of(std::as_const(header.lines), [](const QString &line) { return line.trimmed() == u"---"; });
    if (!pastLimit && (!parsed || !parsed->isMapping() || opensWithDashes)) {
        repair(header, spaces);
        if (!header.repairs.isEmpty())
            parsed = YamlNode::parse(header.lines);
    }
    if (parsed && parsed->isMapping()) {
        header.root = std::move(*parsed);
    } else {
        header.error = parsed ? YamlError{YamlError::Cause::Syntax, parsed->start(),
                                          Message::tr("lines of the form “key: value” are expected")}
                              : parsed.failure();
        header.root = simpleEntries(header.lines, spaces);
    }
    return header;
}

QString Header::withIndent(const QString &line) const
{
    return line.startsWith(QString(indent.size(), ' ')) ? indent + line.sliced(indent.size()) : line;
}

Result<Text> Header::edited(Text text, const QList<YamlChange> &changes) const
{
    if (changes.isEmpty())
        return text;
    const std::optional<QStringList> simple = error ? withSimpleChanges(*this, changes) : std::nullopt;
    const Result<QStringList> after = simple ? *simple : editYaml(lines, changes);
    if (!after)
        return after.failure();
    for (const QString &line : *after) {
        if (const std::optional<Message> refusal = encodingRefusal(text, line))
            return *refusal;
    }
    const auto indented = [this](QStringList plain) {
        for (QString &line : plain)
            line = withIndent(line);
        return plain;
    };
    rewriteLines(text, indented(lines), indented(*after));
    return text;
}

bool isSizeLine(const QString &line)
{
    static const QRegularExpression sizeKey(R"(^\s*["']?(width|height)["']?(\s*:|\s*=?\s*\d+\s*$))",
                                            QRegularExpression::CaseInsensitiveOption);
    const QStringView start = QStringView(line).trimmed().left(2);
    const bool mayMatch = start.contains('w', Qt::CaseInsensitive) || start.contains('h', Qt::CaseInsensitive);
    return mayMatch && line.contains(sizeKey);
}

} // namespace tw
