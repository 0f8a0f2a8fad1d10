#include "core/games/platformer/sim/blocks.h"

#include <deque>

namespace tw::platformer {
namespace {

/// Visits the cells joined with `seed`. `claim(cell)` returns false for one visited before.
template <class Claim>
void floodBlock(const Terrain &terrain, Cell seed, Claim claim)
{
    claim(seed);
    for (std::deque<Cell> open{seed}; !open.empty(); open.pop_front()) {
        for (const Cell step : neighbourSteps) {
            if (const Cell next = open.front() + step; terrain.at(next).traits.joinsBlocks && claim(next))
                open.push_back(next);
        }
    }
}

} // namespace

const Series *Block::conflict() const
{
    for (size_t index = 1; index < series.size(); ++index) {
        const bool isOpposite = series[index].step == series.front().step * -1;
        if (index > 1 || !isOpposite)
            return &series[index];
    }
    return nullptr;
}

int Block::travel(Cell step) const
{
    const auto driving = std::ranges::find(series, step, &Series::step);
    return driving == series.end() ? 0 : driving->length;
}

Blocks::Blocks(const Terrain &terrain)
{
    for (const Cell step : {Cell{-1, 0}, Cell{0, -1}, Cell{1, 0}, Cell{0, 1}}) {
        terrain.forEach([&](const TerrainTile &tile) { return tile.traits.pathStep == step; },
                        [&](Cell cell) {
                            if (const std::optional<Series> series = seriesAt(terrain, cell))
                                attach(terrain, *series);
                        });
    }
    for (const Block &block : m_blocks)
        m_moves.push_back(!block.conflict());
}

void Blocks::attach(const Terrain &terrain, const Series &series)
{
    const Cell driven = series.behind();
    if (!terrain.at(driven).traits.joinsBlocks) {
        m_idle.push_back(series);
        return;
    }
    m_owners.resize(terrain.cellCount(), none);
    if (m_owners[terrain.indexOf(driven)] == none) {
        Block &block = m_blocks.emplace_back();
        floodBlock(terrain, driven, [&](Cell cell) {
            block.bounds |= rectOf(cell);
            return std::exchange(m_owners[terrain.indexOf(cell)], sizeOf(m_blocks) - 1) == none;
        });
    }
    m_blocks[size_t(m_owners[terrain.indexOf(driven)])].series.push_back(series);
}

std::vector<Cell> joinedCells(const Terrain &terrain, Cell seed)
{
    std::vector<Cell> cells;
    std::vector<bool> taken(terrain.cellCount());
    floodBlock(terrain, seed, [&](Cell cell) {
        if (taken[terrain.indexOf(cell)])
            return false;
        taken[terrain.indexOf(cell)] = true;
        cells.push_back(cell);
        return true;
    });
    return cells;
}

std::optional<Series> seriesAt(const Terrain &terrain, Cell cell)
{
    const auto stepAt = [&](Cell each) { return terrain.at(each).traits.pathStep; };
    Series series{cell, stepAt(cell)};
    if (series.step == Cell() || stepAt(series.behind()) == series.step)
        return std::nullopt;
    while (stepAt(series.at(series.length)) == series.step)
        ++series.length;
    return series;
}

} // namespace tw::platformer
