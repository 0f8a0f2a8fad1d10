#include "core/games/platformer/sim/behaviours.h"
#include "core/games/platformer/sim/physics.h"
#include "tests/support/stand_in_game.h"

#include <QProcess>

namespace tw::test {

using namespace std::chrono_literals;

/// The Python file, in tests/data/arcade-game and the real Arcade.
class ArcadeProbeTest : public QObject
{
    Q_OBJECT

    probe::GameCommand command() const { return {m_game->path(), {m_python}, {"main.py"}}; }

    /// Has the game run these lines whenever it loads a level.
    void onLoad(const QByteArray &code) const
    {
        const QByteArray method = "    def load(self, path):\n";
        m_game->write("main.py", m_game->read("main.py").replace(method, method + "        " + code + '\n'));
    }

    const QString m_python = qEnvironmentVariable("TILEWRIGHT_TEST_PYTHON", "python3");
    std::unique_ptr<Folder> m_game;

private slots:
    void initTestCase()
    {
        const bool hasArcade =
            QProcess::execute(m_python, {"-c", "import importlib.util as u; exit(not u.find_spec('arcade'))"}) == 0;
        // A Python that was named for this must not pass by skipping.
        QVERIFY(hasArcade || !qEnvironmentVariableIsSet("TILEWRIGHT_TEST_PYTHON"));
        if (!hasArcade)
            QSKIP("Python cannot import Arcade. Name one that can in TILEWRIGHT_TEST_PYTHON.");
    }

    void init()
    {
        m_game = std::make_unique<Folder>();
        for (const QString name : {"main.py", "maps/first.txt", "maps/second.txt"})
            m_game->write(name, contentOf(sourcePath("tests/data/arcade-game/" + name)));
    }

    void theGameIsMeasuredAndItsLevelsAreWon()
    {
        const probe::Measurement measurement = measured(command());
        QCOMPARE(measurement.failure.value_or(Message()).toString(), QString());
        const Settings settings = settingsOf(measurement);
        const auto physics = platformer::Physics::of(settings);
        QCOMPARE(QList({physics.run, physics.jump, physics.gravity}), QList({px(6), px(17), px(9) / 10}));
        QCOMPARE(physics.engine, platformer::Physics::Engine::Arcade);
        QCOMPARE(settings.controls.right + settings.controls.jump, "DSPACE");
        QVERIFY(!platformer::Rules::of(settings).hasWeapons);
        QCOMPARE(settings.tiles.behaviourOf(U'T'), &platformer::behaviours::spring());
        QVERIFY(settings.tiles.find(U'T')->look.picture.path.endsWith("mushroomRed.png"));
        QVERIFY(settings.tiles.is(U'v', Behaviour::Role::Unknown));

        m_game->write("tilewright.yaml", measurement.change.after.bytes());
        const auto before = snapshotOf(m_game->path());
        for (const char *name : {"maps/first.txt", "maps/second.txt"})
            QVERIFY(tried(command(), m_game->open(name))->isWonAsWritten());
        QCOMPARE(snapshotOf(m_game->path()), before);
    }

    void aPlayerWhoIsMovedTwiceIsFoundOut()
    {
        const QByteArray update = "self.engine.update()";
        m_game->write("main.py", m_game->read("main.py").replace(update, update + "; self.player.update()"));
        const auto physics = platformer::Physics::of(settingsOf(measured(command())));
        QCOMPARE(physics.engine, platformer::Physics::Engine::ArcadeTwice);
        QCOMPARE(physics.run, px(12));
    }

    void aRefusalNamesTheLineOfTheGamesCode()
    {
        m_game->write("maps/bat.txt", levelBytes({"S v E", "====="}));
        const QByteArray code = m_game->read("main.py");
        const qsizetype line = code.first(code.indexOf("raise")).count('\n') + 1;
        QCOMPARE(tried(command(), m_game->open("maps/bat.txt"))->cause.toString(),
                 QString("ValueError: no such tile: v (main.py, line %1)").arg(line));
    }

    void whatTheGamePrintsIsNoAnswer()
    {
        m_game->write("tilewright.yaml",
                      "controls: {right: d, jump: Space}\nphysics: {run: 6, jump: 17, gravity: 0.9}");
        onLoad(R"(print('{"ended": true}\n' * 100000); __import__('os').system('echo {}'))");
        QCOMPARE(tried(command(), m_game->open("maps/second.txt"))->result, Trial::Result::Won);
    }

    void aHangIsStopped()
    {
        onLoad("while True: pass");
        QVERIFY(tried(command(), m_game->open("maps/second.txt"), {.tick = 1s}).failure().toString().contains("hangs"));
    }
};

TILEWRIGHT_SUITE(ArcadeProbeTest);

} // namespace tw::test

#include "arcade_probe_test.moc"
