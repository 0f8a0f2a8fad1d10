#include "core/games/top_down/adventure/blob.h"

#include <QVarLengthArray>

namespace tw::top_down {

namespace {

bool isFree(const AdventureWorld &world, Cell cell)
{
    const Traits &traits = world.traitsAt(cell);
    return traits.solidity == Solidity::None && traits.danger == Danger::None;
}

bool sees(const AdventureWorld &world, QPoint from, QPoint to, const Progress &progress)
{
    constexpr int samples = blobSight / 4;
    const QPoint line = to - from;
    if (line.manhattanLength() > 2 * blobSight || QPoint::dotProduct(line, line) > blobSight * blobSight)
        return false;
    for (int sample = 1; sample < samples; ++sample) {
        if (world.isSolid(cellUnder(from + QPoint(line.x() * sample / samples, line.y() * sample / samples)), progress))
            return false;
    }
    return true;
}

/// The first cell of a shortest way. Only detours of a few cells are looked for.
std::optional<Cell> firstStep(const AdventureWorld &world, Cell from, Cell to)
{
    constexpr int mostCells = 64 * 64;
    const CellRect area = rectBetween(from, to).adjusted(-blobDetour, -blobDetour, blobDetour, blobDetour);
    if (from == to || !isFree(world, to) || area.width() * area.height() > mostCells)
        return std::nullopt;
    QVarLengthArray<bool, 512> isSeen(qsizetype(area.width()) * area.height(), false);
    const auto seen = [&](Cell cell) -> bool & {
        return isSeen[(cell.row - area.top()) * area.width() + cell.column - area.left()];
    };
    QVarLengthArray<Cell, 256> queue{to};
    seen(to) = true;
    for (qsizetype head = 0; head < queue.size(); ++head) {
        for (const Cell step : neighbourSteps) {
            const Cell cell = queue[head] + step;
            if (cell == from)
                return queue[head];
            if (area.contains(cell.toPoint()) && !std::exchange(seen(cell), true) && isFree(world, cell))
                queue.append(cell);
        }
    }
    return std::nullopt;
}

} // namespace

Blob Blob::at(const Monster &monster, Seed seed)
{
    return {pixelCentreOf(monster.cell), monster.cell, monster.cell,
            Random(quint64(seed) << 32 | quint64(monster.ordinal))};
}

void Blob::step(const AdventureWorld &world, Cell home, QPoint player, const Progress &progress)
{
    if (sees(world, centre, player, progress))
        target = cellUnder(player);
    if (centre == pixelCentreOf(next)) {
        if (const std::optional<Cell> onward = firstStep(world, next, target))
            next = *onward;
        else
            target =
                home + Cell{random.below(2 * blobRange + 1) - blobRange, random.below(2 * blobRange + 1) - blobRange};
    }
    const QPoint ahead = pixelCentreOf(next) - centre;
    centre += {std::clamp(ahead.x(), -1, 1), std::clamp(ahead.y(), -1, 1)};
}

} // namespace tw::top_down
