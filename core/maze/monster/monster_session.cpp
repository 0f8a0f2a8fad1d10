#include "core/maze/monster/monster_session.h"

#include "core/maze/monster/options.h"

namespace tw::maze {

MonsterSession::MonsterSession(const Board &board, const Start &start, QString levelName)
    : MazeSession(board, start, options::valueOf(start.options, options::spareLives) + 1),
      m_levelName(std::move(levelName))
{
    setColours(options::colourOf(start.options, options::heroColour),
               options::colourOf(start.options, options::background));
    for (const Cell home : board.monsters())
        drawBoth(m_monsters.emplace_back(Monster{home, {home}}));
}

QList<Gauge> MonsterSession::gauges() const
{
    const int seconds = tally().time / ticksPerSecond;
    const auto padded = [](int number, int digits) { return QString::number(number).rightJustified(digits, '0'); };
    return {{"dot", Message::tr("Score"), padded(tally().score, 8)},
            {"heart", Message::tr("Spare lives"), QString::number(std::max(tally().lives - 1, 0))},
            {nullptr, Message::tr("Time"), padded(seconds / 60, 2) + ':' + padded(seconds % 60, 2)},
            {nullptr, Message::tr("Level"), m_levelName}};
}

void MonsterSession::eat(Tile, Events &events)
{
    ++mutableTally().score;
    events.append(Event::Dot);
}

std::optional<Walker> MonsterSession::moveMonsters(Events &)
{
    std::optional<Walker> catcher;
    for (Monster &monster : m_monsters) {
        monster.walker.advance(board(), heroSpeed, [&] { return steer(monster); });
        if (monster.walker.touches(heroWalker(), board()))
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

    const std::optional<Direction> towardsHero = chase(walker.cell);
    const Direction way = towardsHero ? *towardsHero : wander(monster);
    if (!board().neighbour(walker.cell, way))
        return way;
    if (walker.cell + stepOf(way) == std::exchange(monster.lastCell, walker.cell)) {
        monster.quickReversals = monster.cellsSinceReversal <= quickReversalCells ? monster.quickReversals + 1 : 1;
        monster.cellsSinceReversal = 0;
    }
    ++monster.cellsSinceReversal;
    return way;
}

/// Nothing if she is near, or if both ways towards her are blocked.
std::optional<Direction> MonsterSession::chase(Cell from) const
{
    constexpr qint64 sight = 12;
    const Cell hero = heroWalker().nearestCell(board());
    if (squaredDistance(from, hero) <= sight * sight)
        return std::nullopt;
    const Direction vertical = hero.row < from.row ? Direction::Up : Direction::Down;
    if (hero.row != from.row && board().neighbour(from, vertical))
        return vertical;
    const Direction horizontal = hero.column < from.column ? Direction::Left : Direction::Right;
    if (hero.column != from.column && board().neighbour(from, horizontal))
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
