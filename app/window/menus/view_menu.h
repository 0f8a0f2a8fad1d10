#pragma once

#include "app/window/menus/menu_section.h"

namespace tw {

class Docks;

class ViewMenu final : public MenuSection
{
    Q_OBJECT

public:
    ViewMenu(Workspace &workspace, QToolBar &bar, Docks &docks);

private:
    QAction *addLayer(Layer layer, const Look &look);
    void addThemes();
    void addLanguages();

    Layers m_layers;
};

} // namespace tw
