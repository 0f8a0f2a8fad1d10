#include "editor/tools/edge_tool.h"

namespace tw {

Qt::Edges EdgeTool::edgesAt(const Pointer &pointer) const
{
    const QRectF map(m_toolContext.map().grid().bounds());
    const QPointF at = pointer.position;
    const qreal grip = pointer.tolerance;
    if (map.isEmpty() || !map.adjusted(-grip, -grip, grip, grip).contains(at))
        return {};
    return Qt::Edges()
        .setFlag(Qt::LeftEdge, at.x() < 0)
        .setFlag(Qt::TopEdge, at.y() < 0)
        .setFlag(Qt::RightEdge, at.x() >= map.right())
        .setFlag(Qt::BottomEdge, at.y() >= map.bottom());
}

void EdgeTool::press(const Pointer &pointer)
{
    m_edges = edgesAt(pointer);
    m_pressedAt = pointer.position;
    m_frame = m_toolContext.map().grid().bounds();
    m_tilesCut = 0;
}

void EdgeTool::drag(const Pointer &pointer)
{
    const QPoint moved = (pointer.position - m_pressedAt).toPoint();
    CellRect frame = m_toolContext.map().grid().bounds();
    if (m_edges.testFlag(Qt::LeftEdge))
        frame.setLeft(std::min(moved.x(), frame.right()));
    if (m_edges.testFlag(Qt::TopEdge))
        frame.setTop(std::min(moved.y(), frame.bottom()));
    if (m_edges.testFlag(Qt::RightEdge))
        frame.setWidth(std::max(frame.width() + moved.x(), 1));
    if (m_edges.testFlag(Qt::BottomEdge))
        frame.setHeight(std::max(frame.height() + moved.y(), 1));
    if (std::exchange(m_frame, frame) != frame)
        m_tilesCut = Reshape::to(frame).tilesCut(m_toolContext.map().grid());
}

void EdgeTool::release(const Pointer &)
{
    if (m_frame != m_toolContext.map().grid().bounds())
        m_toolContext.document().apply(Edit{.reshape = Reshape::to(m_frame)}, tr("Resize"));
}

Preview EdgeTool::hoverPreview(const Pointer &)
{
    return {.marks = {outlineOf(m_toolContext.map().grid().bounds())}, .hint = tr("Drag to resize")};
}

Preview EdgeTool::dragPreview(const Pointer &)
{
    return {.marks = {outlineOf(m_frame)},
            .hint = describeSize(m_frame.size()) + (m_tilesCut > 0 ? "  " + describeCut(m_tilesCut) : QString())};
}

} // namespace tw
