#include "core/games/maze/ghost/ghost_session.h"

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
constexpr Tick restTicks = 2 * ticksPerSecond;
constexpr Steps ghostSpeed = playerSpeed * 15 / 16;
constexpr Steps frightenedSpeed = playerSpeed * 10 / 16;

constexpr std::array ghostSprites{"ghost-red", "ghost-pink", "ghost-cyan", "ghost-orange"};
constexpr std::array<quint32, 4> ghostColours{0xff5252, 0xff9ad5, 0x4dd8e6, 0xffab40};

/// Where ghosts appear: at the first reachable cell straight above their home, or else the nearest.
class Entrances
{
public:
    Entrances(const Board &board, Cell player)
        : m_board(board), m_reached(board.reachableFrom(player)), m_lowest(size_t(board.width())), m_nearest(player)
    {
    }

    /// Homes must come in reading order.
    Cell next(Cell home)
    {
        for (; m_row <= home.row; ++m_row) {
            for (Cell cell{0, m_row}; cell.column < m_board.width(); ++cell.column) {
                if (isReached(cell))
                    m_lowest[size_t(cell.column)] = cell;
            }
        }
        if (const std::optional<Cell> above = m_lowest[size_t(home.column)])
            return *above;
        // A search may cross the whole board, so in a vast crowd the later ghosts share an entrance.
        constexpr qint64 mostCellsSearched = 20'000'000;
        if (m_cellsSearched < mostCellsSearched) {
            m_nearest = m_board.nearest(home, [this](Cell cell) { return isReached(cell); }).value_or(home);
            m_cellsSearched += 4 * squaredDistance(home, m_nearest);
        }
        return m_nearest;
    }

private:
    bool isReached(Cell cell) const { return m_reached[size_t(m_board.indexOf(cell))]; }

    const Board &m_board;
    std::vector<bool> m_reached;
    std::vector<std::optional<Cell>> m_lowest; ///< by column, the lowest reachable cell above m_row
    Cell m_nearest;
    int m_row = 0;
    qint64 m_cellsSearched = 0;
};

} // namespace

GhostSession::GhostSession(const Board &board, const Start &start)
    : MazeSession(board, start, startingLives), m_scatters(start.options.value(scatterOption) != 0)
{
    Entrances entrances(board, playerWalker().cell);
    for (const Cell home : board.monsters()) {
        const Tile tile = board.grid().at(home);
        const size_t character = tile == board.legend().monsters.front() ? m_ghosts.size() : tile - U'1';
        m_ghosts.push_back({Character(character % ghostSprites.size()), home, entrances.next(home), {home}});
        if (!m_red && m_ghosts.back().character == Character::Red)
            m_red = m_ghosts.size() - 1;
    }
    m_mealsToBonus = std::ssize(m_ghosts) * board.grid().find(board.legend().powerDot).size();
    glideAtStart();
}

QList<HudItem> GhostSession::hudItems() const
{
    return {{"power-dot", Message::tr("Score"), QString::number(tally().score)},
            {"heart", Message::tr("Lives"), QString::number(tally().lives)}};
}

void GhostSession::addPoints(int points, Events &events)
{
    Tally &tally = mutableTally();
    if (tally.score < extraLifePoints && tally.score + points >= extraLifePoints) {
        ++tally.lives;
        events.append(events::extraLife);
    }
    tally.score += points;
}

void GhostSession::eat(Tile dot, Events &events)
{
    const bool isPower = dot == board().legend().powerDot;
    events.append(isPower ? events::power : events::dot);
    addPoints(isPower ? powerDotPoints : dotPoints, events);
    if (!isPower)
        return;
    m_frightLeft = frightTicks;
    m_mealsOnThisDot = 0;
    for (Ghost &ghost : m_ghosts) {
        ghost.isFrightened = true;
        if (ghost.isRoaming)
            ghost.walker.reverse(board());
    }
}

std::optional<Walker> GhostSession::moveMonsters(Events &events)
{
    std::optional<Walker> catcher;
    for (Ghost &ghost : m_ghosts) {
        Walker &walker = ghost.walker;
        if (!ghost.isRoaming && clock() >= std::max(int(ghost.character) * releaseInterval, ghost.harmlessUntil)) {
            ghost.isRoaming = true;
            walker = {ghost.entrance};
        }
        if (ghost.isRoaming && ghost.isFrightened)
            walker.advance(board(), frightenedSpeed, [&] { return randomTurn(walker); });
        else if (ghost.isRoaming)
            walker.advance(board(), ghostSpeed,
                           [&] { return towards(board(), walker.cell, walker.facing, targetOf(ghost)); });

        if (!walker.touches(playerWalker(), board()))
            continue;
        if (ghost.isFrightened)
            eatGhost(ghost, events);
        else if (clock() >= ghost.harmlessUntil)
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
    events.append(events::kill);
    addPoints(ghostPoints[size_t(std::min(m_mealsOnThisDot++, sizeOf(ghostPoints) - 1))], events);
    if (--m_mealsToBonus == 0)
        addPoints(bonusPoints, events);
    ghost.walker = {ghost.home};
    ghost.isRoaming = false;
    ghost.isFrightened = false;
    ghost.harmlessUntil = clock() + restTicks + 1;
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
    const Walker &leader = m_red ? m_ghosts[*m_red].walker : ghost.walker;
    return chaseTarget(ghost.character, ghost.walker.nearestCell(board()),
                       {size, playerWalker().nearestCell(board()), playerWalker().facing, leader.nearestCell(board())});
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
        const QPointF centre = ghost.walker.centre();
        scene.actors.append({centre, emptyTile, ghost.isFrightened ? frightened : ghostSprites[size_t(ghost.character)],
                             ghost.walker.facing == Direction::Left});
        scene.actors.last().isFaint = clock() < ghost.harmlessUntil && !ghost.isFrightened;
        if (ghost.isRoaming && !ghost.isFrightened)
            scene.insights.append(
                {Mark::Shape::Aim, centre, centreOf(targetOf(ghost)), ghostColours[size_t(ghost.character)]});
    }
}

} // namespace tw::maze
