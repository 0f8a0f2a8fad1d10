#include "editor/commands/level_actions.h"

#include "core/catalog.h"
#include "core/files/address.h"
#include "core/files/paths.h"
#include "core/project/order/file_patterns.h"
#include "core/project/order/new_level.h"
#include "core/project/tile_replacement.h"
#include "editor/commands/saving.h"
#include "editor/dialogs/campaign_dialog.h"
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

LevelActions::LevelActions(const CommandContext &context, HistoryCommands &history)
    : QObject(context.window), m_context(context), m_history(history)
{
}

void LevelActions::perform(const QString &name, const Plan &plan)
{
    if (!saveChangedLinks(m_context))
        return;
    const Project &project = m_context.documents.project();
    LevelPlanner planner(project.folder(), project.diskContext());
    m_history.write(plan(planner), {name, planner.root()});
}

void LevelActions::editList(const QString &name, const QString &level, const ListPlan &plan)
{
    DocumentManager &documents = m_context.documents;
    const auto planned = [&] { return plan(LevelListEdit(level, documents.project().diskContext())); };
    if (const Result<LevelListEdit::Plan> trial = planned(); !trial)
        return tell(m_context.window, printable(trial.failure().toString()));
    for (Document *document : QList(documents.documents())) {
        const QString reason = tr("“%1” must be saved before the levels of its file are rearranged.");
        if (fileOf(document->map().path) == fileOf(level)
            && !Saving(m_context, *document).saveFirst(reason.arg(printable(document->title()))))
            return;
    }
    const Result<LevelListEdit::Plan> result = planned();
    if (!m_history.write(result ? Result<FileChanges>(result->changes) : result.failure(), {name}))
        return;
    // A tab must not turn into another level under the user's hands.
    for (const QString &address : result->disturbed) {
        if (Document *document = documents.documentAt(address))
            documents.close(*document);
    }
    if (!result->level.isEmpty())
        emit levelArrived(result->level);
}

void LevelActions::setExcluded(const QStringList &levels, bool areExcluded)
{
    const Project &project = m_context.documents.project();
    QString file = projectFileFor(levels.first(), project.diskContext());
    if (file.isEmpty())
        file = QDir(project.folder()).filePath(Settings::fileName);
    m_history.write(planExclusion(QFileInfo(file).absoluteFilePath(), levels, areExcluded),
                    {areExcluded ? tr("Exclude Levels") : tr("Include Levels")});
}

std::optional<QString> LevelActions::askPath(const QString &title, const QString &acceptLabel, const QString &suggested,
                                             const QString &own, QSize *size)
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
    const std::optional<QString> name = TextDialog::ask({title, Address::of(own) ? tr("&Name:") : tr("File &name:"),
                                                         file.completeBaseName(), acceptLabel, help, refusal, size},
                                                        m_context.window);
    return name && pathOf(*name) != own ? std::optional(pathOf(*name)) : std::nullopt;
}

void LevelActions::addAfter(const QString &level)
{
    const Project &project = m_context.documents.project();
    // With no level to follow, it follows the last of those that are where most are.
    QString modelPath = level;
    for (const QString folder = project.usualFolder(); const LevelSummary &each : project.levels()) {
        if (level.isEmpty() && QFileInfo(each.path).path() == folder)
            modelPath = each.path;
    }
    if (Address::of(modelPath))
        return editList(tr("Add a Level"), modelPath, &LevelListEdit::add);
    const std::optional<Map> like = openLevel(modelPath, project.context());
    const MapType type = like ? like->type() : mainType();
    const QString model = like ? like->path : QDir(project.folder()).filePath("level-0." + type.format->suffix());
    QSize size = like && !like->grid().size().isEmpty() ? like->grid().size() : type.game->usualSize;
    if (const auto path = askPath(level.isEmpty() ? tr("New Level") : tr("New Level After %1").arg(nameOf(level)),
                                  tr("Create"), freePathAfter(model, {}), {}, &size))
        perform(tr("Add %1").arg(nameOf(*path)),
                [&](LevelPlanner &planner) { return planner.add(type, *path, level, size); });
}

void LevelActions::duplicate(const QString &level)
{
    if (Address::of(level))
        return editList(tr("Duplicate %1").arg(nameOf(level)), level, &LevelListEdit::duplicate);
    Document *document = m_context.documents.documentAt(level);
    if (document
        && !Saving(m_context, *document)
                .saveFirst(tr("“%1” must be saved before it is duplicated.").arg(nameOf(level))))
        return;
    if (const auto path = askPath(tr("Duplicate %1").arg(nameOf(level)), tr("Duplicate"), freePathAfter(level, {})))
        perform(tr("Duplicate %1").arg(nameOf(level)),
                [&](LevelPlanner &planner) { return planner.duplicate(level, *path); });
}

void LevelActions::rename(const QString &level)
{
    if (Address::of(level))
        return tell(m_context.window, printable(LevelListEdit::describeVariable(level).toString()));
    const QString name = tr("Rename %1").arg(nameOf(level));
    if (const auto path = askPath(name, tr("Rename"), level, level))
        perform(name, [&](LevelPlanner &planner) { return planner.move(level, *path); });
}

