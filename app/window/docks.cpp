#include "app/window/docks.h"

#include "editor/panels/folder_panel.h"
#include "editor/panels/minimap.h"
#include "editor/panels/palette_panel.h"
#include "editor/panels/problems_panel.h"
#include "editor/panels/properties_panel.h"
#include "editor/panels/text_panel.h"
#include "editor/render/icons.h"

#include <QAction>
#include <QDockWidget>
#include <QMainWindow>

namespace tw {
namespace {

void bringForward(QDockWidget *dock)
{
    dock->show();
    dock->raise();
}

} // namespace

Docks::Docks(QMainWindow &window, Workspace &workspace)
    : QObject(&window), m_window(window), m_palette(new PalettePanel), m_problems(new ProblemsPanel)
{
    auto *folder = new FolderPanel(workspace.project());
    auto *minimap = new Minimap;
    auto *properties = new PropertiesPanel;
    auto *text = new TextPanel;

    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::South);
    QDockWidget *paletteDock = add("palette", tr("Tiles"), m_palette, Qt::LeftDockWidgetArea);
    QDockWidget *minimapDock = add("minimap", tr("Minimap"), minimap, Qt::LeftDockWidgetArea);
    QDockWidget *propertiesDock = add("properties", tr("Properties"), properties, Qt::RightDockWidgetArea);
    QDockWidget *folderDock = add("folder", tr("Folder"), folder, Qt::RightDockWidgetArea);
    QDockWidget *textDock = add("text", tr("Text"), text, Qt::RightDockWidgetArea);
    QDockWidget *problemsDock = add("problems", tr("Problems"), m_problems, Qt::BottomDockWidgetArea);
    window.tabifyDockWidget(folderDock, textDock);
    folderDock->raise();
    textDock->hide();
    window.resizeDocks({paletteDock, propertiesDock}, {250, 250}, Qt::Horizontal);
    window.resizeDocks({paletteDock, minimapDock, problemsDock, propertiesDock, folderDock}, {500, 110, 100, 230, 290},
                       Qt::Vertical);

    QAction *textToggle = textDock->toggleViewAction();
    textToggle->setIcon(toolIcon("text"));
    textToggle->setShortcut(Qt::CTRL | Qt::Key_T);
    connect(textToggle, &QAction::triggered, textDock, [&window, textDock, propertiesDock](bool isShown) {
        constexpr int legibleWidth = 350;
        textDock->raise();
        if (isShown && textDock->width() < legibleWidth) {
            window.resizeDocks({propertiesDock, textDock}, {legibleWidth, legibleWidth}, Qt::Horizontal);
            window.resizeDocks({propertiesDock, textDock}, {1, 3}, Qt::Vertical);
        }
    });
    connect(folder, &FolderPanel::openRequested, &workspace, &Workspace::open);
    connect(&workspace, &Workspace::folderOpened, this, [folderDock] { bringForward(folderDock); });
    connect(&workspace, &Workspace::pageChanged, this,
            [=, this, &workspace, revealing = QMetaObject::Connection()]() mutable {
                Page &page = workspace.page();
                // A problem with no cell can only be shown in the text. This comes before the panel's own connection.
                disconnect(revealing);
                revealing = connect(&page.context(), &EditorContext::revealRequested, textDock,
                                    [textDock, &page](const Place &place) {
                                        if (!place.cell && !page.map().level.cellAt(place.text))
                                            bringForward(textDock);
                                    });
                for (ContextPanel *panel :
                     std::initializer_list<ContextPanel *>{m_palette, m_problems, folder, properties, text})
                    panel->setContext(page.context());
                minimap->follow(page.context(), page.canvas());
            });
}

void Docks::showProblems()
{
    bringForward(static_cast<QDockWidget *>(m_problems->parentWidget()));
}

QDockWidget *Docks::add(const char *name, const QString &title, QWidget *panel, Qt::DockWidgetArea area)
{
    auto *dock = new QDockWidget(title, &m_window);
    dock->setObjectName(name);
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    dock->setWidget(panel);
    m_window.addDockWidget(area, dock);
    m_toggles.append(dock->toggleViewAction());
    return dock;
}

} // namespace tw
