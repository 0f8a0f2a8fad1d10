#include "core/text/yaml_edit.h"

#include "core/text/pyyaml.h"

#include <QRegularExpression>

#include <map>
#include <span>

namespace tw {
namespace {

constexpr int indentStep = 2;

QString doubleQuoted(const QString &value)
{
    QString quoted;
    for (const QChar character : value) {
        if (character == '"' || character == '\\')
            quoted += '\\';
        if ((character.isPrint() && pyyaml::accepts(character)) || character.isSurrogate())
            quoted += character;
        else
            quoted += QString("\\u%1").arg(int(character.unicode()), 4, 16, QChar('0'));
    }
    return '"' + quoted + '"';
}

bool canBePlain(const YamlValue &scalar)
{
    static const QRegularExpression safe(R"(\A(?!\.\.\.)[-+]?[\w./]([\w./\\ +-]*[\w./+-])?\z)",
                                         QRegularExpression::UseUnicodePropertiesOption);
    if (!safe.match(scalar.value).hasMatch())
        return false;
    using enum pyyaml::Type;
    const pyyaml::Type type = pyyaml::typeOf(scalar.value);
    return type == Text || (!scalar.isText && (type == Boolean || type == Number || type == Date));
}

QString scalarSource(const YamlValue &scalar)
{
    const bool fitsSingleQuotes =
        std::ranges::all_of(scalar.value, [](QChar each) { return each.isPrint() && pyyaml::accepts(each); });
    if (scalar.quotes == YamlStyle::SingleQuoted && fitsSingleQuotes)
        return '\'' + QString(scalar.value).replace('\'', "''") + '\'';
    return scalar.quotes == YamlStyle::Plain && canBePlain(scalar) ? scalar.value : doubleQuoted(scalar.value);
}

bool saysTheSame(const YamlNode &node, const YamlValue &value)
{
    const auto childIsSame = [](const YamlNode &child, const YamlValue &other) {
        return child.key() == other.key && saysTheSame(child, other);
    };
    return node.kind() == value.kind && node.view() == value.value
        && std::ranges::equal(node.children(), value.children, childIsSame);
}

/// The mapping in or below `node` that says what `value` does, and has its lines to itself.
YamlNode findMapping(const YamlNode &node, const YamlValue &value)
{
    if (node.isMapping() && saysTheSame(node, value))
        return node;
    if (node.isFlow())
        return {};
    for (const YamlNode &child : node.children()) {
        if (YamlNode found = findMapping(child, value))
            return found;
    }
    return {};
}

/// What a new value takes the place of. The mappings that it keeps of that keep their lines, comments included.
struct Replaced
{
    YamlNode node{};
    QStringList lines{}; ///< of the document

    /// Empty if `value` is new.
    QStringList linesOf(const YamlValue &value, int indent) const
    {
        const YamlNode kept = findMapping(node, value);
        if (!kept)
            return {};
        const TextPosition start = kept.start();
        QStringList own = lines.mid(start.line, kept.end().line - start.line + 1);
        own.first().replace(0, start.column, QString(start.column, ' '));
        for (QString &line : own) {
            if (!isBlank(line))
                line =
                    QString(indent, ' ') + (isBlank(line.left(start.column)) ? line.mid(start.column) : line.trimmed());
        }
        return own;
    }
};

/// The lines of a collection's children, in block style.
QStringList blockSource(const YamlValue &node, int indent, const Replaced &replaced = {})
{
    QStringList lines = replaced.linesOf(node, indent);
    if (!lines.isEmpty())
        return lines;
    const bool isMapping = node.kind == YamlKind::Mapping;
    for (const YamlValue &child : node.children) {
        const QString lead = QString(indent, ' ') + (isMapping ? YamlValue::text(child.key).source() + ':' : "-");
        if (child.isFlow || child.children.empty()) {
            lines.append(lead + ' ' + child.source());
            continue;
        }
        QStringList inner = blockSource(child, indent + indentStep, replaced);
        if (isMapping)
            inner.prepend(lead);
        else
            inner.first().replace(0, lead.size(), lead);
        lines += inner;
    }
    return lines;
}

/// The last node along a path that exists, and how many steps lead to it.
std::pair<YamlNode, qsizetype> follow(YamlNode node, const YamlPath &path)
{
    qsizetype steps = 0;
    for (const auto &step : path) {
        const auto *key = std::get_if<QString>(&step);
        YamlNode child;
        if (key)
            child = node.find(*key);
        else if (node.isSequence())
            child = node.at(std::get<int>(step));
        if (!child)
            break;
        node = child;
        ++steps;
    }
    return {node, steps};
}

YamlNode nodeAt(const YamlNode &root, const YamlPath &path)
{
    const auto [node, steps] = follow(root, path);
    return steps == path.size() ? node : YamlNode();
}

TextPosition entryStart(const YamlNode &node)
{
    return node.keyNode() ? node.keyNode().start() : node.start();
}

class Splicer
{
public:
    explicit Splicer(QStringList &lines) : m_lines(lines) {}

