#include "app/window/main_window.h"

#include "app/window/docks.h"
#include "app/window/make_winnable.h"
#include "app/window/menus/edit_menu.h"
#include "app/window/menus/file_menu.h"
#include "app/window/menus/help_menu.h"
#include "app/window/menus/map_menu.h"
#include "app/window/menus/play_menu.h"
#include "app/window/menus/project_menu.h"
#include "app/window/menus/tools_menu.h"
#include "app/window/menus/view_menu.h"
#include "app/window/overview_page.h"
#include "app/window/status_bar.h"
#include "app/window/trial_status.h"
#include "app/window/welcome_page.h"
#include "app/window/window_title.h"
#include "editor/commands/game_launcher.h"
#include "editor/commands/game_setup.h"
#include "editor/commands/game_trials.h"
#include "editor/commands/level_actions.h"
#include "editor/commands/recovering.h"
#include "editor/commands/saving.h"
#include "editor/commands/stored_state.h"
#include "editor/panels/palette_panel.h"
#include "editor/panels/problems_panel.h"
#include "editor/project/level_list.h"
#include "editor/project/overview.h"
#include "editor/widgets/keyboard_layout.h"
#include "editor/widgets/shortcut_filters.h"
#include "editor/widgets/wheel_filter.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>
#include <QToolBar>

