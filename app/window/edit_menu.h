#pragma once

#include "app/window/menu_section.h"

namespace tw {

class EditMenu final : public MenuSection
{
    Q_OBJECT

public:
    EditMenu(Workspace &workspace, QToolBar &bar);

private:
    void addHistory(QToolBar &bar);
    Selection &selection() const { return context().toolContext().selection(); }
    void paste();
    void remove();
};

} // namespace tw
