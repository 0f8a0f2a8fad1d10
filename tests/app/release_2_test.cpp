#include "app/cli/language.h"
#include "app/player/records.h"
#include "core/catalog.h"
#include "core/conversion.h"
#include "core/game/header/header_objects.h"
#include "core/project/arcade_folder.h"
#include "editor/commands/stored_state.h"
#include "tests/support/editor_fixture.h"
#include "tests/support/stored_files.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QDockWidget>
#include <QSettings>
#include <QTest>

namespace tw::test {

/// Every kind of file that release 2.0.0 wrote opens whole. These files and expectations never change.
class Release2Test : public QObject
{
    Q_OBJECT

    static QString pathOf(const QString &name) { return sourcePath("tests/data/stored/release-2/" + name); }
    static Map open(const QString &name) { return *openMap(pathOf(name), {}); }

    /// "key value" for each of the parameters.
    static QString describe(const QList<const Parameter *> &parameters, const ParameterValues &values)
    {
        QStringList parts;
        for (const Parameter *parameter : parameters) {
            if (values.isSet(*parameter))
                parts.append(parameter->key + ' ' + parameter->toString(values.value(*parameter)));
        }
        parts.sort();
        return parts.join(", ");
    }

private slots:
    void everyKeyOfAProjectFileKeepsItsMeaning()
    {
        const Map map = open("game/levels/one.txt");
        const Settings &settings = map.settings;
        QVERIFY(projectMistakes(map).isEmpty());
        QCOMPARE(codesOf(map), QStringList());
        QVERIFY(settings.excludes(pathOf("game/drafts/broken.txt")) && settings.usesArcadeArt);
        QCOMPARE(nextLevelOf(map)->path, pathOf("game/levels/two.txt"));
        QCOMPARE(settings.command, (QStringList{"true", "--level", "{map}"}));
        QCOMPARE(settings.objects, (QStringList{"signs", "wind"}));
        QCOMPARE(headerObjectsOf(map).size(), 2);
        QCOMPARE(describe(map.game->schema.groups[0].parameters, settings.values),
                 "arrow 16, arrow-gravity 0.25, bat 2.5, carry arcade, climb 3.5, coyote 6, gravity 0.75, jump 13, "
                 "jumps 2, platform 2, run 4.5, slime 1.5");
        QCOMPARE(describe(map.game->schema.groups[1].parameters, settings.values),
                 "exit-needs all-coins, health 3, weapons false");
    }

    void everyKeyOfATileKeepsItsMeaning()
    {
        const TileTable tiles = open("game/levels/one.txt").tiles();
        const QMap<Tile, QString> meanings{{U'#', "wall "},
                                           {U'o', "walker hop 4"},
                                           {U'c', "coin points 5"},
                                           {U'J', "spring speed 20"},
                                           {U'%', "crumbling delay 20, returns 90"},
                                           {U'D', "lock group red"},
                                           {U'U', "shield ticks 240"},
                                           {U'w', "walker health 2, hop 3, speed 0.5"},
                                           {U'f', "flyer health 3, radius 32, speed 1.25"},
                                           {U'g', "chaser health 4, sight 100, speed 0.75"},
                                           {U'?', "unknown "}};
        for (const auto &[tile, meaning] : meanings.asKeyValueRange()) {
            const TileType &type = *tiles.find(tile);
            QCOMPARE(type.behaviour->id + ' ' + describe(type.behaviour->parameters, type.values), meaning);
        }
        QCOMPARE(tiles.rows[1].tile, U'H');
        const TileType &gem = *tiles.find(U'c');
        QCOMPARE(gem.look.picture.frame, QRect(4, 4, 4, 4));
        QVERIFY(gem.look.scale == 800 && gem.shape == Shape(TileBox{12, 8, 52, 40}.toBox()) && gem.count.most == 3);
        QCOMPARE(tiles.find(U'F')->look.activePicture.frame, QRect(4, 0, 4, 4));
        QCOMPARE(toString(tiles.find(U'F')->needsBelow), "=#");
    }

