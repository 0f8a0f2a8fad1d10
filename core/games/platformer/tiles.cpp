#include "core/games/platformer/tiles.h"

#include "core/games/platformer/sim/behaviours.h"

#include <QHash>

namespace tw::platformer {

namespace {

TileType pathArrow(Tile tile, Cell step, Tile opposite)
{
    TileType type = TileType::of(tile, behaviours::path(step));
    (step.row == 0 ? type.mirroredAcross : type.mirroredUpDown) = opposite;
    return type;
}

TileTable standardTiles()
{
    using namespace behaviours;
    TileType halfGrass = TileType::of(U'-', wall(), Message::tr("Half grass"), {"half-grass", 0x8ccf5e});
    halfGrass.box.bottom = 27;
    return {{TileType::of(U'=', wall(), Message::tr("Grass"), {"grass", 0x58b048, Joins::Above}), halfGrass,
             TileType::of(U'x', wall(), Message::tr("Crate")), TileType::of(U'*', coin()),
             TileType::of(U'o', walker(), Message::tr("Slime")),
             TileType::of(U'£', hazard(), Message::tr("Lava"), {"lava", 0xee5522, Joins::Above}),
             TileType::of(U'S', start()), TileType::of(U'E', behaviours::exit()),
             TileType::of(U'v', flyer(), Message::tr("Bat")), TileType::of(U'^', toggleSwitch()),
             TileType::of(U'|', gate()), pathArrow(U'←', {-1, 0}, U'→'), pathArrow(U'↑', {0, -1}, U'↓'),
             pathArrow(U'→', {1, 0}, U'←'), pathArrow(U'↓', {0, 1}, U'↑')},
            0xbfe3f7,
            0x1b2338};
}

} // namespace

SettingsSchema settingsSchema()
{
    using namespace behaviours;
    return {.tiles = standardTiles(),
            .behaviours = {&wall(),       &oneWay(), &ladder(), &spring(),     &crumbling(),        &hazard(),
                           &coin(),       &key(),    &lock(),   &checkpoint(), &portal(),           &shield(),
                           &walker(),     &flyer(),  &chaser(), &start(),      &behaviours::exit(), &behaviours::link(),
                           &decoration(), &unknown()},
            .groups = parameterGroups(),
            .game = "platformer",
            .arcadeArt = {{U'=', {"tiles/grassMid"}},
                          {U'-', {"tiles/grassHalf_mid"}},
                          {U'x', {"tiles/boxCrate_double"}},
                          {U'£', {"tiles/lava"}},
                          {U'E', {"tiles/signExit"}},
                          {U'^', {"tiles/leverLeft", "tiles/leverRight"}},
                          {U'|', {"tiles/stoneCenter_rounded"}},
                          {U'*', {"items/coinGold"}},
                          {U'o', {"enemies/slimeBlue"}},
                          {U'S', {"animated_characters/female_adventurer/femaleAdventurer_idle"}}}};
}

void tintTiles(TileTable &table)
{
    QHash<const tw::Behaviour *, int> ordinals;
    for (TileType &type : table.rows)
        type.look.tint = static_cast<const Behaviour *>(type.behaviour)->tint(type, ordinals[type.behaviour]++);
}

bool isBasicTile(Tile tile)
{
    return std::u32string_view(U"=-x*o£S").find(tile) != std::u32string_view::npos;
}

} // namespace tw::platformer
