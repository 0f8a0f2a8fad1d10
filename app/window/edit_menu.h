#pragma once

#include "app/window/menu_section.h"

namespace tw {

class LevelActions;
class ProjectHistory;

class EditMenu final : public MenuSection
{
    Q_OBJECT

public:
    EditMenu(Workspace &workspace, QToolBar &bar, ProjectHistory &history, LevelActions &levels);

private:
    void addHistory(QToolBar &bar, ProjectHistory &history);
    Selection &selection() const { return context().toolContext().selection(); }
    void paste();
    void remove();
};

} // namespace tw
