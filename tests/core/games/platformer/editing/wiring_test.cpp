#include "core/level/clip.h"
#include "tests/support/arbitrary.h"
#include "tests/support/suite.h"

namespace tw::test {

class WiringTest : public QObject
{
    Q_OBJECT

    static Map wired()
    {
        return level({"     ", "S^ |E", "====="},
                     "switches: # the door\n  - x: 1 # lever\n    y: 1\n    switch_on:\n      - {action: open_gate, x: "
                     "3, y: 1}\n");
    }

    static QList<Link> linksOf(const Map &map) { return map.game->guides->overlay(map).links; }
    static QString headerOf(const Map &map)
    {
        return map.level.text.lines(2, map.level.rowOrigins.first().line - 3).join('\n');
    }

private slots:
    void wrongCoordinatesAreExplained()
    {
        const auto complaint = [](const char *gate) {
            return messagesOf(level({"    ", "    ", "S  |", "===="}, QByteArray("gates: [") + gate + "]\n"));
        };
        QCOMPARE(complaint("{x: 3, y: 2}"),
                 "There is no gate “|” at (3, 2): that cell is empty. y counts up from the bottom row, not down from "
                 "the top: write x: 3, y: 1.");
        QCOMPARE(complaint("{x: 2, y: 0}"),
                 "There is no gate “|” at (2, 0): there is “=” (Grass). The nearest one is at x: 3, y: 1.");
        QCOMPARE(complaint("{x: f, y: 1}"), "This entry needs an x and a y, both whole numbers.");
    }

    void eachCodeHasItsCause()
    {
        QCOMPARE(codesOf(level({"S^", "=="})), QStringList{"unwired-switch"});
        QCOMPARE(codesOf(level({"S^", "=="}, "switches: 3\n")), QStringList{"bad-switch"});
        QCOMPARE(codesOf(level({"S^", "=="}, "switches: [{x: 1, y: 1, switch_on: [{action: fly}]}]\n")),
                 QStringList{"unknown-action"});
        QCOMPARE(codesOf(level({"S →", "="})), QStringList{"idle-arrows"});
        QCOMPARE(codesOf(level({"S↑", "==→"})), QStringList{"conflicting-arrows"});
        QCOMPARE(codesOf(level({"So", "==→"})), QStringList{"slime-on-platform"});
        QCOMPARE(codesOf(level({"S", "="}, "next-map: b.txt\n")), QStringList{"no-exit"});
    }

    void aMoveKeepsCommentsAndStyle()
    {
        const Map map = wired();
        const Map moved = edited(map, Clip(map.grid(), {{{1, 1}, 3}}).moved({1, 1}, {2, 0}));
        QCOMPARE(headerOf(moved),
                 "switches: # the door\n  - x: 2 # lever\n    y: 2\n    switch_on:\n      - {action: open_gate, x: 4, "
                 "y: 2}");
    }

    void erasingRemovesEntries()
    {
        QCOMPARE(headerOf(edited(wired(), {{{{1, 1}}}})), "");
        QCOMPARE(headerOf(edited(wired(), {{{{3, 1}}}})), "switches: # the door\n  - x: 1 # lever\n    y: 1");
    }

    void aFlippedPasteCarriesItsWiring()
    {
        const Map map = wired();
        Clip clip(map.grid(), {{{1, 1}, 3}});
        clip.setAttachment(
            map.headerFeatures().upkeep->attachment(map, [](Cell cell) { return cell.row == 1; }, {1, 1}));
        const Map pasted =
            edited(map, clip.flipped(Qt::Horizontal, [](Tile tile, Qt::Orientation) { return tile; }).pasted({0, 0}));
        QCOMPARE(linksOf(pasted), (QList<Link>{{{1, 1}, {3, 1}}, {{2, 0}, {0, 0}}}));
        QCOMPARE(headerOf(pasted).count("open_gate"), 2);
    }

    void aGateThatIsCutAndPastedKeepsItsWires()
    {
        const Map map = wired();
        Clip clip(map.grid(), {{{3, 1}}});
        clip.setAttachment(
            map.headerFeatures().upkeep->attachment(map, [](Cell cell) { return cell == Cell{3, 1}; }, {3, 1}));
        const Map cut = edited(map, {{{{3, 1}}}});
        QCOMPARE(linksOf(cut), QList<Link>());
        QCOMPARE(linksOf(edited(cut, clip.pasted({2, 0}))), (QList<Link>{{{1, 1}, {2, 0}}}));
        QCOMPARE(linksOf(edited(map, clip.pasted({3, 1}))), linksOf(map));
    }

