#include "tests/support/stand_in_game.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace tw::test {

/// The program as scripts see it. What is asserted here is promised to stay.
class CliTest : public QObject
{
    Q_OBJECT

    struct Done
    {
        int status = -1;
        QString out;
        QString err;

        QJsonDocument json() const { return QJsonDocument::fromJson(out.toUtf8()); }
    };

    Done run(const QStringList &arguments, const QByteArray &input = {}, const QString &language = "en") const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char *name : {"QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"})
            environment.remove(name);
        environment.insert("LANGUAGE", language);
        environment.insert("LC_ALL", "C.UTF-8");
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder->path());
        process.start(PROGRAM_PATH, arguments);
        process.write(input);
        process.closeWriteChannel();
        const bool hasExited = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
        return {hasExited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
    }

    std::shared_ptr<Folder> m_folder;

private slots:
    void init()
    {
        m_folder = std::make_shared<Folder>();
        m_folder->write("maps/good.txt", levelBytes({"S*", "=="}));
        m_folder->write("maps/slime.txt", levelBytes({"So", "=x"}));
        m_folder->write("maps/open.txt", levelBytes({"S", "="}).chopped(4));
    }

    void usageIsHelpfulAndNeedsNoDisplay()
    {
        for (const char *command : {"check", "fix", "convert", "replay", "solve", "play"}) {
            QVERIFY(run({command, "--help"}).out.contains("--basic"));
            QCOMPARE(run({command}).status, 2);
        }
        QVERIFY(run({"--version"}).out.startsWith("tilewright 3."));
        QCOMPARE(run({"check", "--ignore", "typo", "maps"}).status, 2);
        QCOMPARE(run({"--basic", "--project", "none", "check", "maps/good.txt"}).status, 0);
#ifdef Q_OS_LINUX
        const Done editor = run({"maps/good.txt"});
        QCOMPARE(editor.status, 2);
        QVERIFY(editor.err.contains("no display"));
#endif
    }

    void measureWritesTheProjectFileUnlessItPrints()
    {
        m_folder = std::make_shared<StandInGame>("physics: {run: 7}");
        const Done printed = run({"measure", "--print", "--python", standInPath()});
        QCOMPARE(printed.status, 0);
        QVERIFY(printed.out.contains("run: 7") && !QFileInfo::exists(m_folder->filePath("tilewright.yaml")));
        QCOMPARE(run({"measure", "--python", standInPath()}).status, 0);
        QCOMPARE(m_folder->read("tilewright.yaml"), printed.out.toUtf8());

        const Done missing = run({"measure", "--python", "no-such-python"});
        QCOMPARE(missing.status, 2);
        QVERIFY(missing.err.contains("no Python"));
    }

    void theGameIsAskedOnlyOnRequest()
    {
        auto game = std::make_shared<StandInGame>("physics: {jump: 4}");
        game->writeProject();
        game->write("maps/flat.txt", levelBytes({"S E", "==="}));
        game->write("maps/crlf.txt", levelBytes({"S E", "==="}).replace("\n", "\r\n"));
        game->write("maps/shut.txt", levelBytes({"S       E", "=       ="}));
        m_folder = std::move(game);
        QCOMPARE(run({"check", "maps/crlf.txt"}).status, 0);
        const Done checked = run({"check", "--in-game", "maps/crlf.txt"});
        QCOMPARE(checked.status, 1);
        QVERIFY(checked.out.contains("game-rejects") && checked.out.contains("main.py, line 7"));

        const auto solved = [this](const QString &name) {
            const Done done = run({"solve", "--in-game", "--format", "json", "maps/" + name + ".txt"});
            return done.json()["in_game"].toString("null") + ' ' + QString::number(done.status);
        };
        QCOMPARE(solved("flat"), "won 0");
        QCOMPARE(solved("one"), "not-confirmed 0");
        QCOMPARE(solved("crlf"), "rejected 1");
        QCOMPARE(solved("shut"), "null 1");
        QCOMPARE(run({"solve", "--in-game", "--python", "no-such-python", "maps/flat.txt"}).status, 2);
    }

    void solveTakesAWholeFolder()
    {
        m_folder->write("levels/a.txt", levelBytes({"S E", "==="}));
        m_folder->write("levels/b.txt", levelBytes({"S       E", "==     =="}));
        const Done done = run({"solve", "--suggest", "--format", "json", "levels"});
        QCOMPARE(done.status, 1);
        QCOMPARE(done.json()["files"][0]["verdict"], "solved");
        QCOMPARE(done.json()["files"][0]["margin"], 16);
        QCOMPARE(done.json()["files"][1]["path"], "levels/b.txt");
        QCOMPARE(done.json()["files"][1]["suggestion"].toArray().size(), 1);
        QVERIFY(run({"solve", "--format", "github", "levels"}).out.contains("::error file=levels/b.txt"));
        QCOMPARE(run({"solve", "--exclude", "b.txt", "levels"}).status, 0);
        QCOMPARE(run({"solve", "absent.txt", "levels"}).status, 2);
    }

    void onlyAGameWithNoGoalPassesTheActionWithNothingToWin()
    {
        m_folder->write("hall.cub", contentOf(sourcePath("maps/grids/hall.cub")));
        m_folder->write("bare.txt", levelBytes({"S ", "=="}));
        QCOMPARE(run({"solve", "--format", "github", "hall.cub"}).status, 0);
        QCOMPARE(run({"solve", "hall.cub"}).status, 1);
        QCOMPARE(run({"solve", "--format", "github", "bare.txt"}).status, 1);
    }

    void solveSaysWhenItPassesOverANamedFile()
    {
        m_folder->write("tilewright.yaml", "exclude: [levels/b.txt]\n");
        m_folder->write("levels/a.txt", levelBytes({"S E", "==="}));
        m_folder->write("levels/b.txt", levelBytes({"S E", "==="}));
        const Done named = run({"solve", "levels/a.txt", "levels/b.txt"});
        QCOMPARE(named.status, 0);
        QCOMPARE(named.err, "levels/b.txt is excluded, so it was not solved.\n");
        QCOMPARE(run({"solve", "levels"}).err, "");
    }

    void checkShowsTheLineAndACaret()
    {
        const Done done = run({"check", "maps/slime.txt"});
        QCOMPARE(done.status, 1);
        QVERIFY(done.out.startsWith("maps/slime.txt:4:2: error: The slime"));
        QVERIFY(done.out.contains("[slime-not-on-grass]\n    4 | So\n      |  ^\n"));
        QCOMPARE(run({"check", "--ignore", "slime-not-on-grass", "--exclude", "op*", "maps"}).status, 0);
    }

    void checkSearchesFoldersAndGoesOnAfterFailures()
    {
        m_folder->write("maps/requirements.txt", "arcade\n");
        m_folder->write("maps/.git/a.txt", "---\n");
        m_folder->write("maps/env/pyvenv.cfg", "");
        m_folder->write("maps/env/b.txt", "");
#ifndef Q_OS_WIN
        QFile::link(m_folder->filePath("maps"), m_folder->filePath("maps/loop"));
#endif
        const Done done = run({"check", "--format", "json", "absent.txt", "maps"});
        QCOMPARE(done.status, 2);
        QCOMPARE(done.json()["files"].toArray().size(), 3);
        QCOMPARE(done.json()["skipped"],
                 (QJsonArray{QJsonObject{{"path", "maps/requirements.txt"}, {"reason", "not-a-map"}}}));
        QJsonObject slime = done.json()["files"][2]["diagnostics"][0].toObject();
        QVERIFY(slime.take("message").isString());
        QCOMPARE(slime,
                 (QJsonObject{{"code", "slime-not-on-grass"},
                              {"severity", "error"},
                              {"line", 4},
                              {"column", 2},
                              {"cell", QJsonArray{1, 1}},
                              {"fixable", false}}));
        QCOMPARE(run({"check", "maps/env"}).status, 1);
        m_folder->write("other/notes.txt", "Buy milk");
        QCOMPARE(run({"check", "other"}).status, 2);
    }

    void strictFailsOnWarningsFromStandardInput()
    {
        const QByteArray noted = levelBytes({"S"}) + "note\n";
        QCOMPARE(run({"check", "-"}, noted).status, 0);
        QCOMPARE(run({"check", "--strict", "-"}, noted).status, 1);
    }

    void usersTextStaysText()
    {
#ifdef Q_OS_WIN
        QSKIP("Windows allows no such names.");
#endif
        m_folder->write("a,b\n::c.txt", levelBytes({"S%\x1b"}));
        QVERIFY(
            run({"check", "--format", "github", "a,b\n::c.txt"})
                .out.startsWith("::error file=a%2Cb%0A%3A%3Ac.txt,line=4,col=2,title=unknown-tile::a,b␊::c.txt:4:2: "
                                "The map has “%25”"));
        m_folder->write("bidi.txt", levelBytes({QString("S") + QChar(0x9b) + QChar(0x202e)}));
        QVERIFY(run({"solve", "--format", "json", "bidi.txt"}).out.contains(R"("\u009b")"));
        run({"convert", "bidi.txt", "bidi.json"});
        QVERIFY(m_folder->read("bidi.json").contains(R"(S\u009b\u202e)"));
        QVERIFY(!run({"check", "a,b\n::c.txt"}).out.contains('\x1b'));
    }

    void aNameMayStartWithAColon()
    {
#ifdef Q_OS_WIN
        QSKIP("Windows allows no such names.");
#endif
        m_folder->write("./:a.txt", levelBytes({"S"}));
        QCOMPARE(run({"check", "--format", "json", ":a.txt"}).json()["files"][0]["path"], ":a.txt");
        QCOMPARE(run({"check", "--format", "json", "."}).json()["files"][0]["path"], ":a.txt");
    }

    void aFileIsReplacedOnlyByItsOwnKind_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<bool>("isReplaced");
        QTest::newRow("a map by a replay") << "a.out" << levelBytes({"S"}) << false;
        QTest::newRow("headings by a replay") << "a.out" << QByteArray("# Notes\n") << false;
        QTest::newRow("a replay") << "a.out" << QByteArray("3 left\n") << true;
        QTest::newRow("nothing") << "a.json" << QByteArray() << true;
        QTest::newRow("other JSON") << "a.json" << QByteArray(R"({"name": "game"})") << false;
        QTest::newRow("our JSON") << "a.json" << QByteArray(R"({"game": "", "width": 0, "height": 0, "rows": []})")
                                  << true;
        QTest::newRow("another Tiled map") << "a.tmx" << QByteArray("<map/>") << false;
        QTest::newRow("no picture") << "a.png" << QByteArray("text") << false;
        QTest::newRow("prose") << "a.txt" << QByteArray("Buy milk") << false;
        QTest::newRow("a map") << "a.txt" << levelBytes({"S"}) << true;
    }

    void aFileIsReplacedOnlyByItsOwnKind()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, content);
        QFETCH(bool, isReplaced);
        m_folder->write(name, content);
        const QStringList command = name.endsWith(".out") ? QStringList{"solve", "maps/good.txt", "--replay", name}
                                                          : QStringList{"convert", "maps/good.txt", name};
        QCOMPARE(run(command).status, isReplaced ? 0 : 2);
        QCOMPARE(m_folder->read(name) != content, isReplaced);
        QCOMPARE(run(command + QStringList{"--force"}).status, 0);
        QVERIFY(m_folder->read(name) != content);
    }

    void jsonNamesWhateverItLeavesOut()
    {
        m_folder->write("noted.txt", levelBytes({"S"}, "# by me\n"));
        QVERIFY(run({"convert", "noted.txt", "a.json"}).err.contains("header was left out"));
        QCOMPARE(run({"convert", "maps/good.txt", "a.json"}).err, QString());
    }

