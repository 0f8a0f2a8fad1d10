#pragma once

#include "app/window/menus/menu_section.h"

namespace tw {

class PalettePanel;

class ToolsMenu final : public MenuSection
{
    Q_OBJECT

public:
    ToolsMenu(Workspace &workspace, QToolBar &bar, PalettePanel &palette);

private:
    QAction *addTool(ToolKind kind, const Look &look);
    QAction *addMirror(Qt::Orientation orientation, const Look &look);
};

/// One line on how the tool is used.
QString usageOf(ToolKind kind);

} // namespace tw
