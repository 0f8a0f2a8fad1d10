#include "editor/commands/game_setup.h"

#include "core/catalog.h"
#include "core/files/paths.h"
#include "core/project/arcade_folder.h"
#include "core/settings/arcade.h"
#include "editor/commands/game_consent.h"
#include "editor/commands/saving.h"
#include "editor/commands/stored_state.h"
#include "editor/dialogs/question.h"
#include "editor/settings/draft_dialog.h"
#include "editor/settings/guess_bar.h"
#include "editor/settings/measure_dialog.h"
#include "editor/settings/settings_document.h"

#include <QDir>
#include <QFileDialog>

namespace tw {

GameSetup::GameSetup(const CommandContext &context, HistoryCommands &history, Opening &opening)
    : QObject(context.window), m_context(context), m_history(history), m_opening(opening)
{
    connect(&context.documents, &DocumentManager::added, this, &GameSetup::watch);
    // Queued, so that the window shows the map behind the dialog.
    connect(&opening, &Opening::folderOpened, this, &GameSetup::offerDraft, Qt::QueuedConnection);
    connect(&opening, &Opening::unknownGridFound, this, &GameSetup::offerOwnGrid, Qt::QueuedConnection);
}

void GameSetup::watch(Document &document)
{
    connect(&document, &Document::objectsLeftBehind, this,
            std::bind_front(&GameSetup::offerToNameObjects, this, std::ref(document)));
    connect(&document, &Document::startPlaced, this, std::bind_front(&GameSetup::placeStart, this, std::ref(document)));
    connect(&document, &Document::changed, this, [this, &document](const Map &before) {
        if (!before.settings.missesArcade)
            mentionArcade(document);
    });
    mentionArcade(document);
}

std::optional<QString> GameSetup::projectFileOf(Document &document)
{
    if (!isOnDisk(document.map().settings.path) && !Saving(m_context, document).ensureSaved())
        return std::nullopt;
    const Map &map = document.map();
    if (map.settings.path.isEmpty())
        return QDir(m_context.documents.project().rootFor(map.path)).filePath(Settings::fileName);
    return QFileInfo(map.settings.path).absoluteFilePath();
}

SettingsWindow *GameSetup::showSettings(Document &document)
{
    const std::optional<QString> path = projectFileOf(document);
    if (!path)
        return nullptr;
    const MapType type = document.map().type();
    if (!m_window || m_window->document().path() != *path || m_window->document().sample().type() != type) {
        delete m_window;
        m_window = new SettingsWindow(type, *path, m_context.documents, m_context.window);
        connect(m_window, &SettingsWindow::arcadeSearchRequested, this, &GameSetup::findArcade);
    }
    m_window->show();
    m_window->raise();
    m_window->activateWindow();
    return m_window;
}

void GameSetup::editTile(Document &document, std::optional<Tile> tile)
{
    if (SettingsWindow *settings = showSettings(document))
        settings->editTile(tile);
}

void GameSetup::ignoreCode(Document &document, const QString &code)
{
    // Saving an untitled map may bring it under a project file.
    if (projectFileOf(document))
        change(document, "ignore", wordList(document.map().settings.ignored.keys() << code), tr("Ignore Problems"));
}

void GameSetup::confirmPhysics(Document &document)
{
    edit(document, confirming(document.map().settings, Guessed::Physics), GuessBar::labelFor(Guessed::Physics));
}

bool GameSetup::change(Document &document, const QString &key, const YamlValue &value, const QString &name)
{
    return edit(document, {YamlChange::Kind::Set, {key}, value}, name);
}

bool GameSetup::edit(Document &document, const YamlChange &change, const QString &name)
{
    const std::optional<QString> path = projectFileOf(document);
    return path && m_history.write(planSettingsEdit(*path, {change}), {name});
}

void GameSetup::draftSettings(const Document &document)
{
    const QString folder = m_context.documents.project().rootFor(document.map().path);
    review(ProjectDraft::of(folder), folder);
}

void GameSetup::offerDraft(const QString &folder)
{
    const Document *first = m_context.documents.current();
    if (!first)
        return;
    const Map &map = first->map();
    if (!map.game->schema.isAdjustable() || !map.settings.path.isEmpty() || map.context.overrides.projectFile
        || !isOnDisk(folder))
        return;
    if (const ProjectDraft draft = ProjectDraft::of(folder);
        draft.hasFindings() && stored::takeHint(stored::Hint::DraftSettings, folder))
        review(draft, folder);
}

void GameSetup::offerOwnGrid(const QString &path, QString folder)
{
    if (!path.isEmpty() && !projectFileFor(path, {}).isEmpty())
        folder = QFileInfo(path).path();
    if (QFileInfo::exists(QDir(folder).filePath(Settings::fileName)))
        return tell(
            m_context.window,
            tr("There seem to be levels in “%1”, but the project file there does not name them. Add them to its "
               "“files”, or move them to a folder of their own.")
                .arg(printable(QFileInfo(path.isEmpty() ? folder : path).fileName())));
    if (!review(ProjectDraft::of(folder, {}, path), folder, path))
        return;
    if (path.isEmpty())
        return m_opening.open(folder);
    stored::addRecentProject(folder);
    m_context.documents.openProject(folder);
    m_opening.open(path);
}

bool GameSetup::review(const ProjectDraft &draft, const QString &folder, const QString &sample)
{
    const QString path = QDir(folder).filePath(Settings::fileName);
    DraftDialog dialog(draft, path, m_context.documents.project().diskContext(), m_context.window);
    connect(&dialog, &DraftDialog::gameChosen, &dialog,
            [&](const Game *game) { dialog.setDraft(ProjectDraft::of(folder, {}, sample, game)); });
    // The game is started as the draft says, which the new file will say too.
    LoadContext drafted = m_context.documents.project().diskContext();
    drafted.overrides.projectFile = path;
    drafted.files.overlay(path, draft.toText());
    int answer = dialog.exec();
    while (answer == DraftDialog::measureInstead) {
        if (measure(mapOf(draft.type, {}, {}, drafted)))
            return true;
        answer = dialog.exec();
    }
    return answer == QDialog::Accepted
        && m_history.write(FileChanges{{.to = path, .after = dialog.text()}}, {dialog.windowTitle()});
}

bool GameSetup::measure(const Map &map)
{
    const QString named = map.settings.path;
    const std::optional<probe::GameCommand> command = agreedCommandFor(m_context, map);
    if (!command)
        return false;
    const QString path =
        QFileInfo(named.isEmpty() ? QDir(command->folder).filePath(Settings::fileName) : named).absoluteFilePath();
    MeasureDialog dialog({*command, path, m_context.documents.project().diskContext(), {}}, m_context.window);
    if (dialog.exec() == QDialog::Accepted)
        return adopt(dialog.measurement(), dialog.windowTitle());

    const probe::Measurement &measurement = dialog.measurement();
    if (measurement.mayNeedOtherPython)
        return offerOtherPython(m_context.window, command->folder, *measurement.failure) && measure(map);
    if (measurement.failure && !measurement.hasFindings())
        tell(m_context.window, printable(measurement.failure->toString()));
    return false;
}

bool GameSetup::adopt(const probe::Measurement &measurement, const QString &name)
{
    const FileChange &change = measurement.change;
    const QString folder = QFileInfo(change.to).path();
    if (arcadeResourceFolders({}, folder, stored::arcadeFolder()).isEmpty())
        useArcadeIn(measurement.arcadeFolder);
    if (!change.creates() && !change.rewrites())
        return true;
    // The file may have been edited in these seconds.
    return m_history.write(rebased({change}), {name});
}

void GameSetup::offerToNameObjects(Document &document, const QStringList &lists, const Map &base, const Edit &edit)
{
    const auto name = [=, this, &document] {
        if (!change(document, "objects", wordList(document.map().settings.objects + lists), tr("Name Objects")))
            return;
        if (document.stageOn(document.map().withText(base.level.text), edit))
            document.commit(tr("Move Objects"));
    };
    document.notify(
        {tr("Cells moved, but the objects under %1 stayed where they were.").arg(printable(lists.join(", "))),
         {{tr("Make Them Follow"), name}, {tr("Close")}}});
}

void GameSetup::placeStart(Document &document, Cell cell)
{
    if (!Saving(m_context, document).ensureSaved())
        return;
    const Map &map = document.map();
    const QPoint point = coordinatesOf(map, cell);
    const YamlPath path = map.settings.start ? YamlPath{"start"} : YamlPath{"start", map.settings.nameOf(map.path)};
    edit(document, {YamlChange::Kind::Set, path, numberList({point.x(), point.y()})}, tr("Place the Start"));
}

void GameSetup::mentionArcade(Document &document)
{
    const Settings &settings = document.map().settings;
    if (settings.missesArcade && stored::takeHint(stored::Hint::ArcadeIsMissing, settings.path))
        document.notify(
            {tr("Arcade is not installed in this project's .venv, so Tilewright's own art stands in for its pictures."),
             {{tr("Find Arcade…"), [this] { findArcade(); }}, {tr("Close")}}});
}

void GameSetup::findArcade()
{
    QWidget *parent = m_window && m_window->isVisible() ? m_window : m_context.window;
    const QString folder = QFileDialog::getExistingDirectory(
        parent, tr("Choose Arcade's Folder, or a Virtual Environment That Has It"), stored::arcadeFolder());
    if (folder.isEmpty())
        return;
    if (arcadeResourceFolders({}, folder, folder).isEmpty())
        return tell(parent,
                    tr("Arcade's pictures are not in %1. Look for “site-packages/arcade”.")
                        .arg(QDir::toNativeSeparators(folder)));

    useArcadeIn(folder);
}

void GameSetup::useArcadeIn(const QString &folder)
{
    stored::setArcadeFolder(folder);
    m_context.documents.project().setArcadeFolder(folder);
    for (Document *document : m_context.documents.documents()) {
        Overrides overrides = document->map().context.overrides;
        overrides.arcadeFolder = folder;
        document->setOverrides(overrides);
    }
    m_context.documents.project().refresh();
}

} // namespace tw