    void anOpenedGateStaysOpenWhenColumnsAreInsertedBehindThePlayer()
    {
        Run run = *Run::begin(wired());
        for (Tick tick = 0; tick < 27; ++tick)
            run.step({tick < 3 ? Button::Right | Button::Attack : Buttons(Button::Right)});
        QCOMPARE(int(run.session().player().x()), 2);
        const Map wider = edited(wired(), {.reshape = Reshape{{9, 3}, {1, 4}}});
        Run resumed = *Run::begin(wider, {{.resumed = &run.session()}});
        QCOMPARE(resumed.session().player(), run.session().player() + QPointF(4, 0));
        for (Tick tick = 0; tick < 60; ++tick)
            resumed.step({Button::Right});
        QCOMPARE(resumed.session().outcome(), Outcome::Won);
    }

    void wiringSurvivesAnyMovesAndResizes()
    {
        QVERIFY(rc::check([] {
            Map map = edited(shipped("campaign/6-finale.txt"), {.reshape = Reshape::to({-1, -1, 60, 20})});
            for (int count = 0; count < 6; ++count) {
                Edit edit = anyEdit(map);
                if (const QList<Link> links = linksOf(map); !links.isEmpty() && anyOf(0, 1) == 0)
                    edit = Clip(map.grid(), {{links.first().to}}).moved(links.first().to, {anyOf(0, 40), anyOf(0, 9)});
                const Grid after = edit.appliedTo(map.grid());
                QList<Link> wanted;
                for (const Link link : linksOf(map)) {
                    const std::optional<Cell> from = edit.destinationOf(link.from);
                    const std::optional<Cell> to = edit.destinationOf(link.to);
                    if (from && to && after.at(*from) == U'^' && after.at(*to) == U'|')
                        wanted.append({*from, *to});
                }
                map = edited(map, edit);
                RC_ASSERT(linksOf(map) == wanted);
                RC_ASSERT((!codesOf(map).contains("bad-gate") && !codesOf(map).contains("bad-switch")));
            }
        }));
    }

    void unknownCoordinatesAreNamed()
    {
        const Map map = level({"S", "="}, "author: me\nportals: [{x: 0, y: 1}]\nlasers: [{from_x: 0, from_y: 1}]\n");
        const Edited widened = *applyEdit(map, {.reshape = Reshape::to({-1, 0, 2, 2})});
        QCOMPARE(widened.objectsLeftBehind, QStringList{"portals"});
        QVERIFY(widened.notice.toString().endsWith(": lasers."));
        QVERIFY(applyEdit(map, {{{{0, 1}, 1, U'x'}}})->notice.isEmpty());
    }

    void propertiesEditTheHeader()
    {
        Map map = connected(level({"S^ |E", "====="}), {{3, 0}, {1, 0}});
        QCOMPARE(codesOf(map), QStringList());
        const QList<Property> properties = map.headerFeatures().properties->list(map, Cell{1, 0});
        QCOMPARE(properties.size(), 5);
        map = withProperty(map, Cell{1, 0}, properties[2].key, "disable");
        QCOMPARE(traceOf(map, "1 attack=0\n1\n1 attack=0\n99 right").happenings(), (QStringList{"switch", "win"}));
        map = withProperty(edited(map, *map.headerFeatures().links->disconnect(map, {{1, 0}, {3, 0}})), Cell{3, 0},
                           "state", "open");
        QVERIFY(linksOf(map).isEmpty());
        QCOMPARE(traceOf(map, "99 right").happenings(), QStringList{"win"});
    }

    void aPathIsWrittenAsArrows()
    {
        const Map both = withPath(withPath(level({"      ", "  --  "}), {2, 1}, {4, 1}), {3, 1}, {2, 1});
        QCOMPARE(rowsOf(both).last(), " ←--→→");
        QCOMPARE(rowsOf(withPath(both, {3, 1}, {3, 0})), (QStringList{"   ↑", "  --"}));
        QCOMPARE(rowsOf(withPath(both, {3, 1}, {3, 1})).last(), "  --");
        QVERIFY(!both.game->paths->set(both, {3, 1}, {9, 1}));
    }

    void theNextMapIsWrittenAsItsNeighboursWriteIt()
    {
        const Folder folder;
        folder.write("maps/a.txt", levelBytes({"SE"}, "next_map: maps/b.txt\n"));
        folder.write("maps/b.txt", levelBytes({"SE"}));
        const Map map = folder.open("maps/b.txt");
        const Property next = map.headerFeatures().properties->list(map, std::nullopt).last();
        QCOMPARE(next.choices.size(), 2);
        QCOMPARE(headerOf(withProperty(map, {}, next.key, next.choices.first().value)), "next_map: maps/a.txt");
    }
};

TILEWRIGHT_SUITE(WiringTest);

} // namespace tw::test

#include "wiring_test.moc"