#ifdef Q_OS_LINUX
    void aFullStandardOutputIsAFailure()
    {
        QProcess process;
        process.setStandardOutputFile("/dev/full");
        process.start(PROGRAM_PATH, {"check", m_folder->filePath("maps/good.txt")});
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 2);
        QVERIFY(process.readAllStandardError().contains("No space left"));
    }
#endif

    void fixWritesAFolderOnlyWhenTold()
    {
        const QByteArray before = m_folder->read("maps/open.txt");
        QVERIFY(run({"fix", "maps"}).out.contains("would fix missing-end"));
        QVERIFY(run({"fix", "--diff", "maps/open.txt"}).out.endsWith(" =\n+---\n"));
        QCOMPARE(run({"fix", "--only", "row-count", "maps/open.txt"}).status, 1);
        QCOMPARE(m_folder->read("maps/open.txt"), before);
        QCOMPARE(run({"fix", "--write", "maps"}).status, 1);
        QCOMPARE(m_folder->read("maps/open.txt"), before + "---\n");
    }

    void convertWritesEachFormat()
    {
        QCOMPARE(run({"convert", "maps/slime.txt", "a.json"}).status, 0);
        QCOMPARE(QJsonDocument::fromJson(m_folder->read("a.json")).object(),
                 (QJsonObject{{"game", "platformer"}, {"width", 2}, {"height", 2}, {"rows", QJsonArray{"So", "=x"}}}));
        QCOMPARE(run({"convert", "maps/good.txt", "a.png", "--cell", "10"}).status, 0);
        QCOMPARE(QImage(m_folder->filePath("a.png")).size(), QSize(20, 20));
        QCOMPARE(run({"convert", "maps/good.txt", "a.tmx"}).status + run({"convert", "a.tmx", "back.txt"}).status, 0);
        QCOMPARE(m_folder->read("back.txt"), m_folder->read("maps/good.txt"));
        QCOMPARE(QImage(m_folder->filePath("a.tiles.png")).width(), 512);
        QCOMPARE(run({"convert", "maps/good.txt", "a.lay"}).status, 2);
        m_folder->write("long.txt", levelBytes({'S' + QString(2000, '=')}));
        QVERIFY(run({"convert", "long.txt", "a.png"}).err.contains("smaller cell size"));
    }

    void anOwnGridComesBackFromATiledMapOutsideItsProject()
    {
        m_folder->write("game/tilewright.yaml",
                        "game: grid\nformat: rows\nfiles: ['*.lvl']\n"
                        "tiles: {'#': {is: wall}, '@': {is: start}, '>': {is: exit}}\n");
        m_folder->write("game/a.lvl", "####\n#@>#\n####\n");
        QCOMPARE(run({"convert", "game/a.lvl", "a.tmx"}).status, 0);
        const Done back = run({"convert", "a.tmx", "game/b.lvl"});
        QCOMPARE(back.err, "");
        QCOMPARE(m_folder->read("game/b.lvl"), m_folder->read("game/a.lvl"));
        QCOMPARE(run({"convert", "a.tmx", "game/b.other"}).status, 2);
    }

    void convertTellsALargeMapFromOtherLargeFiles()
    {
        m_folder->write("large.txt", levelBytes(QStringList(400, QString(400, u'£'))));
        QCOMPARE(run({"convert", "maps/good.txt", "large.txt"}).status, 0);
        const QByteArray prose = QByteArray("Notes on the level.\n").repeated(10'000);
        m_folder->write("notes.txt", prose);
        QCOMPARE(run({"convert", "maps/good.txt", "notes.txt"}).status, 2);
        QCOMPARE(m_folder->read("notes.txt"), prose);
    }

    void solveWritesWhatReplayPlays()
    {
        const Done solved = run({"solve", "--format", "json", "--replay", "win", "maps/good.txt"});
        QCOMPARE(solved.status, 0);
        QCOMPARE(solved.json()["verdict"], "solved");
        QCOMPARE(solved.json()["assumptions"]["physics"]["jump"], 18);
        QVERIFY(solved.json()["assumptions"]["project"].isNull());
        QVERIFY(run({"solve", "maps/good.txt"}).out.contains("run 5, jump 18, gravity 1"));
        QCOMPARE(solved.json()["targets"][0],
                 (QJsonObject{{"kind", "coin"}, {"cell", QJsonArray{1, 1}}, {"verdict", "reachable"}}));
        QVERIFY(run({"replay", "maps/good.txt", "win"}).out.startsWith("Won"));
        QCOMPARE(run({"replay", "--trace", "maps/slime.txt", "-"}, "1 jump").out.section('\n', 1, 1),
                 R"({"events":["jump"],"monsters":[[96,64]],"player":[32,81],"score":0,"tick":1})");
        QCOMPARE(run({"solve", "maps/open.txt"}).status, 1);
        m_folder->write("ladder.txt", levelBytes({"*", "H", "H", "H", "S", "="}));
        QCOMPARE(run({"solve", "ladder.txt"}).status, 3);
        QVERIFY(run({"replay", "maps/good.txt", "-"}, "1\n2 fly").err.contains("Line 2"));
    }

    void frenchFollowsTheEnvironmentAndLeavesCodesAlone()
    {
        const QString out = run({"check", "maps/slime.txt"}, {}, "fr").out;
        QVERIFY2(out.contains("Le blob") && out.contains("[slime-not-on-grass]"), qPrintable(out));
    }

    void convertReplacesNobodysWork()
    {
        const auto isKept = [&](const QString &in, const QString &out) {
            const QByteArray before = m_folder->read(out);
            return run({"convert", in, out}).status == 2 && m_folder->read(out) == before
                && run({"convert", "--force", in, out}).status == 0 && run({"convert", in, out}).status == 0;
        };
        m_folder->write("hero.png", pngBytes());
        QVERIFY(isKept("maps/good.txt", "hero.png"));
        m_folder->write("m.tiles.png", pngBytes());
        QVERIFY(isKept("maps/good.txt", "m.tmx"));
        m_folder->write("m.tmx", m_folder->read("m.tmx").replace("</map>", "<objectgroup/></map>"));
        QVERIFY(isKept("maps/good.txt", "m.tmx"));
        m_folder->write("maps/good.txt", levelBytes({"S*", "=="}, "author: me\n"));
        QVERIFY(isKept("m.tmx", "maps/good.txt"));
    }

    void aMapBackFromTiledKeepsItsFilesWays()
    {
        const QByteArray padded = levelBytes({"   ", "S* ", "==="}, "# mine\n").replace("\n", "\r\n");
        m_folder->write("m.txt", padded);
        QCOMPARE(run({"convert", "m.txt", "m.tmx"}).status, 0);
        m_folder->write("m.tmx", m_folder->read("m.tmx").replace("\n0,0,0,", "\n4,0,0,"));
        QCOMPARE(run({"convert", "m.tmx", "m.txt"}).status, 0);
        QCOMPARE(m_folder->read("m.txt"), QByteArray(padded).replace("   ", "*  "));
    }

    void paintingSinceTheExportIsNotLostToTiled()
    {
        m_folder->write("m.txt", levelBytes({"S* ", "==="}));
        QCOMPARE(run({"convert", "m.txt", "m.tmx"}).status, 0);
        m_folder->write("m.txt", levelBytes({"S**", "==="}));
        QCOMPARE(run({"convert", "m.tmx", "m.txt"}).status, 2);
        QCOMPARE(m_folder->read("m.txt"), levelBytes({"S**", "==="}));
        QCOMPARE(run({"convert", "--force", "m.tmx", "m.txt"}).status, 0);
        QVERIFY(!m_folder->read("m.txt").contains("**"));
    }

    void fixRecodesWindows1252OnlyWhenAsked()
    {
        const QByteArray utf8 = levelBytes({"S£", "=="});
        const QByteArray windows = QString::fromUtf8(utf8).toLatin1();
        m_folder->write("m.txt", QByteArray(windows).replace("width: 2", "width: 1"));
        run({"fix", "m.txt"});
        QCOMPARE(m_folder->read("m.txt"), windows);
        run({"fix", "--only", "encoding", "m.txt"});
        QCOMPARE(m_folder->read("m.txt"), utf8);
    }

    void solveNamesTheFilesErrorsAndAMissingSuggestion()
    {
        m_folder->write("m.txt", levelBytes({"S*", "=="}).replace("height: 2", "height: 1"));
        const Done solved = run({"solve", "m.txt"});
        QVERIFY(solved.status == 0 && solved.out.contains("[row-count]"));
        QVERIFY(run({"solve", "m.txt", "maps/good.txt"}).out.contains("row-count"));
        QCOMPARE(run({"solve", "--format", "json", "m.txt"}).json()["errors"][0]["code"].toString(), "row-count");

        m_folder->write("far.txt", levelBytes({"S" + QString(40, ' ') + "E", "=" + QString(40, ' ') + "="}));
        QVERIFY(run({"solve", "--suggest", "--budget", "1", "far.txt"}).out.contains("No change of up to three tiles"));
    }

    void initReplacesAProjectFileOnlyWhenForced()
    {
        m_folder->write("game.py", "import arcade\nPLAYER_JUMP_SPEED = 23\n");
        const Done printed = run({"init", "--print"});
        QVERIFY(printed.out.contains("jump: 23"));
        QVERIFY(!QFile::exists(m_folder->filePath("tilewright.yaml")));

        m_folder->write("tilewright.yaml", "# mine\n");
        QCOMPARE(run({"init"}).status, 2);
        QCOMPARE(m_folder->read("tilewright.yaml"), "# mine\n");
        QCOMPARE(run({"init", "--force"}).status, 0);
        QCOMPARE(m_folder->read("tilewright.yaml"), printed.out.toUtf8());
        QCOMPARE(run({"init", "nowhere"}).status, 2);
    }
};

TILEWRIGHT_SUITE(CliTest);

} // namespace tw::test

#include "cli_test.moc"
