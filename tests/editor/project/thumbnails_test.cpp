#include "editor/project/thumbnails.h"
#include "tests/support/suite.h"

#include <QPainter>
#include <QSignalSpy>

namespace tw::test {

class ThumbnailsTest : public QObject
{
    Q_OBJECT

private slots:
    void aBackgroundPictureFillsTheCardAboveALowLevel()
    {
        const Folder folder;
        QImage wall(8, 8, QImage::Format_RGB32);
        wall.fill(Qt::magenta);
        QVERIFY(wall.save(folder.filePath("wall.png")));
        folder.write("tilewright.yaml", "background: wall.png\n");
        folder.write("low.txt", levelBytes({"S    E", "======"}));

        Thumbnails thumbnails([] { return LoadContext(); });
        QSignalSpy updates(&thumbnails, &Thumbnails::updated);
        QImage card(300, 200, QImage::Format_RGB32);
        const auto paint = [&] {
            QPainter painter(&card);
            thumbnails.paint(painter, card.rect(), folder.filePath("low.txt"), 1, false);
        };
        paint();
        QVERIFY(updates.wait());
        paint();
        QCOMPARE(card.pixelColor(150, 20), QColor(Qt::magenta));
    }
};

TILEWRIGHT_SUITE(ThumbnailsTest);

} // namespace tw::test

#include "thumbnails_test.moc"
