#include "core/games/top_down/adventure/wiring_checks.h"

#include "core/game/game.h"
#include "core/game/header/header_findings.h"
#include "core/games/common/level_header.h"
#include "core/games/common/wiring_keys.h"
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

void checkFormulaStyle(const Header &header, const YamlNode &formula, Diagnostics &found)
{
    const QStringList &words = Formula::words();
    checkKeySpelling(header, formula, {words.begin(), words.end()}, found);
    checkReadAsText(header, keys::find(formula, words.first()), found);
    for (const YamlNode &child : formula.children())
        checkFormulaStyle(header, child, found);
}

/// Whether a way of writing is the project's own: by what its other levels show of it, or by default if they show
/// nothing.
enum class Evidence { None, Against, For };

bool isHouseStyle(const Map &map, Evidence evidence)
{
    return evidence == Evidence::For || (evidence == Evidence::None && !map.settings.path.isEmpty());
}

/// One long formula shows that the game takes them.
Evidence evidenceOfLongFormulas(const YamlNode &node)
{
    const bool joinsTerms = node.isSequence() && (keys::means(node.key(), u"and") || keys::means(node.key(), u"or"));
    Evidence evidence = Evidence::None;
    if (joinsTerms)
        evidence = node.size() > 2 ? Evidence::For : Evidence::Against;
    for (const YamlNode &child : node.children())
        evidence = std::max(evidence, evidenceOfLongFormulas(child));
    return evidence;
}

bool writesLongFormulas(const Map &map)
{
    Evidence evidence = Evidence::None;
    for (const YamlNode &header : common::neighbourHeaders(map))
        evidence = std::max(evidence, evidenceOfLongFormulas(keys::find(header, keys::gates)));
    return isHouseStyle(map, evidence);
}

bool spellsNextMapSo(const Map &map, const QString &spelling)
{
    Evidence evidence = Evidence::None;
    for (const YamlNode &header : common::neighbourHeaders(map)) {
        const YamlNode entry = keys::find(header, keys::nextMap);
        if (entry && entry.key() != spelling)
            return false;
        if (entry)
            evidence = Evidence::For;
    }
    return isHouseStyle(map, evidence);
}

} // namespace

void checkWiring(const Map &map, Diagnostics &found)
{
    const Wiring wiring = Wiring::of(map);
    for (const Diagnostic &problem : wiring.problems)
        found.add(problem);
    if (!wiring.longFormulas.isEmpty() && !writesLongFormulas(map)) {
        for (const Diagnostic &formula : wiring.longFormulas)
            found.add(formula);
    }
    // A switch that a broken entry was probably meant for needs no second message.
    const bool isWhole = std::ranges::none_of(wiring.problems, &Diagnostic::isError);
    if (isWhole && !map.format->isOwnGrid() && !map.hasHeaderError())
        checkUnwiredSwitches(map, wiring, found);
}

void checkWiringStyle(const Map &map, Diagnostics &found)
{
    const Header &header = *map.format->headerOf(map.level);
    checkKeySpelling(header, header.root, {keys::switches, keys::gates}, found);
    if (const QString spelling = keys::spelling(header.root, keys::nextMap);
        spelling != keys::nextMap && !spellsNextMapSo(map, spelling))
        checkKeySpelling(header, header.root, {keys::nextMap}, found);
    for (const YamlNode &entry : keys::find(header.root, keys::switches).children()) {
        checkKeySpelling(header, entry, {u"id", u"x", u"y", u"state"}, found);
        checkCoordinates(header, entry, found);
        checkReadAsText(header, keys::find(entry, u"id"), found);
        checkOnOrOff(header, keys::find(entry, u"state"), found);
    }
    for (const YamlNode &entry : keys::find(header.root, keys::gates).children()) {
        checkKeySpelling(header, entry, {u"x", u"y", u"open_if"}, found);
        checkCoordinates(header, entry, found);
        checkFormulaStyle(header, keys::find(entry, u"open_if"), found);
    }
}

} // namespace tw::top_down
