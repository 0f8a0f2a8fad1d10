#include "core/text/yaml_edit.h"

#include <QRegularExpression>
#include <QSet>

#include <map>
#include <span>

namespace tw {
namespace {

constexpr int indentStep = 2;

QString scalarSource(const QString &value)
{
    static const QRegularExpression plain(R"(\A-?[\w./]([\w./ -]*[\w./-])?\z)",
                                          QRegularExpression::UseUnicodePropertiesOption);
    if (plain.match(value).hasMatch() && value != u"null")
        return value;
    QString quoted;
    for (const QChar character : value) {
        if (character == '"' || character == '\\')
            quoted += '\\';
        if (character.isPrint() || character.isSurrogate())
            quoted += character;
        else
            quoted += QString("\\u%1").arg(int(character.unicode()), 4, 16, QChar('0'));
    }
    return '"' + quoted + '"';
}

QString flowSource(const YamlNode &node)
{
    if (node.isScalar())
        return scalarSource(node.value);
    QStringList parts;
    for (const YamlNode &child : node.children)
        parts.append((node.isMapping() ? scalarSource(child.key) + ": " : QString()) + flowSource(child));
    return node.isMapping() ? '{' + parts.join(", ") + '}' : '[' + parts.join(", ") + ']';
}

/// The lines of a collection's children, in block style.
QStringList blockSource(const YamlNode &node, int indent)
{
    QStringList lines;
    for (const YamlNode &child : node.children) {
        const QString lead = QString(indent, ' ') + (node.isMapping() ? scalarSource(child.key) + ':' : "-");
        if (child.isFlow || child.children.empty()) {
            lines.append(lead + ' ' + flowSource(child));
            continue;
        }
        QStringList inner = blockSource(child, indent + indentStep);
        if (node.isMapping())
            inner.prepend(lead);
        else
            inner.first().replace(0, lead.size(), lead);
        lines += inner;
    }
    return lines;
}

/// The nodes along a path, from the root, as far as they exist.
QList<const YamlNode *> follow(const YamlNode &root, const YamlPath &path)
{
    QList<const YamlNode *> nodes{&root};
    for (const auto &step : path) {
        const YamlNode &parent = *nodes.last();
        const YamlNode *child = nullptr;
        if (const auto *key = std::get_if<QString>(&step))
            child = parent.find(*key);
        else if (const int index = std::get<int>(step); parent.isSequence() && index < sizeOf(parent.children))
            child = &parent.children[size_t(index)];
        if (!child)
            break;
        nodes.append(child);
    }
    return nodes;
}

TextPosition entryBegin(const YamlNode &parent, const YamlNode &child)
{
    return parent.isMapping() ? child.keyBegin : child.begin;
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

    void replaceValue(const YamlNode &old, const YamlNode &value)
    {
        const bool followsColon = QStringView(m_lines[old.begin.line]).left(old.begin.column).endsWith(':');
        splice(old.begin, old.end, (followsColon ? " " : "") + flowSource(value));
    }

    void set(const YamlNode &root, const YamlPath &path, const YamlNode &value)
    {
        if (const QList<const YamlNode *> nodes = follow(root, path); nodes.size() > path.size())
            replaceValue(*nodes.last(), value);
        else
            add(root, path, value);
    }

    /// Adds the children of `added` to the collection at `path`, or creates the path to hold `added`.
    void add(const YamlNode &root, const YamlPath &path, YamlNode added)
    {
        const QList<const YamlNode *> nodes = follow(root, path);
        for (qsizetype step = path.size() - 1; step >= nodes.size() - 1; --step) {
            const auto *key = std::get_if<QString>(&path[step]);
            added = key ? YamlNode::mapping({{*key, added}}) : YamlNode::sequence({added});
        }
        extend(*nodes.last(), std::move(added), std::ranges::any_of(nodes, &YamlNode::isFlow));
    }

    void remove(const YamlNode &parent, const YamlNode &child)
    {
        const bool isLast = &child == &parent.children.back();
        const TextPosition begin = entryBegin(parent, child);
        const bool sharesDash = parent.isMapping() && !isBlank(m_lines[begin.line].left(begin.column));
        if (parent.isFlow || (sharesDash && !isLast)) {
            if (!isLast)
                splice(begin, entryBegin(parent, *std::next(&child)), {});
            else
                splice(parent.children.size() > 1 ? std::prev(&child)->end : begin, child.end, {});
            return;
        }
        int first = begin.line;
        while (parent.isSequence() && first > parent.begin.line && m_lines[first].mid(parent.begin.column, 1) != u"-")
            --first;
        m_lines.remove(first, child.end.line - first + 1);
    }

private:
    void insertLines(int line, const QStringList &lines)
    {
        m_lines = m_lines.first(line) + lines + m_lines.sliced(line);
    }

    /// Adds the children of `added` after those of `target`, in its style.
    void extend(const YamlNode &target, YamlNode added, bool insideFlow)
    {
        if (target.isScalar() && !insideFlow) {
            splice(target.begin, target.end, {});
            insertLines(target.begin.line + 1, blockSource(added, target.keyBegin.column + indentStep));
        } else if (target.kind != added.kind || (target.isFlow && target.children.empty())) {
            replaceValue(target, added);
        } else if (target.isFlow) {
            const TextPosition end = target.children.back().end;
            splice(end, end, ", " + flowSource(added).sliced(1).chopped(1));
        } else if (target.children.empty()) {
            m_lines += blockSource(added, 0);
        } else {
            for (YamlNode &child : added.children)
                child.isFlow |= target.isSequence() && target.children.back().isFlow;
            insertLines(target.end.line + 1, blockSource(added, target.begin.column));
        }
    }

    QStringList &m_lines;
};

// Parsing once for each change would be quadratic. So each function below makes as many changes from
// the front of the list as one parse allows, and returns how many that was: at least one.

using Changes = std::span<const YamlChange>;

size_t setValues(Splicer splicer, const YamlNode &root, Changes changes)
{
    std::map<TextPosition, std::pair<const YamlNode *, const YamlNode *>, std::greater<>> lastFirst;
    size_t count = 0;
    for (const YamlChange &change : changes) {
        const QList<const YamlNode *> nodes = follow(root, change.path);
        if (change.kind != YamlChange::Kind::Set || nodes.size() <= change.path.size() || !nodes.last()->isScalar()
            || !change.value.isScalar())
            break;
        lastFirst[nodes.last()->begin] = {nodes.last(), &change.value};
        ++count;
    }
    for (const auto &[place, swap] : lastFirst) {
        if (swap.first->value != swap.second->value)
            splicer.replaceValue(*swap.first, *swap.second);
    }
    if (count == 0)
        splicer.set(root, changes.front().path, changes.front().value);
    return std::max<size_t>(count, 1);
}

size_t appendItems(Splicer splicer, const YamlNode &root, Changes changes)
{
    std::vector<YamlNode> items;
    for (const YamlChange &change : changes) {
        if (change.kind != YamlChange::Kind::Append || change.path != changes.front().path)
            break;
        items.push_back(change.value);
    }
    splicer.add(root, changes.front().path, YamlNode::sequence(items));
    return items.size();
}

size_t removeEntries(Splicer splicer, const YamlNode &root, Changes changes)
{
    QSet<const YamlNode *> thinned;
    int firstStaleLine = std::numeric_limits<int>::max();
    size_t count = 0;
    for (const YamlChange &change : changes) {
        QList<const YamlNode *> nodes = follow(root, change.path);
        if (change.kind != YamlChange::Kind::Remove || nodes.size() <= change.path.size() || nodes.size() < 2)
            break;
        while (nodes.size() > 2 && nodes[nodes.size() - 2]->children.size() == 1)
            nodes.removeLast();
        const YamlNode &parent = *nodes[nodes.size() - 2];
        const YamlNode &child = *nodes.last();
        const bool needsItsSiblings = parent.isFlow || &child == &parent.children.front();
        if (child.end.line >= firstStaleLine || (needsItsSiblings && thinned.contains(&parent)))
            break;
        splicer.remove(parent, child);
        thinned.insert(&parent);
        firstStaleLine = entryBegin(parent, child).line;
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

Result<QStringList> editYaml(QStringList lines, const QList<YamlChange> &changes)
{
    for (Changes left(changes.constData(), size_t(changes.size()));;) {
        const auto root = parseYaml(lines);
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
