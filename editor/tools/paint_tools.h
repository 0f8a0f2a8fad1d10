#pragma once

#include "editor/tools/tool.h"
#include "editor/tools/tool_context.h"

#include <QCoreApplication>

namespace tw {

/// Paints along the pointer's path with no gaps. Shift+click draws a line from the last cell painted.
class BrushTool final : public Tool
{
    Q_DECLARE_TR_FUNCTIONS(tw::BrushTool)

public:
    enum class Ink { Stamp, Eraser };

    BrushTool(ToolContext &toolContext, Ink ink) : m_toolContext(toolContext), m_ink(ink) {}

    void press(const Pointer &pointer) override;
    void drag(const Pointer &pointer) override;
    void release(const Pointer &pointer) override;
    Preview hoverPreview(const Pointer &pointer) override;

private:
    Cell lineStart(const Pointer &pointer) const;
    Edit stroke(Cell from, Cell to) const;

    ToolContext &m_toolContext;
    Ink m_ink;
    std::optional<Cell> m_last;
};

class RectangleTool final : public Tool
{
    Q_DECLARE_TR_FUNCTIONS(tw::RectangleTool)

public:
    enum class Style { Filled, Outline };

    RectangleTool(ToolContext &toolContext, Style style) : m_toolContext(toolContext), m_style(style) {}

    void press(const Pointer &pointer) override;
    void drag(const Pointer &pointer) override;
    void release(const Pointer &pointer) override;
    Preview hoverPreview(const Pointer &pointer) override;
    Preview dragPreview(const Pointer &pointer) override;

private:
    CellRect frame(const Pointer &pointer) const;

    ToolContext &m_toolContext;
    Style m_style;
    Cell m_anchor;
};

/// Fills the cells joined with the one clicked. Inside a selection, it stays inside.
class FillTool final : public Tool
{
    Q_DECLARE_TR_FUNCTIONS(tw::FillTool)

public:
    explicit FillTool(ToolContext &toolContext) : m_toolContext(toolContext) {}

    void press(const Pointer &pointer) override;
    void drag(const Pointer &) override {}
    void release(const Pointer &pointer) override;
    Preview hoverPreview(const Pointer &pointer) override;

private:
    QList<Span> areaAt(Cell seed);

    ToolContext &m_toolContext;
    Grid m_floodedGrid;
    QList<Span> m_flood; ///< kept while the pointer stays in it
};

/// The right button: a click picks a tile, and a drag captures a stamp.
class CaptureTool final : public Tool
{
public:
    explicit CaptureTool(ToolContext &toolContext) : m_toolContext(toolContext) {}

    void press(const Pointer &pointer) override { m_anchor = pointer.cell(); }
    void drag(const Pointer &) override {}
    void release(const Pointer &pointer) override;
    Preview dragPreview(const Pointer &pointer) override;

private:
    CellRect frame(const Pointer &pointer) const;

    ToolContext &m_toolContext;
    Cell m_anchor;
};

/// A pasted piece that follows the pointer until a click puts it down.
class PasteTool final : public Tool
{
    Q_DECLARE_TR_FUNCTIONS(tw::PasteTool)

public:
    PasteTool(ToolContext &toolContext, Clip clip) : m_toolContext(toolContext), m_clip(std::move(clip)) {}

    void flip(Qt::Orientation orientation) { m_clip = flippedClip(m_toolContext.map(), m_clip, orientation); }

    void press(const Pointer &) override {}
    void drag(const Pointer &) override {}
    void release(const Pointer &pointer) override;
    Preview hoverPreview(const Pointer &pointer) override;
    Preview dragPreview(const Pointer &pointer) override { return hoverPreview(pointer); }

private:
    CellRect frame(const Pointer &pointer) const;

    ToolContext &m_toolContext;
    Clip m_clip;
};

} // namespace tw
