#include "core/catalog.h"
#include "core/files/paths.h"
#include "core/game/header/header_objects.h"
#include "core/games/platformer/sim/physics.h"
#include "core/settings/settings_edit.h"
#include "tests/support/suite.h"

namespace tw::test {

class SettingsTest : public QObject
{
    Q_OBJECT

private slots:
    void theNearestProjectFileAdaptsTheGame()
    {
        const Folder folder;
        folder.write("tilewright.yaml",
                     "ignore: [slime-not-on-grass]\nexclude: [tests/*]\nphysics: {run: 7}\ntiles:\n  $: {name: Gem, "
                     "like: '*'}\n  P: {name: Portal}\n");
        folder.write("maps/a.txt", levelBytes({"SP$ o", "===xx"}));
        const Map map = folder.open("maps/a.txt");
        QCOMPARE(codesOf(map), QStringList());
        QCOMPARE(traceOf(map, "30 right").first(events::win), 14);
        QVERIFY(map.settings.excludes(folder.filePath("tests/deep/b.txt")));
        QVERIFY(!map.settings.excludes(map.path));
        QCOMPARE(codesOf(*openMap(map.path, {{}, {.projectFile = QString()}})),
                 (QStringList{"unknown-tile", "slime-not-on-grass"}));
    }

    void mistakesHavePlacesAndTheRestApplies()
    {
        const Map map = inProject(
            level({"S"}),
            "physics: {run: 9999, jump: 20}\ntiles:\n  w: {like: q, image: none.png}\nignore: [typo]\ncolour: red\n");
        QList<TextPosition> places;
        for (const Diagnostic &mistake : projectMistakes(map))
            places.append(mistake.place.text);
        std::ranges::sort(places);
        QCOMPARE(places, (QList<TextPosition>{{0, 15}, {2, 12}, {2, 22}, {3, 9}, {4, 0}}));
        QCOMPARE(platformer::Physics::of(map.settings).jump, px(20));
        QCOMPARE(platformer::Physics::of(map.settings).run, px(5));
    }

    void aPictureOrANameAloneKeepsTheTile()
    {
        const Folder folder;
        folder.write("g.png", pngBytes());
        folder.write("a.txt", levelBytes({"S E", "==="}));
        folder.write("tilewright.yaml", "tiles:\n  \"=\": {image: g.png}\n  S: {image: g.png}\n");
        const Map map = folder.open("a.txt");
        QCOMPARE(solve(map, {QDeadlineTimer::Forever}).winnable, Verdict::Yes);
        QCOMPARE(map.tiles().rows.first().look.picture.path, folder.filePath("g.png"));
        QVERIFY(projectMistakes(map).isEmpty());

        folder.write("tilewright.yaml", "tiles:\n  \"=\": {name: Moss}\n");
        const Map renamed = folder.open("a.txt");
        QVERIFY(projectMistakes(renamed).isEmpty());
        QCOMPARE(renamed.tiles().find(U'=')->name.toString(), "Moss");
        QCOMPARE(solve(renamed, {QDeadlineTimer::Forever}).winnable, Verdict::Yes);
    }

    void editingKeepsTheFile()
    {
        const Text text = *editSettings(textOf("# ours\r\ndialect: basic\r\n"),
                                        {{YamlChange::Kind::Set, {"tiles", "#", "like"}, YamlValue::text("=")}});
        QCOMPARE(text.bytes(), "# ours\r\ndialect: basic\r\ntiles:\r\n  \"#\":\r\n    like: \"=\"\r\n");
        QCOMPARE(inProject(level({"S"}), text.bytes()).tiles().find(U'#')->like, U'=');
    }

