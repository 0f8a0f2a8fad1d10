#include "core/catalog.h"
#include "core/game/play/timeline.h"
#include "core/text/patch.h"
#include "tests/support/arbitrary.h"
#include "tests/support/suite.h"

namespace tw::test {

/// What every game in the catalog must do.
class GameContractTest : public QObject
{
    Q_OBJECT

    static const Game &game() { return *type().game; }
    static MapType type()
    {
        QFETCH_GLOBAL(QString, id);
        return typeWithKey(id);
    }

    static Map read(const QByteArray &bytes) { return mapOf(type(), textOf(bytes), {}, projectFor(type())); }
    static Map starter(QSize size) { return newMap(type(), size, projectFor(type())); }

    static Map anyReadable()
    {
        const Map map = read(anyDamaged(type()));
        RC_PRE(!map.level.refusal);
        return map;
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("id");
        for (const MapType each : allTypes())
            QTest::newRow(qPrintable(keyOf(each))) << keyOf(each);
    }

    void aNewLevelIsValidAndRecognised()
    {
        const Map map = starter(game().usualSize);
        QCOMPARE(codesOf(map), QStringList());
        QCOMPARE(map.grid().size(), game().usualSize);
        if (standardTypes().contains(type()))
            QCOMPARE(recogniseMap(map.level.text, "a." + type().format->suffix(), {FileSystem::inMemory()}).game,
                     &game());
        for (const QSize size : {QSize(1, 1), QSize(2, 1), QSize(1, 3)})
            QVERIFY(!obstacleToPlay(starter(size)));
    }

    void everyTileHasArt()
    {
        for (const TileType &info : game().schema.tiles.rows)
            QVERIFY2(QFile::exists(":/icons/sprites/" + info.look.sprite + ".svg"), qPrintable(info.look.sprite));
    }

    void readingKeepsEveryByteAndNamesKnownCodes()
    {
        QVERIFY(rc::check([] {
            const QByteArray bytes = anyDamaged(type());
            const Map map = read(bytes);
            RC_ASSERT(map.level.text.bytes() == bytes);
            RC_ASSERT(std::ranges::all_of(codesOf(map), isKnownCode));
        }));
    }

    void anEditedLevelIsTheLevelReadAfresh()
    {
        QVERIFY(rc::check([] {
            Map map = anyReadable();
            for (int count = 0; count < 4; ++count) {
                const Result<Edited> result = applyEdit(map, anyEdit(map));
                map = result ? map.withText(result->text) : map;
                RC_ASSERT(read(map.level.text.bytes()).grid() == map.grid());
            }
        }));
    }

    void anEditDoesWhatItSays()
    {
        QVERIFY(rc::check([] {
            const Map map = anyReadable();
            const Edit edit = anyEdit(map);
            RC_PRE((!edit.reshape || !edit.reshape->size.isEmpty()));
            const Result<Text> text = type().format->write(map.level, edit);
            RC_PRE(bool(text));
            Grid wanted = edit.appliedTo(map.grid());
            if (type().format->alphabet() == Alphabet::Numbers)
                fillGaps(wanted, numberTile(0));
            RC_PRE((type().format->name() != u"cub"
                    || !(wanted.row(0).isEmpty() || wanted.row(wanted.height() - 1).isEmpty())));
            const Map after = map.withText(*text);
            RC_LOG() << map.level.text.bytes().toStdString() << "\nbecame\n" << text->bytes().toStdString();
            RC_ASSERT(rowsOf(after) == rowsOf({.level = {.grid = wanted}}));
            RC_ASSERT((!edit.reshape || after.grid().size() == wanted.size()));
        }));
    }

    void paintingOneCellChangesOneLine()
    {
        const Map map = starter(game().usualSize);
        const Text after = edited(map, {{{{3, 2}, 1, map.tiles().rows.first().tile}}}).level.text;
        const int line = map.level.rowOrigins[2].line;
        for (int index = 0; index < after.lineCount(); ++index)
            QCOMPARE(after.rawLines()[index] == map.level.text.rawLines()[index], index != line);
    }

    void fixIsIdempotentAndMovesNoTile()
    {
        QVERIFY(rc::check([] {
            const auto all = [](const Diagnostic &) { return true; };
            const Map map = anyReadable();
            const Map once = fixed(map, all);
            RC_LOG() << map.level.text.bytes().toStdString() << "\nbecame\n" << once.level.text.bytes().toStdString();
            RC_ASSERT(rowsOf(once) == rowsOf(map));
            RC_ASSERT(fixed(read(once.level.text.bytes()), all).level.text.bytes() == once.level.text.bytes());
        }));
    }

    void rewindingAndReplayingGiveTheSameGame()
    {
        QVERIFY(rc::check([] {
            const Map map = anyReadable();
            const auto run = Run::begin(map, {{Seed(anyOf(0, 99))}});
            RC_PRE(bool(run));
            Timeline timeline(*run);
            for (int leg = 0; leg < 2; ++leg) {
                for (const Input input : anyPlay(150).inputs())
                    timeline.step(input);
                timeline.rewind(anyOf(0, 100));
            }
            const Replay replay = *Replay::parse(textOf(timeline.replay().toBytes()));
            const Trace trace = traceOf(map, replay);
            const Positions now = timeline.run().session().positions();
            RC_ASSERT(trace.positions.last().player == now.player);
            RC_ASSERT(trace.positions.last().monsters == now.monsters);
            RC_ASSERT(trace.tally.score == timeline.run().session().tally().score);
        }));
    }

    void everySceneNamesOnlyArtThatExists()
    {
        QVERIFY(rc::check([] {
            const Map map = anyReadable();
            auto run = Run::begin(map);
            RC_PRE(bool(run));
            for (const Input input : anyPlay(60).inputs())
                run->step(input);
            const Scene scene = run->session().scene(map.grid().bounds().adjusted(-3, -3, 3, 3));
            RC_ASSERT(scene.hitboxes.size() > run->session().positions().monsters.size());
            for (const Actor &actor : scene.actors)
                RC_ASSERT((!actor.sprite || QFile::exists(QString(":/icons/sprites/%1.svg").arg(actor.sprite))));
        }));
    }

    void playStartsAtAnyCellAndResumesAfterAnEdit()
    {
        const Map map = starter({12, 9});
        const Run first = *Run::begin(map, {{.cell = Cell{9, 7}}});
        QCOMPARE(Cell::fromPoint((first.session().player() - QPointF(0.5, 0.5)).toPoint()), (Cell{9, 7}));
        const Map changed = edited(map, {{{{3, 3}, 1, map.tiles().rows.first().tile}}});
        QCOMPARE(Run::begin(changed, {{.resumed = &first.session()}})->session().player(), first.session().player());

        for (const CellRect frame : {CellRect(-3, -2, 15, 11), CellRect(0, 0, 15, 11), CellRect(-1, -4, 15, 14)}) {
            const Map grown = edited(map, {.reshape = Reshape::to(frame)});
            QCOMPARE(Run::begin(grown, {{.resumed = &first.session()}})->session().player(),
                     first.session().player() - frame.topLeft());
        }
    }
};

TILEWRIGHT_SUITE(GameContractTest);

} // namespace tw::test

#include "game_contract_test.moc"
