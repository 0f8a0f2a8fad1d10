#pragma once

#include "core/geometry/shape.h"

#include <array>
#include <memory>
#include <span>
#include <vector>

namespace tw {

/// How the edge that stops a move lies.
enum class Incline : quint8 {
    Square, ///< to the move
    Gentle, ///< it faces up, and rises at 45° or less
    Steep,
};

/// How one shape meets another, wherever the two are. Box2D casts every corner of each against the other, once for
/// the pair. Moves are along one axis and nothing turns, so the answers are then only looked up.
///
/// The functions take the shapes' bounding boxes, which say where they are. Touching is not overlapping.
class Contact
{
public:
    /// A range of shifts over which the same corner meets the same edge. The shift is how far the mover's right is
    /// past the obstacle's left or, for a horizontal move, its top past the obstacle's bottom.
    struct Facet
    {
        Length firstShift = 0;
        Point anchor; ///< a shift and its inset
        Point slope;  ///< the inset grows by y as the shift grows by x, which is positive
        Incline incline = Incline::Square;

        /// How much further than their bounding boxes the shapes go before they touch, rounded down.
        Length insetAt(Length shift) const
        {
            if (slope.y == 0)
                return anchor.y;
            return anchor.y + Length(floorDivide<qint64>(qint64(shift - anchor.x) * slope.y, slope.x));
        }
    };

    /// Any thread may call it.
    static std::shared_ptr<const Contact> between(const Shape &mover, const Shape &obstacle);

    /// That of any two boxes.
    static const Contact &ofBoxes();

    /// Whether the shapes touch just where their bounding boxes do.
    bool isFlush() const { return m_isFlush; }

    /// By shift.
    std::span<const Facet> facets(Heading heading) const { return m_facets[size_t(heading)]; }

    const Facet &facetAt(Heading heading, Length shift) const
    {
        const Facet *facet = &m_facets[size_t(heading)].back();
        while (facet->firstShift > std::max(shift, 0))
            --facet;
        return *facet;
    }

    /// How far the mover can go before it touches. Negative if it is in the obstacle, or past it. The boxes overlap
    /// on the other axis.
    Length gap(const Box &mover, const Box &obstacle, Heading heading) const
    {
        const Length shift = shiftOf(mover, obstacle, heading);
        return mover.gapTo(obstacle, heading) + (m_isFlush ? 0 : facetAt(heading, shift).insetAt(shift));
    }

    Incline incline(const Box &mover, const Box &obstacle, Heading heading) const
    {
        return m_isFlush ? Incline::Square : facetAt(heading, shiftOf(mover, obstacle, heading)).incline;
    }

    bool overlaps(const Box &mover, const Box &obstacle) const
    {
        return mover.overlaps(obstacle)
            && (m_isFlush || (gap(mover, obstacle, Heading::Down) < 0 && gap(mover, obstacle, Heading::Up) < 0));
    }

    /// How far one is in the other, along an axis. If they are apart, minus their distance.
    Length depth(const Box &mover, const Box &obstacle) const;

private:
    Contact(const Shape &mover, const Shape &obstacle);

    static Length shiftOf(const Box &mover, const Box &obstacle, Heading heading)
    {
        return axisOf(heading) == Axis::Vertical ? mover.right - obstacle.left : mover.top - obstacle.bottom;
    }

    std::array<std::vector<Facet>, 4> m_facets; ///< by heading
    bool m_isFlush = true;
};

} // namespace tw
