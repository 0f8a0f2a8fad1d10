#include "core/games/platformer/solver/targets.h"

namespace tw::platformer {

Targets::Targets(const World &world)
    : m_world(world), m_coins(world.terrain().find(behaviours::coin())),
      m_exits(world.terrain().find(behaviours::exit())), m_verdicts(world.terrain().cellCount())
{
}

void Targets::decide(Cell target, Verdict reachable)
{
    if (!isUndecided(target))
        return;
    m_verdicts[m_world.terrain().indexOf(target)] = reachable;
    ++m_decided;
    if (reachable == Verdict::No)
        ++(isExit(target) ? m_unreachableExits : m_unreachableCoins);
}

void Targets::forEachTouched(const State &before, const State &after, const std::function<void(Cell)> &visit) const
{
    // Most moves stay close to their ends. One that does not is looked at over the whole map.
    int coinsToFind = before.coinsLeft - after.coinsLeft;
    const auto visitIfTaken = [&](Cell cell) {
        if (isCoin(cell) && m_world.isFlagged(after, cell) && !m_world.isFlagged(before, cell)) {
            visit(cell);
            --coinsToFind;
        }
    };
    const Box body = m_world.bodyOf(after);
    m_world.forEachPiece(body.grown(2 * cellSize), PlatformTicks::at(after.tick), [&](const Piece &piece) {
        visitIfTaken(piece.cell);
        if (isExit(piece.cell) && after.outcome == Outcome::Won && piece.touches(body))
            visit(piece.cell);
    });
    if (coinsToFind == 0)
        return;
    const QBitArray taken = before.flags ^ after.flags;
    for (int flag = 0; flag < taken.size(); ++flag) {
        if (taken.testBit(flag))
            visitIfTaken(m_world.flaggedCells()[size_t(flag)]);
    }
}

QList<Cell> Targets::select(Cell centre, const std::function<bool(Cell)> &passes) const
{
    QList<Cell> selected;
    if (count() <= mostGoals) {
        for (const std::vector<Cell> *cells : lists())
            std::ranges::copy_if(*cells, std::back_inserter(selected), passes);
        return selected;
    }

    const Terrain &terrain = m_world.terrain();
    const CellRect whole(0, 0, terrain.width(), terrain.height());
    CellRect window;
    for (int radius = 16; selected.isEmpty() && window != whole; radius *= 2) {
        window = (rectOf(centre) + QMargins(radius, radius, radius, radius)) & whole;
        for (Cell cell{0, window.top()}; cell.row <= window.bottom() && selected.size() < mostGoals; ++cell.row) {
            for (cell.column = window.left(); cell.column <= window.right(); ++cell.column) {
                if ((isCoin(cell) || isExit(cell)) && passes(cell))
                    selected.append(cell);
            }
        }
    }
    return selected;
}

QList<Target> Targets::list() const
{
    QList<Target> targets;
    targets.reserve(count());
    for (const std::vector<Cell> *cells : lists()) {
        for (const Cell cell : *cells)
            targets.append({cells == &m_coins ? "coin" : "exit", cell, m_verdicts[m_world.terrain().indexOf(cell)]});
    }
    return targets;
}

} // namespace tw::platformer
