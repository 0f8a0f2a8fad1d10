#include "core/games/top_down/adventure/adventure.h"

#include "core/game/checks/common_checks.h"
#include "core/games/common/level_header.h"
#include "core/games/common/wiring_keys.h"
#include "core/games/top_down/adventure/adventure_probing.h"
#include "core/games/top_down/adventure/adventure_session.h"
#include "core/games/top_down/adventure/adventure_solver.h"
#include "core/games/top_down/adventure/wiring.h"
#include "core/games/top_down/adventure/wiring_checks.h"
#include "core/games/top_down/adventure/wiring_editing.h"

namespace tw::top_down {

namespace {

TileTable adventureTiles()
{
    using namespace behaviours;
    TileType upright = TileType::of(U'S', spinner(), Message::tr("Spinner ↕"));
    upright.values.set(spinnerAxis, {1});
    return {{TileType::of(U'x', wall(), Message::tr("Bush"), {"bush", 0x2f7d32}),
             TileType::of(U'*', coin(), Message::tr("Crystal"), {"crystal", 0xe64980}),
             TileType::of(U'P', start(), {}, {"adventure-start", start().look.colour}),
             TileType::of(U's', spinner(), Message::tr("Spinner ↔")), upright, TileType::of(U'O', hole()),
             TileType::of(U'v', bat()), TileType::of(U'B', blob()), TileType::of(U'^', toggleSwitch()),
             TileType::of(U'|', gate()), TileType::of(U'b', blob()), TileType::of(U'm', blob())},
            0x8fce6a,
            0x2f4f2c};
}

Overlay overlayOf(const Map &map)
{
    // More than this would hide the level that they explain.
    constexpr size_t mostMarks = 20'000;
    const AdventureWorld world(map, 0);
    Overlay overlay{world.portalTies(), {}};
    for (const Monster &monster : std::span(world.monsters()).first(std::min(world.monsters().size(), mostMarks)))
        overlay.marks.append(monster.behaviour->guide(monster));
    for (int gate = 0; gate < sizeOf(world.gates()); ++gate) {
        if (const Formula *formula = world.formulaOf(gate))
            formula->forEachSwitch([&](const Formula &term, bool isNegated) {
                if (term.switchNumber >= 0)
                    overlay.links.append(
                        {world.switches()[size_t(term.switchNumber)], world.gates()[size_t(gate)], isNegated});
            });
    }
    return overlay;
}

/// The gates that are open while the switches are as the header has them, but for the one at `flipped`.
QSet<Cell> openGatesOf(const Wiring &wiring, std::optional<Cell> flipped = {})
{
    QSet<Cell> open;
    const auto isOn = [&](int number) {
        const Wiring::Switch &entry = wiring.switches[number];
        return entry.isOnItsTile && entry.isOn != (entry.cell == flipped);
    };
    for (const Wiring::Gate &gate : wiring.gates) {
        if (gate.isOnItsTile && gate.formula && gate.formula->holds(isOn))
            open.insert(*gate.cell);
    }
    return open;
}

QSet<Cell> activeCellsOf(const Map &map)
{
    const Wiring wiring = Wiring::of(map);
    QSet<Cell> active = openGatesOf(wiring);
    for (const Wiring::Switch &entry : wiring.switches) {
        if (entry.isOnItsTile && entry.isOn)
            active.insert(*entry.cell);
    }
    for (const TileType &type : map.tiles().rows) {
        if (type.is(Behaviour::Role::Exit) && !AdventureRules::of(map.settings).exitNeedsCoins)
            std::ranges::for_each(map.grid().find(type.tile), [&](Cell exit) { active.insert(exit); });
    }
    return active;
}

QList<Mark> effectsOfSwitch(const Map &map, Cell cell)
{
    if (map.tiles().behaviourOf(map.grid().at(cell)) != &behaviours::toggleSwitch())
        return {};
    const Wiring wiring = Wiring::of(map);
    const QSet<Cell> before = openGatesOf(wiring);
    const QSet<Cell> after = openGatesOf(wiring, cell);
    QList<Mark> marks;
    const auto mark = [&](const QSet<Cell> &gates, quint32 colour, const Message &label) {
        for (const Cell gate : gates)
            marks.append({Mark::Shape::Area, gate.toPoint(), gate.toPoint() + QPoint(1, 1), colour, label.toString()});
    };
    mark(after - before, 0x1b7f3b, Message::tr("Opens"));
    mark(before - after, 0xc2255c, Message::tr("Closes"));
    return marks;
}

void checkAdventure(const Map &map, Diagnostics &found)
{
    checkTiles(map, found);
    checkWiring(map, found);
    common::checkNextMap(map, found);
}

bool hasAnyOf(const Grid &grid, std::u32string_view tiles)
{
    for (int row = 0; row < grid.height(); ++row) {
        if (std::ranges::find_first_of(grid.row(row), tiles) != grid.row(row).end())
            return true;
    }
    return false;
}

bool hasBushesAllRound(const Grid &grid)
{
    constexpr Tile bush = U'x';
    if (grid.height() < 3)
        return false;
    for (int row = 0; row < grid.height(); ++row) {
        if (!grid.row(row).startsWith(bush) || !grid.row(row).endsWith(bush))
            return false;
    }
    const auto isHedge = [&](int row) { return grid.row(row).count(bush) == grid.row(row).size(); };
    return isHedge(0) && isHedge(grid.height() - 1);
}

/// In the Top Down Adventure Pack, which the course of 2026 hands out.
QMap<Tile, PictureName> packArt()
{
    const auto frame = [](const QString &file, QPoint place = {}) {
        return PictureName{file, SheetLayout{{16, 16}}, place};
    };
    const PictureName spinner = frame("spinner_run_attack_anim_all_dir_strip_8.png");
    const PictureName blob = frame("pinkslime_idle_anim_all_dir_strip_6.png");
    return {{U'x', frame("Overworld_Tileset.png", {5, 3})},
            {U'O', frame("Overworld_Tileset.png", {8, 4})},
            {U'|', frame("Dungeon_Tileset.png", {7, 8})},
            {U'*', frame("crystal_item_anim_strip_6.png")},
            {U'P', frame("char_idle_down_anim_strip_6.png")},
            {U'v', frame("pinkbat_idle_left_anim_strip_5.png")},
            {U'B', blob},
            {U'b', blob},
            {U'm', blob},
            {U's', spinner},
            {U'S', spinner}};
}

QStringList newGameSettings(NewGameKit kit)
{
    if (kit == NewGameKit::Plain)
        return {"rules: {corners: slide}"};
    return {"rules: {corners: slide, restart: level}",
            "tiles:",
            "  E: {is: exit}",
            "  k: {is: key}",
            "  L: {is: lock}",
            "  T: {is: portal}",
            "  A: {is: hazard}",
            "  f: {is: decoration, sprite: flowers}"};
}

bool hasFormulas(const YamlNode &header)
{
    return std::ranges::any_of(keys::find(header, keys::gates).children(),
                               [](const YamlNode &gate) { return bool(keys::find(gate, u"open_if")); });
}

} // namespace

Game adventure()
{
    using namespace behaviours;
    return {.id = "adventure",
            .name = Message::tr("Adventure"),
            .movement = Message::tr("Walk, from above"),
            .origin = Origin::BottomLeft,
            .schema = {.tiles = adventureTiles(),
                       .behaviours = {&wall(), &floor(), &coin(), &start(), &hole(), &hazard(), &spinner(), &bat(),
                                      &blob(), &toggleSwitch(), &gate(), &behaviours::exit(), &key(), &lock(),
                                      &portal(), &decoration(), &unknown()},
                       .groups = adventureParameters(),
                       .game = "adventure",
                       .shapeCellSide = cellSide,
                       .packArt = packArt()},
            .dress = common::applyLevelBackground,
            .newGameSettings = newGameSettings,
            .starter = starterRoom,
            .usualSize = {24, 14},
            .checks = {checkAdventure,
                       nullptr,
                       {codes::badSwitch, codes::badGate, codes::unwiredSwitch, codes::tileCount,
                        codes::nextMapNotFound, codes::nextMapCase}},
            .simulation = {[](const Map &map, const Start &begin) {
                               return std::make_unique<AdventureSession>(map, begin);
                           },
                           Message::tr("Reach the exit, or take every crystal if there is none. Keep away from "
                                       "monsters and holes.\n\nArrows or W, A, S, D: "
                                       "walk\nLeft click or X: attack\nRight click or C: swap boomerang and sword"),
                           Message::tr("Monsters' targets"), Button::Attack | Button::Swap},
            .solver = adventureSolver(),
            .probing = adventureProbing(),
            .guides = Guides{.overlay = overlayOf, .activeCells = activeCellsOf, .effectsOf = effectsOfSwitch},
            .header = {.checkStyle = checkWiringStyle,
                       .name = common::levelNameOf,
                       .nextLevel = common::nextMapOf,
                       .setNextLevel = common::setNextMap,
                       .properties = adventureProperties(),
                       .links = adventureLinks(),
                       .upkeep = adventureUpkeep()}};
}

bool looksLikeAdventure(const Level &level)
{
    if (hasAnyOf(level.grid, U"=-£"))
        return false;
    return hasAnyOf(level.grid, U"P") || hasFormulas(level.header)
        || (mayBeAdventure(level) && hasAnyOf(level.grid, U"sOBbm"));
}

bool mayBeAdventure(const Level &level)
{
    return hasBushesAllRound(level.grid) && !hasAnyOf(level.grid, U"=-£oE←↑→↓");
}

} // namespace tw::top_down
