#pragma once

#include "core/game/header/header_objects.h"
#include "editor/tools/tool.h"
#include "editor/tools/tool_context.h"

#include <QCoreApplication>

namespace tw {

/// Moves the header's objects, and resizes an area by its edges. A press elsewhere adds one like the last.
class ObjectTool final : public Tool
{
    Q_DECLARE_TR_FUNCTIONS(tw::ObjectTool)

public:
    explicit ObjectTool(ToolContext &toolContext) : m_toolContext(toolContext) {}

    void press(const Pointer &pointer) override;
    void drag(const Pointer &pointer) override;
    void release(const Pointer &pointer) override;
    Preview hoverPreview(const Pointer &pointer) override;
    QList<Mark> selectionMarks() const override;

private:
    static Qt::Edges edgesAt(const HeaderObject &object, const Pointer &pointer);
    std::optional<HeaderObject> modelFor(CellRect cells) const;
    CellRect draggedCells(Cell to) const;

    ToolContext &m_toolContext;
    std::optional<HeaderObject> m_held; ///< nothing while one is being added
    QString m_lastList;
    Qt::Edges m_edges;
    Cell m_anchor;
};

} // namespace tw