    void replaysWinOnTheSameTick()
    {
        const QByteArray both = contentOf(pathOf("game/one.replay")) + contentOf(pathOf("game/two.replay"));
        const Trace game = traceOf(open("game/levels/one.txt"), both);
        QCOMPARE(game.first(events::nextMap), 180);
        QCOMPARE(game.first(events::win), 289);
        QCOMPARE(game.tally.score, 10);

        const Map mine = open("own/levels/mine.grid");
        QCOMPARE(codesOf(mine), QStringList());
        QCOMPARE(mine.settings.empty, U'.');
        QCOMPARE(mine.settings.checks.toInt(), 15);
        QCOMPARE(traceOf(mine, contentOf(pathOf("own/mine.replay"))).first(events::win), 73);
    }

    void tiledMapsComeBackByteForByte()
    {
        const QMap<QString, QString> sources{{"tiled/glade.tmx", "tiled/glade.txt"},
                                             {"tiled/vault.tmx", "tiled/vault.ber"},
                                             {"tiled/hall.tmx", "tiled/hall.cub"},
                                             {"own/mine.tmx", "own/levels/mine.grid"}};
        for (const auto &[tmx, source] : sources.asKeyValueRange()) {
            const Map imported = importMap(pathOf(tmx), {})->map;
            QCOMPARE(imported.game, open(source).game);
            QCOMPARE(imported.level.text.bytes(), contentOf(pathOf(source)));
            QCOMPARE(codesOf(open(source)), QStringList());
        }
    }

    void scoresAndOptionsAreRead()
    {
        installUserFile(QStandardPaths::GenericConfigLocation, "player.json",
                        storedFile("release-2/player.json", identityOf("/path/to")));
        const std::unique_ptr<Records> records = Records::of(*typeWithKey("grid").game, "/path/to/tiled/vault.ber");
        QCOMPARE(records->scores(), (Scores{{"Noël", 2}}));
        QCOMPARE(records->preferences(), (Preferences{"Noël", false}));
    }

    void settingsAndRecoveryCopiesBringTheEditorBack()
    {
        const Folder folder;
        for (const auto &[path, bytes] : snapshotOf(pathOf({})).asKeyValueRange())
            folder.write(QDir(pathOf({})).relativeFilePath(path), bytes);
        installSettings(storedFile("release-2/tilewright.conf", folder.path()));
        for (const QString name : {"mine.recovery", "untitled.recovery"})
            installUserFile(QStandardPaths::GenericDataLocation, "recovery/crashed/" + name,
                            storedFile("release-2/" + name, folder.path()));
        QCOMPARE(chosenLanguage(), "en");
        QCOMPARE(stored::theme(), Theme::Dark);
        QCOMPARE(stored::layers(), Layer::Guides | Layer::Reach | Layer::Trail);
        QCOMPARE(stored::arcadeFolder(), folder.filePath("python/arcade"));
        QCOMPARE(stored::recentProjects(), (QStringList{folder.filePath("game"), folder.filePath("plain")}));
        QCOMPARE(stored::recentFiles().size(), 3);
        QVERIFY(!stored::takeHint(stored::Hint::DraftSettings, folder.filePath("plain")));
        QVERIFY(!stored::takeHint(stored::Hint::ArcadeIsMissing, folder.filePath("game/tilewright.yaml")));
#ifdef Q_OS_UNIX
        QVERIFY(stored::isTrusted("/path/to/game", {"true", "--level", "{map}"}));
#endif

        Editor editor;
        editor.dialogs.expectQuestion("Recover");
        editor.window.begin({});
        QVERIFY(editor.window.findChild<QDockWidget *>("output")->isVisible());
        QVERIFY(!editor.window.findChild<QDockWidget *>("minimap")->isVisible());
        QCOMPARE(editor.rows(), (QStringList{"", "", "    #", " S", "########"}));
        QCOMPARE(editor.problems(), QStringList{"tile-count"});
        QVERIFY(editor.documents.documentAt(folder.filePath("game/levels/one.txt")));
        QCOMPARE(rowsOf(editor.documents.documentAt(folder.filePath("own/levels/mine.grid"))->map())[1], "#@.$##.>#");
    }
};

TILEWRIGHT_SUITE(Release2Test);

} // namespace tw::test

#include "release_2_test.moc"
