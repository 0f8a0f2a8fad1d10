#include "core/games/top_down/adventure/wiring_checks.h"

#include "core/formats/course/findings.h"
#include "core/formats/course/keys.h"
#include "core/formats/course/layout.h"
#include "core/game/game.h"
#include "core/games/top_down/adventure/wiring.h"
#include "core/games/top_down/behaviours.h"

namespace tw::top_down {

namespace {

void checkUnwiredSwitches(const Map &map, const Wiring &wiring, Diagnostics &found)
{
    QSet<Cell> wired;
    for (const Wiring::Gate &gate : wiring.gates) {
        gate.formula->forEachSwitch(
            [&](const Formula &term, bool) { wired.insert(*wiring.switches[term.switchNumber].cell); });
    }
    for (const TileType &type : map.tiles().rows) {
        if (type.behaviour != &behaviours::toggleSwitch())
            continue;
        for (const Cell cell : map.grid().find(type.tile)) {
            if (wired.contains(cell))
                continue;
            found.add(codes::unwiredSwitch, [&] {
                return Diagnostic{codes::unwiredSwitch, map.level.placeOf(cell),
                                  Message::tr("The switch at %1 does nothing. Wire it to a gate, or erase it.")
                                      .arg(describeCell(map, cell))};
            });
        }
    }
}

void checkFormulaStyle(const course::Header &header, const YamlNode &formula, Diagnostics &found)
{
    const QStringList &words = Formula::words();
    course::checkKeySpelling(header, formula, {words.begin(), words.end()}, found);
    course::checkReadAsText(header, course::keys::find(formula, words.first()), found);
    for (const YamlNode &child : formula.children())
        checkFormulaStyle(header, child, found);
}

} // namespace

void checkWiring(const Map &map, Diagnostics &found)
{
    const Wiring wiring = Wiring::of(map);
    for (const Diagnostic &problem : wiring.problems)
        found.add(problem);
    // A switch that a broken entry was probably meant for needs no second message.
    const bool isWhole = std::ranges::none_of(wiring.problems, &Diagnostic::isError);
    if (isWhole && !map.game->schema.isOwnGrid && !course::Layout::of(map.level).header.error)
        checkUnwiredSwitches(map, wiring, found);
}

void checkWiringStyle(const Map &map, Diagnostics &found)
{
    namespace keys = course::keys;
    const course::Header &header = course::Layout::of(map.level).header;
    for (const YamlNode &entry : keys::find(header.root, keys::switches).children()) {
        course::checkKeySpelling(header, entry, {u"id", u"x", u"y", u"state"}, found);
        course::checkCoordinates(header, entry, found);
        course::checkReadAsText(header, keys::find(entry, u"id"), found);
        course::checkOnOrOff(header, keys::find(entry, u"state"), found);
    }
    for (const YamlNode &entry : keys::find(header.root, keys::gates).children()) {
        course::checkKeySpelling(header, entry, {u"x", u"y", u"open_if"}, found);
        course::checkCoordinates(header, entry, found);
        checkFormulaStyle(header, keys::find(entry, u"open_if"), found);
    }
}

} // namespace tw::top_down