    void likeWorksEverywhere()
    {
        const QByteArray project =
            "tiles: {R: {like: →}, L: {like: ←}, U: {like: ↑}, P: {like: S}, '-': {is: decoration}}";
        const Map map = inProject(level({"", "", "S    ", "=    "}), project);
        QCOMPARE(map.tiles().mirrored(U'R', Qt::Horizontal), U'L');
        QCOMPARE(map.tiles().mirrored(U'→', Qt::Horizontal), U'←');
        QCOMPARE(map.tiles().mirrored(U'U', Qt::Vertical), U'↓');
        QCOMPARE(rowsOf(edited(map, {{{{2, 2}, 1, U'P'}}}))[2], "  P");
        const auto arcs = [](const Map &each) { return each.game->guides->jumpArcs(each, {3, 2}); };
        QCOMPARE(arcs(map), arcs(inProject(map, "")));
        QVERIFY(std::ranges::min(arcs(map).last(), {}, &QPointF::y).y() < 1);
    }

    void aMistakeNamesTheNearestWordAndKeysHaveAnyCase()
    {
        const Map map = inProject(
            level({"S"}),
            "PHYSICS: {Run: 4.25, gravty: 2, jump: 1.234}\ntiles: {H: {Is: lader}, T: {is: Wall, box: [9, 0, 1, 5]}}");
        const QList<Diagnostic> mistakes = projectMistakes(map);
        QCOMPARE(mistakes.size(), 4);
        QVERIFY(mistakes[0].message.toString().endsWith("“gravity”?")
                && mistakes[2].message.toString().endsWith("“ladder”?"));
        QCOMPARE(platformer::Physics::of(map.settings).run, 425);
        QVERIFY(map.tiles().is(U'H', Behaviour::Role::Unknown));
        QCOMPARE(map.tiles().find(U'T')->shape, Shape(TileBox{0, 0, 64, 64}.toBox()));
    }

    void arcadesPicturesAreFoundAndTheirAbsenceIsNoMistake()
    {
        const Folder folder;
        folder.write("tilewright.yaml", "art: arcade\ntiles: {T: {is: wall, image: ':resources:/images/a.png'}}");
        folder.write("a.txt", levelBytes({"S"}));
        QVERIFY(folder.open("a.txt").settings.missesArcade && projectMistakes(folder.open("a.txt")).isEmpty());

        const QString images = ".venv/lib/python3.13/site-packages/arcade/resources/assets/images/";
        const QString lava = folder.write(images + "tiles/lava.png", pngBytes());
        QCOMPARE(folder.open("a.txt").tiles().find(U'£')->look.picture.path, lava);
        QCOMPARE(projectMistakes(folder.open("a.txt")).size(), 1);
    }

    void theProjectsListOrdersLevelsThatNameNoNextOne()
    {
        const Folder folder;
        folder.write("tilewright.yaml", "levels: [b.txt, a.txt]");
        folder.write("a.txt", levelBytes({"S*", "=="}));
        folder.write("b.txt", levelBytes({"SE", "=="}));
        QCOMPARE(traceOf(folder.open("b.txt"), "40 right").happenings().join(' '), "next-map coin win");
    }

    void namedObjectsFollowTheirCellsAndGoWithThem()
    {
        const Map map =
            inProject(level({"S   ", "===="},
                            "a: [{x: 2, y: 1}, {x: 0, y: 0}]\nb: [{x1: 3, y1: 1, x2: 0, y2: 0}]\nc: [{x: 2, y: 1}]\n"),
                      "objects: [a, b]");
        const Result<Edited> cut = applyEdit(map, {.reshape = Reshape{{3, 2}, {0, -1}, {}}});
        QCOMPARE(cut->objectsLeftBehind, QStringList{"c"});
        QVERIFY(cut->text.bytes().contains("a: [{x: 1, y: 1}]\nb: [{x1: 2, y1: 1, x2: 0, y2: 0}]\nc: [{x: 2, y: 1}]"));
        QCOMPARE(headerObjectAt(map, {1, 0})->list, "b");
    }

    void globsMatchANameAtATime()
    {
        QVERIFY(matchesGlob("[ab].txt", "maps/a.txt") && !matchesGlob("[ab].txt", "maps/c.txt"));
        QVERIFY(matchesGlob("[ab].txt", "[ab].txt") && matchesGlob("a[", "a["));
        QVERIFY(matchesGlob("tests/*", "tests/deep/b.txt") && !matchesGlob("tests/*", "maps/tests/b.txt"));
        QVERIFY(matchesGlob("maps/**/b.txt", "maps/b.txt") && matchesGlob("maps/**/b.txt", "maps/x/y/b.txt"));
        QVERIFY(matchesGlob("maps/**.txt", "maps/x/b.txt"));
    }

