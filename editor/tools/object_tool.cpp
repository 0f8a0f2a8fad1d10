#include "editor/tools/object_tool.h"

namespace tw {

Qt::Edges ObjectTool::edgesAt(const HeaderObject &object, const Pointer &pointer)
{
    const qreal grip = std::min(pointer.tolerance, 0.3);
    const QRectF inner = QRectF(object.cells).adjusted(grip, grip, -grip, -grip);
    const QPointF at = pointer.position;
    if (!object.isArea)
        return {};
    return Qt::Edges()
        .setFlag(Qt::LeftEdge, at.x() < inner.left())
        .setFlag(Qt::TopEdge, at.y() < inner.top())
        .setFlag(Qt::RightEdge, at.x() > inner.right())
        .setFlag(Qt::BottomEdge, at.y() > inner.bottom());
}

/// An object of the same kind: a marker for one cell, an area for more.
std::optional<HeaderObject> ObjectTool::modelFor(CellRect cells) const
{
    QList<HeaderObject> objects = headerObjectsOf(m_toolContext.document().committed());
    const bool wantsArea = cells.size() != QSize(1, 1);
    objects.removeIf([&](const HeaderObject &object) { return object.isArea != wantsArea; });
    const auto last = std::ranges::find(objects.rbegin(), objects.rend(), m_lastList, &HeaderObject::list);
    if (last != objects.rend())
        return *last;
    return objects.isEmpty() ? std::nullopt : std::optional(objects.last());
}

CellRect ObjectTool::draggedCells(Cell to) const
{
    if (!m_held)
        return rectBetween(m_anchor, to);
    const QPoint by = (to - m_anchor).toPoint();
    CellRect cells = m_held->cells;
    if (!m_edges)
        return cells.translated(by);
    if (m_edges.testFlag(Qt::LeftEdge))
        cells.setLeft(std::min(cells.left() + by.x(), cells.right()));
    if (m_edges.testFlag(Qt::RightEdge))
        cells.setRight(std::max(cells.right() + by.x(), cells.left()));
    if (m_edges.testFlag(Qt::TopEdge))
        cells.setTop(std::min(cells.top() + by.y(), cells.bottom()));
    if (m_edges.testFlag(Qt::BottomEdge))
        cells.setBottom(std::max(cells.bottom() + by.y(), cells.top()));
    return cells;
}

void ObjectTool::press(const Pointer &pointer)
{
    m_anchor = pointer.cell();
    const bool adds = pointer.modifiers.testFlag(Qt::ControlModifier);
    m_held = adds ? std::nullopt : headerObjectAt(m_toolContext.map(), m_anchor);
    m_edges = m_held ? edgesAt(*m_held, pointer) : Qt::Edges();
    if (m_held)
        m_lastList = m_held->list;
    drag(pointer);
}

void ObjectTool::drag(const Pointer &pointer)
{
    Document &document = m_toolContext.document();
    const Map base = document.committed();
    const CellRect bounds = base.grid().bounds();
    if (!bounds.contains(m_anchor.toPoint()))
        return;
    const Cell to{std::clamp(pointer.cell().column, 0, bounds.right()),
                  std::clamp(pointer.cell().row, 0, bounds.bottom())};
    const CellRect cells = draggedCells(to);
    document.stageOn(base, m_held ? moveObject(base, *m_held, cells) : addObject(base, cells, modelFor(cells)));
}

void ObjectTool::release(const Pointer &pointer)
{
    m_toolContext.document().commit(m_held ? tr("Move Object") : tr("Add Object"));
    m_toolContext.setCursor(pointer.cell());
}

Preview ObjectTool::hoverPreview(const Pointer &pointer)
{
    if (const std::optional<HeaderObject> object = headerObjectAt(m_toolContext.map(), pointer.cell()))
        return {.marks = {outlineOf(object->cells)},
                .hint = edgesAt(*object, pointer) ? tr("Drag to resize") : QString()};
    const std::optional<HeaderObject> like = modelFor(rectOf(pointer.cell()));
    return {.marks = {outlineOf(rectOf(pointer.cell()), Mark::Shape::Phantom)},
            .hint = like ? tr("Add to %1").arg(printable(like->list)) : QString()};
}

QList<Mark> ObjectTool::selectionMarks() const
{
    const std::optional<HeaderObject> object = headerObjectAt(m_toolContext.map(), m_toolContext.cursor());
    return object ? QList{outlineOf(object->cells)} : QList<Mark>();
}

} // namespace tw
