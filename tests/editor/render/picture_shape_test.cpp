#include "editor/render/picture_shape.h"
#include "editor/render/sprites.h"
#include "tests/support/suite.h"

namespace tw::test {

class PictureShapeTest : public QObject
{
    Q_OBJECT

private slots:
    void cornersAreCutAsFarAsTheyStayClear()
    {
        QImage image(10, 10, QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        QVERIFY(outlineOf(image).isEmpty());
        for (const QPoint pixel : {QPoint(1, 8), QPoint(8, 8), QPoint(4, 2)})
            image.setPixel(pixel, 0x01000000);
        QCOMPARE(outlineOf(image), QPolygon({{1, 5}, {4, 2}, {5, 2}, {9, 6}, {9, 9}, {9, 9}, {1, 9}, {1, 9}}));
    }

    void aShapeLiesWhereItsPictureIsDrawn()
    {
        const Folder folder;
        QImage image(32, 16, QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        for (int x = 4; x < 20; ++x) {
            for (int y = 6; y < 16; ++y)
                image.setPixel(x, y, 0xff000000);
        }
        QVERIFY(image.save(folder.filePath("p.png")));
        folder.write("a.txt", levelBytes({"S", "="}));
        folder.write("tilewright.yaml",
                     "tiles: {A: {is: hazard, image: p.png}, B: {is: hazard, image: p.png, scale: 0.5}}");
        const Map map = folder.open("a.txt");
        QCOMPARE(shapeOfPicture(*map.tiles().find(U'A')), Shape(TileBox{8, 0, 40, 20}.toBox()));
        QCOMPARE(shapeOfPicture(*map.tiles().find(U'B')), Shape(TileBox{26, 0, 34, 5}.toBox()));
    }

    void aFitDoesNotDependOnTheShapeThatItReplaces()
    {
        const Folder folder;
        QImage image(32, 16, QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        for (const QPoint pixel : {QPoint(4, 10), QPoint(20, 10), QPoint(12, 4)})
            image.setPixel(pixel, 0xff000000);
        QVERIFY(image.save(folder.filePath("p.png")));
        folder.write("a.txt", levelBytes({"S", "="}));
        folder.write("tilewright.yaml",
                     "tiles: {A: {is: hazard, image: p.png}, B: {is: hazard, image: p.png, box: [0, 9, 64, 70]}}");
        const Map map = folder.open("a.txt");
        QCOMPARE(shapeOfPicture(*map.tiles().find(U'B')).value(), shapeOfPicture(*map.tiles().find(U'A')).value());
    }

    void aWallIsDrawnOnlyWithinItsShape()
    {
        for (const QByteArray model : {"is: wall", "like: '='"}) {
            const Map map = inProject(level({"S"}), "tiles: {/: {" + model + ", shape: [[0, 0], [64, 0], [64, 64]]}}");
            const QImage image = renderTile(U'/', map.tiles(), 64);
            QCOMPARE(qAlpha(image.pixel(28, 28)), 0);
            QCOMPARE(qAlpha(image.pixel(60, 1)), 0);
            QCOMPARE(qAlpha(image.pixel(36, 36)), 255);
        }
    }
};

TILEWRIGHT_SUITE(PictureShapeTest);

} // namespace tw::test

#include "picture_shape_test.moc"
