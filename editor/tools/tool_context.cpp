#include "editor/tools/tool_context.h"

#include "core/game/checks/common_checks.h"

namespace tw {

ToolContext::ToolContext(Document &document)
    : m_document(document), m_selection(document), m_stamp(map().tiles().rows.value(0).tile)
{
    m_cursor = findStarts(map().grid(), map().tiles()).value(0);
    connect(&document, &Document::changed, this, [this] {
        setCursor(m_cursor);
        selectLink(std::nullopt);
    });
}

void ToolContext::setStamp(Clip stamp)
{
    m_stamp = std::move(stamp);
    emit stampChanged();
}

void ToolContext::setCursor(Cell cell)
{
    const Grid &grid = map().grid();
    cell = {std::max(std::min(cell.column, grid.width() - 1), 0), std::max(std::min(cell.row, grid.height() - 1), 0)};
    if (std::exchange(m_cursor, cell) != cell)
        emit cursorMoved();
}

void ToolContext::selectLink(std::optional<Link> link)
{
    if (std::exchange(m_link, link) != link)
        emit guidesChanged();
}

void ToolContext::setMirrors(Qt::Orientations mirrors)
{
    m_mirrors = mirrors;
    emit guidesChanged();
}

Edit ToolContext::mirrored(Edit edit) const
{
    if (!m_mirrors)
        return edit;
    const TileTable &tiles = map().tiles();
    const Grid &grid = map().grid();
    for (const Qt::Orientation orientation : {Qt::Horizontal, Qt::Vertical}) {
        QList<Span> images;
        for (Span span : std::as_const(edit.spans)) {

            if (!m_mirrors.testFlag(orientation) || tiles.is(span.tile, Behaviour::Role::Start))
                continue;
            if (orientation == Qt::Horizontal)
                span.first.column = grid.width() - span.first.column - span.length;
            else
                span.first.row = grid.height() - 1 - span.first.row;
            images.append({span.first, span.length, tiles.mirrored(span.tile, orientation)});
        }
        edit.spans = images + edit.spans;
    }
    return edit;
}

Edit ToolContext::patterned(const QList<Span> &area, Cell origin) const
{
    const std::optional<Tile> single = m_stamp.singleTile();
    const QSize size = m_stamp.size();
    const auto wrapped = [](int index, int count) { return (index % count + count) % count; };
    Edit edit;
    for (const Span &span : area) {
        if (single)
            edit.spans.append({span.first, span.length, *single});
        for (Cell cell = span.first; !single && cell.column < span.first.column + span.length; ++cell.column) {
            const Cell inStamp{wrapped(cell.column - origin.column, size.width()),
                               wrapped(cell.row - origin.row, size.height())};
            if (m_stamp.covers(inStamp))
                edit.paint(cell, m_stamp.tiles().at(inStamp));
        }
    }
    return mirrored(edit);
}

} // namespace tw
