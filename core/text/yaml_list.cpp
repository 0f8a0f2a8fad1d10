#include "core/text/yaml_list.h"

#include <QRegularExpression>

#include <algorithm>

namespace tw {

namespace {

/// The lines of an item that has one to itself.
struct ItemLines
{
    QStringList heading;  ///< what stands between the item before and this one's comments
    QStringList comments; ///< above it
    QString lead;         ///< the indent, and any dash
    QString source;
    QString remark; ///< what follows the value and its comma
    bool hasComma = false;
};

bool isComment(const QString &line)
{
    return line.trimmed().startsWith('#');
}

/// Nothing if an item shares its line with another, with the key or with a bracket.
std::optional<QList<ItemLines>> splitIntoItems(const QStringList &lines, const YamlNode &list)
{
    static const QRegularExpression lead(R"(^\s*(- +)?$)");
    static const QRegularExpression tail(R"(^(\s*,)?(\s*(#.*)?)$)");
    QList<ItemLines> items;
    int next = list.isFlow() ? list.start().line + 1 : list.keyNode().end().line + 1;
    for (const YamlNode &node : list.children()) {
        const int line = node.start().line;
        const QString before = lines[line].left(node.start().column);
        const QRegularExpressionMatch after = tail.match(lines[line].mid(node.end().column));
        const bool hasOwnDash = list.isFlow() || before.contains('-');
        if (node.end().line != line || !before.contains(lead) || !hasOwnDash || !after.hasMatch())
            return std::nullopt;

        int firstComment = line;
        while (firstComment > next && isComment(lines[firstComment - 1]))
            --firstComment;
        if (isBlank(lines[firstComment - 1]))
            firstComment = line;
        items.append({lines.mid(next, firstComment - next), lines.mid(firstComment, line - firstComment), before,
                      lines[line].mid(node.start().column, node.end().column - node.start().column), after.captured(2),
                      !after.captured(1).isEmpty()});
        next = line + 1;
    }
    // Above the first item alone, a comment is more likely about the list.
    const auto hasComments = [](const ItemLines &item) { return !item.comments.isEmpty(); };
    if (std::none_of(items.begin() + 1, items.end(), hasComments))
        items.first().heading += std::exchange(items.first().comments, {});
    return items;
}

QStringList joinItems(const QList<ItemLines> &old, const YamlNode &list, const QList<YamlListItem> &items)
{
    QStringList lines = old.first().heading;
    qsizetype nextHeading = 1;
    const auto addHeadingsUpTo = [&](qsizetype index) {
        for (; nextHeading <= index; ++nextHeading)
            lines += old[nextHeading].heading;
    };
    for (const YamlListItem &item : items) {
        ItemLines own = item.origin ? old[*item.origin] : ItemLines{{}, {}, old.first().lead, {}, {}};
        const YamlNode node = list.at(item.origin.value_or(0));
        if (!item.origin || node.view() != item.value)
            own.source = YamlValue::text(item.value).quotedLike(node).source();
        if (item.origin && !item.isMoved)
            addHeadingsUpTo(*item.origin);
        const bool hasComma = &item == &items.last() ? old.last().hasComma : list.isFlow();
        lines << own.comments << own.lead + own.source + (hasComma ? "," : "") + own.remark;
    }
    addHeadingsUpTo(old.size() - 1);
    return lines;
}

/// Gives each place in the list its new value.
QList<YamlChange> changesByPlace(const YamlNode &list, const QList<YamlListItem> &items)
{
    QList<YamlChange> changes;
    for (int index = 0; index < sizeOf(items); ++index) {
        const YamlValue value = YamlValue::text(items[index].value);
        if (index >= list.size())
            changes.append({YamlChange::Kind::Append, list.path(), value.quotedLike(list.last())});
        else if (list.at(index).view() != value.value)
            changes.append({YamlChange::Kind::Set, list.path() / index, value});
    }
    for (int index = list.size() - 1; index >= items.size(); --index)
        changes.append({YamlChange::Kind::Remove, list.path() / index});
    return changes;
}

} // namespace

Result<QStringList> rearrangeYamlList(const QStringList &lines, const YamlNode &list, const QList<YamlListItem> &items)
{
    const auto old = list.size() > 0 && !items.isEmpty() ? splitIntoItems(lines, list) : std::nullopt;
    if (!old)
        return editYaml(lines, changesByPlace(list, items));
    const qsizetype first = list.at(0).start().line - old->first().comments.size() - old->first().heading.size();
    return QStringList(lines.first(first) + joinItems(*old, list, items) + lines.sliced(list.last().end().line + 1));
}

} // namespace tw
