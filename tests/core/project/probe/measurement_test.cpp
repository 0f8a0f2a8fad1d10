#include "core/games/platformer/sim/behaviours.h"
#include "core/games/platformer/sim/physics.h"
#include "tests/support/stand_in_game.h"

#include <QRandomGenerator>

namespace tw::test {

class MeasurementTest : public QObject
{
    Q_OBJECT

    static QByteArray randomGame(quint32 seed)
    {
        QRandomGenerator random(seed);
        const auto between = [&](int least, int most) { return random.bounded(least, most + 1); };
        const auto oneOf = [&](const QStringList &words) { return words[between(0, sizeOf(words) - 1)]; };
        const int jumps = between(1, 3);
        QString text;
        QTextStream(&text) << "physics: {run: " << between(12, 32) / 4.0 << ", jump: " << between(28, 44) / 2.0
                           << ", gravity: " << between(8, 14) / 10.0 << ", jumps: " << jumps
                           << ", coyote: " << (jumps == 1 ? 3 * between(0, 3) : 0) << ", sword: " << between(50, 110)
                           << ", arrow: " << between(12, 30) << ", arrow-gravity: " << between(2, 9) / 10.0
                           << ", platform: " << between(1, 3)
                           << ", engine: " << oneOf({"tilewright", "arcade", "arcade-twice"})
                           << ", hand: " << 12 * between(0, 1) << ", sword-height: " << between(-12, 4)
                           << "}\nrules: {exit-needs: " << oneOf({"nothing", "all-coins"}) << "}\ncontrols: {"
                           << oneOf({"", "left: A, right: D, "}) << oneOf({"jump: UP", "up: W, jump: SPACE"})
                           << "}\ntiles: {o: {speed: " << between(2, 6) / 2.0 << ", first: " << oneOf({"left", "right"})
                           << ", health: " << between(1, 3) << "}}\n";
        return text.toUtf8();
    }

    static QString figuresOf(const Settings &settings)
    {
        QStringList figures;
        for (const ParameterGroup &group : platformer::parameterGroups()) {
            for (const Parameter *parameter : group.key.isEmpty() ? QList<const Parameter *>() : group.parameters)
                figures.append(parameter->key + '=' + QString::number(settings.values[*parameter]));
        }
        const TileType &slime = *settings.tiles.find(U'o');
        for (const Parameter *parameter : slime.behaviour->parameters) {
            const int usual = parameter->inherits ? settings.values[*parameter->inherits] : parameter->byDefault;
            figures.append("o." + parameter->key + '=' + QString::number(slime.values.numberOr(*parameter, usual)));
        }
        figures << settings.controls.left << settings.controls.right << settings.controls.jump;
        return figures.join(' ');
    }

private slots:
    void itRecoversRandomSettings_data()
    {
        QTest::addColumn<quint32>("seed");
        for (quint32 seed = 0; seed < 12; ++seed)
            QTest::addRow("%u", seed) << seed;
    }

    void itRecoversRandomSettings()
    {
        QFETCH(quint32, seed);
        const QByteArray truth = randomGame(seed);
        const StandInGame game(truth, {{"title", seed % 2 == 0}});
        const probe::Measurement measurement = measured(game.command());
        QCOMPARE(measurement.failure.value_or(Message()).toString(), QString());
        QVERIFY(settingsOf(measurement).mistakes.isEmpty());
        QCOMPARE(figuresOf(settingsOf(measurement)).split(' '),
                 figuresOf(inProject(level({"S"}), truth).settings).split(' '));
    }

    void itFindsWhatEachTileDoes_data()
    {
        QTest::addColumn<QByteArray>("definition");
        QTest::addColumn<QString>("found");
        for (const char *behaviour :
             {"wall", "hazard", "spring", "ladder", "one-way", "crumbling", "portal", "walker", "flyer", "chaser"})
            QTest::newRow(behaviour) << "{is: " + QByteArray(behaviour) + '}' << behaviour;
        QTest::newRow("a pickup named as treasure") << QByteArray("{is: coin, name: Gem}") << "coin";
        QTest::newRow("no effect is no decoration") << QByteArray("{is: decoration}") << "unknown";
    }

    void itFindsWhatEachTileDoes()
    {
        QFETCH(QByteArray, definition);
        QFETCH(QString, found);
        const StandInGame game("tiles: {T: " + definition + '}');
        game.write("maps/three.txt", levelBytes({"S T T E", "======="}));
        QCOMPARE(settingsOf(measured(game.command())).tiles.behaviourOf(U'T')->id, found);
    }

    void itFindsAShapeAndWhichKeyOpensWhichLock()
    {
        const QByteArray truth =
            "tiles: {k: {is: key}, L: {is: lock}, T: {is: hazard, shape: [[8, 0], [56, 0], [32, 40]]}}";
        const StandInGame game(truth);
        game.write("maps/three.txt", levelBytes({"S k T L E", "========="}));
        const TileTable tiles = settingsOf(measured(game.command())).tiles;
        QCOMPARE(tiles.behaviourOf(U'k'), &platformer::behaviours::key());
        QCOMPARE(tiles.behaviourOf(U'L'), &platformer::behaviours::lock());
        QVERIFY(tiles.find(U'T')->shape == inProject(level({"S"}), truth).tiles().find(U'T')->shape);
    }

    void itKeepsWhatTheUserWroteAndLeavesTheFolderAlone()
    {
        const StandInGame game("physics: {run: 7}");
        game.write("tilewright.yaml", "# Mine\nphysics:\n  run: 4  # too slow?\nignore: [no-exit]\n");
        const auto before = snapshotOf(game.path());
        const probe::Measurement measurement = measured(game.command());
        QVERIFY(measurement.change.after.bytes().startsWith("# Mine\nphysics:\n  run: 7  # too slow?\n"));
        QVERIFY(measurement.change.after.bytes().contains("\nignore: [no-exit]\n"));
        QCOMPARE(snapshotOf(game.path()), before);

        game.write("tilewright.yaml", measurement.change.after.bytes());
        QVERIFY(!measured(game.command()).change.rewrites());
    }

    void theLevelsThatANewProjectFileExcludesAreNamed()
    {
        const StandInGame game;
        game.write("maps/tests/broken.txt", levelBytes({"S S", "==="}));
        const probe::Measurement measurement = measured(game.command());
        QCOMPARE(settingsOf(measurement).excluded.size(), 1);
        QCOMPARE(measurement.settings.last().after.toString(), settingsOf(measurement).excluded.first());
    }

    void whatCameBeforeACrashIsOffered()
    {
        const StandInGame game("physics: {run: 7}\ntiles: {o: {speed: 3}}", {{"fault", "crash"}, {"at", "o"}});
        const probe::Measurement measurement = measured(game.command());
        QVERIFY(measurement.failure.value().toString().contains("Segmentation fault"));
        QVERIFY(measurement.change.after.bytes().contains("run: 7"));
        QVERIFY(!measurement.change.after.bytes().contains("speed: 3"));
        QVERIFY(measurement.missed.last().toString().contains("The tile “o”"));
    }

    void aProjectFileThatIsNotUnderstoodIsNotWritten()
    {
        const StandInGame game;
        game.write("tilewright.yaml", "physics: [run\n");
        const probe::Measurement measurement = measured(game.command());
        QVERIFY(!measurement.hasFindings());
        QVERIFY(measurement.failure.value().toString().contains("not valid YAML"));
    }
};

TILEWRIGHT_SUITE(MeasurementTest);

} // namespace tw::test

#include "measurement_test.moc"
