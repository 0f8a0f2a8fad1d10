#include "core/project/draft/draft.h"
#include "core/settings/project_claim.h"
#include "tests/support/suite.h"

namespace tw::test {

class OwnGridsTest : public QObject
{
    Q_OBJECT

    static QByteArray room() { return "{{1,1,1,1,1,1},{1,2,0,0,0,1},{1,0,0,0,3,1},{1,0,0,0,0,1},{1,1,1,1,1,1}}"; }
    static QByteArray roomFile() { return room().replace("},{", "\n").replace("{", "").replace("}", ""); }

    static QString draftOf(const Folder &folder) { return ProjectDraft::of(folder.path()).toText().bytes(); }

private slots:
    void namesComeFromAnyLanguage_data()
    {
        QTest::addColumn<QByteArray>("code");
        QTest::newRow("defines") << QByteArray(
            "#define SPEED 2\n#define TILE_PLAYER 2\n#define COIN 3\n#define COIN_SIZE 1\n");
        QTest::newRow("an enum") << QByteArray("enum Kind {\n Empty, Wall, // solid\n Player,\n Coin };\n");
        QTest::newRow("a legend") << QByteArray("// 0 = empty, 1 = wall, 2 = player, 3 = coin\n");
        QTest::newRow("case labels") << QByteArray(
            "switch (t) {\ncase 2:\n  add(new Player(x));\n  break;\ncase 3: add(new Coin(x));\n}\n");
    }

    void namesComeFromAnyLanguage()
    {
        QFETCH(QByteArray, code);
        const Folder folder;
        folder.write("game.cpp", code + "int level[5][6] = " + room() + ";\n");
        const QString draft = draftOf(folder);
        for (const char *part : {"files: [\"/game.cpp#level\"]", "is: wall", "\"2\": {name: Player, is: start}",
                                 "\"3\": {name: Coin, is: coin}", "empty: \"0\"", "guessed: [tiles]"})
            QVERIFY2(draft.contains(part), qPrintable(part + ('\n' + draft)));
    }

    void otherTablesAreNoLevels()
    {
        const Folder folder;
        folder.write("levels/1.dat", roomFile());
        folder.write("levels/scores.dat", "10,0,0,0,0\n" + QByteArray("5,0,0,0,0\n").repeated(8));
        folder.write("main.c",
                     "int palette[][6] = " + room()
                         + ";\nint steps[][2] = {{0,1},{1,0},{0,-1},{-1,0}};\n"
                           "char *lines[] = {\"Start the game\", \"Options       \", \"High scores   \", \"About us    "
                           "  \", \"Quit          \"};");
        folder.write("vendor/lib.c", "int map[][6] = " + room() + ';');
        folder.write("tilewright.yaml", draftOf(folder).toUtf8());
        QCOMPARE(ProjectDraft::of(folder.path()).levels, QStringList{folder.filePath("levels/1.dat")});
        QVERIFY(!ProjectClaim::on(folder.filePath("levels/scores.dat"), {}).ownGrid);
    }

    void artIsFoundByItsName_data()
    {
        QTest::addColumn<QStringList>("pictures");
        QTest::addColumn<QString>("entry");
        QTest::newRow("numbered") << QStringList{"img/1.png", "img/3.png", "run/3.png"} << "image: img/3.png";
        QTest::newRow("named") << QStringList{"art/coin.png"} << "image: art/coin.png";
        QTest::newRow("a sheet") << QStringList{"tileset.png"}
                                 << "image: {file: tileset.png, size: [32, 32], at: [0, 1]}";
    }

    void artIsFoundByItsName()
    {
        QFETCH(QStringList, pictures);
        QFETCH(QString, entry);
        const Folder folder;
        folder.write("map.csv", roomFile());
        folder.write("main.js", "const COIN = 3;");
        for (const QString &picture : pictures)
            folder.write(picture, pngBytes(64));
        QVERIFY2(draftOf(folder).contains("\"3\": {name: Coin, is: coin, " + entry), qPrintable(draftOf(folder)));
    }

    void mapsThatNoChainReachesAreExcludedAndSlimesMayStandOnCrates()
    {
        const Folder folder;
        folder.write("main.py", "load('maps/a.txt')\n");
        folder.write("maps/a.txt", levelBytes({"S o E", "==x=="}, "next-map: maps/b.txt\n"));
        folder.write("maps/b.txt", levelBytes({"S E", "==="}, "next-map: maps/c.txt\n"));
        for (const char *name : {"maps/c.txt", "maps/speed1.txt", "maps/speed2.txt"})
            folder.write(name, levelBytes({"S E", "==="}));
        QVERIFY(messagesOf(folder.open("maps/a.txt")).contains("needs-below"));
        folder.write("tilewright.yaml", draftOf(folder).toUtf8());
        const Map first = folder.open("maps/a.txt");
        QCOMPARE(codesOf(first), QStringList());
        QCOMPARE(first.settings.excluded, QStringList{"maps/speed*.txt"});

        folder.write("main.py", "load(sys.argv[1] or 'maps/a.txt')\n");
        QVERIFY(!draftOf(folder).contains("exclude"));
    }
};

TILEWRIGHT_SUITE(OwnGridsTest);

} // namespace tw::test

#include "own_grids_test.moc"
