#pragma once

#include "editor/canvas/layers.h"
#include "editor/render/mark_painter.h"
#include "editor/render/tile_painter.h"
#include "editor/tools/editor_context.h"

#include <QGraphicsItem>
#include <QPalette>

namespace tw {

/// The whole map and all that is drawn over it, as one item whose unit is the cell. It paints only
/// what is exposed, so the size of the map does not matter.
class MapItem final : public QGraphicsItem
{
public:
    /// What only the view knows.
    struct Extras
    {
        Layers layers = usualLayers;
        bool showsCursor = false;
        std::optional<Cell> pointed;
        QList<Mark> effects; ///< of working the tile that is pointed at, or else the cursor's
        QList<QList<QPointF>> jumpArcs;
    };

    explicit MapItem(EditorContext &context);

    Extras &extras() { return m_extras; }
    void refreshTiles();

    QRectF boundingRect() const override;
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;

private:
    /// One repaint, in physical pixels.
    struct Frame
    {
        QPainter &painter;
        Projection projection;
        qreal scale;
        CellRect cells;
        QPalette palette;
        MarkPainter marks;

        QRect deviceRect(CellRect rect) const
        {
            return projection.toDevice(QRectF(rect & cells.adjusted(-1, -1, 1, 1))).toAlignedRect();
        }
    };

    void paintReach(Frame &frame) const;
    void paintGuides(Frame &frame) const;
    void paintTrail(Frame &frame) const;
    void paintFindings(Frame &frame) const;
    void paintCallout(Frame &frame, Cell cell, const Message &text, QRgb colour) const;
    void paintProposal(Frame &frame);
    void paintProblems(Frame &frame);
    void paintProblem(Frame &frame, Cell cell, Severity severity);
    void paintSelection(Frame &frame) const;
    void paintPreview(Frame &frame);

    EditorContext &m_context;
    TilePainter m_tiles;
    Extras m_extras;
};

} // namespace tw
