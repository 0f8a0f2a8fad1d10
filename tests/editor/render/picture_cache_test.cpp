#include "editor/render/picture_cache.h"
#include "editor/render/sprites.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QTest>

namespace tw::test {

class PictureCacheTest : public QObject
{
    Q_OBJECT

private slots:
    void aLargePictureIsDecodedInTheBackgroundAndKeptSmall()
    {
        const Folder folder;
        const Picture picture{folder.write("a.png", pngBytes(1500, 0x00ff00))};
        PictureCache &cache = PictureCache::instance();
        const int generation = cache.generation();
        QCOMPARE(PictureCache::sizeOf(picture), QSize(1500, 1500));
        QVERIFY(!cache.pixelsOf(picture));
        QTRY_VERIFY(cache.generation() != generation);
        QCOMPARE(cache.pixelsOf(picture)->size(), QSize(512, 512));
        QCOMPARE(cache.pixelsOf(picture)->pixel(9, 9), 0xff00ff00);
    }

    void anXpmNeedsNoFirstComment()
    {
        const Folder folder;
        const QByteArray xpm = "static char *a[] = {\n\"1 1 1 1\",\n\". c #FF00FF\",\n\".\"\n};\n";
        QCOMPARE(PictureCache::decode(folder.write("a.xpm", xpm)).pixel(0, 0), 0xffff00ff);
        QCOMPARE(PictureCache::decode(folder.write("b.xpm", "/* XPM */\n" + xpm)).pixel(0, 0), 0xffff00ff);
    }

    void aBrokenPictureIsNotDrawnAsTheUsualSprite()
    {
        const Folder folder;
        TileType crate{.tile = U'x', .look = {"crate"}};
        const QImage usual = renderTile(U'x', {{crate}}, 32);
        crate.look.picture = {folder.write("a.png", pngBytes().left(40))};
        QVERIFY(renderTile(U'x', {{crate}}, 32) != usual);
    }
};

TILEWRIGHT_SUITE(PictureCacheTest);

} // namespace tw::test

#include "picture_cache_test.moc"
