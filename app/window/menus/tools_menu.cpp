#include "app/window/menus/tools_menu.h"

#include "core/game/header/header_objects.h"
#include "editor/panels/palette_panel.h"

#include <QToolBar>

namespace tw {

ToolsMenu::ToolsMenu(Workspace &workspace, QToolBar &bar, PalettePanel &palette) : MenuSection(tr("&Tools"), workspace)
{

    addTool(ToolKind::Brush, {tr("&Brush"), {Qt::Key_B}, "brush"});
    addTool(ToolKind::Eraser, {tr("&Eraser"), {Qt::Key_E}, "eraser"});
    addTool(ToolKind::Rectangle, {tr("&Rectangle"), {Qt::Key_P}, "rectangle"});
    addTool(ToolKind::Frame, {tr("Rectangle &Outline"), {Qt::SHIFT | Qt::Key_P}, "rectangle-outline"});
    addTool(ToolKind::Fill, {tr("&Fill"), {Qt::Key_F}, "fill"});
    addTool(ToolKind::Select, {tr("&Select"), {Qt::Key_R}, "select"});
    addTool(ToolKind::Wand, {tr("Select &Joined Tiles"), {Qt::Key_W}, "wand"});
    visibleIfMap([this] { return map().headerFeatures().links && map().headerFeatures().links->isAvailable(map()); },
                 addTool(ToolKind::Wire, {tr("&Wire"), {Qt::Key_L}, "wire"}));
    visibleIfMap([this] { return game().paths && game().paths->isAvailable(map()); },
                 addTool(ToolKind::Path, {tr("&Path"), {Qt::Key_T}, "path"}));
    visibleIfMap(
        [this] {
            return map().headerFeatures().foreignEntries && map().settings.strictness == Strictness::Lenient
                && (mayHaveOwnGame() || !headerObjectsOf(map()).isEmpty());
        },
        addTool(ToolKind::Object, {tr("Ob&jects in the Header"), {Qt::Key_O}, "marker"}));
    addMirror(Qt::Horizontal, {tr("Mirror Left and Right"), {Qt::Key_M}, "mirror-horizontal"});
    addMirror(Qt::Vertical, {tr("Mirror Top and Bottom"), {Qt::SHIFT | Qt::Key_M}, "mirror-vertical"});
    bar.addSeparator();
    bar.addActions(actions());

    addSeparator();
    QMenu *tiles = addMenu(tr("Pick a &Tile"));
    needingMap(tiles->menuAction());
    for (int row = 0; row < PalettePanel::numberKeys; ++row) {
        const QKeySequence key(Qt::Key_0 + (row + 1) % PalettePanel::numberKeys);
        addCommand({tr("Tile %1").arg(row + 1), {key}}, [&palette, row] { palette.pick(row); }, tiles);
    }
}

QAction *ToolsMenu::addTool(ToolKind kind, const Look &look)
{
    QAction *action =
        addToggle(look, ofMap([this, kind] { return context().toolbox().current() == kind; }), [this, kind](bool) {
            context().toolbox().choose(kind);
            page().setFocus();
        });
    action->setToolTip(action->toolTip() + '\n' + usageOf(kind));
    return enabledIf([this] { return isEditing(); }, action);
}

QAction *ToolsMenu::addMirror(Qt::Orientation orientation, const Look &look)
{
    return visibleIfMap(
        [this] { return game().perspective == Perspective::TopDown; },
        addToggle(look, ofMap([this, orientation] { return context().toolContext().mirrors().testFlag(orientation); }),
                  [this, orientation](bool isOn) {
                      context().toolContext().setMirrors(context().toolContext().mirrors().setFlag(orientation, isOn));
                  }));
}

QString usageOf(ToolKind kind)
{
    switch (kind) {
    case ToolKind::Brush:
        return ToolsMenu::tr("Drag to paint. Shift+click draws a line; right click picks a tile.");
    case ToolKind::Eraser:
        return ToolsMenu::tr("Drag to erase. Shift+click erases a line.");
    case ToolKind::Rectangle:
    case ToolKind::Frame:
        return ToolsMenu::tr("Drag from corner to corner. Esc cancels.");
    case ToolKind::Fill:
        return ToolsMenu::tr("Click to fill the joined cells.");
    case ToolKind::Select:
    case ToolKind::Wand:
        return ToolsMenu::tr("Shift adds and Ctrl+Shift subtracts. Drag the selection to move it, with Ctrl to copy.");
    case ToolKind::Wire:
        return ToolsMenu::tr("Drag from a switch to a gate. Click a wire to select it.");
    case ToolKind::Object:
        return ToolsMenu::tr("Click to add a marker, or drag to add an area. Drag one to move it; Delete removes it.");
    case ToolKind::Path:
        break;
    }
    return ToolsMenu::tr("Drag a block as far as it should travel. Drag it away and back to stop it.");
}

} // namespace tw
