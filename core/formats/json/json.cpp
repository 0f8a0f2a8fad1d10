#include "core/formats/json/json.h"

#include "core/game/game.h"
#include "core/text/json.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace tw {

QByteArray gridToJson(const Map &map)
{
    const Grid &grid = map.grid();
    QJsonArray rows;
    for (int row = 0; row < grid.height(); ++row)
        rows.append(grid.paddedRow(row));
    return toSafeJson({{"game", map.game->id}, {"width", grid.width()}, {"height", grid.height()}, {"rows", rows}});
}

bool isGridJson(const QByteArray &bytes)
{
    return QJsonDocument::fromJson(bytes).object().keys() == QStringList{"game", "height", "rows", "width"};
}

QJsonArray cellToJson(const Map &map, Cell cell)
{
    const QPoint point = coordinatesOf(map, cell);
    return {point.x(), point.y()};
}

} // namespace tw
