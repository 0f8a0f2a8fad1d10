#include "app/window/game_setup.h"

#include "app/cli/arcade_folder.h"
#include "app/window/saving.h"
#include "app/window/stored_state.h"
#include "core/catalog.h"
#include "core/files/paths.h"
#include "core/settings/arcade.h"
#include "editor/dialogs/question.h"
#include "editor/settings/draft_dialog.h"
#include "editor/settings/guess_bar.h"

#include <QDir>
#include <QFileDialog>

namespace tw {

GameSetup::GameSetup(Workspace &workspace, ProjectHistory &history)
    : QObject(&workspace), m_workspace(workspace), m_history(history)
{
    connect(&workspace, &Workspace::pageAdded, this, &GameSetup::watch);
    // Queued, so that the window shows the map behind the dialog.
    connect(&workspace, &Workspace::folderOpened, this, &GameSetup::offerDraft, Qt::QueuedConnection);
    connect(&workspace, &Workspace::unknownGridFound, this, &GameSetup::offerOwnGrid, Qt::QueuedConnection);
}

GameSetup::~GameSetup()
{
    delete m_window;
}

void GameSetup::watch(Page &page)
{
    connect(&page.document(), &Document::objectsLeftBehind, this,
            std::bind_front(&GameSetup::offerToNameObjects, this, std::ref(page)));
    connect(&page.context().analyzer(), &Analyzer::analysed, this, [this, &page] { mentionArcade(page); });
}

SettingsDocument *GameSetup::documentFor(Page &page)
{
    if (!isOnDisk(page.map().settings.path) && !Saving(m_workspace, page).ensureSaved())
        return nullptr;
    const Map &map = page.map();
    const QString path = map.settings.path.isEmpty()
        ? QDir(m_workspace.project().rootFor(map.path)).filePath(Settings::fileName)
        : QFileInfo(map.settings.path).absoluteFilePath();
    if (!m_document || m_document->path() != path || m_document->sample().game != map.game) {
        delete m_window;
        m_document = std::make_unique<SettingsDocument>(*map.game, path, m_workspace.project());
    }
    return m_document.get();
}

SettingsWindow *GameSetup::window()
{
    SettingsDocument *document = documentFor(m_workspace.currentLevelPage());
    if (!document)
        return nullptr;
    if (!m_window) {
        m_window = new SettingsWindow(*document, m_workspace.window());
        connect(m_window, &SettingsWindow::arcadeSearchRequested, this, &GameSetup::findArcade);
    }
    m_window->show();
    m_window->raise();
    m_window->activateWindow();
    return m_window;
}

void GameSetup::showSettings()
{
    window();
}

void GameSetup::editTile(std::optional<Tile> tile)
{
    if (SettingsWindow *settings = window())
        settings->editTile(tile);
}

void GameSetup::ignoreCode(const QString &code)
{
    if (const SettingsDocument *document = documentFor(m_workspace.page()))
        changeUndoably("ignore", wordList(document->settings().ignored.keys() << code), tr("Ignore Problems"));
}

void GameSetup::confirmPhysics()
{
    if (const SettingsDocument *document = documentFor(m_workspace.page()))
        m_history.perform(planSettingsEdit(document->path(), {confirming(document->settings(), Guessed::Physics)}),
                          GuessBar::labelFor(Guessed::Physics));
}

bool GameSetup::change(const QString &key, const YamlValue &value, const QString &name)
{
    SettingsDocument *document = documentFor(m_workspace.page());
    if (!document)
        return false;
    const QObject scope;
    connect(document, &SettingsDocument::failed, &scope,
            [this](const QString &why) { m_workspace.page().notify(why); });
    return document->apply({{YamlChange::Kind::Set, {key}, value}}, name);
}

void GameSetup::changeUndoably(const QString &key, const YamlValue &value, const QString &name)
{
    if (const SettingsDocument *document = documentFor(m_workspace.page()))
        m_history.perform(planSettingsEdit(document->path(), {{YamlChange::Kind::Set, {key}, value}}), name);
}

void GameSetup::draftSettings()
{
    const QString folder = m_workspace.project().rootFor(m_workspace.page().map().path);
    review(ProjectDraft::of(folder), folder);
}

void GameSetup::offerDraft(const QString &folder)
{
    const Map &map = m_workspace.page().map();
    if (!map.game->schema.isAdjustable() || !map.settings.path.isEmpty() || map.context.overrides.projectFile
        || !isOnDisk(folder))
        return;
    if (const ProjectDraft draft = ProjectDraft::of(folder);
        draft.hasSource && stored::takeHint(stored::Hint::DraftSettings, folder))
        review(draft, folder);
}

void GameSetup::offerOwnGrid(const QString &path, QString folder)
{
    if (!loadSettings({}, path, {}).path.isEmpty())
        folder = QFileInfo(path).path();
    const QString what = tr("“%1” is no map that Tilewright knows, but it looks like a level made of characters.")
                             .arg(printable(QFileInfo(path).fileName()));
    if (QFileInfo::exists(QDir(folder).filePath(Settings::fileName)))
        return tell(m_workspace.window(),
                    what + "\n\n"
                        + tr("The project file beside it is about other levels. Move it to a folder of its own, and "
                             "open it there."));

    const QStringList words{"platformer", "adventure", "grid"};
    const std::optional<int> kind =
        ask(m_workspace.window(), what + "\n\n" + tr("To paint and play it, say how its game moves."),
            {{tr("&Run and Jump")}, {tr("&Walk, from Above")}, {tr("&Step from Cell to Cell")}});
    if (kind && review(ProjectDraft::ofOwnGrid(folder, path, *gameNamed(words[*kind], true)), folder)) {
        stored::addRecentProject(folder);
        m_workspace.project().openFolder(folder);
        m_workspace.open(path);
    }
}

bool GameSetup::review(const ProjectDraft &draft, const QString &folder)
{
    Project &project = m_workspace.project();
    DraftDialog dialog(draft, QDir(folder).filePath(Settings::fileName), project.diskContext(), m_workspace.window());
    if (dialog.exec() != QDialog::Accepted)
        return false;
    project.refresh();
    return true;
}

void GameSetup::offerToNameObjects(Page &page, const QStringList &lists, const Map &base, const Edit &edit)
{
    const auto name = [=, this, &page] {
        if (!change("objects", wordList(page.map().settings.objects + lists), tr("Name Objects")))
            return;
        if (page.document().draftOn(page.map().withText(base.level.text), edit))
            page.document().commit(tr("Move Objects"));
    };
    page.offer(tr("Cells moved, but the objects under %1 stayed where they were.").arg(printable(lists.join(", "))),
               tr("Make Them Follow"), name);
}

void GameSetup::mentionArcade(Page &page)
{
    const Settings &settings = page.map().settings;
    if (settings.missesArcade && stored::takeHint(stored::Hint::ArcadeIsMissing, settings.path))
        page.offer(
            tr("Arcade is not installed in this project's .venv, so Tilewright's own art stands in for its pictures."),
            tr("Find Arcade…"), [this] { findArcade(); });
}

void GameSetup::findArcade()
{
    QWidget *parent = m_window && m_window->isVisible() ? static_cast<QWidget *>(m_window) : &m_workspace;
    const QString folder = QFileDialog::getExistingDirectory(
        parent, tr("Choose Arcade's Folder, or a Virtual Environment That Has It"), stored::arcadeFolder());
    if (folder.isEmpty())
        return;
    if (arcadeResourceFolders({}, folder, folder).isEmpty())
        return tell(parent,
                    tr("Arcade's pictures are not in %1. Look for “site-packages/arcade”.")
                        .arg(QDir::toNativeSeparators(folder)));

    stored::setArcadeFolder(folder);
    m_workspace.project().setArcadeFolder(folder);
    for (Page *page : m_workspace.pages()) {
        Overrides overrides = page->map().context.overrides;
        overrides.arcadeFolder = folder;
        page->document().setOverrides(overrides);
    }
    m_workspace.project().refresh();
}

} // namespace tw
