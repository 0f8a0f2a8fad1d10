#include "core/geometry/shape.h"
#include "tests/support/arbitrary.h"
#include "tests/support/suite.h"

namespace tw::test {

class ShapeTest : public QObject
{
    Q_OBJECT

private slots:
    void aPolygonIsTheSameFromAnyCornerAndInEitherDirection()
    {
        QVERIFY(rc::check([] {
            const Shape shape = anyShape({0, 0, px(64), px(64)});
            QList<Point> corners = shape.corners();
            std::rotate(corners.begin(), corners.begin() + anyOf(0, sizeOf(corners) - 1), corners.end());
            RC_ASSERT(Shape::fromCorners(corners) == shape);
            std::ranges::reverse(corners);
            RC_ASSERT(Shape::fromCorners(corners) == shape);
        }));
    }

    void aCornerOnASideOrSaidTwiceIsDropped()
    {
        const Shape box({0, 0, 600, 600});
        QCOMPARE(Shape::fromCorners({{0, 0}, {300, 0}, {600, 0}, {600, 600}, {0, 600}, {0, 0}}), box);
        QVERIFY(box.isBox());
    }

    void whatIsNotConvexIsRefused()
    {
        QVERIFY(!Shape::fromCorners({{0, 0}, {600, 0}, {300, 100}, {600, 600}, {0, 600}}));
        QVERIFY(!Shape::fromCorners({{0, 0}, {600, 600}, {600, 0}, {0, 600}}));
        QVERIFY(!Shape::fromCorners({{0, 1000}, {600, -800}, {-950, 300}, {950, 300}, {-600, -800}}));
        QVERIFY(!Shape::fromCorners({{0, 0}, {300, 300}, {600, 600}}));
        QVERIFY(!Shape::around({{0, 0}, {600, 600}, {300, 300}, {0, 0}}));
    }

    void aHullLeavesOutWhatIsInside()
    {
        QCOMPARE(Shape::around({{0, 0}, {600, 600}, {200, 100}, {600, 0}, {0, 600}}), Shape({0, 0, 600, 600}));
    }
};

TILEWRIGHT_SUITE(ShapeTest);

} // namespace tw::test

#include "shape_test.moc"