namespace tw {

MainWindow::MainWindow(DocumentManager &documents) : m_workspace(new Workspace({documents, this}))
{
    Workspace &workspace = *m_workspace;
    const CommandContext &context = workspace.commandContext();

    setAcceptDrops(true);
    new PortableShortcuts(this);
    new FieldUndoFilter(this);
    new FieldWheelFilter(this);
    constexpr QSize usualSize(1280, 760);
    const QSize room = screen()->availableSize() - QSize(16, 48);
    resize(usualSize.boundedTo(room));
    setWindowState(size() == usualSize ? Qt::WindowNoState : Qt::WindowMaximized);

    auto *setup = new GameSetup(context, workspace.history(), workspace.opening());
    auto *levels = new LevelActions(context, workspace.history());
    auto *launcher = new GameLauncher(context, *setup);
    auto *trials = new GameTrials(context);
    connect(&trials->results(), &TrialResults::changed, m_workspace, &Workspace::stateChanged);
    connect(levels, &LevelActions::levelArrived, m_workspace, &Workspace::goTo);
    connect(m_workspace, &Workspace::nextLevelWanted, levels, &LevelActions::offerNextLevel);
    m_docks = new Docks(*this, workspace, launcher->process());
    connectPanels(*setup, *levels);

    QToolBar &bar = *addToolBar(tr("Toolbar"));
    bar.setObjectName("toolbar");
    bar.setMovable(false);
    bar.toggleViewAction()->setVisible(false);
    auto *files = new FileMenu(workspace, bar);
    auto *project = new ProjectMenu(workspace, bar, *levels, *setup);
    for (QMenu *menu : std::initializer_list<QMenu *>{
             files, new EditMenu(workspace, bar, *levels), new ToolsMenu(workspace, bar, m_docks->palette()),
             new MapMenu(workspace, m_docks->problems(), *levels), project, new ViewMenu(workspace, bar, *m_docks)})
        menuBar()->addMenu(menu);
    auto *play = new PlayMenu(workspace, bar, *launcher, *trials);
    menuBar()->addMenu(play);
    menuBar()->addMenu(new HelpMenu(workspace, *menuBar()));
    project->serve(m_docks->levels().gestures());
    addScreens(*files, *project,
               *new OverviewPage(workspace, trials->results(), {play->tryAllAction(), project->newLevelAction()}));

    auto *status = new StatusBar(workspace);
    setStatusBar(status);
    connect(status, &StatusBar::physicsConfirmed, setup, &GameSetup::confirmPhysics);
    connect(status, &StatusBar::problemsRequested, m_docks, &Docks::showProblems);
    auto *trialStatus = new TrialStatus(workspace, *trials);
    status->addPermanentWidget(trialStatus);
    connect(trialStatus, &TrialStatus::measureRequested, setup, &GameSetup::measure);
    keepTitleUpToDate(*this, workspace);

    const stored::Layout layout = stored::layout();
    restoreGeometry(layout.geometry);
    restoreState(layout.docks);
    emit workspace.stateChanged();
}

/// The panels show only beside a page.
void MainWindow::connectPanels(GameSetup &setup, LevelActions &levels)
{
    const auto page = [workspace = m_workspace]() -> Page & { return *workspace->page(); };
    const auto editTile = [page, &setup](std::optional<Tile> tile) { setup.editTile(page().document(), tile); };
    const ProblemsPanel *problems = &m_docks->problems();
    connect(problems, &ProblemsPanel::defineTileRequested, &setup, editTile);
    connect(problems, &ProblemsPanel::ignoreRequested, &setup,
            [page, &setup](const QString &code) { setup.ignoreCode(page().document(), code); });
    connect(problems, &ProblemsPanel::makeWinnableRequested, m_workspace, [page] { MakeWinnable::start(page()); });
    connect(&m_docks->palette(), &PalettePanel::editRequested, &setup, editTile);
    connect(&m_docks->palette(), &PalettePanel::replaceRequested, &levels, [page, &levels](std::optional<Tile> tile) {
        levels.replaceTile(page().document(), page().context().toolContext().selection().cells(), tile);
    });
}

void MainWindow::addScreens(FileMenu &files, ProjectMenu &project, OverviewPage &overview)
{
    auto *welcome = new WelcomePage;
    connect(welcome, &WelcomePage::openFolderRequested, &files, &FileMenu::openFolder);
    connect(welcome, &WelcomePage::newGameRequested, &files, &FileMenu::newGame);
    connect(welcome, &WelcomePage::openMapRequested, &files, &FileMenu::openMaps);
    connect(welcome, &WelcomePage::openRequested, m_workspace, &Workspace::open);
    project.serve(overview.overview().gestures());

    // In the order of Workspace::Screen.
    auto *screens = new QStackedWidget(this);
    for (QWidget *screen : std::initializer_list<QWidget *>{welcome, &overview, &m_workspace->tabs()})
        screens->addWidget(screen);
    setCentralWidget(screens);
    connect(m_workspace, &Workspace::screenChanged, screens, [workspace = m_workspace, screens] {
        screens->setCurrentIndex(int(workspace->screenShown()));
        QWidget *page = workspace->shownPage();
        (page ? page : screens->currentWidget())->setFocus();
    });
}

void MainWindow::begin(const QStringList &paths)
{
    Recovering recovering(m_workspace->commandContext());
    recovering.settleSteps();
    const stored::Layout layout = stored::layout();
    if (const QString folder = stored::recentProjects().value(0);
        paths.isEmpty() && !folder.isEmpty() && layout.currentFile.startsWith(folder + '/'))
        m_workspace->project().openFolder(folder);
    for (const QString &path : paths.isEmpty() ? layout.openFiles + QStringList{layout.currentFile} : paths) {
        if (!paths.isEmpty() || FileSystem().hasFile(path))
            m_workspace->open(path);
    }
    qApp->installEventFilter(this);
    if (recovering.offerWork())
        m_workspace->showScreen(Workspace::Screen::Editor);
}

/// macOS hands over the files that are opened from the Finder as events.
bool MainWindow::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::FileOpen)
        m_workspace->open(static_cast<QFileOpenEvent *>(event)->file());
    return false;
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(confirmCloseAll(m_workspace->commandContext()));
    if (!event->isAccepted())
        return;
    stored::Layout layout{saveGeometry(), m_docks->state(), {}, {}};
    for (const Document *document : m_workspace->documents().documents())
        layout.openFiles.append(document->map().path);
    if (const Document *current = m_workspace->documents().current())
        layout.currentFile = current->map().path;
    stored::setLayout(layout);
}

void MainWindow::changeEvent(QEvent *event)
{
    // Network drives send no notification.
    if (event->type() == QEvent::ActivationChange && isActiveWindow())
        m_workspace->project().refresh();
    QMainWindow::changeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    // Later, so that a message about a file does not hold up the program that it came from.
    for (const QUrl &url : event->mimeData()->urls())
        QTimer::singleShot(0, this, [this, url] { m_workspace->open(url.toLocalFile()); });
}

} // namespace tw
