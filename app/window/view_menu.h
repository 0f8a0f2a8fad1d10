#pragma once

#include "app/window/menu_section.h"

namespace tw {

class ViewMenu final : public MenuSection
{
    Q_OBJECT

public:
    /// `panels` are the actions that show and hide the docks.
    ViewMenu(Workspace &workspace, QToolBar &bar, const QList<QAction *> &panels);

private:
    QAction *addLayer(Layer layer, const Look &look);
    void addThemes();
    void addLanguages();

    Layers m_layers;
};

} // namespace tw
