#include "core/game/header/header_editor.h"

#include "core/game/game.h"
#include "core/game/header/keys.h"
#include "core/text/limits.h"

namespace tw {

namespace {

/// Rows and the game's y turn into each other in the same way.
int flippedRow(const Map &map, int row, int height)
{
    return map.game->origin == Origin::BottomLeft ? height - 1 - row : row;
}

} // namespace

std::optional<Cell> anchorOf(const Map &map, const YamlNode &entry, QStringView xKey, QStringView yKey)
{
    const std::optional<int> x = keys::find(entry, xKey).toInt();
    const std::optional<int> y = keys::find(entry, yKey).toInt();
    const auto isSane = [](std::optional<int> number) { return number >= -limits::side && number <= 2 * limits::side; };
    if (!isSane(x) || !isSane(y))
        return std::nullopt;
    return Cell{*x, flippedRow(map, *y, map.grid().height())};
}

HeaderEditor::HeaderEditor(const Map &map, const Edit *edit) : m_map(map), m_edit(edit) {}

QPoint HeaderEditor::coordinatesOf(Cell cell) const
{
    const int height = m_edit && m_edit->reshape ? m_edit->reshape->size.height() : m_map.grid().height();
    return {cell.column, flippedRow(m_map, cell.row, height)};
}

HeaderEditor::Fields HeaderEditor::fieldsOf(Cell cell) const
{
    const QPoint point = coordinatesOf(cell);
    return {{keys::x.toString(), YamlValue::number(point.x())}, {keys::y.toString(), YamlValue::number(point.y())}};
}

void HeaderEditor::set(const YamlNode &entry, QStringView key, const YamlValue &value)
{
    change({YamlChange::Kind::Set, entry.path() / keys::spelling(entry, key), value});
}

void HeaderEditor::update(const YamlNode &entry, const Fields &numbers)
{
    for (const auto &[key, number] : numbers) {
        if (keys::find(entry, key).toInt() != number.value.toInt())
            set(entry, key, number);
    }
}

void HeaderEditor::append(QStringView list, const Fields &fields)
{
    m_appended.append(
        {YamlChange::Kind::Append, {keys::spelling(m_map.level.header, list)}, YamlValue::mapping(fields)});
}

bool HeaderEditor::follow(const YamlNode &entry, std::optional<Cell> cell, bool isOnItsTile)
{
    if (!cell)
        return true;
    const std::optional<Cell> destination = m_edit->destinationOf(*cell);
    const auto behaviourAt = [&](const Grid &grid, Cell place) { return m_map.tiles().behaviourOf(grid.at(place)); };
    if (isOnItsTile && (!destination || behaviourAt(editedGrid(), *destination) != behaviourAt(m_map.grid(), *cell))) {
        remove(entry);
        return false;
    }
    if (destination && (isOnItsTile || m_edit->reshape))
        update(entry, fieldsOf(*destination));
    return true;
}

const Grid &HeaderEditor::editedGrid()
{
    if (!m_editedGrid)
        m_editedGrid = m_edit->appliedTo(m_map.grid());
    return *m_editedGrid;
}

QList<YamlChange> HeaderEditor::changes() const
{
    QList<YamlChange> all = m_changes + m_appended;
    QList<YamlPath> lastFirst = m_removed;
    std::ranges::sort(lastFirst,
                      [](const YamlPath &a, const YamlPath &b) { return std::ranges::lexicographical_compare(b, a); });
    for (const YamlPath &path : lastFirst)
        all.append({YamlChange::Kind::Remove, path});
    return all;
}

} // namespace tw
