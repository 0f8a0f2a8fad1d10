#pragma once

#include "editor/tools/tool.h"
#include "editor/tools/tool_context.h"

#include <QCoreApplication>

namespace tw {

/// Selects: Shift adds, and Ctrl subtracts. A drag that starts inside the selection moves it, or
/// with Ctrl copies it; there, Ctrl+Shift subtracts.
class SelectTool final : public Tool
{
    Q_DECLARE_TR_FUNCTIONS(tw::SelectTool)

public:
    enum class Shape { Rectangle, JoinedTiles };

    SelectTool(ToolContext &toolContext, Shape shape) : m_toolContext(toolContext), m_shape(shape) {}

    void press(const Pointer &pointer) override;
    void drag(const Pointer &pointer) override;
    void release(const Pointer &pointer) override;
    void cancel() override;
    Preview hoverPreview(const Pointer &pointer) override;
    Preview dragPreview(const Pointer &pointer) override;

private:
    enum class Action { Replace, Add, Subtract, Move, Copy };

    Action actionAt(const Pointer &pointer) const;
    bool isShifting() const { return m_action == Action::Move || m_action == Action::Copy; }
    void selectUpTo(Cell cell);

    ToolContext &m_toolContext;
    Shape m_shape;
    Action m_action = Action::Replace;
    Cell m_anchor;
    Cell m_reached;
    bool m_hasLeftAnchor = false;
    QRegion m_before;
};

} // namespace tw
