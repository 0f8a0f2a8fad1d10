#include "core/games/maze/monster/monster_session.h"

#include "core/games/maze/monster/options.h"

namespace tw::maze {

MonsterSession::MonsterSession(const Board &board, const Start &start, QString levelName)
    : MazeSession(board, start, options::valueOf(start.options, options::spareLives) + 1),
      m_levelName(std::move(levelName))
{
    setColours(options::colourOf(start.options, options::playerColour),
               options::colourOf(start.options, options::background));
    for (const Cell home : board.monsters())
        drawBoth(m_monsters.emplace_back(Monster{home, {home}}));
}

QList<HudItem> MonsterSession::hudItems() const
{
    const int seconds = tally().time / ticksPerSecond;
    const auto padded = [](int number, int digits) { return QString::number(number).rightJustified(digits, '0'); };
    return {{"dot", Message::tr("Score"), padded(tally().score, 8)},
            {"heart", Message::tr("Spare lives"), QString::number(std::max(tally().lives - 1, 0))},
            {nullptr, Message::tr("Time"), padded(seconds / 60, 2) + ':' + padded(seconds % 60, 2)},
            {nullptr, {}, m_levelName}};
}

void MonsterSession::eat(Tile, Events &events)
{
    ++mutableTally().score;
    events.append(events::dot);
}

std::optional<Walker> MonsterSession::moveMonsters(Events &)
{
    std::optional<Walker> catcher;
    for (Monster &monster : m_monsters) {
        monster.walker.advance(board(), playerSpeed, [&] { return steer(monster); });
        if (monster.walker.touches(playerWalker(), board()))
            catcher = monster.walker;
    }
    return catcher;
}

/// Chasing can lead straight back into the corner that wandering has just left. A monster that keeps
/// turning back therefore takes a detour, on which it never does.
Direction MonsterSession::steer(Monster &monster)
{
    constexpr int quickReversalCells = 3;
    constexpr int reversalsBeforeDetour = 3;
    constexpr int shortestDetour = 8;

    const Walker &walker = monster.walker;
    if (monster.quickReversals == reversalsBeforeDetour) {
        monster.quickReversals = 0;
        monster.detourCells = shortestDetour + random().below(2 * shortestDetour);
    }
    if (monster.detourCells > 0) {
        --monster.detourCells;
        return randomTurn(walker);
    }

    const std::optional<Direction> towardsPlayer = chase(walker.cell);
    const Direction way = towardsPlayer ? *towardsPlayer : wander(monster);
    if (!board().neighbour(walker.cell, way))
        return way;
    if (walker.cell + stepOf(way) == std::exchange(monster.lastCell, walker.cell)) {
        monster.quickReversals = monster.cellsSinceReversal <= quickReversalCells ? monster.quickReversals + 1 : 1;
        monster.cellsSinceReversal = 0;
    }
    ++monster.cellsSinceReversal;
    return way;
}

/// Nothing if the player is near, or if both ways towards the player are blocked.
std::optional<Direction> MonsterSession::chase(Cell from) const
{
    constexpr qint64 sight = 12;
    const Cell player = playerWalker().nearestCell(board());
    if (squaredDistance(from, player) <= sight * sight)
        return std::nullopt;
    const Direction vertical = player.row < from.row ? Direction::Up : Direction::Down;
    if (player.row != from.row && board().neighbour(from, vertical))
        return vertical;
    const Direction horizontal = player.column < from.column ? Direction::Left : Direction::Right;
    if (player.column != from.column && board().neighbour(from, horizontal))
        return horizontal;
    return std::nullopt;
}

Direction MonsterSession::wander(Monster &monster)
{
    if (board().neighbour(monster.walker.cell, monster.fallback)) {
        monster.main = monster.fallback;
        drawFallback(monster);
    } else if (!board().neighbour(monster.walker.cell, monster.main)) {
        drawBoth(monster);
    }
    return monster.main;
}

void MonsterSession::drawBoth(Monster &monster)
{
    monster.main = directions[size_t(random().below(sizeOf(directions)))];
    drawFallback(monster);
}

/// Across the main direction, or the monster would only shuffle to and fro.
void MonsterSession::drawFallback(Monster &monster)
{
    const Direction across = stepOf(monster.main).row == 0 ? Direction::Up : Direction::Left;
    monster.fallback = random().below(2) == 0 ? across : opposite(across);
}

void MonsterSession::resetMonsters()
{
    for (Monster &monster : m_monsters)
        monster.walker = {monster.home};
}

QList<Walker> MonsterSession::monsters() const
{
    QList<Walker> walkers;
    for (const Monster &monster : m_monsters)
        walkers.append(monster.walker);
    return walkers;
}

void MonsterSession::addMonsters(Scene &scene) const
{
    for (const Walker &walker : monsters())
        scene.actors.append({walker.centre(), emptyTile, "monster", walker.facing == Direction::Left});
}

} // namespace tw::maze
