#pragma once

#include "app/window/menus/menu_section.h"

namespace tw {

class LevelActions;

class EditMenu final : public MenuSection
{
    Q_OBJECT

public:
    EditMenu(Workspace &workspace, QToolBar &bar, LevelActions &levels);

private:
    QAction *addHistory(History::Direction direction);
    void replaceTile(LevelActions &levels);
    Selection &selection() const { return context().toolContext().selection(); }
    void paste();
    void remove();
};

} // namespace tw
