#include "core/catalog.h"
#include "core/games/maze/conversion.h"
#include "core/games/maze/monster/monster_files.h"
#include "core/games/maze/monster/monster_maze.h"
#include "core/games/maze/monster/options.h"
#include "tests/support/suite.h"

namespace tw::test {

class MonsterMazeTest : public QObject
{
    Q_OBJECT

    static Map read(const QByteArray &bytes) { return mapOf(typeWithKey("monster-maze"), textOf(bytes)); }
    static QByteArray easy(const char *dot, const char *sizes)
    {
        return QByteArray("Facile\r\n06667890\r\n") + sizes + "*****\r\n*X" + dot + " *\r\n*****\r\n";
    }

    static QStringList sideCodes(const QString &path)
    {
        QStringList names;
        for (const Diagnostic &diagnostic : maze::MonsterFiles().check(path, textOf(contentOf(path)), {}))
            names.append(diagnostic.code.toString());
        return names;
    }

private slots:
    void everyEncodingIsReadAndWrittenBackAsItWas()
    {
        for (const char *dot : {"\xb7", "\xfa", "·"}) {
            for (const char *sizes : {"5\r\n3\r\n", ""}) {
                const Map map = read(easy(dot, sizes));
                QCOMPARE(codesOf(map), QStringList());
                QCOMPARE(accessCodeOf(map), "06667890");
                QCOMPARE(edited(map, {{{{3, 1}, 1, U'·'}}}).level.text.bytes(),
                         easy(dot, sizes).replace(" *", QByteArray(dot) + '*'));
            }
        }
    }

    void newFilesAreWindows1252WithCrlf()
    {
        QCOMPARE(monsterMap({"X·"}).level.text.bytes(), "Level\r\n00000001\r\n2\r\n1\r\nX\xb7\r\n");
    }

    void theOriginalsLimitsAreWarnedOf()
    {
        QCOMPARE(codesOf(read(easy("·", "").replace("Facile", "Difficile"))), QStringList{"exceeds-original"});
        QCOMPARE(codesOf(read(easy("·", "").replace("06667890", "1234"))), QStringList{"bad-code"});
        QCOMPARE(codesOf(monsterMap({"X" + QString(19, u'·')})), QStringList());
        QCOMPARE(codesOf(monsterMap({"X" + QString(20, u'·')})), QStringList{"exceeds-original"});
    }

    void aDotIsOnePointAndNothingWraps()
    {
        QCOMPARE(traceOf(monsterMap({"X·x·"}), "30 right").tally.score, 2);
        QCOMPARE(traceOf(monsterMap({"X*·"}), "30 left").positions.last().player, QPointF());
    }

    void fiveSpareLivesMakeSixDeaths()
    {
        const Map map = monsterMap({"XO*·"});
        QCOMPARE(traceOf(map, "2000").happenings().count("lose"), 6);
        QCOMPARE(traceOf(map, "2000", {{.options = {{"vie", 0}}}}).happenings(), (QStringList{"lose", "game-over"}));
    }

    void farMonstersChaseVerticallyFirstAndNearOnesWander()
    {
        const QString floor(20, ' ');
        const Map far = monsterMap({"X" + floor, floor, floor + "O"});
        for (const Seed seed : {1U, 2U, 3U}) {
            const Trace trace = traceOf(far, Replay{seed, {{80, {}}}});
            QCOMPARE(trace.positions[16].monsters.first(), QPointF(20, 0));
            QCOMPARE(trace.positions[80].monsters.first(), QPointF(12, 0));
        }
        QSet<QString> endings;
        for (Seed seed = 0; seed < 10; ++seed)
            endings.insert(QDebug::toString(traceOf(far, Replay{seed, {{130, {}}}}).positions.last().monsters));
        QVERIFY(endings.size() > 2);
    }

    void noMonsterOfTheCampaignShuttlesForSeconds()
    {
        constexpr int window = 3 * ticksPerSecond;
        for (int number = 4; number <= 8; ++number) {
            const Trace trace =
                traceOf(shipped(QString("monster/nivo0%1.map").arg(number)), "3000", {{.options = {{"vie", 99}}}});
            for (int monster = 0; monster < trace.positions.first().monsters.size(); ++monster) {
                for (int first = 0; first + window < trace.positions.size(); first += ticksPerSecond) {
                    QSet<Cell> cells;
                    for (const Positions &now : trace.positions.sliced(first, window))
                        cells.insert(Cell::fromPoint(now.monsters[monster].toPoint()));
                    QVERIFY(cells.size() > 3);
                }
            }
        }
    }

