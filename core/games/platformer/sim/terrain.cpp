#include "core/games/platformer/sim/terrain.h"

#include "core/games/platformer/behaviours/behaviours.h"

namespace tw::platformer {

TerrainTile TerrainTile::of(Tile tile, const TileTable &tiles)
{
    static const TileType empty = TileType::of(0, behaviours::decoration());
    static const TileType undefined = TileType::of(0, behaviours::unknown());
    const TileType *type = tile == emptyTile ? &empty : tiles.find(tile);
    if (!type)
        type = &undefined;
    const auto *behaviour = static_cast<const Behaviour *>(type->behaviour);
    const TileBox box = type->box;
    return {type, behaviour, behaviour->traits(), {px(box.left), px(box.bottom), px(box.right), px(box.top)}};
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
    // Each character is looked up once. A count of 0 means that it has not been yet.
    struct Seen
    {
        int count = 0;
        TileIndex index = emptyIndex;
    };
    std::array<Seen, 256> latin{};
    QHash<Tile, Seen> others;
    for (int row = 0; row < m_height; ++row) {
        TileIndex *index = m_cells.data() + indexOf({0, row});
        for (const Tile tile : map.grid().row(row)) {
            Seen &seen = tile < latin.size() ? latin[tile] : others[tile];
            if (seen.count++ == 0)
                seen.index = add(tile);
            *index++ = seen.index;
        }
    }
    for (const Seen &seen : latin)
        m_tiles[seen.index].count += seen.count;
    for (const Seen &seen : std::as_const(others))
        m_tiles[seen.index].count += seen.count;
}

Terrain::TileIndex Terrain::add(Tile tile)
{
    const TerrainTile added = TerrainTile::of(tile, m_table);
    const auto index = TileIndex(std::ranges::find(m_tiles, added.type, &TerrainTile::type) - m_tiles.begin());
    if (index == m_tiles.size())
        m_tiles.push_back(added);
    return index;
}

int Terrain::count(const Behaviour &behaviour) const
{
    int count = 0;
    for (const TerrainTile &tile : tiles())
        count += tile.is(behaviour) ? tile.count : 0;
    return count;
}

std::vector<Cell> Terrain::find(const Behaviour &behaviour) const
{
    std::vector<Cell> cells;
    cells.reserve(size_t(count(behaviour)));
    forEach([&](const TerrainTile &tile) { return tile.is(behaviour); }, [&](Cell cell) { cells.push_back(cell); });
    return cells;
}

} // namespace tw::platformer
