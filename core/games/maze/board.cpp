#include "core/games/maze/board.h"

#include <deque>

namespace tw::maze {
namespace {

template <class Test>
QList<Cell> playedCells(const Board &board, Test passes)
{
    QList<Cell> cells;
    board.grid().forEachTile([&](Cell cell, Tile tile) {
        if (passes(tile) && board.contains(cell))
            cells.append(cell);
    });
    return cells;
}

} // namespace

Board::Board(const Grid &grid, int width, const Legend &legend) : m_grid(grid), m_width(width), m_legend(legend) {}

std::optional<Cell> Board::neighbour(Cell cell, Direction direction) const
{
    Cell next = cell + stepOf(direction);
    if (m_legend.wraps && !contains(next))
        next = {(next.column + m_width) % m_width, (next.row + height()) % height()};
    return isFloor(next) && next != cell ? std::optional(next) : std::nullopt;
}

std::vector<bool> Board::reachableFrom(Cell start) const
{
    std::vector<bool> reached(size_t(m_width) * size_t(height()));
    if (!contains(start))
        return reached;
    reached[size_t(indexOf(start))] = true;
    for (std::deque<Cell> open{start}; !open.empty(); open.pop_front()) {
        for (const Direction direction : directions) {
            if (const std::optional<Cell> next = neighbour(open.front(), direction);
                next && !reached[size_t(indexOf(*next))]) {
                reached[size_t(indexOf(*next))] = true;
                open.push_back(*next);
            }
        }
    }
    return reached;
}

std::optional<Cell> Board::nearest(Cell cell, const std::function<bool(Cell)> &passes) const
{
    std::optional<Cell> best;
    const auto rank = [&](Cell other) { return std::tuple(squaredDistance(cell, other), other.row, other.column); };
    const auto consider = [&](Cell other) {
        if (contains(other) && (!best || rank(other) < rank(*best)) && passes(other))
            best = other;
    };
    // In growing squares, until no cell further out could be nearer.
    for (int ring = 0; ring <= m_width + height() && (!best || qint64(ring) * ring <= squaredDistance(cell, *best));
         ++ring) {
        for (int row = std::max(cell.row - ring, 0); row <= std::min(cell.row + ring, height() - 1); ++row) {
            const int stride = std::abs(row - cell.row) == ring ? 1 : 2 * ring;
            for (int column = cell.column - ring; column <= cell.column + ring; column += stride)
                consider({column, row});
        }
    }
    return best;
}

std::optional<Cell> Board::player() const
{
    const QList<Cell> cells = playedCells(*this, [&](Tile tile) { return tile == m_legend.player; });
    return cells.isEmpty() ? std::nullopt : std::optional(cells.first());
}

Cell Board::start(std::optional<Cell> wished) const
{
    return nearest(wished ? *wished : player().value_or(Cell()), [this](Cell cell) { return isFloor(cell); })
        .value_or(Cell());
}

QList<Cell> Board::dots() const
{
    return playedCells(*this, [&](Tile tile) { return m_legend.isDot(tile); });
}

QList<Cell> Board::monsters() const
{
    return playedCells(*this, [&](Tile tile) { return m_legend.isMonster(tile); });
}

} // namespace tw::maze
