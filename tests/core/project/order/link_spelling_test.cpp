#include "core/project/order/link_spelling.h"
#include "tests/support/suite.h"

#include <QTest>

namespace tw::test {

class LinkSpellingTest : public QObject
{
    Q_OBJECT

private slots:
    void aTextureIsNamedAsTheOthersAreAndCopiedInFromOutside()
    {
        const Folder folder;
        folder.write("game/maps/a.cub", "111\n1N1\n111\n");
        folder.write("game/textures/n.xpm", "north");
        const QString beside = folder.write("game/maps/b.xpm", "beside");
        const QString outside = folder.write("downloads/n.xpm", "another");
        const Map map = folder.open("game/maps/a.cub");
        QCOMPARE(*adoptFile(map, beside, {"missing.xpm", "textures/n.xpm"}), "maps/b.xpm");
        QCOMPARE(*adoptFile(map, beside, {"./textures/n.xpm"}), "./maps/b.xpm");
        QCOMPARE(*adoptFile(map, beside, {"../textures/n.xpm"}), "b.xpm");
        QCOMPARE(*adoptFile(map, outside, {"textures/n.xpm"}), "textures/n-2.xpm");
        QCOMPARE(folder.read("game/textures/n-2.xpm"), "another");
        QCOMPARE(folder.read("game/textures/n.xpm"), "north");
    }
};

TILEWRIGHT_SUITE(LinkSpellingTest);

} // namespace tw::test

#include "link_spelling_test.moc"
