#include "core/project/level_order.h"

#include "core/files/paths.h"
#include "core/game/side_files.h"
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

void HeaderLinks::add(const Map &level)
{
    if (const std::optional<NextLevel> next = ownNextLevelOf(level))
        m_next.insert(level.path, *next);
    if (const std::optional<LinkSpelling> spelling = LinkSpelling::of(level))
        m_spellings.insert(level.path, *spelling);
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
    const Result<Edit> edit = level.game->campaign.setNextLevel(level, name);
    const Result<Edited> edited = edit ? applyEdit(level, *edit) : edit.failure();
    if (!edited)
        return Message::tr("The link in “%1” cannot be rewritten.")
            .arg(QFileInfo(level.path).fileName())
            .then(edited.failure());
    return edited->text;
}

void ListedOrder::insert(const QString &level, Side side, const QString &anchor)
{
    takeOut(level);
    if (!holds(anchor))
        m_levels.append(anchor);
    m_levels.insert(m_levels.indexOf(anchor) + int(side == Side::After), level);
}

void ListedOrder::link(const QString &from, const QString &to)
{
    insert(to, Side::After, from);
}

Result<FileChanges> ListedOrder::changes(const Moves &moves, const FileSystem &files) const
{
    QStringList paths = m_levels;
    for (QString &path : paths)
        path = moves.value(path, path);
    if (paths == m_original)
        return FileChanges();
    const bool exists = files.has(m_file);
    const auto before = exists ? files.read(m_file) : Text();
    if (!before)
        return before.failure().message;
    const Result<Text> after = m_sideFiles ? campaignWith(*before, paths) : projectFileWith(*before, paths);
    if (!after)
        return after.failure();
    return FileChanges{{exists ? m_file : QString(), m_file, *before, *after}};
}

Result<Text> ListedOrder::campaignWith(const Text &text, const QStringList &paths) const
{
    const QStringList spelt = m_sideFiles->levels(text);
    QStringList names;
    for (const QString &path : paths) {
        if (QFileInfo(path).path() != QFileInfo(m_file).path())
            return Message::tr("The levels of a campaign must stay in its folder.");
        names.append(spelt.value(m_original.indexOf(path), QFileInfo(path).fileName()));
    }
    return m_sideFiles->withLevels(text, names);
}

/// Item by item, so that the list keeps its style and its comments.
Result<Text> ListedOrder::projectFileWith(const Text &text, const QStringList &paths) const
{
    const auto root = YamlNode::parse(text.lines());
    const YamlNode list = root ? findCaseless(*root, u"levels") : YamlNode();
    QStringList spelt;
    for (const YamlNode &item : list.children())
        spelt.append(item.value());
    QStringList names;
    for (const QString &path : paths)
        names.append(spelt.value(m_original.indexOf(path), QFileInfo(m_file).dir().relativeFilePath(path)));
    if (!list.isSequence())
        return editSettings(text, {{YamlChange::Kind::Set, {"levels"}, wordList(names)}});

    QList<YamlChange> changes;
    for (int index = 0; index < sizeOf(names); ++index) {
        if (index >= spelt.size())
            changes.append({YamlChange::Kind::Append, {"levels"}, YamlValue::text(names[index])});
        else if (names[index] != spelt[index])
            changes.append({YamlChange::Kind::Set, {"levels", index}, YamlValue::text(names[index])});
    }
    for (int index = sizeOf(spelt) - 1; index >= names.size(); --index)
        changes.append({YamlChange::Kind::Remove, {"levels", index}});
    return editSettings(text, changes);
}

} // namespace tw
