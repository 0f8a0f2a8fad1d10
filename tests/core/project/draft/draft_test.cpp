#include "core/catalog.h"
#include "core/project/draft/draft.h"
#include "tests/support/suite.h"

namespace tw::test {

class DraftTest : public QObject
{
    Q_OBJECT

    /// Fails the test if the draft has a mistake.
    static QString draftOf(const QMap<QString, QByteArray> &contents)
    {
        FileSystem files = FileSystem::inMemory();
        for (const auto &[name, bytes] : contents.asKeyValueRange())
            files.overlay(rootPath("game/" + name), textOf(bytes));
        const Text draft = ProjectDraft::of(rootPath("game"), files).toText();
        files.overlay(rootPath("game/tilewright.yaml"), draft);
        [&] { QVERIFY(projectMistakes(mapOf(mainType(), {}, rootPath("game/a.txt"), {files})).isEmpty()); }();
        return draft.bytes();
    }

private slots:
    void physicsComesFromTheGamesOwnAssignments()
    {
        const QString draft =
            draftOf({{"player.py",
                      "class Player:\n    PLAYER_MOVEMENT_SPEED: Final[float] = 6.5  # px\n    \"\"\"\n    "
                      "PLAYER_GRAVITY = 9\n    \"\"\"\n"},
                     {"view.py",
                      "import arcade\nPLAYER_MOVEMENT_SPEED = 8\nEngine(p, gravity_constant=.5)\nARROW_SPEED = 900\n"},
                     {"enemy.py", "JUMP_SPEED = 4\n"},
                     {"tests/test_a.py", "PLAYER_JUMP_SPEED = 30\n"},
                     {"venv/lib/a.py", "PLAYER_JUMP_SPEED = 31\n"}});
        QVERIFY(draft.contains("run: 6.5  # player.py:2, but view.py:2 has 8"));
        QVERIFY(draft.contains("gravity: 0.5  # view.py:3") && draft.contains("art: arcade")
                && draft.contains("# arrow:"));
        QVERIFY(!draft.contains("jump:"));
    }

    void aCharacterIsFollowedToItsPicture()
    {
        const QString draft =
            draftOf({{"a.txt", levelBytes({"SwH#", "===="})},
                     {"art/wasp.png", pngBytes()},
                     {"art/moss.png", pngBytes()},
                     {"main.py",
                      "MOSS = 'art/moss.png'\nART = {'=': MOSS, 'H': ':resources:images/tiles/ladderMid.png'}\n"
                      "class GiantWasp:\n    PATH = ART_DIR / 'wasp.png'\n"
                      "match c:\n    case 'w':\n        add(GiantWasp(x))\n    case {'x': x}:\n        show(MOSS)\n"}});
        QVERIFY(draft.contains("\"=\": {image: art/moss.png}  # main.py:2"));
        QVERIFY(draft.contains("w: {name: Giant wasp, is: unknown, image: art/wasp.png}  # main.py:6"));
        QVERIFY2(draft.contains("H: {name: Ladder mid, is: ladder"), qPrintable(draft));
        QVERIFY2(draft.contains("\"#\": {is: unknown}"), qPrintable(draft));
        QVERIFY(!draft.contains("  x:"));
    }

    void choicesOutlastAChangeOfGame()
    {
        const ProjectDraft platformer{.type = mainType(),
                                      .tiles = {{.tile = U'a', .behaviour = "coin"},
                                                {.tile = U'b', .behaviour = "ladder"},
                                                {.tile = U'c', .behaviour = "coin", .isGuess = true}}};
        ProjectDraft grid{.type = typeWithKey("grid/rows")};
        for (const Tile tile : {U'a', U'b', U'c'})
            grid.tiles.append({.tile = tile, .behaviour = "wall", .isGuess = true});
        grid.keepChoicesOf(platformer);
        QCOMPARE((QStringList{grid.tiles[0].behaviour, grid.tiles[1].behaviour, grid.tiles[2].behaviour}),
                 (QStringList{"coin", "wall", "wall"}));
    }

