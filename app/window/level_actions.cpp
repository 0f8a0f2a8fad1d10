#include "app/window/level_actions.h"

#include "app/window/saving.h"
#include "core/catalog.h"
#include "core/files/paths.h"
#include "core/project/new_level.h"
#include "core/project/tile_replacement.h"
#include "editor/dialogs/question.h"
#include "editor/dialogs/replace_dialog.h"
#include "editor/dialogs/text_dialog.h"

#include <QFileDialog>

namespace tw {

namespace {

QString nameOf(const QString &path)
{
    return printable(QFileInfo(path).fileName());
}

} // namespace

LevelActions::LevelActions(Workspace &workspace, ProjectHistory &history)
    : QObject(&workspace), m_workspace(workspace), m_history(history)
{
    connect(&workspace, &Workspace::nextLevelWanted, this, &LevelActions::offerNextLevel);
}

void LevelActions::perform(const QString &name, const Plan &plan)
{
    if (!saveChangedLinks())
        return;
    LevelPlanner planner(m_workspace.project().folder(), m_workspace.project().diskContext());
    m_history.perform(plan(planner), name);
}

/// The plan is made from the files, so those must have the links that the user sees.
bool LevelActions::saveChangedLinks()
{
    return std::ranges::all_of(m_workspace.pages(), [this](Page *page) {
        const Map &map = page->map();
        const auto saved =
            page->document().isModified() && isOnDisk(map.path) ? openLevel(map.path, map.context) : std::nullopt;
        if (!saved || ownNextLevelOf(*saved) == ownNextLevelOf(map))
            return true;
        return ask(m_workspace.window(),
                   tr("The link in “%1” has been changed, and must be saved first.").arg(nameOf(map.path)),
                   {{tr("&Save")}})
            && Saving(m_workspace, *page).save();
    });
}

std::optional<QString> LevelActions::askPath(const QString &title, const QString &acceptLabel, const QString &suggested,
                                             const QString &own)
{
    const QFileInfo file(suggested);
    const QString suffix = file.suffix().isEmpty() ? QString() : '.' + file.suffix();
    const auto pathOf = [&](const QString &name) {
        return file.dir().filePath(name.endsWith(suffix) ? name : name + suffix);
    };
    const auto refusal = [&](const QString &name) -> std::optional<QString> {
        const QString path = pathOf(name);
        if (std::optional<QString> why = fileNameRefusal(name))
            return why;
        if (QFileInfo::exists(path) && path.compare(own, Qt::CaseInsensitive) != 0)
            return tr("There is already a file called “%1”.").arg(nameOf(path));
        if (isNameOfOtherFile(path))
            return tr("A file of that name would not be taken for a level.");
        return std::nullopt;
    };
    const QString help = own.isEmpty() ? QString() : tr("The links to it are rewritten. Your game's code is not.");
    const std::optional<QString> name = TextDialog::ask(
        {title, tr("&Name:"), file.completeBaseName(), acceptLabel, help, refusal}, m_workspace.window());
    return name && pathOf(*name) != own ? std::optional(pathOf(*name)) : std::nullopt;
}

void LevelActions::addAfter(const QString &level)
{
    const Project &project = m_workspace.project();
    // With no level to follow, it follows the last of those that are where most are.
    QString modelPath = level;
    for (const QString folder = project.usualFolder(); const LevelSummary &each : project.levels()) {
        if (level.isEmpty() && QFileInfo(each.path).path() == folder)
            modelPath = each.path;
    }
    const std::optional<Map> like = openLevel(modelPath, project.context());
    const Game &game = like ? *like->game : *games().first();
    const QString model = like ? like->path : QDir(project.folder()).filePath("level-0." + game.suffix());
    if (const auto path = askPath(level.isEmpty() ? tr("New Level") : tr("New Level After %1").arg(nameOf(level)),
                                  tr("Create"), freePathAfter(model, {})))
        perform(tr("Add %1").arg(nameOf(*path)),
                [&](LevelPlanner &planner) { return planner.add(game, *path, level); });
}

void LevelActions::duplicate(const QString &level)
{
    Page *page = m_workspace.pageFor(level);
    if (page && page->document().isModified()
        && !(ask(page, tr("“%1” must be saved before it is duplicated.").arg(nameOf(level)), {{tr("&Save")}})
             && Saving(m_workspace, *page).save()))
        return;
    if (const auto path = askPath(tr("Duplicate %1").arg(nameOf(level)), tr("Duplicate"), freePathAfter(level, {})))
        perform(tr("Duplicate %1").arg(nameOf(level)),
                [&](LevelPlanner &planner) { return planner.duplicate(level, *path); });
}

void LevelActions::rename(const QString &level)
{
    const QString name = tr("Rename %1").arg(nameOf(level));
    if (const auto path = askPath(name, tr("Rename"), level, level))
        perform(name, [&](LevelPlanner &planner) { return planner.move(level, *path); });
}

void LevelActions::moveToFolder(const QString &level)
{
    const QString folder = QFileDialog::getExistingDirectory(m_workspace.window(), tr("Move %1").arg(nameOf(level)),
                                                             QFileInfo(level).path());
    if (!folder.isEmpty())
        drop({LevelDrop::Kind::IntoFolder, level, folder});
}

void LevelActions::remove(const QString &level)
{
    perform(tr("Move %1 to the Trash").arg(nameOf(level)),
            [&](LevelPlanner &planner) { return planner.remove(level); });
}

void LevelActions::unlink(const QString &level)
{
    perform(tr("Unlink %1").arg(nameOf(level)), [&](LevelPlanner &planner) { return planner.unlink(level); });
}

void LevelActions::drop(const LevelDrop &drop)
{
    using enum LevelDrop::Kind;
    const QString name = drop.kind == Link ? tr("Link %1 to %2").arg(nameOf(drop.level), nameOf(drop.target))
                                           : tr("Move %1").arg(nameOf(drop.level));
    perform(name, [&](LevelPlanner &planner) {
        if (drop.kind == IntoFolder)
            return planner.move(drop.level, QDir(drop.target).filePath(QFileInfo(drop.level).fileName()));
        if (drop.kind == Link)
            return planner.link(drop.level, drop.target);
        return planner.reorder(drop.level, drop.kind == Before ? Side::Before : Side::After, drop.target);
    });
}

QString LevelActions::neighbourOf(const QString &level, Side side) const
{
    for (const LevelSummary &each : m_workspace.project().levels()) {
        QString next = each.nextLevel.value_or(NextLevel()).path.value_or(QString());
        if (!next.isEmpty() && next != each.path && (side == Side::After ? each.path : next) == level)
            return side == Side::After ? next : each.path;
    }
    return {};
}

void LevelActions::offerNextLevel()
{
    Page &page = m_workspace.page();
    const std::optional<NextLevel> next = nextLevelOf(page.map());
    const QString why = next ? tr("The next level, “%1”, was not found.").arg(printable(next->name))
                             : tr("This exit leads nowhere yet.");
    if (!ask(&page, why, {{tr("Create the &Next Level")}}) || !Saving(m_workspace, page).ensureSaved())
        return;
    if (next)
        createMissing(page.map().path, *next);
    else
        addAfter(page.map().path);
}

void LevelActions::createMissing(const QString &level, const NextLevel &next)
{
    const Game &game = *m_workspace.page().map().game;
    const QString name = QFileInfo(QString(next.name).replace('\\', '/')).fileName();
    const QString path = QFileInfo(level).dir().filePath(name);
    if (fileNameRefusal(name) || QFileInfo::exists(path) || QFileInfo(path).suffix() != QFileInfo(level).suffix())
        return addAfter(level);
    perform(tr("Add %1").arg(nameOf(path)), [&](LevelPlanner &planner) { return planner.add(game, path, level); });
}

void LevelActions::replaceTile(std::optional<Tile> tile)
{
    using Scope = ReplaceDialog::Scope;
    Page &page = m_workspace.currentLevelPage();
    page.context().toolbox().cancel();
    const Project &project = m_workspace.project();
    ReplaceDialog::Subject subject{.map = page.map(), .folder = project.folder()};
    if (m_workspace.screenShown() == Workspace::Screen::Editor || !isOnDisk(page.map().path)) {
        subject.selection = page.context().toolContext().selection().cells();
        subject.scopes = subject.selection.isEmpty() ? QList{Scope::Level} : QList{Scope::Selection, Scope::Level};
    }
    if (isOnDisk(page.map().path))
        subject.scopes.append(Scope::Project);
    subject.readLevels = [&] { return ownLevelsOf(page.map(), project.folder(), project.context()); };

    ReplaceDialog dialog(subject, tile, m_workspace.window());
    if (dialog.exec() != QDialog::Accepted)
        return;
    if (dialog.scope() != Scope::Project) {
        page.document().apply(dialog.edit(), dialog.windowTitle());
        return;
    }
    const QList<Map> levels = dialog.levels();
    for (const Map &level : levels) {
        Page *open = m_workspace.pageFor(level.path);
        if (open && open->document().isModified() && !Saving(m_workspace, *open).save())
            return;
    }
    m_history.perform(planReplacement(levels, dialog.from(), dialog.to()), tr("Replace Tile in the Project"));
}

} // namespace tw
