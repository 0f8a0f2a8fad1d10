#include "core/project/draft/grid_guess.h"

#include "core/catalog.h"
#include "core/game/checks/common_checks.h"

namespace tw {

namespace {

bool hasWallAllRound(const Grid &grid)
{
    const Tile corner = grid.at({});
    const auto isWall = [&](int row) { return grid.row(row).count(corner) == grid.width(); };
    bool hasSides = true;
    for (int row = 0; row < grid.height(); ++row)
        hasSides &= grid.at({0, row}) == corner;
    return corner != emptyTile && hasSides && isWall(0) && isWall(grid.height() - 1);
}

} // namespace

GridGuess GridGuess::of(const QList<Text> &samples)
{
    QMap<Tile, int> counts;
    bool hasSpaces = false;
    qsizetype walled = 0;
    for (const Text &text : samples) {
        const Grid grid = rowsFormat().read(text, nullptr).grid;
        walled += int(hasWallAllRound(grid));
        for (const auto &[tile, count] : countTiles(grid).asKeyValueRange())
            counts[tile] += count;
        for (int row = 0; row < grid.height(); ++row)
            hasSpaces |= grid.row(row).contains(emptyTile);
    }

    GridGuess guess{(2 * walled > samples.size() ? typeWithKey("grid/rows") : mainType()).game, emptyTile,
                    counts.keys(), hasSpaces};
    std::ranges::stable_sort(guess.tiles, std::greater(), [&](Tile tile) { return counts[tile]; });
    const auto blank = std::ranges::find_if(
        guess.tiles, [](Tile tile) { return std::u32string_view(U"-._0").find(tile) != std::u32string_view::npos; });
    if (!hasSpaces && blank - guess.tiles.begin() < std::min<qsizetype>(guess.tiles.size(), 2))
        guess.empty = guess.tiles.takeAt(blank - guess.tiles.begin());
    return guess;
}

} // namespace tw
