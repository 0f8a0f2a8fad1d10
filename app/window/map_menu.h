#pragma once

#include "app/window/menu_section.h"

namespace tw {

class ProblemsPanel;

class MapMenu final : public MenuSection
{
    Q_OBJECT

public:
    MapMenu(Workspace &workspace, ProblemsPanel &problems);

private:
    void addLineCommands();
    void addGameCommands();
    void addVariants(const Game &owner);
    /// The selection's bounds, or else the cursor's cell.
    CellRect target() const;
    /// Asks first if that would cut tiles.
    void reshape(const Reshape &change, const QString &name);
    void shiftLines(Qt::Orientation orientation, Shift shift, const QString &name);

    void addProperty();
    void editCampaign();
};

} // namespace tw
