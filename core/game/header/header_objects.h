#pragma once

#include "core/game/interfaces/editing.h"
#include "core/level/overlay.h"

namespace tw {

/// An entry of one of the header's own lists that has an x and a y, or x1, y1, x2 and y2. It does nothing in play.
struct HeaderObject
{
    YamlNode node;
    QString list; ///< the top-level key that it is under
    CellRect cells;
    bool isArea = false;

    /// Its list, and its name if it has one.
    QString label() const;
};

/// The first few thousand.
QList<HeaderObject> headerObjectsOf(const Map &map);

/// The smallest that covers the cell.
std::optional<HeaderObject> headerObjectAt(const Map &map, Cell cell);

Mark markOf(const HeaderObject &object);

Edit moveObject(const Map &map, const HeaderObject &object, CellRect cells);
Edit removeObject(const HeaderObject &object);

/// With the other keys of `model`, in its list. With none, in the list most likely to take it.
Edit addObject(const Map &map, CellRect cells, const std::optional<HeaderObject> &model);

/// Its list and its other keys.
QList<Property> objectProperties(const Map &map, const HeaderObject &object);
Result<Edit> setObjectProperty(const Map &map, const HeaderObject &object, const QString &key, const QString &value);

/// Makes the objects that the project names follow the edit's cells. Returns the other lists that it moves cells under.
QStringList followObjects(const Map &map, Edit &edit);

} // namespace tw
