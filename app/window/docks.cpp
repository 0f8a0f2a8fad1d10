#include "app/window/docks.h"

#include "editor/panels/inside_view.h"
#include "editor/panels/minimap.h"
#include "editor/panels/output_panel.h"
#include "editor/panels/palette_panel.h"
#include "editor/panels/problems_panel.h"
#include "editor/panels/properties_panel.h"
#include "editor/panels/text_panel.h"
#include "editor/project/game_process.h"
#include "editor/project/level_list.h"
#include "editor/render/icons.h"
#include "editor/widgets/shortcut_filters.h"

#include <QAction>
#include <QDockWidget>
#include <QLayout>
#include <QMainWindow>
#include <QTabBar>
#include <QToolBar>

namespace tw {

namespace {

QDockWidget *dockOf(const QWidget *panel)
{
    auto *dock = qobject_cast<QDockWidget *>(panel->parentWidget());
    return dock ? dock : dockOf(panel->parentWidget());
}

QWidget *stacked(QWidget *top, QWidget *bottom)
{
    auto *both = new QWidget;
    auto *layout = new QVBoxLayout(both);
    layout->setContentsMargins({});
    layout->addWidget(top);
    layout->addWidget(bottom, 1);
    return both;
}

void bringForward(const QWidget *panel)
{
    dockOf(panel)->show();
    dockOf(panel)->raise();
}

/// A window that is painted before its docks have settled keeps the separators of both layouts.
void layOutNow(QMainWindow &window)
{
    window.layout()->invalidate();
    window.layout()->activate();
    window.update();
}

} // namespace

Docks::Docks(QMainWindow &window, Workspace &workspace, GameProcess &game)
    : QObject(&window), m_window(window), m_workspace(workspace), m_palette(new PalettePanel), m_minimap(new Minimap),
      m_inside(new InsideView), m_levels(new LevelList(workspace.project())), m_properties(new PropertiesPanel),
      m_problems(new ProblemsPanel(workspace.project())), m_text(new TextPanel), m_output(new OutputPanel(game))
{
    // The names are in the stored layout.
    add("palette", tr("Tiles"), m_palette);
    add("minimap", tr("Minimap"), stacked(m_inside, m_minimap));
    add("folder", tr("Levels"), m_levels);
    add("properties", tr("Properties"), m_properties);
    add("problems", tr("Problems"), m_problems);
    add("text", tr("Text"), m_text);
    add("output", tr("Output"), m_output);
    for (QWidget *panel : std::initializer_list<QWidget *>{m_levels, m_problems, m_output})
        new EditingKeyFilter(panel);
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::South);
    arrange();

    QAction *textToggle = dockOf(m_text)->toggleViewAction();
    textToggle->setIcon(toolIcon("text"));
    textToggle->setShortcut(Qt::CTRL | Qt::Key_T);
    connect(textToggle, &QAction::triggered, this, &Docks::makeRoomForText);
    connect(&game, &GameProcess::started, this, [this] { bringForward(m_output); });
    connect(m_problems, &ProblemsPanel::revealRequested, &workspace, &Workspace::reveal);
    connect(&workspace, &Workspace::pageChanged, this, &Docks::followPage);
    connect(&workspace, &Workspace::stateChanged, this, &Docks::followScreen);
}

void Docks::add(const char *name, const QString &title, QWidget *panel)
{
    auto *dock = new QDockWidget(title, &m_window);
    dock->setObjectName(name);
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    dock->setWidget(panel);
    m_toggles.append(dock->toggleViewAction());
}

void Docks::arrange()
{
    const auto place = [this](Qt::DockWidgetArea area, std::initializer_list<const QWidget *> panels) {
        for (const QWidget *panel : panels) {
            m_window.removeDockWidget(dockOf(panel));
            m_window.addDockWidget(area, dockOf(panel));
            dockOf(panel)->setVisible(panel != m_text && panel != m_output);
        }
    };
    place(Qt::LeftDockWidgetArea, {m_palette, m_minimap});
    place(Qt::RightDockWidgetArea, {m_properties, m_levels, m_text, m_problems});
    place(Qt::BottomDockWidgetArea, {m_output});
    m_window.tabifyDockWidget(dockOf(m_levels), dockOf(m_text));
    dockOf(m_levels)->raise();
    m_window.resizeDocks({dockOf(m_palette), dockOf(m_properties)}, {222, 264}, Qt::Horizontal);
    m_window.resizeDocks(
        {dockOf(m_palette), dockOf(m_minimap), dockOf(m_properties), dockOf(m_levels), dockOf(m_problems)},
        {620, 110, 280, 240, 220}, Qt::Vertical);
}

QByteArray Docks::state() const
{
    return m_putAway.value_or(m_window.saveState());
}

void Docks::showProblems()
{
    bringForward(m_problems);
}

void Docks::followPage()
{
    if (!m_workspace.page())
        return;
    Page &page = *m_workspace.page();
    // A problem with no cell can only be shown in the text. This comes before the panel's own connection.
    disconnect(m_revealing);
    m_revealing = connect(&page.context(), &EditorContext::revealRequested, this, [this, &page](const Place &place) {
        if (!place.cell && !page.map().level.cellAt(place.text))
            bringForward(m_text);
    });
    for (ContextPanel *panel : std::initializer_list<ContextPanel *>{m_palette, m_problems, m_properties, m_text})
        panel->setContext(page.context());
    m_minimap->follow(page.context(), page.canvas());
    m_inside->follow(page.context(), page.canvas());
}

void Docks::followScreen()
{
    const Workspace::Screen screen = m_workspace.screenShown();
    const bool isPlaying = m_workspace.isPlaying();
    const bool isEditing = screen == Workspace::Screen::Editor && !isPlaying;
    if (!m_levels->hasFocus() && m_workspace.page())
        m_levels->select(m_workspace.page()->map().path);
    if (isEditing && m_putAway) {
        m_window.restoreState(*std::exchange(m_putAway, std::nullopt));
        layOutNow(m_window);
    } else if (!isEditing) {
        m_putAway = state();
        for (QDockWidget *dock : m_window.findChildren<QDockWidget *>(Qt::FindDirectChildrenOnly))
            dock->hide();
    }
    m_window.findChild<QToolBar *>(QString(), Qt::FindDirectChildrenOnly)
        ->setVisible(screen != Workspace::Screen::Welcome && !isPlaying);
    m_workspace.tabs().tabBar()->setVisible(!isPlaying);
}

void Docks::makeRoomForText()
{
    constexpr int legibleWidth = 350;
    QDockWidget *text = dockOf(m_text);
    text->raise();
    if (text->isVisible() && text->width() < legibleWidth)
        m_window.resizeDocks({dockOf(m_properties), text}, {legibleWidth, legibleWidth}, Qt::Horizontal);
}

} // namespace tw
