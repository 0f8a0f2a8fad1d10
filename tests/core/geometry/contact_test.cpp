#include "core/geometry/contact.h"
#include "tests/support/arbitrary.h"
#include "tests/support/suite.h"

namespace tw::test {

class ContactTest : public QObject
{
    Q_OBJECT

    static constexpr Box room{px(-192), px(-192), px(256), px(256)};

    /// By the separating axis theorem, in whole numbers.
    static bool reallyOverlap(const Shape &mover, Point offset, const Shape &obstacle)
    {
        const auto separates = [](const QList<Point> &own, const QList<Point> &others, Point shift) {
            for (qsizetype index = 0; index < own.size(); ++index) {
                const Point edge = own[(index + 1) % own.size()] - own[index];
                if (std::ranges::all_of(others, [&](Point other) {
                        const Point away = other + shift - own[index];
                        return qint64(edge.x) * away.y <= qint64(edge.y) * away.x;
                    }))
                    return true;
            }
            return false;
        };
        return !separates(obstacle.corners(), mover.corners(), offset)
            && !separates(mover.corners(), obstacle.corners(), -offset);
    }

    static Shape triangle(Point a, Point b, Point c) { return *Shape::fromCorners({a, b, c}); }

private slots:
    /// The reference is the same for every version of Box2D, so this also shows that they agree to the unit.
    void box2dGivesTheExactAnswer()
    {
        QVERIFY(rc::check([] {
            const Box within = anyOf(0, 1) == 0 ? room : Box{0, 0, px(64), px(64)};
            const Shape mover = anyShape(within);
            const Shape obstacle = anyShape(within);
            const std::shared_ptr<const Contact> contact = Contact::between(mover, obstacle);
            const Box &own = mover.bounds();
            const Box &other = obstacle.bounds();
            Random random(quint64(anyOf(0, 1'000'000)));
            for (int trial = 0; trial < 400; ++trial) {
                const Point offset{other.left - own.right + 1 + random.below(own.width() + other.width() - 1),
                                   other.bottom - own.top + 1 + random.below(own.height() + other.height() - 1)};
                const bool overlaps = reallyOverlap(mover, offset, obstacle);
                RC_ASSERT(contact->overlaps(own + offset, other) == overlaps);
                for (const Axis axis : overlaps ? QList{Axis::Horizontal, Axis::Vertical} : QList<Axis>()) {
                    for (const int sign : {-1, 1}) {
                        const Length gap = contact->gap(own + offset, other, headingOf(axis, sign));
                        RC_ASSERT(!reallyOverlap(mover, offset + Point::along(axis, sign * gap), obstacle));
                        RC_ASSERT(reallyOverlap(mover, offset + Point::along(axis, sign * (gap + 1)), obstacle));
                    }
                }
            }
        }));
    }

    void boxesOfAnySizeTouchWhereTheirBoundsDo()
    {
        QVERIFY(Contact::between(Shape(room), Shape({0, 0, px(1), px(1)}))->isFlush());
        QVERIFY(Contact::between(Shape({16, 3, 4800, 4700}), Shape(room))->isFlush());
        QVERIFY(!Contact::between(Shape(room), triangle({}, {px(1), 0}, {0, px(1)}))->isFlush());
    }

    void anEdgeOfFortyFiveDegreesIsGentleAndOneAHairSteeperIsNot()
    {
        const Box body{px(-32), 0, 0, px(48)};
        const auto inclineOf = [&](Length height) {
            const Shape ramp = triangle({}, {px(64), 0}, {px(64), height});
            return Contact::between(Shape(body), ramp)->incline(body, ramp.bounds(), Heading::Right);
        };
        QCOMPARE(inclineOf(px(64)), Incline::Gentle);
        QCOMPARE(inclineOf(px(64) + 1), Incline::Steep);
    }

    void depthIsToTheShapeAndNotToItsBounds()
    {
        const Box body{0, px(40), px(20), px(60)};
        const Shape ramp = triangle({}, {px(64), 0}, {px(64), px(64)});
        const std::shared_ptr<const Contact> contact = Contact::between(Shape(body), ramp);
        QCOMPARE(contact->depth(body, ramp.bounds()), px(-20));
        QCOMPARE(contact->depth(body + Point{px(25), 0}, ramp.bounds()), px(5));
    }
};

TILEWRIGHT_SUITE(ContactTest);

} // namespace tw::test

#include "contact_test.moc"
