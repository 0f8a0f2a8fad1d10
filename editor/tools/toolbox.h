#pragma once

#include "editor/documents/analyzer.h"
#include "editor/tools/edge_tool.h"
#include "editor/tools/paint_tools.h"

#include <map>

namespace tw {

enum class ToolKind { Brush, Eraser, Rectangle, Frame, Fill, Select, Wand, Wire, Path, Object };

/// Sends each gesture to the right tool, and keeps its preview.
class Toolbox : public QObject
{
    Q_OBJECT

public:
    Toolbox(ToolContext &toolContext, const Analyzer &analyzer);

    ToolKind current() const { return m_current; }
    void choose(ToolKind kind);
    bool isSelecting() const { return m_current == ToolKind::Select || m_current == ToolKind::Wand; }
    bool isInGesture() const { return m_active != nullptr; }
    bool isResizing() const { return m_active == &m_edges; }
    bool isPasting() const { return m_paste != nullptr; }
    Qt::Edges edgesAt(const Pointer &pointer) const { return m_edges.edgesAt(pointer); }
    const Preview &preview() const { return m_preview; }

    void press(const Pointer &pointer, Qt::MouseButton button);
    void move(const Pointer &pointer);
    void release(const Pointer &pointer);
    void leave();
    /// Abandons the gesture or the floating paste. Returns whether there was one.
    bool cancel();

    void paste(const Clip &clip);
    /// Flips the floating paste, or else the selection, or else the stamp.
    void flip(Qt::Orientation orientation);

signals:
    void toolChanged();
    void previewChanged();

private:
    Tool &toolAt(const Pointer &pointer);
    void followStamp();
    void refreshPreview();

    ToolContext &m_toolContext;
    std::map<ToolKind, std::unique_ptr<Tool>> m_tools;
    CaptureTool m_capture;
    EdgeTool m_edges;
    std::unique_ptr<PasteTool> m_paste;
    ToolKind m_current = ToolKind::Brush;
    Tool *m_active = nullptr;
    std::optional<Pointer> m_pointer;
    Preview m_preview;
};

} // namespace tw
