#include "app/cli/arguments.h"
#include "app/share/shared_game.h"
#include "app/share/web_page.h"
#include "core/catalog.h"
#include "core/game/play/random.h"
#include "core/project/order/new_level.h"
#include "core/project/playing_order.h"
#include "editor/render/pictures.h"
#include "tests/support/editor_fixture.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QListWidget>
#include <QProcess>

namespace tw::test {

class ShareTest : public QObject
{
    Q_OBJECT

    /// A page's game, unpacked into a folder as the page does it.
    struct Unpacked
    {
        Folder folder;
        QStringList levels;
        QByteArray everything; ///< the names and the contents of its files

        explicit Unpacked(const QByteArray &page)
        {
            const QByteArray json = page.sliced(page.indexOf("id=\"game\">") + 10);
            const QJsonObject game = QJsonDocument::fromJson(json.first(json.indexOf("</script>"))).object();
            for (const auto &[name, content] : game["files"].toObject().toVariantMap().asKeyValueRange()) {
                folder.write(name, QByteArray::fromBase64(content.toByteArray()));
                everything += name.toUtf8() + '\n' + folder.read(name);
            }
            levels = game["levels"].toVariant().toStringList();
        }

        Map level(int index) const { return folder.open(levels[index]); }
    };

    static QByteArray pageOf(const QString &path)
    {
        const Result<SharedGame> game = SharedGame::at(path, {});
        const Result<QByteArray> page = game ? WebPlayer::find()->pageWith(game->levels, game->title) : game.failure();
        return page ? *page : page.failure().toString().toUtf8();
    }

    static void writeGame(const Folder &folder)
    {
        folder.write(
            "tilewright.yaml",
            "# a secret comment\ntitle: \"</script><b>{{game}}\"\nauthor: Ada\ncommand: [python3, secret.py]\n"
            "physics: {run: 7}\nbackground: secret/sky.png\ntiles:\n  \"=\": {image: secret/ground.png, scale: 2}\n"
            "  u: {is: coin, image: secret/unused.png}\n");
        folder.write("secret.py", "print('secret')\n");
        folder.write("secret/sky.png", pngBytes(8, 0x2040ff));
        folder.write("secret/ground.png", pngBytes(32, 0x804000));
        folder.write("secret/unused.png", pngBytes(4, 0x123456));
        folder.write("secret/one.txt",
                     levelBytes({"S  E", "===="}, "next-map: secret/two.txt\nmusic: /home/secret.ogg\n"));
        folder.write("secret/two.txt", levelBytes({"S *E", "===="}, "name: Two # a secret\nbackground: ground.png\n"));
        folder.write("secret/draft.txt", levelBytes({"S", "="}));
    }

    Folder m_player;

private slots:
    void init()
    {
        const QByteArray page =
            contentOf(sourcePath("tests/data/web-player-stand-in.html")).replace("@VERSION@", cli::version().toUtf8());
        qputenv("TILEWRIGHT_WEB_PLAYER", m_player.write("player.html", page).toLocal8Bit());
    }

    void aPageHoldsTheGameAndNothingElse()
    {
        const Folder folder;
        writeGame(folder);
        const QByteArray page = pageOf(folder.path());
        QVERIFY2(page.contains("<title>&lt;/script&gt;&lt;b&gt;{{game}}</title>"), page);
        QCOMPARE(page.count("</script>"), 1);
        const Unpacked game(page);
        QVERIFY2(!game.everything.contains("secret") && !game.everything.contains(folder.path().toUtf8()),
                 game.everything);
        QCOMPARE(QDir(game.folder.filePath("pictures")).entryList(QDir::Files).size(), 2);
        QCOMPARE(game.level(0).settings.title, "</script><b>{{game}}");
        QCOMPARE(game.level(0).settings.author, "Ada");
        QCOMPARE(shownNameOf(game.level(1)), "Two");
        QCOMPARE(*levelPicture(game.level(0), 16), *levelPicture(folder.open("secret/one.txt"), 16));
        QCOMPARE(*levelPicture(game.level(1), 16), *levelPicture(folder.open("secret/two.txt"), 16));
        QCOMPARE(traceOf(game.level(0), "90 right\n").happenings(), (QStringList{"next-map", "coin", "win"}));
    }

    void everyGamePlaysTheSameFromItsPage_data()
    {
        QTest::addColumn<QString>("path");
        for (const char *example : {"adventure", "campaign", "ghost", "grids/cellar.ber", "monster", "workshop"})
            QTest::newRow(example) << sourcePath(QString("maps/") + example);
    }

