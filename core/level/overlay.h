#pragma once

#include "core/level/cell.h"
#include "core/text/message.h"

#include <QList>
#include <QPointF>
#include <QRectF>
#include <QString>

#include <optional>

namespace tw {

/// Something that the rules draw over a level. Points are in cells from the grid's top left.
struct Mark
{
    enum class Shape {
        Range,   ///< a line with end stops, from `from` to `to`
        Outline, ///< the rectangle between them
        Phantom, ///< the same, dashed: where something will be
        Circle,  ///< the circle inside that rectangle
        Aim,     ///< a line to a cross-hair at `to`
        Tie,     ///< a dotted line between two things that go together
        Area,    ///< the rectangle, tinted
        Pin,     ///< a marker in its middle
        Polygon, ///< through `points`, which the rectangle holds
        Route,   ///< a range that goes through `points`
    };

    Shape shape = Shape::Range;
    QPointF from;
    QPointF to;
    quint32 colour = 0; ///< RGB, or 0 for the usual one
    QString label{};    ///< of an area or a pin
    QList<QPointF> points{};

    bool isPointedAt(std::optional<Cell> cell) const
    {
        return cell
            && QRectF(from, to)
                   .normalized()
                   .adjusted(0, 0, 0.01, 0.01)
                   .intersects(QRectF(rectOf(*cell)).adjusted(0.1, 0.02, -0.1, -0.02));
    }
};

/// A wire between two cells, which the user can select and delete.
struct Link
{
    static constexpr int highestRise = 2; ///< cells

    Cell from;
    Cell to;
    bool closes = false; ///< turning its source on shuts what it leads to

    /// The points to draw it through. It arches, so that wires along one row can be told apart.
    QList<QPointF> curve() const;
    bool isPointedAt(std::optional<Cell> cell) const { return cell == from || cell == to; }

    CellRect bounds() const
    {
        return rectBetween(from, to) + QMargins(highestRise, highestRise, highestRise, highestRise);
    }

    friend bool operator==(Link a, Link b) { return a.from == b.from && a.to == b.to; }
};

struct Overlay
{
    QList<Mark> marks;
    QList<Link> links;
};

inline QPointF centreOf(Cell cell)
{
    return {cell.column + 0.5, cell.row + 0.5};
}

} // namespace tw
