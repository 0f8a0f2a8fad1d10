#include "core/catalog.h"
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
        QCOMPARE(traceOf(map, "30 right").first(Event::Win), 14);
        QVERIFY(map.settings.excludes(folder.filePath("tests/deep/b.txt")));
        QVERIFY(!map.settings.excludes(map.path));
        QCOMPARE(codesOf(*openMap(map.path, Files({.file = QString()}))),
                 (QStringList{"unknown-tile", "slime-not-on-grass"}));
    }

    void mistakesHavePlacesAndTheRestApplies()
    {
        const Settings settings = parseSettings("p",
                                                textOf("physics: {run: 9999, jump: 20}\ntiles:\n  w: {like: q, image: "
                                                       "none.png}\nignore: [typo]\ncolour: red\n"));
        QList<TextPosition> places;
        for (const Diagnostic &mistake : projectMistakes(settings))
            places.append(mistake.place.text);
        std::ranges::sort(places);
        QCOMPARE(places, (QList<TextPosition>{{0, 15}, {2, 12}, {2, 22}, {3, 9}, {4, 0}}));
        QCOMPARE(settings.physics, (Physics{.jump = 20}));
    }

    void aPictureAloneKeepsTheTileAndANameAloneIsWarnedOf()
    {
        const Folder folder;
        folder.write("g.png", "png");
        folder.write("a.txt", levelBytes({"S E", "==="}));
        folder.write("tilewright.yaml", "tiles:\n  \"=\": {image: g.png}\n  S: {image: g.png}\n");
        const Map map = folder.open("a.txt");
        QCOMPARE(solve(map, {QDeadlineTimer::Forever}).winnable, Verdict::Yes);
        QCOMPARE(map.game->rules.tileSet(map).tiles.first().image, folder.filePath("g.png"));
        QVERIFY(projectMistakes(map.settings).isEmpty());

        folder.write("tilewright.yaml", "tiles:\n  \"=\": {name: Moss}\n");
        const QList<Diagnostic> mistakes = projectMistakes(folder.open("a.txt").settings);
        QVERIFY(mistakes.size() == 1 && !mistakes.first().isError());
        QVERIFY(traceOf(folder.open("a.txt"), "60").first(Event::Lose));
    }

    void definingATileKeepsTheFile()
    {
        const Text text = *withCustomTile(textOf("# ours\r\ndialect: basic\r\n"), U'#', {"A: b", U'=', {}});
        QCOMPARE(text.bytes(), "# ours\r\ndialect: basic\r\ntiles:\r\n  \"#\": {name: \"A: b\", like: \"=\"}\r\n");
        QCOMPARE(parseSettings("p", text).tiles[U'#'].like, U'=');
    }
};

TILEWRIGHT_SUITE(SettingsTest);

} // namespace tw::test

#include "settings_test.moc"
