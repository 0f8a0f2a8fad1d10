#pragma once

#include "app/window/menus/menu_section.h"
#include "editor/dialogs/command_list.h"

namespace tw {

class HelpMenu final : public MenuSection
{
    Q_OBJECT

public:
    HelpMenu(Workspace &workspace, const QMenuBar &menus);

private:
    static CommandList::Gestures gestures();
};

} // namespace tw
