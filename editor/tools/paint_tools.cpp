#include "editor/tools/paint_tools.h"

#include "core/level/shapes.h"

namespace tw {
namespace {

/// A piece is held by its middle.
Cell cornerUnder(Cell cell, QSize size)
{
    return cell - Cell{size.width() / 2, size.height() / 2};
}

} // namespace

Cell BrushTool::lineStart(const Pointer &pointer) const
{
    return pointer.modifiers.testFlag(Qt::ShiftModifier) ? m_last.value_or(pointer.cell()) : pointer.cell();
}

Edit BrushTool::stroke(Cell from, Cell to) const
{
    const Clip stamp = m_ink == Ink::Eraser ? Clip(emptyTile) : m_toolContext.stamp();
    if (from == to && !stamp.singleTile())
        return m_toolContext.mirrored(stamp.pasted(cornerUnder(to, stamp.size())));
    // A large stamp is put down at intervals along a long line, though never so wide as to leave a gap.
    constexpr qint64 mostCellsPainted = 250'000;
    const QList<Cell> line = lineBetween(from, to);
    const QSize size = stamp.size();
    const qint64 interval = std::clamp<qint64>(line.size() * size.width() * size.height() / mostCellsPainted, 1,
                                               std::max(std::min(size.width(), size.height()), 1));
    Edit edit;
    for (qsizetype index = 0; index < line.size(); ++index) {
        if (index % interval == 0 || index == line.size() - 1)
            stamp.paint(edit, cornerUnder(line[index], size));
    }
    return m_toolContext.mirrored(edit);
}

void BrushTool::press(const Pointer &pointer)
{
    const Cell from = lineStart(pointer);
    m_last = pointer.cell();
    m_toolContext.document().stage(stroke(from, pointer.cell()));
}

void BrushTool::drag(const Pointer &pointer)
{
    if (const Cell from = *std::exchange(m_last, pointer.cell()); from != pointer.cell())
        m_toolContext.document().stage(stroke(from, pointer.cell()));
}

void BrushTool::release(const Pointer &)
{
    m_toolContext.document().commit(m_ink == Ink::Eraser ? tr("Erase") : tr("Paint"));
}

Preview BrushTool::hoverPreview(const Pointer &pointer)
{
    return {stroke(lineStart(pointer), pointer.cell()).spans};
}

CellRect RectangleTool::frame(const Pointer &pointer) const
{
    return rectBetween(m_anchor, pointer.cell()) & m_toolContext.map().grid().bounds();
}

void RectangleTool::press(const Pointer &pointer)
{
    m_anchor = pointer.cell();
    drag(pointer);
}

void RectangleTool::drag(const Pointer &pointer)
{
    const CellRect outer = frame(pointer);
    const bool isHollow = m_style == Style::Outline && outer.width() > 2 && outer.height() > 2;
    const QRegion cells = QRegion(outer) - (isHollow ? outer.adjusted(1, 1, -1, -1) : CellRect());
    Document &document = m_toolContext.document();
    document.stageOn(document.committed(),
                     m_toolContext.patterned(spansOf(cells, emptyTile), Cell::fromPoint(outer.topLeft())));
}

void RectangleTool::release(const Pointer &)
{
    m_toolContext.document().commit(tr("Rectangle"));
}

Preview RectangleTool::hoverPreview(const Pointer &pointer)
{
    return {m_toolContext.patterned({{pointer.cell()}}, pointer.cell()).spans};
}

Preview RectangleTool::dragPreview(const Pointer &pointer)
{
    return {.hint = describeSize(frame(pointer).size())};
}

QList<Span> FillTool::areaAt(Cell seed)
{
    const auto holdsSeed = [&](const Span &span) { return span.rect().contains(seed.toPoint()); };
    if (m_floodedGrid != m_toolContext.map().grid() || std::ranges::none_of(std::as_const(m_flood), holdsSeed)) {
        m_floodedGrid = m_toolContext.map().grid();
        m_flood = floodFrom(m_floodedGrid, seed);
    }
    const QRegion &selected = m_toolContext.selection().cells();
    return selected.contains(seed.toPoint()) ? spansOf(regionOf(m_flood) & selected, emptyTile) : m_flood;
}

void FillTool::press(const Pointer &pointer)
{
    m_toolContext.document().stage(m_toolContext.patterned(areaAt(pointer.cell()), pointer.cell()));
}

void FillTool::release(const Pointer &)
{
    m_toolContext.document().commit(tr("Fill"));
}

Preview FillTool::hoverPreview(const Pointer &pointer)
{
    // On a larger map, flooding at every move would make the pointer lag.
    constexpr qint64 mostCells = 250'000;
    const Grid &grid = m_toolContext.map().grid();
    const bool isSmall = qint64(grid.width()) * grid.height() <= mostCells;
    return {m_toolContext.patterned(isSmall ? areaAt(pointer.cell()) : QList<Span>{{pointer.cell()}}, pointer.cell())
                .spans};
}

CellRect CaptureTool::frame(const Pointer &pointer) const
{
    return rectBetween(m_anchor, pointer.cell()) & m_toolContext.map().grid().bounds();
}

void CaptureTool::release(const Pointer &pointer)
{
    if (const CellRect cells = frame(pointer); !cells.isEmpty())
        m_toolContext.setStamp(clipOf(m_toolContext.map(), cells));
}

Preview CaptureTool::dragPreview(const Pointer &pointer)
{
    const CellRect cells = frame(pointer);
    return {.marks = {outlineOf(cells)},
            .hint = cells.width() * cells.height() > 1 ? describeSize(cells.size()) : QString()};
}

/// Inside the map, if the piece fits.
CellRect PasteTool::frame(const Pointer &pointer) const
{
    const QSize room = m_toolContext.map().grid().size() - m_clip.size();
    const Cell corner = cornerUnder(pointer.cell(), m_clip.size());
    const auto fitted = [](int index, int spare) { return std::clamp(index, std::min(spare, 0), std::max(spare, 0)); };
    return {QPoint(fitted(corner.column, room.width()), fitted(corner.row, room.height())), m_clip.size()};
}

void PasteTool::release(const Pointer &pointer)
{
    const CellRect cells = frame(pointer);
    if (m_toolContext.document().apply(m_clip.pasted(Cell::fromPoint(cells.topLeft())), tr("Paste")))
        m_toolContext.selection().select(cells);
}

Preview PasteTool::hoverPreview(const Pointer &pointer)
{
    const CellRect cells = frame(pointer);
    const bool fits = m_toolContext.map().grid().bounds().contains(cells);
    return {m_clip.pasted(Cell::fromPoint(cells.topLeft())).spans,
            {outlineOf(cells)},
            {},
            fits ? tr("Click to place") : tr("Larger than the map: the rest will be left out")};
}

} // namespace tw
