#pragma once

#include "editor/documents/analyzer.h"
#include "editor/tools/tool.h"
#include "editor/tools/tool_context.h"

#include <QCoreApplication>

namespace tw {

/// A drag from one cell to another links them, if the rules allow. A click selects a link.
class WireTool final : public Tool
{
    Q_DECLARE_TR_FUNCTIONS(tw::WireTool)

public:
    WireTool(ToolContext &toolContext, const Analyzer &analyzer) : m_toolContext(toolContext), m_analyzer(analyzer) {}

    void press(const Pointer &pointer) override { m_from = pointer.cell(); }
    void drag(const Pointer &) override {}
    void release(const Pointer &pointer) override;
    Preview hoverPreview(const Pointer &pointer) override;
    Preview dragPreview(const Pointer &pointer) override;

private:
    Result<Edit> plan(Link link) const
    {
        return m_toolContext.map().headerFeatures().links->connect(m_toolContext.map(), link);
    }
    std::optional<Link> linkNear(const Pointer &pointer) const;

    ToolContext &m_toolContext;
    const Analyzer &m_analyzer;
    Cell m_from;
};

/// Dragging a block gives it a path as long as the drag. Dragging it back removes its path.
class PathTool final : public Tool
{
    Q_DECLARE_TR_FUNCTIONS(tw::PathTool)

public:
    explicit PathTool(ToolContext &toolContext) : m_toolContext(toolContext) {}

    void press(const Pointer &pointer) override;
    void drag(const Pointer &pointer) override;
    void release(const Pointer &pointer) override;
    Preview hoverPreview(const Pointer &pointer) override;
    Preview dragPreview(const Pointer &) override { return {.hint = m_refusal}; }

private:
    ToolContext &m_toolContext;
    Cell m_from;
    Cell m_reached;
    QString m_refusal;
    QList<Span> m_block; ///< the last that was pointed at
    Text m_blockText;    ///< of the map that it is in
};

} // namespace tw
