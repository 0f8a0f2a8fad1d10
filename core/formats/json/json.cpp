#include "core/formats/json/json.h"

#include "core/game/game.h"
#include "core/text/json.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace tw {

QByteArray gridToJson(const Map &map)
{
    const Grid grid = map.withoutPlacedStart().grid();
    const bool holdsNumbers = map.format->alphabet() == Alphabet::Numbers;
    QJsonArray rows;
    for (int row = 0; row < grid.height(); ++row) {
        if (!holdsNumbers) {
            rows.append(grid.paddedRow(row));
            continue;
        }
        QJsonArray cells;
        for (int column = 0; column < grid.width(); ++column)
            cells.append(numberOf(grid.row(row).value(column, map.settings.empty)));
        rows.append(cells);
    }
    return toSafeJson({{"game", map.game->id},
                       {"width", grid.width()},
                       {"height", grid.height()},
                       {holdsNumbers ? "cells" : "rows", rows}});
}

bool isGridJson(const QByteArray &bytes)
{
    const QStringList keys = QJsonDocument::fromJson(bytes).object().keys();
    return keys == QStringList{"game", "height", "rows", "width"}
    || keys == QStringList{"cells", "game", "height", "width"};
}

QJsonArray cellToJson(const Map &map, Cell cell)
{
    const QPoint point = coordinatesOf(map, cell);
    return {point.x(), point.y()};
}

} // namespace tw
