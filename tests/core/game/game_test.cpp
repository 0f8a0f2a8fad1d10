#include "core/catalog.h"
#include "core/game/game.h"
#include "tests/support/suite.h"

#include <QTest>

namespace tw::test {

class GameTest : public QObject
{
    Q_OBJECT

    static Map ownGrid(const QByteArray &bytes, const QByteArray &empty = "empty: '.'\n")
    {
        return inProject(mapOf(typeWithKey("grid/rows"), textOf(bytes)),
                         "game: grid\nformat: rows\n" + empty + "tiles: {'#': {is: wall}, '@': {is: start}}\n");
    }

    static QByteArray painted(const Map &map, Cell cell, Tile tile)
    {
        return edited(map, {{{cell, 1, tile}}}).level.text.bytes();
    }

    static QByteArray levelAmong(const QList<Map> &neighbours, QSize size = {4, 2})
    {
        return newLevel(neighbours.first().type(), size, {}, {}, neighbours).level.text.bytes();
    }

private slots:
    void paintingAnOwnGridChangesOnlyThatCell()
    {
        const Map map = ownGrid("#####\n# .@ \n#####\n");
        QCOMPARE(painted(map, {2, 1}, U'#'), "#####\n# #@ \n#####\n");
        QCOMPARE(painted(map, {0, 1}, emptyTile), "#####\n. .@ \n#####\n");
        QCOMPARE(edited(map, {.reshape = Reshape{{6, 4}, {1, 1}, {0, 1}}}).level.text.bytes(),
                 "......\n#.####\n#. .@ \n#.####\n");
    }

    void aShortRowIsPaddedOnlyIfTheOthersAre()
    {
        QCOMPARE(painted(ownGrid("#####\n#@\n#####\n"), {2, 1}, U'#'), "#####\n#@#..\n#####\n");
        QCOMPARE(painted(ownGrid("#####\n#@\n##\n"), {3, 1}, U'#'), "#####\n#@.#\n##\n");
        QCOMPARE(painted(ownGrid("#####\n#@\n##\n", {}), {3, 1}, U'#'), "#####\n#@ #\n##\n");
        QCOMPARE(painted(ownGrid("#####\n#@\n##\n", {}), {4, 0}, emptyTile), "#### \n#@\n##\n");
    }

    void erasingTheLastCellKeepsTheFilesPadding()
    {
        QCOMPARE(painted(level({"S *", "==="}), {2, 0}, emptyTile), levelBytes({"S  ", "==="}));
        QCOMPARE(painted(level({"   ", "S *", "==="}), {0, 0}, U'*'), levelBytes({"*  ", "S *", "==="}));
        QCOMPARE(painted(level({"", "S *", "==="}), {2, 1}, emptyTile), levelBytes({"", "S", "==="}));
    }

    void aLayoutKeepsItsIndentAndItsSpellingOfFloor()
    {
        QCOMPARE(painted(ghostMap({"  %%%%%", "  %P_.%", "  %%%%%"}), {3, 1}, emptyTile),
                 "  %%%%%\n  %P__%\n  %%%%%\n");
    }

    void aNewLevelHasWhatItsNeighboursShare()
    {
        const QByteArray first =
            "Height: 2\r\nWidth: 3\r\nmusic: 'a.ogg'  # loud\r\nboss: 1\r\nsigns:\r\n  - {x: 1, y: 1}\r\n"
            "---\r\nS* \r\n===";
        const QByteArray second = "width: 3\r\nheight: 2\r\nsigns: []\r\nmusic: b.ogg\r\n---\r\nS* \r\n===";
        QCOMPARE(levelAmong({platformerMap(first), platformerMap(second)}),
                 "Height: 2\r\nWidth: 4\r\nmusic: 'a.ogg'\r\nsigns: []\r\n---\r\n S  \r\n====");
        QCOMPARE(levelAmong({level({"SE", "==="}, "next-map: a.txt\n")}), levelBytes({" SE", "===="}));
    }

    void aNewSceneHasItsNeighboursTextures()
    {
        const QByteArray settings = "NO  a.xpm\nSO  b.xpm\nWE  c.xpm\nEA  d.xpm\nF 1,2,3\nC 4,5,6\n\n";
        const Map scene = mapOf(typeWithKey("grid/cub"), textOf(settings + "111\n1N1\n111\n"));
        QCOMPARE(levelAmong({scene}, {5, 3}), settings + "11111\n1N001\n11111\n");
    }
};

TILEWRIGHT_SUITE(GameTest);

} // namespace tw::test

#include "game_test.moc"
