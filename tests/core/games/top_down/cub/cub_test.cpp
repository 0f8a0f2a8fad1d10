#include "core/catalog.h"
#include "core/project/draft/draft.h"
#include "editor/render/raycaster.h"
#include "tests/support/suite.h"

namespace tw::test {

class CubTest : public QObject
{
    Q_OBJECT

    static constexpr auto walls = "NO n.png\nSO s.png\nWE w.png\nEA e.png\n";
    static constexpr auto colours = "F 1,2,3\nC 4,5,6\n";
    static constexpr auto room = "11111\n10001\n10N01\n10001\n11111\n";
    static constexpr auto hollow = "11111\n1N001\n10 01\n10001\n11111\n";

    static QByteArray scene(const QByteArray &rows, const QByteArray &settings = colours)
    {
        return walls + settings + rows;
    }

    static void addTextures(const Folder &folder)
    {
        for (const auto &[name, colour] : {std::pair("n.png", 0xff0000), {"s.png", 0x00ff00}, {"w.png", 0x0000ff}})
            folder.write(name, pngBytes(4, colour));
        folder.write("e.png", pngBytes(4, 0xffff00));
    }

    static void draft(const Folder &folder)
    {
        folder.write("tilewright.yaml", ProjectDraft::of(folder.path()).toText().bytes());
    }

private slots:
    void whatTheMapsAgreeOnIsDrafted()
    {
        const Folder folder;
        addTextures(folder);
        const QByteArray textured = "F n.png\nC 4,5,6\nDO w.png\n";
        folder.write("a.cub", scene(hollow, textured));
        folder.write("b.cub", scene(hollow, textured + "ZZ 1\n"));
        folder.write("leak.cub", scene("11111\n1N00 \n11111\n"));
        QVERIFY(codesOf(folder.open("a.cub")).contains("not-enclosed"));
        draft(folder);
        QCOMPARE(codesOf(folder.open("a.cub")), QStringList());
        QCOMPARE(codesOf(folder.open("b.cub")), QStringList{"bad-header"});
        QCOMPARE(codesOf(folder.open("leak.cub")), QStringList{"not-enclosed"});
    }

    void badMapsTeachNothing()
    {
        const Folder folder;
        folder.write("maps/a.cub", scene(room));
        for (const QString name : {"maps/bad/a.cub", "maps/bad/b.cub"})
            folder.write(name, scene(hollow));
        draft(folder);
        QVERIFY(!folder.open("maps/a.cub").settings.hasSpacesAsFloor);
    }

    void everySettingIsAProperty()
    {
        const Map map =
            inProject(mapOf(typeWithSuffix("a.cub"), textOf(scene(room))), "game: grid\ncub: {settings: [DO]}\n");
        QCOMPARE(map.headerFeatures().properties->list(map, {}).last().key, "DO");
        const Map withDoor = withProperty(map, {}, "DO", "door.xpm");
        QCOMPARE(withDoor.level.text.line(0), "DO door.xpm");
        QCOMPARE(withProperty(withDoor, {}, "DO", "").level.text.bytes(), scene(room));
        QVERIFY(!map.headerFeatures().properties->set(map, {}, "F", "floor.xpm"));
    }

    void theMapTakesItsOwnColours()
    {
        const Map map = mapOf(typeWithSuffix("a.cub"), textOf(scene(room)));
        const Map red = withProperty(map, {}, "F", "255,0,0");
        QCOMPARE(red.tiles().find(U'0')->look.tint, 0xff8c8cU);
        QVERIFY(withProperty(red, {}, "F", "1,2,3").tiles() == map.tiles());
    }

    void aPersonWalksFreelyAndAReplaySteps()
    {
        const Map map = mapOf(typeWithSuffix("a.cub"), textOf(scene(room)));
        QCOMPARE(traceOf(map, "1 left\n").positions.last().player, QPointF(1, 2));
        Run run = *Run::begin(map, {{.isLive = true}});
        QCOMPARE(run.session().eye()->degrees, 90);
        run.step({.turnDegrees = -90});
        for (Tick tick = 0; tick < 100; ++tick)
            run.step({Button::Up});
        QCOMPARE(run.session().player().y(), 2.5);
        QVERIFY(run.session().player().x() > 3.7 && run.session().player().x() < 3.8);
    }

    void eachWayShowsItsOwnTexture()
    {
        const Folder folder;
        addTextures(folder);
        QFile::remove(folder.filePath("e.png"));
        folder.write("a.cub", scene(room));
        const Map map = folder.open("a.cub");
        Raycaster raycaster;
        raycaster.setInterior(map.game->simulation.interior(map));
        const auto seen = [&](qreal degrees, int y) {
            return raycaster.render({100, 100}, {{2.5, 2.5}, degrees}).pixel(50, y) & RGB_MASK;
        };
        QCOMPARE((QList{seen(90, 50), seen(270, 50), seen(180, 50)}), (QList<QRgb>{0xff0000, 0x00ff00, 0x0000ff}));
        QCOMPARE(seen(0, 50), map.game->simulation.interior(map).walls[3].colour);
        QCOMPARE((QList{seen(0, 99), seen(0, 0)}), (QList<QRgb>{0x010203, 0x040506}));
    }

    void aDoorOpensAsTheEyeComesNear()
    {
        const Folder folder;
        addTextures(folder);
        folder.write("a.cub", scene("111\n101\n1D1\n101\n1N1\n111\n", QByteArray(colours) + "DO w.png\n"));
        draft(folder);
        const Map map = folder.open("a.cub");
        Raycaster raycaster;
        raycaster.setInterior(map.game->simulation.interior(map));
        QCOMPARE(raycaster.render({100, 100}, {{1.5, 4.5}, 90}).pixel(50, 50), 0xff0000ffU);
        QCOMPARE(raycaster.render({100, 100}, {{1.5, 3.2}, 90}).pixel(50, 50), 0xffff0000U);
    }
};

TILEWRIGHT_SUITE(CubTest);

} // namespace tw::test

#include "cub_test.moc"
