#include "core/games/common/bat_flight.h"

#include "core/game/play/random.h"
#include "core/text/limits.h"

#include <QLineF>

namespace tw {
namespace {

constexpr int distinctLoops = 16;

qreal lengthOf(QPointF vector)
{
    return std::sqrt(QPointF::dotProduct(vector, vector));
}

/// A closed B-spline stays inside the hull of its control points, and so within the bats' range.
std::vector<QPointF> controlPoints(Random &random)
{
    constexpr int count = 24;
    constexpr int radius = BatFlights::radius - 4;
    constexpr qreal shortestLeg = 70;
    const auto anywhere = [&] {
        QPointF point(radius, radius);
        while (lengthOf(point) > radius)
            point = {qreal(random.below(2 * radius) - radius), qreal(random.below(2 * radius) - radius)};
        return point;
    };
    // Three points in line around the origin make the curve start there.
    const QPointF heading = anywhere();
    std::vector<QPointF> points{-heading, {}, heading};
    for (int attempt = 0; sizeOf(points) < count; ++attempt) {
        const QPointF point = anywhere();
        const QPointF leg = point - points.back();
        const QPointF lastLeg = points.back() - points[points.size() - 2];
        const bool doublesBack = QPointF::dotProduct(leg, lastLeg) < -0.7 * lengthOf(leg) * lengthOf(lastLeg);
        if ((lengthOf(leg) >= shortestLeg && !doublesBack) || attempt > 50) {
            points.push_back(point);
            attempt = 0;
        }
    }
    return points;
}

std::vector<QPointF> drawLoop(Random &random)
{
    constexpr int samplesPerLeg = 200;
    const std::vector<QPointF> points = controlPoints(random);
    const auto point = [&](size_t index) { return points[index % points.size()]; };

    std::vector<QPointF> loop{{}};
    for (size_t leg = 0; leg < points.size(); ++leg) {
        for (int sample = 1; sample <= samplesPerLeg; ++sample) {
            const qreal t = qreal(sample) / samplesPerLeg;
            const qreal u = 1 - t;
            const QPointF onCurve = (point(leg) * (u * u * u) + point(leg + 1) * (3 * t * t * t - 6 * t * t + 4)
                                     + point(leg + 2) * (3 * u * u * u - 6 * u * u + 4) + point(leg + 3) * (t * t * t))
                / 6;
            if (const QPointF ahead = onCurve - loop.back(); lengthOf(ahead) >= BatFlights::stride)
                loop.push_back(loop.back() + ahead * (BatFlights::stride / lengthOf(ahead)));
        }
    }
    // Two more steps of exactly the right length close the loop.
    while (lengthOf(loop.back()) < BatFlights::stride)
        loop.pop_back();
    const QPointF half = loop.back() / 2;
    const qreal sideways =
        std::sqrt(std::max(BatFlights::stride * BatFlights::stride - QPointF::dotProduct(half, half), 0.0));
    loop.push_back(half + QPointF(-half.y(), half.x()) * (sideways / lengthOf(half)));
    return loop;
}

} // namespace

BatFlights::BatFlights(Seed seed, int batCount)
{
    Random random(seed);
    for (int loop = 0; loop < std::min(batCount, distinctLoops); ++loop)
        m_loops.push_back(drawLoop(random));
}

QPointF BatFlights::offset(int bat, qreal strides) const
{
    const std::vector<QPointF> &loop = m_loops[size_t(bat % distinctLoops)];
    const int symmetry = bat / distinctLoops;
    const auto whole = size_t(strides);
    const QPointF last = loop[whole % loop.size()];
    const QPointF point = last + (loop[(whole + 1) % loop.size()] - last) * (strides - qreal(whole));
    const QPointF mirrored((symmetry & 1) != 0 ? -point.x() : point.x(), (symmetry & 2) != 0 ? -point.y() : point.y());
    return (symmetry & 4) != 0 ? mirrored.transposed() : mirrored;
}

} // namespace tw
