#include "core/games/platformer/sim/terrain.h"

namespace tw::platformer {
namespace {

/// In the order of Kind.
constexpr std::u32string_view standardTiles = U" =-x*o£SEv^|←↑→↓";

Kind standardKind(Tile tile)
{
    const size_t index = standardTiles.find(tile);
    return index == std::u32string_view::npos ? Kind::Unknown : Kind(index);
}

/// Whether the project gives this character another meaning than the standard one.
bool isRedefined(Tile tile, const Settings &settings)
{
    const auto custom = settings.tiles.find(tile);
    return custom != settings.tiles.end() && !(custom->isOnlyAPicture() && standardKind(tile) != Kind::Unknown);
}

const QList<TileInfo> &standardInfo()
{
    static const QList<TileInfo> tiles{
        {U'=', Message::tr("Grass"), "grass", 0x58b048, Joins::Above},
        {U'-', Message::tr("Half grass"), "half-grass", 0x8ccf5e},
        {U'x', Message::tr("Crate"), "crate", 0xb9803f},
        {U'*', Message::tr("Coin"), "coin", 0xf5b916},
        {U'o', Message::tr("Slime"), "slime", 0x9a5bd6},
        {U'£', Message::tr("Lava"), "lava", 0xee5522, Joins::Above},
        {U'S', Message::tr("Start"), "start", 0x2a7de1, Joins::None, true},
        {U'E', Message::tr("Exit"), "exit", 0x14b8a6},
        {U'v', Message::tr("Bat"), "bat", 0x6b5b95},
        {.tile = U'^',
         .name = Message::tr("Switch"),
         .sprite = "switch-off",
         .colour = 0xd9485f,
         .activeSprite = "switch-on"},
        {.tile = U'|', .name = Message::tr("Gate"), .sprite = "gate", .colour = 0x7d8896, .activeSprite = "gate-open"},
        {U'←', Message::tr("Path left"), "path-left", 0x5b9bd5, Joins::None, false, U'→'},
        {U'↑', Message::tr("Path up"), "path-up", 0x5b9bd5, Joins::None, false, 0, U'↓'},
        {U'→', Message::tr("Path right"), "path-right", 0x5b9bd5, Joins::None, false, U'←'},
        {U'↓', Message::tr("Path down"), "path-down", 0x5b9bd5, Joins::None, false, 0, U'↑'},
    };
    return tiles;
}

} // namespace

Tile tileOf(Kind kind)
{
    return standardTiles[size_t(kind)];
}

Cell stepOf(Kind arrow)
{
    constexpr std::array<Cell, 4> steps{{{-1, 0}, {0, -1}, {1, 0}, {0, 1}}};
    return steps[size_t(arrow) - size_t(Kind::ArrowLeft)];
}

Kind kindOf(Tile tile, const Settings &settings)
{
    if (isRedefined(tile, settings)) {
        const CustomTile &custom = *settings.tiles.find(tile);
        if (custom.like)
            return standardKind(*custom.like);
        return custom.role == CustomTile::Role::Unknown ? Kind::Unknown : Kind::Decoration;
    }
    const Kind kind = standardKind(tile);
    return settings.dialect == Dialect::Basic && kind > Kind::Start ? Kind::Unknown : kind;
}

TileSet tileSetFor(const Settings &settings)
{
    TileSet set{standardInfo(), 0xbfe3f7, 0x1b2338};
    set.tiles.removeIf([&](const TileInfo &info) {
        return isRedefined(info.tile, settings) || kindOf(info.tile, settings) == Kind::Unknown;
    });
    for (TileInfo &info : set.tiles)
        info.image = settings.tiles.value(info.tile).image;
    for (auto custom = settings.tiles.begin(); custom != settings.tiles.end(); ++custom) {
        // An extended tile stays known in the basic dialect if the project names it, as it always did.
        if (set.find(custom.key()))
            continue;
        const auto model = std::ranges::find(standardInfo(), custom->like.value_or(emptyTile), &TileInfo::tile);
        const bool hasModel = model != standardInfo().end();
        set.tiles.append({.tile = custom.key(),
                          .name = Message::verbatim(custom->name.isEmpty() ? toString(custom.key()) : custom->name),
                          .sprite = hasModel ? model->sprite : QString(),
                          .colour = hasModel ? model->colour : 0x8a8f98,
                          .isUnique = hasModel && model->isUnique,
                          .image = custom->image,
                          .isCustom = true,
                          .isUnderstood = kindOf(custom.key(), settings) != Kind::Unknown,
                          .activeSprite = hasModel ? model->activeSprite : QString()});
    }
    return set;
}

Terrain::Terrain(const Map &map)
    : m_width(map.grid().width()), m_height(map.grid().height()), m_kinds(size_t(m_width) * size_t(m_height))
{
    std::array<Kind, 256> latin{};
    for (Tile tile = 0; tile < latin.size(); ++tile)
        latin[tile] = kindOf(tile, map.settings);
    uint present = 0;
    for (int row = 0; row < m_height; ++row) {
        Kind *kind = m_kinds.data() + indexOf({0, row});
        for (const Tile tile : map.grid().row(row)) {
            *kind = tile < latin.size() ? latin[tile] : kindOf(tile, map.settings);
            present |= 1U << uint(*kind++);
        }
    }
    m_present = present;
}

std::vector<Cell> Terrain::find(Kind kind) const
{
    std::vector<Cell> cells;
    cells.reserve(has(kind) ? size_t(std::ranges::count(m_kinds, kind)) : 0);
    forEach(kind, [&](Cell cell) { cells.push_back(cell); });
    return cells;
}

} // namespace tw::platformer
