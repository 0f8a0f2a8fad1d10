#include "core/games/platformer/tiles.h"

#include "core/games/platformer/behaviours/behaviours.h"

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
    return {standardTiles(), {&decoration(), &unknown()}, parameterGroups()};
}

bool isBasicTile(Tile tile)
{
    return std::u32string_view(U"=-x*o£S").find(tile) != std::u32string_view::npos;
}

} // namespace tw::platformer
