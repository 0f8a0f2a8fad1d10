#include "app/player/records.h"
#include "core/catalog.h"
#include "core/conversion.h"
#include "editor/commands/stored_state.h"
#include "tests/support/editor_fixture.h"
#include "tests/support/stored_files.h"

#include <QDockWidget>
#include <QSettings>
#include <QStandardPaths>

namespace tw::test {

/// Every kind of file that release 1.0.0 wrote opens whole. These files and expectations never change.
class Release1Test : public QObject
{
    Q_OBJECT

    static QByteArray stored(const QString &name, const QString &folder = "/path/to")
    {
        return storedFile("release-1/" + name, folder);
    }

private slots:
    void aMapHasNoProblemAndItsReplayWins()
    {
        const Map map = platformerMap(stored("cave.txt"));
        QCOMPARE(codesOf(map), QStringList());
        const QStringList happenings = traceOf(map, stored("cave.replay")).happenings();
        QVERIFY(happenings.contains("switch") && !happenings.contains("lose"));
        QCOMPARE(happenings.last(), "win");
    }

    void aTiledMapComesBackByteForByte()
    {
        const Folder folder;
        const Result<Converted> imported = importMap(folder.write("cave.tmx", stored("cave.tmx")), {});
        QCOMPARE(imported->map.level.text.bytes(), stored("cave.txt"));
        QVERIFY(imported->notes.isEmpty());
    }

    void aProjectFileKeepsItsMeaning()
    {
        const Folder folder;
        folder.write("tilewright.yaml", stored("tilewright.yaml"));
        folder.write("a.txt", levelBytes({"       w", "", "", "S#^    g", "bbbbbbbb"}));
        const Map map = folder.open("a.txt");
        QVERIFY(projectMistakes(map).isEmpty());
        QCOMPARE(codesOf(map), QStringList());
        QVERIFY(map.settings.excludes(folder.filePath("tests/broken/b.txt")));

        const Trace trace = traceOf(map, "20 right\n1 jump");
        QCOMPARE(trace.positions[20].player, QPointF(32 + 20 * 6, 64));
        QCOMPARE(trace.positions[21].player.y(), 64 + 24 - 2);
        QCOMPARE(trace.positions[1].monsters.size(), 2);
        QCOMPARE(trace.positions[1].monsters.last().x(), 7 * 64 + 32 + 2);
    }

    void scoresAndOptionsAreRead()
    {
        installUserFile(QStandardPaths::GenericConfigLocation, "player.json",
                        stored("player.json", identityOf("/path/to")));
        const std::unique_ptr<Records> records = Records::of(*typeWithKey("ghost-maze").game, "/path/to/maze.lay");
        QVERIFY(!records->damage(Records::Item::Scores));
        QCOMPARE(records->scores(), (Scores{{"Zoé", 170}}));
        QCOMPARE(records->preferences(), (Preferences{"Zoé", false, {{"scatter", 1}}}));
    }

    void settingsAndARecoveryCopyBringTheEditorBack()
    {
        const Folder folder;
        const QString path = folder.write("cave.txt", stored("cave.txt"));
        installSettings(stored("tilewright.conf", folder.path()));
        installUserFile(QStandardPaths::GenericDataLocation, "recovery/crashed/cave.recovery",
                        stored("cave.recovery", folder.path()));
        QCOMPARE(stored::recentFiles(), QStringList{path});
        QCOMPARE(stored::layers(), Layer::Guides | Layer::Trail);

        Editor editor;

        editor.dialogs.expectQuestion("Recover");
        editor.window.begin({});
        QVERIFY(editor.window.findChild<QDockWidget *>("palette")->isVisible());
        QCOMPARE(editor.map().path, path);
        QCOMPARE(editor.rows()[1], "    =*   x");
        QCOMPARE(editor.notices(), QString());
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.bytes(), stored("cave.txt"));
    }
};

TILEWRIGHT_SUITE(Release1Test);

} // namespace tw::test

#include "release_1_test.moc"