    void everyGamePlaysTheSameFromItsPage()
    {
        QFETCH(QString, path);
        const SharedGame original = *SharedGame::at(path, {});
        const QByteArray page = pageOf(path);
        const Unpacked game(page);
        QVERIFY2(game.levels.size() == original.levels.size(), page);
        QCOMPARE(projectMistakes(game.level(0)).size(), 0);
        Random random(5);
        Replay run;
        while (run.inputs().size() < 1500)
            run.append({Buttons(random.below(128))}, 1 + random.below(30));
        for (int index = 0; index < sizeOf(game.levels); ++index) {
            const Trace there = traceOf(game.level(index), run);
            const Trace here = traceOf(original.levels[index], run);
            QCOMPARE(there.happenings(), here.happenings());
            QCOMPARE(there.positions.last().player, here.positions.last().player);
            QCOMPARE(*levelPicture(game.level(index), 8), *levelPicture(original.levels[index], 8));
        }
    }

    void levelsInAProgramLeaveItsCodeBehind()
    {
        const Folder folder;
        folder.write("tilewright.yaml",
                     "game: grid\nformat: numbers\nfiles: [game.js#maps]\nstart: [1, 0]\n"
                     "tiles: {1: {is: wall}, 2: {is: coin}}\n");
        folder.write("game.js", "const secret = 1;\nconst maps = [\n[[1,0,2],\n[1,1,1]],\n[[1,0,0,2],\n[1,1,1,1]]];\n");
        const QByteArray page = pageOf(folder.path());
        const Unpacked game(page);
        QVERIFY2(game.levels.size() == 2 && !game.everything.contains("secret"), page);
        QCOMPARE(traceOf(game.level(0), "60 right\n").happenings(), (QStringList{"coin", "next-map", "coin", "win"}));
    }

    void aScenesTexturesGoAlong()
    {
        const Folder folder;
        const QByteArray texture = folder.write("secret/n.png", pngBytes()).toUtf8();
        folder.write("a.cub",
                     "NO " + texture
                         + "\nSO secret/n.png\nWE secret/gone.png\nEA secret/n.png\nF 1,2,3\nC 1,2,3\n111\n1N1\n111\n");
        const Unpacked game(pageOf(folder.path()));
        QVERIFY2(!game.everything.contains("secret"), game.everything);
        const Map scene = game.level(0);
        QVERIFY(scene.game->simulation.interior(scene).walls[0].picture);
    }

    void whatIsWrongIsSaidFirst()
    {
        const Folder folder;
        writeGame(folder);
        folder.write("secret/two.txt", levelBytes({"  xxx", "SoxEx", "=x==="}));
        QStringList said;
        for (const Message &warning : SharedGame::at(folder.path(), {})->warnings({QDeadlineTimer(60'000)}))
            said.append(warning.toString());
        QCOMPARE(said.size(), 3);
        QVERIFY(said[0].startsWith("“two.txt” has 1 error.") && said[1].startsWith("“two.txt” cannot be won."));
        QVERIFY(said[2].contains("draft.txt"));
    }

    void theCommandKeepsOtherFilesAndNeedsItsPlayer()
    {
        const Folder folder;
        writeGame(folder);
        const QString out = folder.write("index.html", "mine");
        const auto share = [&](const QStringList &more) {
            return QProcess::execute(PROGRAM_PATH, QStringList{"share", folder.path(), "--output", out} + more);
        };
        QCOMPARE(share({}), 2);
        QCOMPARE(share({"--force", "--strict"}), 1);
        QCOMPARE(folder.read("index.html"), "mine");
        QCOMPARE(share({"--force"}), 0);
        QCOMPARE(share({}), 0);
        QCOMPARE(folder.read("index.html"), pageOf(folder.path()));

        m_player.write("player.html", "<meta name=\"generator\" content=\"Tilewright 0.1\">{{game}}");
        QVERIFY(WebPlayer::find().failure().toString().contains("scripts/build-web-player"));
        QCOMPARE(share({}), 2);
    }

    void aNewGameIsSharedByMouse()
    {
        const Folder folder;
        QVERIFY(!applyChanges(*rebased(NewGame{mainType(), folder.path(), "Lava Lake"}.files())));
        Editor editor;
        editor.window.workspace().open(folder.path());
        QTRY_VERIFY(!editor.documents.project().levels().isEmpty());
        editor.dialogs.expect([](QWidget &dialog) {
            QTRY_VERIFY_WITH_TIMEOUT(buttonNamed(dialog, "Share…")->isEnabled(), 60'000);
            QVERIFY(dialog.findChild<QListWidget *>()->item(0)->text().startsWith("No level has an error"));
            clickButton(dialog, "Share…");
        });
        editor.dialogs.expectFile(folder.filePath("lava-lake.html"));
        editor.dialogs.expectQuestion("Close");
        editor.command("Share My Game");
        QVERIFY(editor.dialogs.areUsed());
        QCOMPARE(Unpacked(folder.read("lava-lake.html")).level(0).settings.title, "Lava Lake");
    }
};

TILEWRIGHT_SUITE(ShareTest);

} // namespace tw::test

#include "share_test.moc"
