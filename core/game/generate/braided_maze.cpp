#include "core/game/generate/braided_maze.h"

#include <QSet>

#include <numeric>

namespace tw {
namespace {

/// The places of the junctions along a side: every other cell, alike from both ends.
QList<int> junctionsAlong(int side)
{
    QList<int> places;
    for (int place = 1; 2 * place + 3 <= side || 2 * place + 1 == side; place += 2) {
        // Where a gap of five would be left in the middle, the last pair shares it out.
        const int shifted = place + int(place > 1 && 2 * place + 6 == side);
        places += {shifted, side - 1 - shifted};
    }
    std::ranges::sort(places);
    places.erase(std::unique(places.begin(), places.end()), places.end());
    return places;
}

/// Kruskal's algorithm over the junctions, and then more passages.
class MazeCarver
{
public:
    MazeCarver(QSize size, const MazeStyle &style)
        : m_style(style), m_grid(size), m_columns(junctionsAlong(size.width())), m_rows(junctionsAlong(size.height())),
          m_groups(m_columns.size() * m_rows.size()), m_exits(m_groups.size())
    {
        for (int row = 0; row < size.height(); ++row)
            m_grid.set({0, row}, style.wall, size.width());
        std::iota(m_groups.begin(), m_groups.end(), 0);
    }

    Grid carve(Random &random)
    {
        QList<Passage> closed;
        for (const Passage passage : shuffledPassages(random)) {
            if (groupOf(passage.from) != groupOf(passage.to))
                open(passage);
            else if (!m_opened.contains({passage.from, passage.to}))
                closed.append(passage);
        }
        for (bool isFirst = true; const Passage passage : std::as_const(closed)) {
            const bool endsDeadEnd = m_exits[passage.from] == 1 || m_exits[passage.to] == 1;
            if (std::exchange(isFirst, false) || (endsDeadEnd && random.below(100) >= m_style.deadEndsKept))
                open(passage);
        }
        return m_grid;
    }

private:
    /// Between two junctions, by their numbers in reading order.
    struct Passage
    {
        int from = 0;
        int to = 0;
    };

    QList<Passage> shuffledPassages(Random &random) const
    {
        const int width = sizeOf(m_columns);
        QList<Passage> passages;
        const auto add = [&](Passage passage) {
            passages.append(passage);
            passages.swapItemsAt(passages.size() - 1, random.below(sizeOf(passages)));
        };
        for (int junction = 0; junction < m_groups.size(); ++junction) {
            if ((junction + 1) % width != 0)
                add({junction, junction + 1});
            if (junction + width < m_groups.size())
                add({junction, junction + width});
        }
        return passages;
    }

    int groupOf(int junction)
    {
        while (m_groups[junction] != junction)
            junction = m_groups[junction] = m_groups[m_groups[junction]];
        return junction;
    }

    int mirrorOf(int junction) const { return junction + sizeOf(m_columns) - 1 - 2 * (junction % sizeOf(m_columns)); }

    Cell cellOf(int junction) const
    {
        return {m_columns[junction % m_columns.size()], m_rows[junction / m_columns.size()]};
    }

    void open(Passage passage)
    {
        dig(passage.from, passage.to);
        if (m_style.isSymmetric)
            dig(mirrorOf(passage.from), mirrorOf(passage.to));
    }

    void dig(int one, int other)
    {
        const std::pair<int, int> ends = std::minmax(one, other);
        if (m_opened.contains(ends))
            return;
        m_opened.insert(ends);
        m_groups[groupOf(one)] = groupOf(other);
        ++m_exits[one];
        ++m_exits[other];
        const CellRect cells = rectBetween(cellOf(one), cellOf(other));
        for (int row = cells.top(); row <= cells.bottom(); ++row)
            m_grid.set({cells.left(), row}, m_style.floor, cells.width());
    }

    MazeStyle m_style;
    Grid m_grid;
    QList<int> m_columns;
    QList<int> m_rows;
    QList<int> m_groups; ///< for each junction, one that it is joined to, and at last itself
    QList<int> m_exits;  ///< how many passages each has
    QSet<std::pair<int, int>> m_opened;
};

} // namespace

Grid braidedMaze(QSize size, const MazeStyle &style, Random &random)
{
    return MazeCarver(size, style).carve(random);
}

QList<Cell> cellsByDistance(const Grid &grid, Tile floor, Cell start)
{
    QList<Cell> cells{start};
    QSet<Cell> seen{start};
    for (qsizetype head = 0; head < cells.size(); ++head) {
        for (const Cell step : neighbourSteps) {
            if (const Cell next = cells[head] + step; grid.at(next) == floor && !seen.contains(next)) {
                seen.insert(next);
                cells.append(next);
            }
        }
    }
    return cells;
}

} // namespace tw
