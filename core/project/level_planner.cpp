#include "core/project/level_planner.h"

#include "core/catalog.h"
#include "core/game/side_files.h"
#include "core/level/shapes.h"
#include "core/project/folder.h"

#include <QDir>
#include <QRandomGenerator>
#include <QRegularExpression>

namespace tw {

LevelPlanner::LevelPlanner(QString folder, LoadContext context)
    : m_folder(std::move(folder)), m_context(std::move(context))
{
    for (const QString &path : FolderListing::of(m_folder, m_context.files, mostFilesBrowsed).files) {
        if (const std::optional<Map> level = openLevel(path, m_context)) {
            m_levels.insert(path, *level);
            m_links.add(*level);
        }
    }
}

std::optional<Message> LevelPlanner::refusal(const QStringList &levels) const
{
    for (const QString &level : levels) {
        if (!m_levels.contains(level))
            return Message::tr("“%1” is no longer one of the project's levels.").arg(QFileInfo(level).fileName());
        if (m_levels[level].game != m_levels[levels.first()].game)
            return Message::tr("These levels are of different games.");
    }
    if (levels.size() == 2 && levels.first() == levels.last())
        return Message::tr("A level cannot follow itself.");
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
    const bool takesLinks = map.game->campaign.setNextLevel && map.settings.strictness == Strictness::Lenient;
    if (takesLinks && (map.settings.levels.isEmpty() || m_links.holds(level)))
        return m_links;
    return listOf(map);
}

void LevelPlanner::takeOut(const QString &level)
{
    m_links.takeOut(level);
    listOf(m_levels[level]).takeOut(level);
}

void LevelPlanner::create(const Map &level)
{
    m_created = level.path;
    m_levels.insert(level.path, level);
}

Result<FileChanges> LevelPlanner::add(const Game &game, const QString &path, const QString &after)
{
    if (const std::optional<Message> why = refusal(after.isEmpty() ? QStringList() : QStringList{after}))
        return *why;
    create(newLevel(game, game.usualSize, path, m_context));
    if (!after.isEmpty())
        orderOf(after).insert(path, Side::After, after);
    return changes();
}

Result<FileChanges> LevelPlanner::duplicate(const QString &level, const QString &path)
{
    if (const std::optional<Message> why = refusal({level}))
        return *why;
    const Map original = m_levels[level];
    const Text text = original.game->format.individualised(original.level.text, QRandomGenerator::global()->generate());
    create(mapOf(*original.game, text, path, m_context));
    if (LevelOrder &order = orderOf(level); order.holds(level))
        order.insert(path, Side::After, level);
    return changes();
}

Result<FileChanges> LevelPlanner::move(const QString &level, const QString &path)
{
    if (const std::optional<Message> why = refusal({level}))
        return *why;
    if (const QString relative = QDir(m_folder).relativeFilePath(path);
        relative.startsWith("../") || QDir::isAbsolutePath(relative))
        return Message::tr("That folder is outside the project. To put a copy there, use Save As.");
    // The list that holds it must be among those that are looked at.
    listOf(m_levels[level]);
    m_moves.insert(level, path);
    return changes();
}

Result<FileChanges> LevelPlanner::remove(const QString &level)
{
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

Result<FileChanges> LevelPlanner::replaceTile(const Map &like, Tile from, Tile to) const
{
    FileChanges all;
    for (const Map &level : m_levels) {
        const Edit edit = replacementOf(level.grid(), from, to, level.grid().bounds());
        if (level.game != like.game || edit.spans.isEmpty() || (level.path != like.path && isSetAside(level, m_folder)))
            continue;
        const Result<Edited> edited = applyEdit(level, edit);
        if (!edited)
            return Message::tr("“%1” cannot be changed.").arg(QFileInfo(level.path).fileName()).then(edited.failure());
        all.append({level.path, level.path, level.level.text, edited->text});
    }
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
    for (const auto &[file, list] : m_lists) {
        const Result<FileChanges> ofList = list.changes(m_moves, m_context.files);
        if (!ofList)
            return ofList.failure();
        all += *ofList;
    }
    if (!m_removed.isEmpty())
        all.append({.from = m_removed, .before = m_levels[m_removed].level.text, .usesTrash = true});
    return all;
}

FileChanges newGameFiles(const Game &game, const QString &folder)
{
    const QString level = "levels/level-1." + game.suffix();
    const QString path = QDir(folder).filePath(level);
    const LoadContext alone{FileSystem::inMemory()};
    FileChanges files{{.to = path, .after = newLevel(game, game.usualSize, path, alone).level.text}};
    QStringList settings{"# " + Message::tr("The settings of this game, for Tilewright.").toString()};
    if (game.schema.isAdjustable())
        settings.append("game: " + game.schema.game);
    if (game.sideFiles)
        files.append({.to = game.sideFiles->pathIn(QFileInfo(path).path(), SideFiles::Kind::Campaign, alone.files),
                      .after = *game.sideFiles->withLevels({}, {QFileInfo(path).fileName()})});
    else if (!game.campaign.setNextLevel)
        settings.append("levels: [" + level + ']');
    return files << FileChange{.to = QDir(folder).filePath(Settings::fileName), .after = Text::fromLines(settings)};
}

QString freePathAfter(const QString &level, const FileSystem &files)
{
    static const QRegularExpression lastNumber(R"(^(.*?)([0-9]{1,6})([^0-9]*)$)");
    const QFileInfo file(level);
    QRegularExpressionMatch parts = lastNumber.match(file.completeBaseName());
    if (!parts.hasMatch())
        parts = lastNumber.match(file.completeBaseName() + "-1");
    const QString suffix = file.suffix().isEmpty() ? QString() : '.' + file.suffix();
    for (int number = parts.captured(2).toInt() + 1;; ++number) {
        const QString digits = QString::number(number).rightJustified(parts.capturedLength(2), '0');
        if (QString path = file.dir().filePath(parts.captured(1) + digits + parts.captured(3) + suffix);
            !files.has(path))
            return path;
    }
}

} // namespace tw