    void aPictureThatCannotBeDrawnIsAWarning()
    {
        const Folder folder;
        folder.write("tilewright.yaml", "tiles: {x: {image: a.png}}");
        folder.write("a.png", pngBytes().left(40));
        folder.write("m.txt", levelBytes({"S", "x"}));
        const QList<Diagnostic> mistakes = projectMistakes(folder.open("m.txt"));
        QCOMPARE(countOf(mistakes, Severity::Warning), 1);
        QVERIFY(mistakes.first().message.toString().contains("cut short"));
    }

    void arcadesOtherHandlesAreFound()
    {
        const Folder folder;
        const QString resources = ".venv/lib/python3.13/site-packages/arcade/resources/";
        const QString asset = folder.write(resources + "assets/a.png", pngBytes());
        const QString system = folder.write(resources + "system/a.png", pngBytes());
        folder.write("tilewright.yaml", "tiles: {x: {image: ':assets:a.png'}, o: {image: ':system:/a.png'}}");
        folder.write("m.txt", levelBytes({"S", "x"}));
        const Map map = folder.open("m.txt");
        QCOMPARE(map.tiles().find(U'x')->look.picture.path, asset);
        QCOMPARE(map.tiles().find(U'o')->look.picture.path, system);
    }

    void aBadShapeIsReportedWithItsCause_data()
    {
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *keys, const char *cause) {
            QTest::newRow(keys) << QByteArray(keys) << QString(cause);
        };
        row("shape: round", "3 to 8 corners");
        row("shape: [[0, 0], [1, 1]]", "3 to 8 corners");
        row("shape: [0, 0, 64, 64]", "two numbers");
        row("shape: [[0, 0], [64, 0], [64, 0.125]]", "two decimals");
        row("shape: [[0, 0], [64, 0], [64, 999]]", "-192 to 256");
        row("shape: [[0, 0], [64, 0], [64, 0.5]]", "at least 1 px");
        row("shape: [[0, 0], [64, 64], [64, 0], [0, 64]]", "not convex");
        row("shape: [[0, 0], [64, 0], [64, 64]], box: [0, 0, 64, 64]", "not both");
    }

    void aBadShapeIsReportedWithItsCause()
    {
        QFETCH(QByteArray, keys);
        QFETCH(QString, cause);
        const Map map = inProject(level({"S", "="}), "tiles: {'=': {" + keys + "}}");
        QCOMPARE(map.settings.mistakes.size(), 1);
        QVERIFY(map.settings.mistakes.first().message.toString().contains(cause));
        QVERIFY(map.tiles().find(U'=')->shape.isBox());
    }

    void arcadesShapesGoToCopiesButNotOverAShapeOfTheProjectsOwn()
    {
        const Map map = inProject(level({"S"}), "tiles: {X: {like: x}, '|': {box: [0, 0, 64, 64]}}\nshapes: arcade");
        QCOMPARE(map.tiles().find(U'X')->shape.corners().size(), 8);
        QVERIFY(map.tiles().find(U'|')->shape.isBox());
        QVERIFY(map.tiles().find(U'=')->shape.isBox());
    }

    void aFlipTurnsARampIntoItsMirrorImage()
    {
        const Map map = inProject(level({"S"}),
                                  "tiles: {A: {is: wall, shape: [[0, 0], [64, 0], [64, 64]]}, B: {is: wall, shape: "
                                  "[[0, 64], [64, 0], [0, 0]]}, "
                                  "C: {is: hazard, shape: [[0, 64], [64, 0], [64, 64]]}}");
        QCOMPARE(map.tiles().mirrored(U'A', Qt::Horizontal), U'B');
        QCOMPARE(map.tiles().mirrored(U'B', Qt::Horizontal), U'A');
        QCOMPARE(map.tiles().mirrored(U'A', Qt::Vertical), U'A');
    }
};

TILEWRIGHT_SUITE(SettingsTest);

} // namespace tw::test

#include "settings_test.moc"
