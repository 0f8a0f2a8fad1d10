#include "core/project/draft/grid_guess.h"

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

/// One of the usual signs for it, if that is among the commonest and no wall.
std::optional<Tile> likelyEmpty(const GridGuess &guess)
{
    const Row usual{numberTile(-1), numberTile(0), U'-', U'.', U'_', U'0'};
    const bool holdsNumbers = isNumber(guess.tiles.value(0));
    Row inner = guess.tiles;
    inner.removeIf([&](Tile tile) { return guess.habits.value(tile) == Habit::Border; });
    for (const Tile tile : inner.mid(0, holdsNumbers ? 3 : 2)) {
        if (usual.contains(tile))
            return tile;
    }
    return holdsNumbers && !inner.isEmpty() ? std::optional(inner.first()) : std::nullopt;
}

void findMasses(GridGuess &guess, const QList<StoredGrid> &levels)
{
    constexpr int fewestCells = 4;
    const auto isFilled = [&](Tile tile) { return tile != emptyTile && tile != guess.empty; };
    QHash<Tile, std::pair<int, int>> amongOthers; // and in all
    for (const StoredGrid &level : levels) {
        level.grid.forEachTile([&](Cell cell, Tile tile) {
            const auto hasNeighbour = [&](Cell step) {
                return !level.grid.contains(cell + step) || isFilled(level.grid.at(cell + step));
            };
            auto &[among, all] = amongOthers[tile];
            among += int(std::ranges::count_if(neighbourSteps, hasNeighbour) >= 2);
            ++all;
        });
    }
    for (const auto &[tile, counts] : amongOthers.asKeyValueRange()) {
        if (!guess.habits.contains(tile) && counts.second >= fewestCells && 4 * counts.first >= 3 * counts.second)
            guess.habits.insert(tile, Habit::Massed);
    }
}

} // namespace

GridGuess GridGuess::of(const QList<StoredGrid> &levels)
{
    GridGuess guess;
    QMap<Tile, int> counts;
    QMap<Tile, int> borders;
    QMap<Tile, int> loneIn;
    QMap<Tile, int> manyIn;
    for (const StoredGrid &level : levels) {
        const Grid &grid = level.grid;
        borders[grid.at({})] += int(hasWallAllRound(grid));
        for (const auto &[tile, count] : countTiles(grid).asKeyValueRange()) {
            counts[tile] += count;
            loneIn[tile] += int(count == 1);
            manyIn[tile] += int(count > 1);
        }
        for (int row = 0; row < grid.height(); ++row)
            guess.hasSpaces |= grid.row(row).contains(emptyTile);
    }
    guess.tiles = counts.keys();
    std::ranges::stable_sort(guess.tiles, std::greater(), [&](Tile tile) { return counts[tile]; });
    for (const auto &[tile, count] : borders.asKeyValueRange()) {
        // An empty cell may go all round too, and then fills most of the rest.
        const bool isBackground =
            tile == guess.tiles.value(0) && (tile == numberTile(0) || tile == numberTile(-1) || tile == U'.');
        if (2 * qsizetype(count) > levels.size() && !isBackground)
            guess.habits.insert(tile, Habit::Border);
    }
    guess.isWalled = !guess.habits.isEmpty();
    if (const QList<Tile> lone = loneIn.keys(sizeOf(levels)); lone.size() == 1 && levels.size() > 1)
        guess.habits.insert(lone.first(), Habit::Lone);
    if (!guess.hasSpaces)
        guess.empty = likelyEmpty(guess);
    findMasses(guess, levels);
    const Tile commonest = guess.tiles.value(int(guess.tiles.value(0) == guess.empty));
    if (guess.habits.value(commonest) == Habit::Massed && !guess.isWalled)
        guess.habits.insert(commonest, Habit::Bulk);
    for (const Tile tile : std::as_const(guess.tiles)) {
        if (!guess.habits.contains(tile) && manyIn[tile] > loneIn[tile])
            guess.habits.insert(tile, Habit::Many);
    }
    return guess;
}

} // namespace tw