    void splice(TextPosition begin, TextPosition end, const QString &source)
    {
        const QString joined = m_lines[begin.line].left(begin.column) + source + m_lines[end.line].mid(end.column);
        m_lines.remove(begin.line + 1, end.line - begin.line);
        m_lines[begin.line] = joined;
    }

    void replaceValue(const YamlNode &old, const YamlValue &value)
    {
        const bool followsColon = QStringView(m_lines[old.start().line]).left(old.start().column).endsWith(':');
        splice(old.start(), old.end(), (followsColon ? " " : "") + value.quotedLike(old).source());
    }

    void set(const YamlNode &root, const YamlPath &path, const YamlValue &value)
    {
        const YamlNode old = nodeAt(root, path);
        if (!old) {
            add(root, path, value);
        } else if (old.isScalar() || old.isFlow() || !old.keyNode()) {
            replaceValue(old, value);
        } else if (old.isMapping() && value.kind == YamlKind::Mapping && !value.isFlow && !value.children.empty()) {
            const QStringList block = blockSource(value, old.start().column, {old, m_lines});
            m_lines.remove(old.start().line, old.end().line - old.start().line + 1);
            insertLines(old.start().line, block);
        } else {
            // A list may stand as far left as its key, where a value in one line may not.
            splice(old.keyNode().end(), old.end(), ": " + value.source());
        }
    }

    /// Adds the children of `added` to the collection at `path`, or creates the path to hold `added`.
    void add(const YamlNode &root, const YamlPath &path, YamlValue added)
    {
        const auto [target, steps] = follow(root, path);
        for (qsizetype step = path.size() - 1; step >= steps; --step) {
            const auto *key = std::get_if<QString>(&path[step]);
            added = key ? YamlValue::mapping({{*key, added}}) : YamlValue::sequence({added});
        }
        extend(target, std::move(added));
    }

    void remove(const YamlNode &child)
    {
        const YamlNode parent = child.parent();
        const YamlNode next = parent.at(child.indexInParent() + 1);
        const YamlNode previous = parent.at(child.indexInParent() - 1);
        const TextPosition start = entryStart(child);
        const bool sharesDash = parent.isMapping() && !isBlank(m_lines[start.line].left(start.column));
        if (next && (parent.isFlow() || sharesDash))
            return splice(start, entryStart(next), {});
        if (parent.isFlow())
            return splice(previous ? previous.end() : start, child.end(), {});

        int first = start.line;
        while (parent.isSequence() && first > parent.start().line
               && m_lines[first].mid(parent.start().column, 1) != u"-")
            --first;
        m_lines.remove(first, child.end().line - first + 1);
    }

private:
    void insertLines(int line, const QStringList &lines)
    {
        m_lines = m_lines.first(line) + lines + m_lines.sliced(line);
    }

    /// Adds the children of `added` after those of `target`, in its style.
    void extend(const YamlNode &target, YamlValue added)
    {
        if (target.isScalar() && !target.parent().isFlow()) {
            splice(target.start(), target.end(), {});
            insertLines(target.start().line + 1, blockSource(added, target.keyNode().start().column + indentStep));
        } else if (target.kind() != added.kind || (target.isFlow() && target.size() == 0)) {
            replaceValue(target, added);
        } else if (target.isFlow()) {
            splice(target.last().end(), target.last().end(), ", " + added.source().sliced(1).chopped(1));
        } else if (target.size() == 0) {
            m_lines += blockSource(added, 0);
        } else {
            for (YamlValue &child : added.children)
                child.isFlow |= target.isSequence() && target.last().isFlow();
            insertLines(target.end().line + 1, blockSource(added, target.start().column));
        }
    }

