#include "core/catalog.h"
#include "core/formats/tmx/tmx.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QtEndian>

namespace tw::test {

class TmxTest : public QObject
{
    Q_OBJECT

    static QByteArray tmxOf(const Map &map)
    {
        return writeTmx(map, keyOf(map.type()), TmxTileset::of(map), "tiles.png");
    }

    static QByteArray withData(const QByteArray &attributes, const QByteArray &content)
    {
        const QByteArray xml = tmxOf(level({"S ", "=="}));
        return xml.left(xml.indexOf("<data")) + "<data " + attributes + '>' + content + xml.mid(xml.indexOf("</data>"));
    }

private slots:
    void everyGameComesBackWithItsHeader()
    {
        for (const Map &map :
             {level({"S<&😀", "=\\\t\x01"}, "author: A & B <\"c\"> \\u0041\t# é\n\n"), shipped("campaign/6-finale.txt"),
              ghostMap({"%%%%%", "_P ._", "%%%%%"}), shipped("monster/nivo03.map")})
            QCOMPARE(readTmx(tmxOf(map), typeWithKey)->map.level.text.bytes(), map.level.text.bytes());
    }

    void eachLayerEncodingIsReadOrNamed()
    {
        const QByteArray raw = QByteArray::fromHex("07000000 00000000 01000000 01000080");
        const QByteArray gzip = QByteArray::fromHex("1f8b08000000000002036367800046086e0000fb57ec8810000000");
        for (const QByteArray &xml :
             {withData("", R"(<tile gid="7"/><tile/><tile gid="1"/><tile gid="1"/>)"),
              withData(R"(encoding="base64")", raw.toBase64()),
              withData(R"(encoding="base64" compression="zlib")", qCompress(raw).mid(4).toBase64()),
              withData(R"(encoding="base64" compression="gzip")", gzip.toBase64())})
            QCOMPARE(rowsOf(readTmx(xml, typeWithKey)->map), (QStringList{"S", "=="}));
        QVERIFY(readTmx(withData(R"(encoding="base64" compression="zstd")", "AA=="), typeWithKey)
                    .failure()
                    .toString()
                    .contains("zstd"));
    }

    void whatALevelCannotHoldIsNamed()
    {
        const QByteArray hidden = R"(<layer name="old" visible="0"><data encoding="csv">3,3,3,3</data></layer></map>)";
        const QByteArray xml =
            tmxOf(level({"S ", "=="}))
                .replace("</map>", hidden)
                .replace(R"(name="Tiles")", R"(name="Tiles" offsetx="64")")
                .replace("<data ", R"(<properties><property name="music" value="a"/></properties><data )");
        const Result<Converted> read = readTmx(xml, typeWithKey);
        QCOMPARE(rowsOf(read->map), (QStringList{"S", "=="}));
        QCOMPARE(read->notes.size(), 3);
        QVERIFY(read->notes[0].toString().contains("offset"));
        QVERIFY(read->notes[1].toString().contains("“old” is hidden"));
        QVERIFY(read->notes[2].toString().contains("music"));
    }

    void aColonInThePicturesNameIsNoUrlScheme()
    {
        const Map map = level({"S"});
        QVERIFY(writeTmx(map, keyOf(map.type()), TmxTileset::of(map), "a:b.png").contains(R"(source="./a:b.png")"));
    }

    void damagedMapsAreRefused()
    {
        QVERIFY(!readTmx(withData(R"(encoding="csv")", "1,1,1"), typeWithKey));
        QVERIFY(!readTmx(withData(R"(encoding="csv")", "1,1,1,99"), typeWithKey));
        QVERIFY(!readTmx(
            withData(R"(encoding="base64" compression="zlib")", qCompress(QByteArray(1 << 20, 0)).mid(4).toBase64()),
            typeWithKey));
        QVERIFY(!readTmx(R"(<map width="99999" height="99999"/>)", typeWithKey));
    }

    void aMapResizedInTiledGetsItsNewSize()
    {
        const QByteArray xml =
            withData(R"(encoding="csv")", "7,1,1").replace(R"(width="2" height="2")", R"(width="1" height="3")");
        QCOMPARE(readTmx(xml, typeWithKey)->map.level.text.bytes(), levelBytes({"S", "=", "="}));
    }
};

TILEWRIGHT_SUITE(TmxTest);

} // namespace tw::test

#include "tmx_test.moc"
