#include "editor/render/mark_painter.h"
#include "editor/render/tile_painter.h"
#include "tests/support/suite.h"

#include <QPainter>
#include <QTest>

namespace tw::test {

class PaintersTest : public QObject
{
    Q_OBJECT

    static constexpr int side = 32;
    static constexpr QRgb paper = 0xffffffff;

    static QImage blank()
    {
        QImage image(6 * side, 6 * side, QImage::Format_RGB32);
        image.fill(paper);
        return image;
    }

    static QImage marked(const std::function<void(MarkPainter &)> &draw, CellRect visible = {0, 0, 6, 6})
    {
        QImage image = blank();
        QPainter painter(&image);
        MarkPainter marks(painter, {side, {}}, 1, visible);
        draw(marks);
        marks.paintLabels();
        painter.end();
        return image;
    }

    /// Around all that is not paper.
    static QRect inkOf(const QImage &image)
    {
        QRect ink;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x)
                ink |= image.pixel(x, y) == paper ? QRect() : QRect(x, y, 1, 1);
        }
        return ink;
    }

    static QImage cellOf(const QImage &image, Cell cell)
    {
        return image.copy(cell.column * side, cell.row * side, side, side);
    }

private slots:
    void everyShapeOfMarkIsDrawnWhereItIsAndUnlikeTheOthers()
    {
        using enum Mark::Shape;
        QList<QImage> drawn;
        for (const Mark::Shape shape : {Range, Outline, Phantom, Circle, Aim, Tie, Area, Pin}) {
            const auto draw = [shape](MarkPainter &marks) { marks.paint(Mark{shape, {2, 2}, {4, 4}}); };
            const QImage image = marked(draw);
            QVERIFY(QRect(side, side, 4 * side, 4 * side).contains(inkOf(image)));
            QVERIFY(inkOf(image).contains(3 * side, 3 * side) && !drawn.contains(image));
            QCOMPARE(marked(draw, {40, 40, 6, 6}), blank());
            drawn.append(image);
        }
    }

    void aLabelAndASelectedOrClosingWireShow()
    {
        const auto area = [](const QString &label) {
            return marked(
                [&](MarkPainter &marks) { marks.paint(Mark{Mark::Shape::Area, {2, 2}, {4, 4}, 0x112233, label}); });
        };
        QVERIFY(area("door") != area({}));
        const auto wire = [](bool closes, bool isSelected) {
            return marked([&](MarkPainter &marks) { marks.paintLink({{1, 3}, {4, 3}, closes}, isSelected); });
        };
        const QRect ink = inkOf(wire(false, false));
        QVERIFY(ink.left() < 2 * side && ink.right() > 4 * side && ink.top() < side * 7 / 2);
        QVERIFY(wire(true, false) != wire(false, false) && wire(false, true) != wire(false, false));
    }

    void tilesJoinTheirNeighboursAndShowTheirActiveLook()
    {
        const Map map = level({"=|S", "=|"});
        TilePainter tiles;
        tiles.setMap(map);
        const auto draw = [&] { return tiles.opaque(map.grid(), {side, {}}, {0, 0, 3 * side, 2 * side}, {paper}); };
        const QImage closed = draw();
        QVERIFY(cellOf(closed, {0, 0}) != cellOf(closed, {0, 1}));
        QCOMPARE(cellOf(closed, {1, 0}), cellOf(closed, {1, 1}));
        QVERIFY(inkOf(cellOf(closed, {2, 1})).isEmpty());

        QVERIFY(tiles.setActiveCells({{1, 0}}));
        QVERIFY(cellOf(draw(), {1, 0}) != cellOf(closed, {1, 0}));
        QCOMPARE(cellOf(draw(), {1, 1}), cellOf(closed, {1, 1}));
    }

    void aPartOfThePictureIsThatPartOfTheWholeAtAnyZoom()
    {
        const Map map = example();
        TilePainter tiles;
        tiles.setMap(map);
        for (const qreal cell : {2.0, 3.5, 17.0}) {
            const Projection projection{cell, {}};
            const QRect whole(QPoint(), map.grid().size() * std::floor(cell));
            const QRect part = whole.adjusted(5, 3, -7, -2);
            const TilePainter::Backdrop backdrop{paper, true};
            QCOMPARE(tiles.opaque(map.grid(), projection, part, backdrop),
                     tiles.opaque(map.grid(), projection, whole, backdrop).copy(part));
        }
        const Cell grass = map.grid().find(U'=').first();
        QCOMPARE(tiles.opaque(map.grid(), {1, {}}, map.grid().bounds(), {paper}).pixel(grass.toPoint()),
                 tiles.colourOf(U'='));
    }
};

TILEWRIGHT_SUITE(PaintersTest);

} // namespace tw::test

#include "painters_test.moc"
