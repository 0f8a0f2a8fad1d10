#include "core/games/platformer/tiles.h"

#include "core/games/platformer/sim/behaviours.h"
#include "core/settings/tile_reader.h"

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
    halfGrass.setShape(Shape({0, px(27), cellSize, cellSize}));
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

Shape outline(std::initializer_list<QPointF> pixels)
{
    QList<Point> corners;
    for (const QPointF corner : pixels)
        corners.append({qRound(corner.x() * px(1)), qRound(corner.y() * px(1))});
    return *Shape::fromCorners(corners);
}

/// Each is followed by its mirror image.
QList<TileType> ramps()
{
    const TileType grass = standardTiles().rows.first();
    QList<TileType> ramps;
    const auto add = [&](const Shape &rising, Tile up, const Message &upName, Tile down, const Message &downName) {
        const Shape falling = rising.mirrored(Axis::Horizontal, wholeCell.toBox());
        for (const auto &[tile, name, shape] : {std::tuple(up, upName, rising), std::tuple(down, downName, falling)}) {
            TileType &ramp = ramps.emplace_back(grass);
            ramp.tile = tile;
            ramp.name = name;
            giveShape(ramp, shape);
        }
    };
    add(outline({{0, 0}, {64, 0}, {64, 64}}), U'/', Message::tr("Ramp up"), U'\\', Message::tr("Ramp down"));
    add(outline({{0, 0}, {64, 0}, {64, 32}}), U'(', Message::tr("Slope up, foot"), U')',
        Message::tr("Slope down, foot"));
    add(outline({{0, 0}, {64, 0}, {64, 64}, {0, 32}}), U'[', Message::tr("Slope up, top"), U']',
        Message::tr("Slope down, top"));
    return ramps;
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
            .presets = ramps(),
            .groups = parameterGroups(),
            .game = "platformer",
            .cellSide = &cellSideParameter(),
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

void applyArcadeShapes(TileTable &table)
{
    static const Shape crate =
        outline({{0, 3.5}, {3.5, 0}, {60.5, 0}, {64, 3.5}, {64, 60.5}, {60.5, 64}, {3.5, 64}, {0, 60.5}});
    static const QHash<Tile, Shape> shapes{
        {U'S', outline({{16, 4.5}, {20.5, 0}, {43.5, 0}, {48, 4.5}, {48, 38.5}, {39, 47.5}, {26.5, 47.5}, {16, 37}})},
        {U'x', crate},
        {U'|', crate},
        {U'*', outline({{16, 24.5}, {24.5, 16}, {39.5, 16}, {48, 24.5}, {48, 39}, {39, 48}, {24.5, 48}, {16, 39.5}})},
        {U'o', outline({{10, 4}, {14, 0}, {50.5, 0}, {54, 3.5}, {54, 19}, {42, 31}, {22, 31}, {10, 19}})},
        {U'v',
         outline({{14.5, 35.75}, {30, 20.25}, {38, 20.25}, {49.5, 31.75}, {49.5, 43.25}, {49, 43.75}, {14.5, 43.75}})},
        {U'E', outline({{0, 24}, {24, 0}, {40, 0}, {64, 24}, {64, 53}, {53, 64}, {11, 64}, {0, 53}})},
        {U'^', outline({{1.5, 2}, {3.5, 0}, {60.5, 0}, {60.5, 14.5}, {29, 46}, {7.5, 46}, {1.5, 40}})}};
    for (TileType &type : table.rows) {
        if (!type.hasOwnShape && shapes.contains(type.like))
            type.setShape(shapes[type.like]);
    }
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
