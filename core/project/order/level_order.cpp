#include "core/project/order/level_order.h"

#include "core/files/paths.h"
#include "core/game/interfaces/side_files.h"
#include "core/settings/settings_edit.h"
#include "core/settings/settings_reader.h"

#include <QDir>

namespace tw {
namespace {

/// Whether, after the moves, a level at `from` would find another file by this name before it came to `to`.
bool isShadowed(const QString &name, const QString &from, const QString &to, const Moves &moves,
                const FileSystem &files)
{
    for (const QString &folder : foldersAbove(files, from)) {
        const QString found = QDir::cleanPath(QDir(folder).filePath(QString(name).replace('\\', '/')));
        if (found.compare(to, namesIgnoreCase ? Qt::CaseInsensitive : Qt::CaseSensitive) == 0)
            break;
        if (found == from || moves.values().contains(found) || (files.hasFile(found) && !moves.contains(found)))
            return true;
    }
    return false;
}

} // namespace

void HeaderLinks::add(const Map &level, bool isSetAside)
{
    if (const std::optional<NextLevel> next = ownNextLevelOf(level))
        m_next.insert(level.path, *next);
    if (const std::optional<LinkSpelling> spelling = LinkSpelling::of(level))
        (isSetAside ? m_setAsideSpellings : m_spellings).insert(level.path, *spelling);
}

bool HeaderLinks::holds(const QString &level) const
{
    return m_next.contains(level)
        || std::ranges::any_of(m_next, [&](const NextLevel &next) { return next.path == level; });
}

void HeaderLinks::takeOut(const QString &level)
{
    const NextLevel onward = m_next.take(level);
    for (auto link = m_next.begin(); link != m_next.end();) {
        if (link->path != level)
            ++link;
        else if (onward == NextLevel() || onward.path == link.key() || onward.path == level)
            link = m_next.erase(link);
        else
            *link++ = onward;
    }
}

void HeaderLinks::insert(const QString &level, Side side, const QString &anchor)
{
    if (side == Side::After) {
        // A new level mends a broken link, rather than passing it on.
        if (const NextLevel onward = m_next.value(anchor); onward.path)
            m_next.insert(level, onward);
        return link(anchor, level);
    }
    for (NextLevel &next : m_next) {
        if (next.path == anchor)
            next.path = level;
    }
    link(level, anchor);
}

LinkSpelling HeaderLinks::spellingFor(const QString &level) const
{
    if (m_setAsideSpellings.contains(level))
        return m_setAsideSpellings[level];
    const auto closeness = [&](const QString &other) {
        return std::ranges::mismatch(level, other).in1 - level.begin();
    };
    const QStringList linked = m_spellings.keys();
    return linked.isEmpty() ? LinkSpelling() : m_spellings[*std::ranges::max_element(linked, {}, closeness)];
}

Result<Text> HeaderLinks::textOf(const Map &level, const Moves &moves) const
{
    const NextLevel old = ownNextLevelOf(level).value_or(NextLevel());
    const NextLevel next = m_next.value(level.path);
    QString name = next.name;
    if (next.path) {
        const QString from = moves.value(level.path, level.path);
        const QString to = moves.value(*next.path, *next.path);
        const bool isStillTrue = to == old.path && findFrom(level.files(), from, old.name) == to;
        name = isStillTrue ? old.name : spellingFor(level.path).nameOf(to, from, level.files());
        if (isShadowed(name, from, to, moves, level.files()))
            return Message::tr(
                       "The link “%1” in “%2” would lead to a nearer file of that name. Rename one of the two first.")
                .arg(name)
                .arg(QFileInfo(from).fileName());
    }
    if (name == old.name)
        return level.level.text;
    const Result<Edit> edit = spellingFor(level.path).linkingEdit(level, name);
    const Result<Edited> edited = edit ? applyEdit(level, *edit) : edit.failure();
    if (!edited)
        return Message::tr("The link in “%1” cannot be rewritten.")
            .arg(QFileInfo(level.path).fileName())
            .then(edited.failure());
    return edited->text;
}

ListedOrder::ListedOrder(QString file, const SideFiles *sideFiles, const QStringList &levels)
    : m_file(std::move(file)), m_sideFiles(sideFiles), m_original(levels)
{
    for (const QString &level : levels)
        m_levels.append({level, sizeOf(m_levels)});
}

qsizetype ListedOrder::indexOf(const QString &level) const
{
    const auto found = std::ranges::find(m_levels, level, &YamlListItem::value);
    return found == m_levels.end() ? -1 : found - m_levels.begin();
}

void ListedOrder::takeOut(const QString &level)
{
    m_levels.removeIf([&](const YamlListItem &item) { return item.value == level; });
}

void ListedOrder::insert(const QString &level, Side side, const QString &anchor)
{
    takeOut(level);
    if (!holds(anchor))
        m_levels.append({anchor});
    YamlListItem item{.value = level, .isMoved = true};
    if (m_original.contains(level))
        item.origin = int(m_original.indexOf(level));
    m_levels.insert(indexOf(anchor) + int(side == Side::After), item);
}

void ListedOrder::link(const QString &from, const QString &to)
{
    insert(to, Side::After, from);
}

Result<FileChanges> ListedOrder::changes(const Moves &moves, const FileSystem &files) const
{
    QList<YamlListItem> levels = m_levels;
    for (YamlListItem &level : levels)
        level.value = moves.value(level.value, level.value);
    if (std::ranges::equal(levels, m_original, {}, &YamlListItem::value))
        return FileChanges();
    const bool exists = files.has(m_file);
    const auto before = exists ? files.read(m_file) : Text();
    if (!before)
        return before.failure().message;
    const Result<Text> after = m_sideFiles ? campaignWith(*before, levels) : projectFileWith(*before, levels);
    if (!after)
        return after.failure();
    return FileChanges{{exists ? m_file : QString(), m_file, *before, *after}};
}

Result<Text> ListedOrder::campaignWith(const Text &text, const QList<YamlListItem> &levels) const
{
    const QStringList spelt = m_sideFiles->levels(text);
    QStringList names;
    for (const YamlListItem &level : levels) {
        if (QFileInfo(level.value).path() != QFileInfo(m_file).path())
            return Message::tr("The levels of a campaign must stay in its folder.");
        const bool keepsName = level.origin && m_original[*level.origin] == level.value;
        names.append(keepsName ? spelt[*level.origin] : QFileInfo(level.value).fileName());
    }
    return m_sideFiles->withLevels(text, names);
}

Result<Text> ListedOrder::projectFileWith(const Text &text, QList<YamlListItem> levels) const
{
    const auto root = YamlNode::parse(text.lines());
    const YamlNode list = root ? findCaseless(*root, u"levels") : YamlNode();
    const bool startsWithDot = list.at(0).view().startsWith(u"./");
    for (YamlListItem &level : levels) {
        if (level.origin && list.isSequence() && m_original[*level.origin] == level.value)
            level.value = list.at(*level.origin).value();
        else
            level.value = (startsWithDot ? "./" : "") + QFileInfo(m_file).dir().relativeFilePath(level.value);
    }
    return rearrangeSettingsList(text, "levels", levels);
}

} // namespace tw
