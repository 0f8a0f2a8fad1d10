#include "editor/tools/select_tool.h"

#include "core/level/shapes.h"

namespace tw {

SelectTool::Action SelectTool::actionAt(const Pointer &pointer) const
{
    const bool hasShift = pointer.modifiers.testFlag(Qt::ShiftModifier);
    const bool hasControl = pointer.modifiers.testFlag(Qt::ControlModifier);
    if (!hasShift && m_toolContext.selection().cells().contains(pointer.cell().toPoint()))
        return hasControl ? Action::Copy : Action::Move;
    if (hasControl)
        return Action::Subtract;
    return hasShift ? Action::Add : Action::Replace;
}

void SelectTool::selectUpTo(Cell cell)
{
    const QRegion picked = m_shape == Shape::Rectangle ? QRegion(rectBetween(m_anchor, cell))
                                                       : regionOf(floodFrom(m_toolContext.map().grid(), m_anchor));
    if (m_action == Action::Subtract)
        m_toolContext.selection().select(m_before - picked);
    else
        m_toolContext.selection().select(m_action == Action::Add ? m_before + picked : picked);
}

void SelectTool::press(const Pointer &pointer)
{
    m_action = actionAt(pointer);
    m_anchor = m_reached = pointer.cell();
    m_hasLeftAnchor = false;
    m_before = m_toolContext.selection().cells();
    if (!isShifting())
        selectUpTo(m_anchor);
}

void SelectTool::drag(const Pointer &pointer)
{
    if (std::exchange(m_reached, pointer.cell()) == pointer.cell())
        return;
    m_hasLeftAnchor = true;
    if (isShifting())
        m_toolContext.selection().stageShift(
            m_reached - m_anchor, m_action == Action::Copy ? Selection::Transfer::Copy : Selection::Transfer::Move);
    else if (m_shape == Shape::Rectangle)
        selectUpTo(m_reached);
}

void SelectTool::release(const Pointer &)
{
    if (isShifting() && m_hasLeftAnchor) {
        m_toolContext.selection().commitShift(m_action == Action::Copy ? tr("Copy") : tr("Move"));
    } else if (isShifting()) {
        // It was only a click.
        m_action = m_action == Action::Copy ? Action::Subtract : Action::Replace;
        selectUpTo(m_anchor);
    }
}

void SelectTool::cancel()
{
    if (isShifting() && m_hasLeftAnchor)
        m_toolContext.selection().cancelShift();
    else
        m_toolContext.selection().select(m_before);
}

Preview SelectTool::hoverPreview(const Pointer &pointer)
{
    return {.marks = {outlineOf(rectOf(pointer.cell()), Mark::Shape::Phantom)}};
}

Preview SelectTool::dragPreview(const Pointer &)
{
    return {.hint = m_hasLeftAnchor && !isShifting() && m_shape == Shape::Rectangle
                ? describeSize(rectBetween(m_anchor, m_reached).size())
                : QString()};
}

} // namespace tw
