#include "core/files/picture_file.h"
#include "core/files/seal.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QImage>
#include <QTest>

namespace tw::test {

class PictureFileTest : public QObject
{
    Q_OBJECT

    static constexpr auto xpm = "static char *a[] = {\n\"2 1 1 1\",\n\". c #FF00FF\",\n\"..\"\n};\n";

    static QString sizeOrFailure(const QByteArray &bytes)
    {
        const Folder folder;
        const Result<PictureFile> picture = inspectPicture({}, folder.write("a.png", bytes));
        return picture ? QString("%1x%2").arg(picture->size.width()).arg(picture->size.height())
                       : picture.failure().toString();
    }

    static QByteArray jpegBytes()
    {
        QBuffer buffer;
        QImage::fromData(pngBytes(9)).save(&buffer, "JPEG");
        return buffer.data();
    }

private slots:
    void aWholePictureHasItsSize()
    {
        QCOMPARE(sizeOrFailure(pngBytes(7)), "7x7");
        QCOMPARE(sizeOrFailure(jpegBytes()), "9x9");
        QCOMPARE(sizeOrFailure(xpm), "2x1");
        QCOMPARE(sizeOrFailure("<svg xmlns='http://www.w3.org/2000/svg'/>"), "-1x-1");
    }

    void whatCannotBeDrawnIsNamed()
    {
        QVERIFY(sizeOrFailure({}).contains("empty"));
        QVERIFY(sizeOrFailure("RIFF1234WEBPVP8 ").contains("WebP"));
        QVERIFY(sizeOrFailure("hello").contains("not a PNG"));
        for (const QByteArray &cut : {pngBytes().chopped(13), jpegBytes().chopped(2), QByteArray(xpm).chopped(9),
                                      QByteArray("<svg><g>"), pngBytes().replace("IDAT", "IDAU")})
            QVERIFY(sizeOrFailure(cut).contains("cut short"));
    }

    void aSealHoldsUntilTheFileIsEdited()
    {
        QVERIFY(isSealedPng(sealedPng(pngBytes())) && !isSealedPng(pngBytes()) && !isSealedPng("x"));
        QCOMPARE(QImage::fromData(sealedPng(pngBytes())), QImage::fromData(pngBytes()));
        QVERIFY(isSealedXml(sealedXml("<a/>\n").replace("\n", "\r\n")));
        QVERIFY(!isSealedXml(sealedXml("<a/>\n").replace("<a", "<b")));
    }
};

TILEWRIGHT_SUITE(PictureFileTest);

} // namespace tw::test

#include "picture_file_test.moc"
