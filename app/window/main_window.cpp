#include "app/window/main_window.h"

#include "app/window/docks.h"
#include "app/window/edit_menu.h"
#include "app/window/file_menu.h"
#include "app/window/game_launcher.h"
#include "app/window/game_setup.h"
#include "app/window/help_menu.h"
#include "app/window/level_actions.h"
#include "app/window/make_winnable.h"
#include "app/window/map_menu.h"
#include "app/window/overview_page.h"
#include "app/window/play_menu.h"
#include "app/window/project_menu.h"
#include "app/window/status_bar.h"
#include "app/window/stored_state.h"
#include "app/window/tools_menu.h"
#include "app/window/view_menu.h"
#include "app/window/welcome_page.h"
#include "editor/keyboard_layout.h"
#include "editor/panels/palette_panel.h"
#include "editor/panels/problems_panel.h"
#include "editor/project/level_list.h"
#include "editor/project/overview.h"
#include "editor/widgets/shortcut_filters.h"
#include "editor/widgets/wheel_filter.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDockWidget>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>
#include <QStandardPaths>
#include <QToolBar>

namespace tw {

MainWindow::MainWindow(const Overrides &overrides)
    : m_workspace(new Workspace(
          overrides, QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/tilewright/recovery",
          this))
{
    Workspace &workspace = *m_workspace;

    setAcceptDrops(true);
    new PortableShortcuts(this);
    new FieldUndoFilter(this);
    new FieldWheelFilter(this);
    constexpr QSize usualSize(1280, 760);
    const QSize room = screen()->availableSize() - QSize(16, 48);
    resize(usualSize.boundedTo(room));
    setWindowState(size() == usualSize ? Qt::WindowNoState : Qt::WindowMaximized);

    auto *history = new ProjectHistory(workspace);
    auto *setup = new GameSetup(workspace, *history);
    auto *levels = new LevelActions(workspace, *history);
    auto *launcher = new GameLauncher(workspace, *setup);
    m_docks = new Docks(*this, workspace, launcher->process());
    ProblemsPanel &problems = m_docks->problems();
    connect(&problems, &ProblemsPanel::defineTileRequested, setup, &GameSetup::editTile);
    connect(&problems, &ProblemsPanel::ignoreRequested, setup, &GameSetup::ignoreCode);
    connect(&problems, &ProblemsPanel::makeWinnableRequested, this,
            [this] { MakeWinnable::start(m_workspace->page()); });
    connect(&m_docks->palette(), &PalettePanel::editRequested, setup, &GameSetup::editTile);
    connect(&m_docks->palette(), &PalettePanel::replaceRequested, levels, &LevelActions::replaceTile);

    QToolBar &bar = *addToolBar(tr("Toolbar"));
    bar.setObjectName("toolbar");
    bar.setMovable(false);
    bar.toggleViewAction()->setVisible(false);
    auto *files = new FileMenu(workspace, bar);
    auto *project = new ProjectMenu(workspace, bar, *levels, *setup);
    for (QMenu *menu : std::initializer_list<QMenu *>{
             files, new EditMenu(workspace, bar, *history, *levels), new ToolsMenu(workspace, bar, m_docks->palette()),
             new MapMenu(workspace, problems), project, new ViewMenu(workspace, bar, *m_docks),
             new PlayMenu(workspace, bar, *launcher), new HelpMenu(workspace, *menuBar())})
        menuBar()->addMenu(menu);
    project->serve(m_docks->levels().gestures());
    addScreens(*files, *project);

    auto *status = new StatusBar(workspace);
    setStatusBar(status);
    connect(status, &StatusBar::physicsConfirmed, setup, &GameSetup::confirmPhysics);
    connect(status, &StatusBar::problemsRequested, m_docks, &Docks::showProblems);
    connect(history, &ProjectHistory::performed, status,
            [status](const QString &text) { status->showMessage(text, 5000); });
    connect(m_workspace, &Workspace::stateChanged, this, &MainWindow::showTitle);

    const stored::Layout layout = stored::layout();
    restoreGeometry(layout.geometry);
    restoreState(layout.docks);
}

void MainWindow::addScreens(FileMenu &files, ProjectMenu &project)
{
    auto *welcome = new WelcomePage;
    connect(welcome, &WelcomePage::openFolderRequested, &files, &FileMenu::openFolder);
    connect(welcome, &WelcomePage::newGameRequested, &files, &FileMenu::newGame);
    connect(welcome, &WelcomePage::openMapRequested, &files, &FileMenu::openMaps);
    connect(welcome, &WelcomePage::openRequested, m_workspace, &Workspace::open);
    auto *overview = new OverviewPage(*m_workspace, project.newLevelAction());
    project.serve(overview->overview().gestures());

    // In the order of Workspace::Screen.
    auto *screens = new QStackedWidget(this);
    for (QWidget *screen : std::initializer_list<QWidget *>{welcome, overview, m_workspace})
        screens->addWidget(screen);
    screens->setCurrentWidget(m_workspace);
    setCentralWidget(screens);
    connect(m_workspace, &Workspace::screenChanged, screens, [this, screens] {
        screens->setCurrentIndex(int(m_workspace->screenShown()));
        (screens->currentWidget() == m_workspace ? &m_workspace->page() : screens->currentWidget())->setFocus();
    });
}

MainWindow::~MainWindow()
{
    // The pages still signal while QWidget takes the window apart, and the views must go before the project that they
    // show.
    m_workspace->disconnect();
    m_workspace->project().disconnect();
    delete m_docks;
    for (const QDockWidget *dock : findChildren<QDockWidget *>())
        delete dock;
    delete findChild<OverviewPage *>();
}

void MainWindow::begin(const QStringList &paths)
{
    const stored::Layout layout = stored::layout();
    if (const QString folder = stored::recentProjects().value(0);
        paths.isEmpty() && !folder.isEmpty() && layout.currentFile.startsWith(folder + '/'))
        m_workspace->project().openFolder(folder);
    for (const QString &path : paths.isEmpty() ? layout.openFiles + QStringList{layout.currentFile} : paths) {
        if (!paths.isEmpty() || QFileInfo(path).isFile())
            m_workspace->open(path);
    }
    m_workspace->showWelcomeIfEmpty();
    qApp->installEventFilter(this);
    m_workspace->offerRecovery();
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
    event->setAccepted(m_workspace->confirmCloseAll());
    if (!event->isAccepted())
        return;
    stored::Layout layout{saveGeometry(), m_docks->state(), {}, m_workspace->page().map().path};
    for (const Page *page : m_workspace->pages())
        layout.openFiles.append(page->map().path);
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

void MainWindow::showTitle()
{
    Document &document = m_workspace->page().document();
    const Workspace::Screen screen = m_workspace->screenShown();
    const auto literal = [](const QString &text) { return printable(text).replace("[*]", "[*][*]"); };
    const QString project = literal(QFileInfo(m_workspace->project().folder()).fileName());
    QString level = literal(document.title()) + "[*]";
    if (const Map *played = m_workspace->page().laterLevelPlayed())
        level += " → " + literal(QFileInfo(played->path).fileName());
    if (screen == Workspace::Screen::Editor)
        setWindowTitle(level + (document.map().path.isEmpty() ? QString() : " – " + project));
    else
        setWindowTitle((screen == Workspace::Screen::Overview ? project : tr("Welcome")) + "[*]");
    setWindowModified(screen == Workspace::Screen::Editor && document.isModified());
}

} // namespace tw