    void aBranchMayBeSharedByCharacters()
    {
        const QString draft = draftOf({{"a.txt", levelBytes({"SAVHJPQ", "======="})},
                                       {"spikes.png", pngBytes()},
                                       {"rope.png", pngBytes()},
                                       {"main.py",
                                        "match c:\n    case 'A' | 'V':\n        add('spikes.png')\n"
                                        "if c in ('H', 'J'):\n    add('rope.png')\n"
                                        "if c in ['P', 'Q']:\n    if c == 'P':\n        add('rope.png')\n"}});
        for (const char *entry : {"A: {name: Spikes", "V: {name: Spikes", "H: {name: Rope", "J: {name: Rope",
                                  "P: {name: Rope", "Q: {is: unknown}"})
            QVERIFY2(draft.contains(entry), entry);
    }

    void brokenFixturesAreExcludedAndASharedSlipIgnored()
    {
        const QByteArray unclosed = levelBytes({"S*", "=="}).chopped(4);
        const QString draft =
            draftOf({{"maps/a.txt", unclosed}, {"maps/b.txt", unclosed}, {"maps/bad_maps/c.txt", levelBytes({"?"})}});
        QVERIFY(draft.contains("exclude: [\"maps/bad_maps/*\"]") && draft.contains("ignore: [missing-end]")
                && !draft.contains('?'));
    }

    void whatComesFromTheCodeIsMarkedAsGuessed()
    {
        const QByteArray map = levelBytes({"Sw", "=="});
        QVERIFY(draftOf({{"a.txt", map}, {"main.py", "import arcade\n"}}).contains("guessed: [physics]"));
        QVERIFY(draftOf({{"a.txt", map}, {"main.py", "class Wasp:\n    pass\nif c == 'w':\n    Wasp()\n"}})
                    .contains("guessed: [physics, tiles]"));
        QVERIFY(!draftOf({{"a.txt", map}}).contains("guessed"));
    }

    void theCommandUsesTheProjectsOwnPython()
    {
        QVERIFY(draftOf({{"main.py", ""}, {"venv/bin/python", ""}}).contains("command: [venv/bin/python, main.py]"));
        QVERIFY(
            draftOf({{"main.py", ""}, {"env/Scripts/python.exe", ""}}).contains("[env/Scripts/python.exe, main.py]"));
    }

    void patternsClaimNoProse()
    {
        const QByteArray grid = "#######\n#@..$.#\n#######\n";
        const QByteArray prose = "Version 1.2. Fixed bug #4.\nAdd a boss.\n";
        QVERIFY(draftOf({{"a.txt", grid}, {"docs/todo.txt", prose}}).contains("files: [\"/*.txt\"]"));
        QVERIFY(
            draftOf({{"m/map1.txt", grid}, {"m/map2.txt", grid}, {"m/todo.txt", prose}}).contains("[\"m/map*.txt\"]"));
        QVERIFY(draftOf({{"a.txt", grid}, {"b.txt", grid}, {"todo.txt", prose}}).contains("files: [/a.txt, /b.txt]"));
    }

    void theCellIsReadFirstAndSetsTheRangeOfTheSpeeds()
    {
        const QString small = draftOf({{"main.py", "TILE_SIZE = 16\nPLAYER_SPEED = 2\nJUMP_SPEED = 20\n"}});
        QVERIFY(small.contains("cell: 16  # main.py:1") && small.contains("run: 2 ") && small.contains("# jump:"));
        QVERIFY(!draftOf({{"main.py", "TILE_SIZE = 64\n"}}).contains("cell:"));
        QVERIFY(!draftOf({{"main.py", "TILE_SIZE = 128\nTILE_SCALING = 0.5\nx = column * TILE_SIZE * TILE_SCALING\n"}})
                     .contains("cell:"));
        QVERIFY(draftOf({{"main.py", "import arcade\n"}}).contains("shapes: arcade"));
    }
};

TILEWRIGHT_SUITE(DraftTest);

} // namespace tw::test

#include "draft_test.moc"
