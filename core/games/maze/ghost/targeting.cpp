#include "core/games/maze/ghost/targeting.h"

namespace tw::maze {

Cell chaseTarget(Character character, Cell ghost, const ChaseContext &chase)
{
    constexpr qint64 shyDistance = 4;
    const Cell ahead = chase.player + stepOf(chase.playerFacing) * 2;
    switch (character) {
    case Character::Red:
        break;
    case Character::Pink:
        return ahead;
    case Character::Cyan: {
        const Cell beyond = chase.red + (ahead - chase.red) * 2;
        return {std::max(std::min(beyond.column, chase.size.width() - 2), 1),
                std::max(std::min(beyond.row, chase.size.height() - 1), 1)};
    }
    case Character::Orange:
        if (squaredDistance(ghost, chase.player) <= shyDistance * shyDistance)
            return scatterTarget(character, chase.size);
    }
    return chase.player;
}

Cell scatterTarget(Character character, QSize size)
{
    const bool isRight = character == Character::Red || character == Character::Cyan;
    const bool isTop = character == Character::Red || character == Character::Pink;
    return {isRight ? size.width() - 2 : 1, isTop ? 1 : size.height() - 2};
}

Direction towards(const Board &board, Cell cell, Direction facing, Cell target)
{
    Direction best = opposite(facing);
    qint64 nearest = std::numeric_limits<qint64>::max();
    for (const Direction direction : directions) {
        const qint64 distance = squaredDistance(cell + stepOf(direction), target);
        if (direction != opposite(facing) && distance < nearest && board.neighbour(cell, direction)) {
            best = direction;
            nearest = distance;
        }
    }
    return best;
}

Phase phaseAt(Tick clock)
{
    Phase phase = Phase::Scatter;
    for (const int seconds : {7, 20, 7, 20, 5, 20, 5}) {
        clock -= seconds * ticksPerSecond;
        if (clock < 0)
            break;
        phase = phase == Phase::Scatter ? Phase::Chase : Phase::Scatter;
    }
    return phase;
}

} // namespace tw::maze
