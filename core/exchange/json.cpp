#include "core/exchange/json.h"

#include "core/game/game.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace tw {

QByteArray gridToJson(const Map &map)
{
    const Grid &grid = map.grid();
    QJsonArray rows;
    for (int row = 0; row < grid.height(); ++row)
        rows.append(grid.paddedRow(row));
    return QJsonDocument(
               QJsonObject{{"game", map.game->id}, {"width", grid.width()}, {"height", grid.height()}, {"rows", rows}})
        .toJson();
}

QJsonArray cellToJson(const Map &map, Cell cell)
{
    const QPoint point = map.game->rules.coordinates(map.grid(), cell);
    return {point.x(), point.y()};
}

} // namespace tw
