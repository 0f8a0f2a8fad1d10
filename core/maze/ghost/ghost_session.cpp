#include "core/maze/ghost/ghost_session.h"

namespace tw::maze {
namespace {

constexpr int startingLives = 3;
constexpr int dotPoints = 10;
constexpr int powerDotPoints = 50;
constexpr std::array ghostPoints{200, 400, 800, 1600};
constexpr int bonusPoints = 12'000;
constexpr int extraLifePoints = 10'000;

constexpr Tick releaseInterval = 5 * ticksPerSecond / 2;
constexpr Tick frightTicks = 17 * ticksPerSecond / 2;
constexpr Tick warningTicks = 2 * ticksPerSecond;
constexpr Steps ghostSpeed = heroSpeed * 15 / 16;
constexpr Steps frightenedSpeed = heroSpeed * 10 / 16;

constexpr std::array ghostSprites{"ghost-red", "ghost-pink", "ghost-cyan", "ghost-orange"};
constexpr std::array<quint32, 4> ghostColours{0xff5252, 0xff9ad5, 0x4dd8e6, 0xffab40};

/// The first reachable cell straight above, or else the nearest.
Cell entranceFor(const Board &board, const std::vector<bool> &reached, Cell home)
{
    const auto isReached = [&](Cell cell) { return bool(reached[size_t(board.indexOf(cell))]); };
    for (Cell cell = home; cell.row >= 0; --cell.row) {
        if (isReached(cell))
            return cell;
    }
    return board.nearest(home, isReached).value_or(home);
}

} // namespace

GhostSession::GhostSession(const Board &board, const Start &start)
    : MazeSession(board, start, startingLives), m_scatters(start.options.value(scatterOption) != 0)
{
    const std::vector<bool> reached = board.reachableFrom(heroWalker().cell);
    for (const Cell home : board.monsters()) {
        const Tile tile = board.grid().at(home);
        const size_t character = tile == board.legend().monsters.front() ? m_ghosts.size() : tile - U'1';
        m_ghosts.push_back(
            {Character(character % ghostSprites.size()), home, entranceFor(board, reached, home), {home}});
    }
    m_mealsToBonus = std::ssize(m_ghosts) * board.grid().find(board.legend().powerDot).size();
    glideAtStart();
}

QList<Gauge> GhostSession::gauges() const
{
    return {{"power-dot", Message::tr("Score"), QString::number(tally().score)},
            {"heart", Message::tr("Lives"), QString::number(tally().lives)}};
}

void GhostSession::addPoints(int points, Events &events)
{
    Tally &tally = mutableTally();
    if (tally.score < extraLifePoints && tally.score + points >= extraLifePoints) {
        ++tally.lives;
        events.append(Event::ExtraLife);
    }
    tally.score += points;
}

void GhostSession::eat(Tile dot, Events &events)
{
    const bool isPower = dot == board().legend().powerDot;
    events.append(isPower ? Event::Power : Event::Dot);
    addPoints(isPower ? powerDotPoints : dotPoints, events);
    if (!isPower)
        return;
    m_frightLeft = frightTicks;
    m_mealsOnThisDot = 0;
    for (Ghost &ghost : m_ghosts) {
        ghost.isFrightened = ghost.isRoaming;
        if (ghost.isRoaming)
            ghost.walker.reverse(board());
    }
}

std::optional<Walker> GhostSession::moveMonsters(Events &events)
{
    std::optional<Walker> catcher;
    for (Ghost &ghost : m_ghosts) {
        Walker &walker = ghost.walker;
        if (!ghost.isRoaming && clock() >= int(ghost.character) * releaseInterval) {
            ghost.isRoaming = true;
            walker = {ghost.entrance};
        }
        if (ghost.isFrightened)
            walker.advance(board(), frightenedSpeed, [&] { return randomTurn(walker); });
        else if (ghost.isRoaming)
            walker.advance(board(), ghostSpeed,
                           [&] { return towards(board(), walker.cell, walker.facing, targetOf(ghost)); });

        if (!walker.touches(heroWalker(), board()))
            ghost.isParting = false;
        else if (ghost.isFrightened)
            eatGhost(ghost, events);
        else if (!ghost.isParting)
            catcher = walker;
    }
    runClocks();
    return catcher;
}

void GhostSession::runClocks()
{
    const Phase before = phase();
    if (m_frightLeft > 0)
        --m_frightLeft;
    else
        ++m_phaseClock;
    const bool phaseChanges = phase() != before;
    for (Ghost &ghost : m_ghosts) {
        ghost.isFrightened &= m_frightLeft > 0;
        if (phaseChanges && ghost.isRoaming)
            ghost.walker.reverse(board());
    }
}

void GhostSession::eatGhost(Ghost &ghost, Events &events)
{
    events.append(Event::Kill);
    addPoints(ghostPoints[size_t(std::min(m_mealsOnThisDot++, sizeOf(ghostPoints) - 1))], events);
    if (--m_mealsToBonus == 0)
        addPoints(bonusPoints, events);
    ghost.walker = {ghost.entrance};
    ghost.isFrightened = false;
    ghost.isParting = ghost.walker.touches(heroWalker(), board());
}

void GhostSession::resetMonsters()
{
    for (Ghost &ghost : m_ghosts)
        ghost = {ghost.character, ghost.home, ghost.entrance, {ghost.home}};
    m_frightLeft = 0;
    m_phaseClock = 0;
}

Cell GhostSession::targetOf(const Ghost &ghost) const
{
    const QSize size(board().width(), board().height());
    if (phase() == Phase::Scatter)
        return scatterTarget(ghost.character, size);
    const auto red = std::ranges::find(m_ghosts, Character::Red, &Ghost::character);
    const Walker &leader = red == m_ghosts.end() ? ghost.walker : red->walker;
    return chaseTarget(ghost.character, ghost.walker.nearestCell(board()),
                       {size, heroWalker().nearestCell(board()), heroWalker().facing, leader.nearestCell(board())});
}

Direction GhostSession::randomTurn(const Walker &walker)
{
    QVarLengthArray<Direction, 4> exits;
    for (const Direction direction : directions) {
        if (direction != opposite(walker.facing) && board().neighbour(walker.cell, direction))
            exits.append(direction);
    }
    return exits.isEmpty() ? opposite(walker.facing) : exits[random().below(sizeOf(exits))];
}

QList<Walker> GhostSession::monsters() const
{
    QList<Walker> walkers;
    for (const Ghost &ghost : m_ghosts)
        walkers.append(ghost.walker);
    return walkers;
}

void GhostSession::addMonsters(Scene &scene) const
{
    const char *frightened = m_frightLeft <= warningTicks ? "ghost-warning" : "ghost-frightened";
    for (const Ghost &ghost : m_ghosts) {
        const QPointF centre = ghost.walker.position() + QPointF(0.5, 0.5);
        scene.actors.append({centre, emptyTile, ghost.isFrightened ? frightened : ghostSprites[size_t(ghost.character)],
                             ghost.walker.facing == Direction::Left});
        if (ghost.isRoaming && !ghost.isFrightened)
            scene.insights.append(
                {Mark::Shape::Aim, centre, centreOf(targetOf(ghost)), ghostColours[size_t(ghost.character)]});
    }
}

} // namespace tw::maze