void LevelActions::moveToFolder(const QString &level)
{
    const QString folder =
        QFileDialog::getExistingDirectory(m_context.window, tr("Move %1").arg(nameOf(level)), QFileInfo(level).path());
    if (!folder.isEmpty())
        drop({LevelDrop::Kind::IntoFolder, level, folder});
}

void LevelActions::remove(const QString &level)
{
    enum { Save, Discard };
    if (Address::of(level))
        return editList(tr("Delete %1").arg(nameOf(level)), level, &LevelListEdit::remove);
    if (Document *document = m_context.documents.documentAt(level); document && document->isModified()) {
        const std::optional<int> answer =
            ask(m_context.window,
                tr("This removes “%1”, which has unsaved changes. Only what is saved can be brought back.")
                    .arg(nameOf(level)),
                {{tr("&Save, then Remove")}, {tr("&Discard the Changes"), QMessageBox::DestructiveRole}});
        if (answer == Discard)
            document->discardChanges();
        else if (answer != Save || !Saving(m_context, *document).save())
            return;
    }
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
    const Side side = drop.kind == Before ? Side::Before : Side::After;
    const bool isInOneProgram = Address::of(drop.level) && fileOf(drop.level) == fileOf(drop.target);
    const Project &project = m_context.documents.project();
    // Variables, and the levels of a project that lists them itself, are put in order in the project file.
    if (isInOneProgram && (drop.kind == Before || drop.kind == After)
        && LevelListEdit(drop.level, project.diskContext()).givesOrder())
        return editList(name, drop.level, [&](const LevelListEdit &list) { return list.move(side, drop.target); });
    perform(name, [&](LevelPlanner &planner) {
        if (drop.kind == IntoFolder)
            return planner.move(drop.level, QDir(drop.target).filePath(QFileInfo(drop.level).fileName()));
        if (drop.kind == Link)
            return planner.link(drop.level, drop.target);
        return planner.reorder(drop.level, side, drop.target);
    });
}

QString LevelActions::neighbourOf(const QString &level, Side side) const
{
    for (const LevelSummary &each : m_context.documents.project().levels()) {
        QString next = each.nextLevel.value_or(NextLevel()).path.value_or(QString());
        if (!next.isEmpty() && next != each.path && (side == Side::After ? each.path : next) == level)
            return side == Side::After ? next : each.path;
    }
    return {};
}

void LevelActions::offerNextLevel(Document &document)
{
    const std::optional<NextLevel> next = nextLevelOf(document.map());
    const QString why = next ? tr("The next level, “%1”, was not found.").arg(printable(next->name))
                             : tr("This exit leads nowhere yet.");
    if (!ask(m_context.window, why, {{tr("Create the &Next Level")}}) || !Saving(m_context, document).ensureSaved())
        return;
    const Map map = document.map();
    if (next)
        createMissing(map, *next);
    else
        addAfter(map.path);
}

void LevelActions::createMissing(const Map &map, const NextLevel &next)
{
    const QString &level = map.path;
    const QString name = QFileInfo(QString(next.name).replace('\\', '/')).fileName();
    const QString path = QFileInfo(level).dir().filePath(name);
    if (fileNameRefusal(name) || QFileInfo::exists(path) || QFileInfo(path).suffix() != QFileInfo(level).suffix())
        return addAfter(level);
    perform(tr("Add %1").arg(nameOf(path)),
            [&](LevelPlanner &planner) { return planner.add(map.type(), path, level); });
}

void LevelActions::editCampaign(Document &document)
{
    if (!Saving(m_context, document).ensureSaved())
        return;
    const auto [game, format] = document.map().type();
    const QString folder = QFileInfo(document.map().path).path();
    CampaignDialog dialog(*game->sideFiles, folder, format->suffix(), m_context.documents.project().context().files,
                          m_context.window);
    if (dialog.exec() == QDialog::Accepted)
        m_history.write(dialog.changes(), {tr("Edit the Campaign"), folder});
}

void LevelActions::replaceTile(Document &document, const std::optional<QRegion> &selection, std::optional<Tile> tile)
{
    using Scope = ReplaceDialog::Scope;
    const Project &project = m_context.documents.project();
    const Map map = document.map();
    const bool isInProject = isOnDisk(map.path) && !m_context.documents.isForeign(document);
    ReplaceDialog::Subject subject{.map = map, .folder = project.folder()};
    subject.selection = selection.value_or(QRegion());
    if (!subject.selection.isEmpty())
        subject.scopes.append(Scope::Selection);
    if (selection || !isInProject)
        subject.scopes.append(Scope::Level);
    if (isInProject)
        subject.scopes.append(Scope::Project);
    subject.readLevels = [&] { return ownLevelsOf(map, project.folder(), project.context()); };

    ReplaceDialog dialog(subject, tile, m_context.window);
    if (dialog.exec() != QDialog::Accepted)
        return;
    if (dialog.scope() != Scope::Project) {
        document.apply(dialog.edit(), dialog.windowTitle());
        return;
    }
    const QList<Map> levels = dialog.levels();
    for (const Map &level : levels) {
        Document *open = m_context.documents.documentAt(level.path);
        if (open && open->isModified() && !Saving(m_context, *open).save())
            return;
    }
    m_history.write(planReplacement(levels, dialog.from(), dialog.to()), {tr("Replace Tile in the Project")});
}

} // namespace tw
