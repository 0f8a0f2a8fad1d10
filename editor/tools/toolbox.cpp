#include "editor/tools/toolbox.h"

#include "editor/tools/link_tools.h"
#include "editor/tools/object_tool.h"
#include "editor/tools/select_tool.h"

namespace tw {

Toolbox::Toolbox(ToolContext &toolContext, const Analyzer &analyzer)
    : m_toolContext(toolContext), m_capture(toolContext), m_edges(toolContext)
{
    m_tools[ToolKind::Brush] = std::make_unique<BrushTool>(toolContext, BrushTool::Ink::Stamp);
    m_tools[ToolKind::Eraser] = std::make_unique<BrushTool>(toolContext, BrushTool::Ink::Eraser);
    m_tools[ToolKind::Rectangle] = std::make_unique<RectangleTool>(toolContext, RectangleTool::Style::Filled);
    m_tools[ToolKind::Frame] = std::make_unique<RectangleTool>(toolContext, RectangleTool::Style::Outline);
    m_tools[ToolKind::Fill] = std::make_unique<FillTool>(toolContext);
    m_tools[ToolKind::Select] = std::make_unique<SelectTool>(toolContext, SelectTool::Shape::Rectangle);
    m_tools[ToolKind::Wand] = std::make_unique<SelectTool>(toolContext, SelectTool::Shape::JoinedTiles);
    m_tools[ToolKind::Wire] = std::make_unique<WireTool>(toolContext, analyzer);
    m_tools[ToolKind::Path] = std::make_unique<PathTool>(toolContext);
    m_tools[ToolKind::Object] = std::make_unique<ObjectTool>(toolContext);

    connect(&toolContext, &ToolContext::stampChanged, this, &Toolbox::followStamp);
    connect(&toolContext, &ToolContext::guidesChanged, this, &Toolbox::refreshPreview);
    // An undo or a reload in the middle of a gesture takes the ground from under it.
    connect(&toolContext.document(), &Document::stepped, this, [this] {
        if (m_active)
            cancel();
        refreshPreview();
    });
}

void Toolbox::choose(ToolKind kind)
{
    cancel();
    if (std::exchange(m_current, kind) != kind)
        emit toolChanged();
    refreshPreview();
}

/// Whoever picks a tile wants to paint with it.
void Toolbox::followStamp()
{
    const bool usesStamp = m_current == ToolKind::Brush || m_current == ToolKind::Rectangle
        || m_current == ToolKind::Frame || m_current == ToolKind::Fill;
    choose(usesStamp ? m_current : ToolKind::Brush);
}

Tool &Toolbox::toolAt(const Pointer &pointer)
{
    if (m_paste)
        return *m_paste;
    return edgesAt(pointer) ? m_edges : *m_tools[m_current];
}

void Toolbox::press(const Pointer &pointer, Qt::MouseButton button)
{
    if (m_active || (m_paste && button == Qt::RightButton)) {
        cancel();
        return;
    }
    m_pointer = pointer;
    if (m_toolContext.map().grid().contains(pointer.cell()))
        m_toolContext.setCursor(pointer.cell());
    m_active = button == Qt::RightButton ? &m_capture : &toolAt(pointer);
    m_active->press(pointer);
    refreshPreview();
}

void Toolbox::move(const Pointer &pointer)
{
    m_pointer = pointer;
    if (m_active)
        m_active->drag(pointer);
    refreshPreview();
}

void Toolbox::release(const Pointer &pointer)
{
    move(pointer);
    if (Tool *tool = std::exchange(m_active, nullptr)) {
        const std::unique_ptr<PasteTool> placed = std::exchange(m_paste, nullptr);
        tool->release(pointer);
        if (placed && !isSelecting())
            choose(ToolKind::Select);
    }
    refreshPreview();
}

void Toolbox::leave()
{
    if (!m_active && !m_paste)
        m_pointer.reset();
    refreshPreview();
}

bool Toolbox::cancel()
{
    const bool hadWork = m_active || m_paste;
    if (Tool *tool = std::exchange(m_active, nullptr)) {
        m_toolContext.document().cancel();
        tool->cancel();
    }
    m_paste.reset();
    if (hadWork)
        refreshPreview();
    return hadWork;
}

void Toolbox::paste(const Clip &clip)
{
    cancel();
    m_paste = std::make_unique<PasteTool>(m_toolContext, clip);
    move(m_pointer.value_or(Pointer{centreOf(m_toolContext.cursor())}));
}

void Toolbox::flip(Qt::Orientation orientation)
{
    if (m_paste)
        m_paste->flip(orientation);
    else if (m_active)
        return;
    else if (!m_toolContext.selection().isEmpty() && (isSelecting() || m_toolContext.stamp().singleTile()))
        m_toolContext.selection().flip(orientation);
    else
        m_toolContext.setStamp(flippedClip(m_toolContext.map(), m_toolContext.stamp(), orientation));
    refreshPreview();
}

void Toolbox::refreshPreview()
{
    m_preview = {};
    if (m_pointer && m_active)
        m_preview = m_active->dragPreview(*m_pointer);
    else if (m_pointer && (m_paste || edgesAt(*m_pointer) || m_toolContext.map().grid().contains(m_pointer->cell())))
        m_preview = toolAt(*m_pointer).hoverPreview(*m_pointer);
    if (!m_active)
        m_preview.marks += m_tools[m_current]->selectionMarks();
    emit previewChanged();
}

} // namespace tw
