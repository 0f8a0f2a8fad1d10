#include "core/project/order/level_planner.h"

#include "core/catalog.h"
#include "core/files/address.h"
#include "core/files/paths.h"
#include "core/game/interfaces/side_files.h"
#include "core/project/folder.h"
#include "core/project/order/file_patterns.h"
#include "core/project/order/level_list_edit.h"
#include "core/project/order/new_level.h"

#include <QDir>
#include <QRandomGenerator>

namespace tw {

LevelPlanner::LevelPlanner(QString folder, LoadContext context)
    : m_folder(std::move(folder)), m_context(std::move(context)),
      m_root(repositoryOf(m_context.files, m_folder).value_or(m_folder))
{
    const Result<QList<Map>> levels = openLevelsIn(m_root, m_context);
    if (!levels) {
        m_failure = levels.failure().then(Message::tr("Links could be missed, so nothing was changed."));
        return;
    }
    for (const Map &level : *levels)
        m_levels.insert(level.path, level);
    // A search of the repository passes over hidden folders, of which this may be one.
    const auto isInFolder = [this](const Map &level) { return isInside(level.path, m_folder); };
    if (m_root != m_folder && std::ranges::none_of(*levels, isInFolder)) {
        const Result<QList<Map>> own = openLevelsIn(m_folder, m_context);
        for (const Map &level : own ? *own : QList<Map>())
            m_levels.insert(level.path, level);
    }
    for (const Map &level : std::as_const(m_levels)) {
        m_links.add(level, isSetAside(level, m_root));
        if (!level.settings.levels.isEmpty())
            listOf(level);
    }
}

std::optional<Message> LevelPlanner::refusal(const QStringList &levels) const
{
    if (m_failure)
        return m_failure;
    for (const QString &level : levels) {
        if (!m_levels.contains(level))
            return Message::tr("“%1” is no longer one of the project's levels.").arg(QFileInfo(level).fileName());
        if (m_levels[level].type() != m_levels[levels.first()].type())
            return Message::tr("These levels are of different games.");
    }
    if (levels.size() == 2 && levels.first() == levels.last())
        return Message::tr("A level cannot follow itself.");
    return std::nullopt;
}

std::optional<Message> LevelPlanner::refusalToLeave(const QString &level) const
{
    if (std::optional<Message> why = refusal({level}))
        return why;
    if (Address::of(level))
        return LevelListEdit::describeVariable(level);
    if (!symbolicLinkIn(level).isEmpty())
        return std::nullopt;
    const LevelId id(level);
    for (const Map &other : m_levels) {
        if (other.level.text == m_levels[level].level.text && !symbolicLinkIn(other.path).isEmpty() && other.id() == id)
            return Message::tr("“%1” is a symbolic link to this file, and would be left broken.")
                .arg(QDir(m_root).relativeFilePath(other.path));
    }
    return std::nullopt;
}

std::optional<Message> LevelPlanner::refusalToMove(const QString &level, const QString &path) const
{
    if (std::optional<Message> why = refusalToLeave(level))
        return why;
    if (!isInside(path, m_root))
        return Message::tr("That folder is outside the project. To put a copy there, use Save As.");
    if (projectFileFor(path, m_context) != m_levels[level].settings.path)
        return Message::tr("That folder does not have the same project file, so the level's tiles would change their "
                           "meaning. To put a copy there, use Save As.");
    return std::nullopt;
}

ListedOrder &LevelPlanner::listOf(const Map &level)
{
    if (const SideFiles *sideFiles = level.game->sideFiles) {
        const QString folder = QFileInfo(level.path).path();
        const QString file = sideFiles->pathIn(folder, SideFiles::Kind::Campaign, m_context.files);
        return m_lists.try_emplace(file, file, sideFiles, sideFiles->campaignIn(folder, m_context.files)).first->second;
    }
    const QString file = level.settings.path.isEmpty() ? QDir(m_folder).filePath(Settings::fileName)
                                                       : QFileInfo(level.settings.path).absoluteFilePath();
    return m_lists.try_emplace(file, file, nullptr, level.settings.levels).first->second;
}

LevelOrder &LevelPlanner::orderOf(const QString &level)
{
    const Map &map = m_levels[level];
    const bool takesLinks = map.headerFeatures().setNextLevel && map.settings.strictness == Strictness::Lenient;
    if (takesLinks && (map.settings.levels.isEmpty() || m_links.holds(level)))
        return m_links;
    return listOf(map);
}

void LevelPlanner::takeOut(const QString &level)
{
    m_links.takeOut(level);
    listOf(m_levels[level]).takeOut(level);
    if (level == m_removed) {
        for (auto &[file, list] : m_lists)
            list.takeOut(level);
    }
}

void LevelPlanner::create(const Map &level)
{
    m_created = level.path;
    m_levels.insert(level.path, level);
}

Result<FileChanges> LevelPlanner::add(MapType type, const QString &path, const QString &after,
                                      std::optional<QSize> size)
{
    if (const std::optional<Message> why = refusal(after.isEmpty() ? QStringList() : QStringList{after}))
        return *why;
    QList<Map> models = m_levels.values();
    const QString projectFile = projectFileFor(path, m_context);
    models.removeIf([&](const Map &level) { return level.settings.path != projectFile; });
    std::ranges::stable_partition(models, [&](const Map &level) { return level.path == after; });
    const QList<Map> neighbours = neighboursAmong(models, type, QFileInfo(path).path(), m_root);
    const QSize likeTheLast = neighbours.isEmpty() ? type.game->usualSize : neighbours.first().grid().size();
    create(newLevel(type, size.value_or(likeTheLast), path, m_context, neighbours));
    if (!after.isEmpty())
        orderOf(after).insert(path, Side::After, after);
    return changes();
}

Result<FileChanges> LevelPlanner::duplicate(const QString &level, const QString &path)
{
    if (const std::optional<Message> why = refusal({level}))
        return *why;
    const Map original = m_levels[level];
    const Text text = original.format->individualised(original.level.text, QRandomGenerator::global()->generate());
    create(mapOf(original.type(), text, path, m_context));
    if (LevelOrder &order = orderOf(level); order.holds(level))
        order.insert(path, Side::After, level);
    return changes();
}

Result<FileChanges> LevelPlanner::move(const QString &level, const QString &path)
{
    if (const std::optional<Message> why = refusalToMove(level, path))
        return *why;
    // The list that holds it must be among those that are looked at.
    listOf(m_levels[level]);
    m_moves.insert(level, path);
    return changes();
}

Result<FileChanges> LevelPlanner::remove(const QString &level)
{
    if (const std::optional<Message> why = refusalToLeave(level))
        return *why;
    m_removed = level;
    return unlink(level);
}

Result<FileChanges> LevelPlanner::unlink(const QString &level)
{
    if (const std::optional<Message> why = refusal({level}))
        return *why;
    takeOut(level);
    return changes();
}

Result<FileChanges> LevelPlanner::reorder(const QString &level, Side side, const QString &anchor)
{
    if (const std::optional<Message> why = refusal({level, anchor}))
        return *why;
    LevelOrder &order = orderOf(anchor);
    takeOut(level);
    order.insert(level, side, anchor);
    return changes();
}

Result<FileChanges> LevelPlanner::link(const QString &from, const QString &to)
{
    if (const std::optional<Message> why = refusal({from, to}))
        return *why;
    orderOf(from).link(from, to);
    return changes();
}

/// Of the files that list levels, and of the patterns that must still match a new or moved one.
Result<FileChanges> LevelPlanner::listChanges() const
{
    FileChanges all;
    for (const auto &[file, list] : m_lists) {
        const Result<FileChanges> ofList = list.changes(m_moves, m_context.files);
        if (!ofList)
            return ofList.failure();
        all += *ofList;
    }

    const QString path = m_moves.isEmpty() ? m_created : m_moves.begin().key();
    const Map level = m_levels.value(path);
    if (level.settings.path.isEmpty())
        return all;
    const QString file = QFileInfo(level.settings.path).absoluteFilePath();
    if (std::ranges::count(all, file, &FileChange::to) == 0) {
        const auto text = m_context.files.read(file);
        if (!text)
            return text.failure().message;
        all.append({file, file, *text, *text});
    }
    FileChange &change = *std::ranges::find(all, file, &FileChange::to);
    const Result<Text> after =
        withPatternsFollowing(change.after, level, m_moves.value(path, path), !m_moves.isEmpty());
    if (!after)
        return after.failure();
    change.after = *after;
    all.removeIf([](const FileChange &each) { return each.from == each.to && !each.rewrites(); });
    return all;
}

/// The new file comes first and the deleted one last, so that no link is ever broken on the way.
Result<FileChanges> LevelPlanner::changes() const
{
    FileChanges all;
    for (const Map &level : m_levels) {
        const Result<Text> text = level.path == m_removed ? level.level.text : m_links.textOf(level, m_moves);
        if (!text)
            return text.failure();
        const FileChange change{level.path, m_moves.value(level.path, level.path), level.level.text, *text};
        if (level.path == m_created)
            all.prepend({.to = level.path, .after = *text});
        else if (change.from != change.to || change.rewrites())
            all.append(change);
    }
    const Result<FileChanges> ofLists = listChanges();
    if (!ofLists)
        return ofLists.failure();
    all += *ofLists;
    if (!m_removed.isEmpty())
        all.append({.from = m_removed, .before = m_levels[m_removed].level.text, .usesTrash = true});
    return all;
}

} // namespace tw
