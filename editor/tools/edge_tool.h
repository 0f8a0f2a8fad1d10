#pragma once

#include "editor/tools/tool.h"
#include "editor/tools/tool_context.h"

#include <QCoreApplication>

namespace tw {

/// Resizes the map by a drag that starts just outside one of its edges or corners.
class EdgeTool final : public Tool
{
    Q_DECLARE_TR_FUNCTIONS(tw::EdgeTool)

public:
    explicit EdgeTool(ToolContext &toolContext) : m_toolContext(toolContext) {}

    /// The edges that a press here would take hold of.
    Qt::Edges edgesAt(const Pointer &pointer) const;

    void press(const Pointer &pointer) override;
    void drag(const Pointer &pointer) override;
    void release(const Pointer &pointer) override;
    Preview hoverPreview(const Pointer &pointer) override;
    Preview dragPreview(const Pointer &pointer) override;

private:
    ToolContext &m_toolContext;
    Qt::Edges m_edges;
    QPointF m_pressedAt;
    CellRect m_frame;
    int m_tilesCut = 0;
};

} // namespace tw