    QStringList &m_lines;
};

// Parsing once for each change would be quadratic. So each function below makes as many changes from
// the front of the list as one parse allows, and returns how many that was: at least one.

using Changes = std::span<const YamlChange>;

size_t setValues(Splicer splicer, const YamlNode &root, Changes changes)
{
    std::map<TextPosition, std::pair<YamlNode, const YamlValue *>, std::greater<>> lastFirst;
    size_t count = 0;
    for (const YamlChange &change : changes) {
        const YamlNode old = nodeAt(root, change.path);
        if (change.kind != YamlChange::Kind::Set || !old.isScalar() || change.value.kind != YamlKind::Scalar)
            break;
        lastFirst[old.start()] = {old, &change.value};
        ++count;
    }
    for (const auto &[old, value] : std::views::values(lastFirst)) {
        if (old.view() != value->value)
            splicer.replaceValue(old, *value);
    }
    if (count == 0)
        splicer.set(root, changes.front().path, changes.front().value);
    return std::max<size_t>(count, 1);
}

size_t appendItems(Splicer splicer, const YamlNode &root, Changes changes)
{
    std::vector<YamlValue> items;
    for (const YamlChange &change : changes) {
        if (change.kind != YamlChange::Kind::Append || change.path != changes.front().path)
            break;
        items.push_back(change.value);
    }
    splicer.add(root, changes.front().path, YamlValue::sequence(items));
    return items.size();
}

size_t removeEntries(Splicer splicer, const YamlNode &root, Changes changes)
{
    QList<YamlNode> thinned;
    int firstStaleLine = std::numeric_limits<int>::max();
    size_t count = 0;
    for (const YamlChange &change : changes) {
        YamlNode child = nodeAt(root, change.path);
        if (change.kind != YamlChange::Kind::Remove || !child.parent())
            break;
        while (child.parent() != root && child.parent().size() == 1)
            child = child.parent();
        const bool needsItsSiblings = child.parent().isFlow() || child.indexInParent() == 0;
        if (child.end().line >= firstStaleLine || (needsItsSiblings && thinned.contains(child.parent())))
            break;
        splicer.remove(child);
        thinned.append(child.parent());
        firstStaleLine = entryStart(child).line;
        ++count;
    }
    return std::max<size_t>(count, 1);
}

size_t applySome(Splicer splicer, const YamlNode &root, Changes changes)
{
    switch (changes.front().kind) {
    case YamlChange::Kind::Set:
        return setValues(splicer, root, changes);
    case YamlChange::Kind::Append:
        return appendItems(splicer, root, changes);
    case YamlChange::Kind::Remove:
        return removeEntries(splicer, root, changes);
    }
    Q_UNREACHABLE();
}

} // namespace

YamlValue YamlValue::sequence(std::vector<YamlValue> items)
{
    return {.kind = YamlKind::Sequence, .children = std::move(items)};
}

YamlValue YamlValue::mapping(std::vector<std::pair<QString, YamlValue>> entries)
{
    YamlValue mapping{YamlKind::Mapping};
    for (auto &[key, child] : entries) {
        child.key = key;
        mapping.children.push_back(std::move(child));
    }
    return mapping;
}

YamlValue YamlValue::quotedLike(const YamlNode &model) const
{
    YamlValue quoted = *this;
    if (model.isScalar())
        quoted.quotes = model.style();
    return quoted;
}

QString YamlValue::source() const
{
    if (kind == YamlKind::Scalar)
        return scalarSource(*this);
    QStringList parts;
    for (const YamlValue &child : children)
        parts.append((kind == YamlKind::Mapping ? text(child.key).source() + ": " : QString()) + child.source());
    return kind == YamlKind::Mapping ? '{' + parts.join(", ") + '}' : '[' + parts.join(", ") + ']';
}

Result<QStringList> editYaml(QStringList lines, const QList<YamlChange> &changes)
{
    for (Changes left(changes.constData(), size_t(changes.size()));;) {
        const auto root = YamlNode::parse(lines);
        if (!root || !root->isMapping()) {
            return Message::tr("The YAML at line %1 cannot be read, so it was left alone. Mend it in the text first.")
                .arg(root ? 1 : root.failure().place.line + 1);
        }
        if (left.empty())
            return lines;
        left = left.subspan(applySome(Splicer(lines), *root, left));
    }
}

} // namespace tw
