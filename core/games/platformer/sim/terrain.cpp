#include "core/games/platformer/sim/terrain.h"

#include "core/games/platformer/sim/behaviours.h"
#include "core/level/tile_memo.h"

namespace tw::platformer {

namespace {

bool isRampShape(const Shape &shape)
{
    // A block with cut corners is no ramp.
    constexpr Length leastRise = px(8);
    const Box &bounds = shape.bounds();
    const Length lowestEnd = std::min(shape.flatSide(Heading::Left).top, shape.flatSide(Heading::Right).top);
    if (bounds.left != 0 || bounds.right != cellSize || bounds.top - lowestEnd < leastRise)
        return false;
    const QList<Point> &corners = shape.corners();
    for (qsizetype index = 0; index < corners.size(); ++index) {
        const Point edge = corners[index] - corners[(index + 1) % corners.size()];
        const bool isOnTop = edge.x > 0;
        if (isOnTop && std::abs(edge.y) > edge.x)
            return false;
    }
    return true;
}

bool hasSlopedTop(const Shape &shape)
{
    constexpr Length longestCut = px(8);
    const QList<Point> &corners = shape.corners();
    for (qsizetype index = 0; index < corners.size(); ++index) {
        // Anticlockwise, the top runs to the left.
        const Point edge = corners[(index + 1) % corners.size()] - corners[index];
        if (edge.x <= -longestCut && edge.y != 0)
            return true;
    }
    return false;
}

} // namespace

TerrainTile TerrainTile::of(Tile tile, const TileTable &tiles)
{
    static const TileType empty = TileType::of(0, behaviours::decoration());
    static const TileType undefined = TileType::of(0, behaviours::unknown());
    const TileType *type = tile == emptyTile ? &empty : tiles.find(tile);
    if (!type)
        type = &undefined;
    const auto *behaviour = static_cast<const Behaviour *>(type->behaviour);
    const Traits &traits = behaviour->traits();
    const bool staysSolid = traits.solidity == Solidity::Always || traits.solidity == Solidity::FromAbove;
    return {type,
            behaviour,
            traits,
            type->shape.bounds(),
            staysSolid && type->hasOwnShape && isRampShape(type->shape),
            hasSlopedTop(type->shape)};
}

TerrainTile startTileOf(const TileTable &tiles)
{
    static const TileTable standard{{TileType::of(U'S', behaviours::start())}};
    const TileTable &table = tiles.firstOf(behaviours::start()) ? tiles : standard;
    return TerrainTile::of(*table.firstOf(behaviours::start()), table);
}

Terrain::Terrain(const Map &map)
    : m_width(map.grid().width()), m_height(map.grid().height()), m_table(map.tiles()),
      m_tiles{TerrainTile::of(emptyTile, m_table)}, m_cells(size_t(m_width) * size_t(m_height))
{
    TileMemo<TileIndex> indexes;
    const auto addTile = [this](Tile tile) { return add(tile); };
    for (int row = 0; row < m_height; ++row) {
        TileIndex *index = m_cells.data() + indexOf({0, row});
        for (const Tile tile : map.grid().row(row))
            *index++ = indexes.at(tile, addTile);
    }
}

void Terrain::findContacts(const Shape &player, const Shape &sword, const Shape &arrow)
{
    for (TerrainTile &tile : std::views::drop(m_tiles, 1)) {
        tile.withPlayer = Contact::between(player, tile.type->shape);
        tile.withSword = Contact::between(sword, tile.type->shape);
        tile.withArrow = Contact::between(arrow, tile.type->shape);
    }
}

Terrain::TileIndex Terrain::add(Tile tile)
{
    const TerrainTile added = TerrainTile::of(tile, m_table);
    if (added.type->origin == TileType::Origin::Blank)
        return emptyIndex;
    const auto index = TileIndex(std::ranges::find(m_tiles, added.type, &TerrainTile::type) - m_tiles.begin());
    if (index == m_tiles.size())
        m_tiles.push_back(added);
    return index;
}

bool TerrainTile::supports(const TileType &above) const
{
    const QList<Tile> &wanted = above.needsBelow;
    if (std::ranges::find(wanted, type->like) != wanted.end())
        return true;
    if (isRamp && !wanted.isEmpty() && wanted == above.behaviour->needsBelow)
        return true;
    if (wanted.isEmpty())
        return traits.solidity != Solidity::None;
    // A behaviour's own list means grass, which a character no longer is once it is like something else.
    const bool mayBeGrass = type->like == 0 && isWall();
    return type->tile != 0 && wanted.contains(type->tile) && (mayBeGrass || wanted != above.behaviour->needsBelow);
}

int Terrain::count(const Behaviour &behaviour) const
{
    int total = 0;
    for (const TerrainTile &tile : tiles())
        total += tile.is(behaviour) ? count(tile) : 0;
    return total;
}

std::vector<Cell> Terrain::find(const Behaviour &behaviour) const
{
    std::vector<Cell> cells;
    cells.reserve(size_t(count(behaviour)));
    forEach([&](const TerrainTile &tile) { return tile.is(behaviour); }, [&](Cell cell) { cells.push_back(cell); });
    return cells;
}

} // namespace tw::platformer
