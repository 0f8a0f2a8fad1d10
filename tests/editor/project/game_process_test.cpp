#include "editor/project/game_process.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QTest>

namespace tw::test {

class GameProcessTest : public QObject
{
    Q_OBJECT

    static QString textIn(const QSignalSpy &spy)
    {
        QString text;
        for (const QVariantList &arguments : spy)
            text += arguments.first().toString();
        return text;
    }

private slots:
    void init()
    {
#ifndef Q_OS_UNIX
        QSKIP("These games are shell scripts.");
#endif
    }

    void theGamePrintsToATerminal()
    {
        GameProcess game;
        const QSignalSpy printed(&game, &GameProcess::printed);
        QSignalSpy ended(&game, &GameProcess::ended);
        game.start({"sh", "-c", "test -t 1 && echo terminal; exit 3"}, QDir::tempPath());
        QVERIFY(ended.wait());
        QCOMPARE(textIn(printed).trimmed(), "terminal");
        QVERIFY(textIn(ended).contains("status 3"));
    }

    void stopEndsAGameThatOutlivesItsScript_data()
    {
        QTest::addColumn<QByteArray>("script");
        QTest::newRow("waited for") << QByteArray("sh game.sh; echo done");
        QTest::newRow("left behind") << QByteArray("sh game.sh &");
    }

    void stopEndsAGameThatOutlivesItsScript()
    {
        QFETCH(QByteArray, script);
        const Folder folder;
        folder.write("run.sh", script);
        folder.write("game.sh", "trap '' TERM; echo ready; while :; do echo >>beats; sleep 0.02; done");
        GameProcess game;
        const QSignalSpy printed(&game, &GameProcess::printed);
        QSignalSpy ended(&game, &GameProcess::ended);
        game.start({"sh", "run.sh"}, folder.path());
        QTRY_VERIFY(textIn(printed).contains("ready"));
        QVERIFY(ended.isEmpty());
        game.stop();
        QVERIFY(ended.wait(20'000));
        const QByteArray beats = folder.read("beats");
        QTest::qWait(150);
        QCOMPARE(folder.read("beats"), beats);
    }

    void aProgramInTheUsersOwnFolderIsFound()
    {
        const QString program = QDir::home().filePath(".local/bin/tilewright-test-launcher");
        QVERIFY(QDir().mkpath(QFileInfo(program).path()) && !writeAtomically(program, "#!/bin/sh\necho found\n"));
        QFile::setPermissions(program, QFile::ReadOwner | QFile::ExeOwner);
        GameProcess game;
        const QSignalSpy printed(&game, &GameProcess::printed);
        game.start({"tilewright-test-launcher"}, QDir::tempPath());
        QTRY_COMPARE(textIn(printed).trimmed(), "found");
    }
};

TILEWRIGHT_SUITE(GameProcessTest);

} // namespace tw::test

#include "game_process_test.moc"
