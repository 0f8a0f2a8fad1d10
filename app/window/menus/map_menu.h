#pragma once

#include "app/window/menus/menu_section.h"

namespace tw {

class LevelActions;
class ProblemsPanel;

class MapMenu final : public MenuSection
{
    Q_OBJECT

public:
    MapMenu(Workspace &workspace, ProblemsPanel &problems, LevelActions &levels);

private:
    void addLineCommands();
    void addGameCommands(LevelActions &levels);
    void addVariants(const Game &owner);
    /// The selection's bounds, or else the cursor's cell.
    CellRect target() const;
    /// Asks first if that would cut tiles.
    void reshape(const Reshape &change, const QString &name);
    void shiftLines(Qt::Orientation orientation, Shift shift, const QString &name);

    void addProperty();
};

} // namespace tw
