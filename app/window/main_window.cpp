#include "app/window/main_window.h"

#include "app/window/docks.h"
#include "app/window/edit_menu.h"
#include "app/window/file_menu.h"
#include "app/window/game_setup.h"
#include "app/window/help_menu.h"
#include "app/window/make_winnable.h"
#include "app/window/map_menu.h"
#include "app/window/play_menu.h"
#include "app/window/status_bar.h"
#include "app/window/stored_state.h"
#include "app/window/tools_menu.h"
#include "app/window/view_menu.h"
#include "editor/keyboard_layout.h"
#include "editor/panels/palette_panel.h"
#include "editor/panels/problems_panel.h"

#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QStandardPaths>
#include <QToolBar>

namespace tw {

MainWindow::MainWindow(const Overrides &overrides)
    : m_workspace(new Workspace(
          overrides, QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/tilewright/recovery",
          this))
{
    Workspace &workspace = *m_workspace;
    setCentralWidget(m_workspace);
    setAcceptDrops(true);
    new PortableShortcuts(this);
    constexpr QSize usualSize(1280, 760);
    const QSize room = screen()->availableSize() - QSize(16, 48);
    resize(usualSize.boundedTo(room));
    setWindowState(size() == usualSize ? Qt::WindowNoState : Qt::WindowMaximized);

    auto *docks = new Docks(*this, workspace);
    auto *setup = new GameSetup(workspace);
    connect(&docks->problems(), &ProblemsPanel::defineTileRequested, setup, &GameSetup::editTile);
    connect(&docks->problems(), &ProblemsPanel::makeWinnableRequested, this,
            [this] { MakeWinnable::start(m_workspace->page()); });
    connect(&docks->palette(), &PalettePanel::editRequested, setup, &GameSetup::editTile);

    QToolBar &bar = *addToolBar(tr("Toolbar"));
    bar.setObjectName("toolbar");
    bar.setMovable(false);
    bar.setIconSize({22, 22});
    for (QMenu *menu : std::initializer_list<QMenu *>{
             new FileMenu(workspace, bar), new EditMenu(workspace, bar),
             new ToolsMenu(workspace, bar, docks->palette()), new MapMenu(workspace, bar, docks->problems(), *setup),
             new ViewMenu(workspace, bar, docks->toggles()), new PlayMenu(workspace, bar),
             new HelpMenu(workspace, *menuBar())})
        menuBar()->addMenu(menu);
    auto *status = new StatusBar(workspace);
    setStatusBar(status);
    connect(status, &StatusBar::problemsRequested, docks, &Docks::showProblems);
    connect(m_workspace, &Workspace::stateChanged, this, &MainWindow::showTitle);

    const stored::Layout layout = stored::layout();
    restoreGeometry(layout.geometry);
    restoreState(layout.docks);
}

MainWindow::~MainWindow()
{
    // The pages still signal while QWidget takes the window apart.
    m_workspace->disconnect();
}

void MainWindow::begin(const QStringList &paths)
{
    const stored::Layout layout = stored::layout();
    for (const QString &path : paths.isEmpty() ? layout.openFiles + QStringList{layout.currentFile} : paths) {
        if (!paths.isEmpty() || QFileInfo(path).isFile())
            m_workspace->open(path);
    }
    m_workspace->showExampleIfEmpty();
    m_workspace->offerRecovery();
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(m_workspace->confirmCloseAll());
    if (!event->isAccepted())
        return;
    stored::Layout layout{saveGeometry(), saveState(), {}, m_workspace->page().map().path};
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
    setWindowTitle(printable(document.title()).replace("[*]", "[*][*]") + "[*]");
    setWindowModified(document.isModified());
}

} // namespace tw