    void blankLinesAmongTheFieldsArePassedOver()
    {
        const QByteArray clean = easy("·", "5\r\n3\r\n");
        for (const char *field : {"Facile", "0666", "5\r"}) {
            const Map map = read(QByteArray(clean).insert(clean.indexOf(field), "\r\n"));
            QVERIFY(map.grid() == read(clean).grid());
            QCOMPARE(codesOf(map), QStringList{"bad-header"});
            QCOMPARE(fixed(map, [](const Diagnostic &) { return true; }).level.text.bytes(), clean);
        }
    }

    void theHudHasScoreLivesTimeAndName()
    {
        Run run = *Run::begin(monsterMap({"X·*·"}));
        for (int tick = 0; tick < 61 * ticksPerSecond; ++tick)
            run.step({Button::Right});
        QStringList values;
        for (const HudItem &item : run.session().hudItems())
            values.append(item.value);
        QCOMPARE(values, (QStringList{"00000001", "5", "01:01", "Level"}));
    }

    void wallStylesGoByLevelNumber()
    {
        for (int number = 1; number <= 8; ++number) {
            const Map map = shipped(QString("monster/nivo0%1.map").arg(number));
            QCOMPARE(map.tiles().rows.first().look.sprite, QString("wall-%1").arg((number - 1) % 4 + 1));
        }
    }

    void aCampaignIsCheckedAsAWhole()
    {
        const Folder folder;
        folder.write("A.MAP", easy("·", ""));
        folder.write("longername.map", easy("·", ""));
        QCOMPARE(sideCodes(folder.write("NIVO.MAP", "a.map\r\ngone.map\r\nlongername.map\r\n")),
                 (QStringList{"missing-level", "exceeds-original", "duplicate-code"}));
        QCOMPARE(sideCodes(folder.write("NIVO.MAP", QByteArray("a.map\n").repeated(50))).count("exceeds-original"), 0);
        QCOMPARE(sideCodes(folder.write("NIVO.MAP", QByteArray("a.map\n").repeated(51))).count("exceeds-original"), 1);
        QCOMPARE(maze::MonsterFiles().withLevels(textOf("a.map\nb.map"), {"b.map", "a.map"})->bytes(),
                 "b.map\na.map\n.\n");
    }

    void optionsAndScoresAreReadAndKept()
    {
        const maze::MonsterFiles files;
        const Folder folder;
        QCOMPARE(maze::options::valueOf({}, "pacman"), 14);
        QCOMPARE(maze::options::valueOf({}, "background"), 4);
        for (const char *bad : {"background = 15", "pacman = 4", "pacman = 16", "son = 2", "nonsense"})
            QCOMPARE(sideCodes(folder.write("options.map", bad)), QStringList{"bad-option"});
        const Text options = textOf("mine = 1\nvie=2\nnom = A\n");
        Preferences preferences = files.preferences(options);
        preferences.playerName = "Zoé";
        QCOMPARE(files.withPreferences(options, preferences).bytes(),
                 "mine = 1\nvie=2\nnom = Zo\xe9\nbackground = 4\npacman = 14\nson = 1\n");
        QCOMPARE(files.scores(textOf("a 1\nb c 9\nd 3\ne 4\nf 5\ng 6\n")).first(), (Score{"b c", 9}));
        QCOMPARE(sideCodes(folder.write("score.map", "no points")), QStringList{"bad-score"});
    }

    void convertingNamesWhatIsLost()
    {
        const Converted converted = maze::convertMaze(ghostMap({"%%%%", "Po2.", "%%%%"}), typeWithKey("monster-maze"));
        QCOMPARE(rowsOf(converted.map), (QStringList{"****", "X·O·", "****"}));
        QString notes;
        for (const Message &note : converted.notes)
            notes += note.toString();
        QVERIFY(notes.contains("Power dot") && notes.contains("Pink ghost") && notes.contains("no tunnels"));
    }

    void theEditorShowsTheFloorThatIsPlayedOn()
    {
        const Folder folder;
        folder.write("a.map", contentOf(sourcePath("maps/monster/nivo01.map")));
        const Map map = folder.open("a.map");
        const std::unique_ptr<Session> session = map.game->simulation.start(map, {});
        QCOMPARE(map.tiles().lightBackground, session->scene({}).background);
        QVERIFY(session->hudItems().last().label.isEmpty());

        const SideFiles &files = *map.game->sideFiles;
        folder.write("options.map",
                     files.withPreferences({}, {.options = {{map.game->simulation.options[1].key, 1}}}).bytes());
        QCOMPARE(folder.open("a.map").tiles().darkBackground, 0x0000aaU);
    }
};

TILEWRIGHT_SUITE(MonsterMazeTest);

} // namespace tw::test

#include "monster_test.moc"
