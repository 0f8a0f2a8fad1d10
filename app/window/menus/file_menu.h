#pragma once

#include "app/window/menus/menu_section.h"

namespace tw {

class FileMenu final : public MenuSection
{
    Q_OBJECT

public:
    FileMenu(Workspace &workspace, QToolBar &bar);

    void newGame();
    void openFolder();
    void openMaps();

private:
    void newMap();
    QString startFolder() const;

    void listRecent(QMenu &menu);
    void listExports(QMenu &menu);
};

} // namespace tw
