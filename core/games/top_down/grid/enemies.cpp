#include "core/games/top_down/grid/enemies.h"

#include "core/games/common/parameters.h"

namespace tw::top_down {
namespace {

constexpr std::array<Cell, 4> firstHeadings{{{1, 0}, {-1, 0}, {0, -1}, {0, 1}}};
constexpr Traits enemyTraits{.isActor = true, .isMonster = true};

/// In cells, along each axis. A chaser that is further from the player waits.
constexpr int scentRange = 40;

const Parameter &firstHeading()
{
    static const Parameter parameter{.key = "first",
                                     .label = Message::tr("First goes"),
                                     .kind = Parameter::Kind::Choice,
                                     .choices = {{"right", Message::tr("To the right"), 0},
                                                 {"left", Message::tr("To the left"), 1},
                                                 {"up", Message::tr("Up"), 2},
                                                 {"down", Message::tr("Down"), 3}}};
    return parameter;
}

const Parameter &stepInterval()
{
    static const Parameter parameter = common::tickParameter("every", Message::tr("Steps every"), 16, 2, 600);
    return parameter;
}

/// For each cell near the player, the step that leads to the player by the shortest way.
class Scent
{
public:
    Scent(const Board &board, const Progress &progress, Cell player)
        : m_area(rectOf(player).adjusted(-scentRange, -scentRange, scentRange, scentRange) & board.grid().bounds()),
          m_steps(size_t(m_area.width()) * size_t(m_area.height()), none)
    {
        std::vector<Cell> queue{player};
        for (size_t head = 0; head < queue.size(); ++head) {
            for (size_t way = 0; way < neighbourSteps.size(); ++way) {
                const Cell cell = queue[head] - neighbourSteps[way];
                if (cell == player || !m_area.contains(cell.toPoint()) || m_steps[indexOf(cell)] != none
                    || board.isSolid(cell, progress))
                    continue;
                m_steps[indexOf(cell)] = quint8(way);
                queue.push_back(cell);
            }
        }
    }

    Cell stepFrom(Cell cell) const
    {
        const quint8 way = m_area.contains(cell.toPoint()) ? m_steps[indexOf(cell)] : none;
        return way == none ? Cell() : neighbourSteps[way];
    }

private:
    static constexpr quint8 none = 0xff;

    size_t indexOf(Cell cell) const
    {
        return size_t(cell.row - m_area.top()) * size_t(m_area.width()) + size_t(cell.column - m_area.left());
    }

    CellRect m_area;
    std::vector<quint8> m_steps;
};

void patrol(const Board &board, const Progress &progress, Enemy &enemy)
{
    if (board.isSolid(enemy.cell + enemy.heading, progress))
        enemy.heading = Cell() - enemy.heading;
    if (!board.isSolid(enemy.cell + enemy.heading, progress))
        enemy.cell = enemy.cell + enemy.heading;
}

Mark beatOf(const Board &board, const Enemy &enemy)
{
    const auto lastFree = [&](Cell heading) {
        Cell cell = enemy.home;
        while (board.traitsAt(cell + heading).solidity == Solidity::None)
            cell = cell + heading;
        return centreOf(cell);
    };
    return {Mark::Shape::Range, lastFree(Cell() - enemy.heading), lastFree(enemy.heading)};
}

Mark chaseFrom(Cell cell, const Scent &scent)
{
    QList<QPointF> way{centreOf(cell)};
    QRectF bounds(rectOf(cell));
    while (scent.stepFrom(cell) != Cell()) {
        cell = cell + scent.stepFrom(cell);
        way.append(centreOf(cell));
        bounds |= rectOf(cell);
    }
    return {Mark::Shape::Route, bounds.topLeft(), bounds.bottomRight(), behaviours::stalker().look.colour, {}, way};
}

} // namespace

const Behaviour &behaviours::patroller()
{
    static const Behaviour behaviour({"walker",
                                      Message::tr("Patrolling enemy"),
                                      Message::tr("Goes to and fro between walls."),
                                      Behaviour::Role::Danger,
                                      {"patroller", 0xe8433f},
                                      {},
                                      {&firstHeading(), &stepInterval()}},
                                     enemyTraits);
    return behaviour;
}

const Behaviour &behaviours::stalker()
{
    static const Behaviour behaviour({"chaser",
                                      Message::tr("Chasing enemy"),
                                      Message::tr("Takes the shortest way to the player."),
                                      Behaviour::Role::Danger,
                                      {"stalker", 0x9351dc},
                                      {},
                                      {&stepInterval()}},
                                     enemyTraits);
    return behaviour;
}

QList<Enemy> enemiesOn(const Board &board)
{
    QList<Enemy> enemies;
    for (const Behaviour *behaviour : {&behaviours::patroller(), &behaviours::stalker()}) {
        for (const Cell cell : board.find(*behaviour)) {
            const ParameterValues &values = board.tiles().find(board.grid().at(cell))->values;
            const Cell heading =
                behaviour->is(behaviours::stalker()) ? Cell() : firstHeadings[size_t(values[firstHeading()])];
            enemies.append({cell, cell, cell, heading, values[stepInterval()]});
        }
    }
    std::sort(enemies.begin(), enemies.end(), [](const Enemy &a, const Enemy &b) { return a.home < b.home; });
    return enemies;
}

void moveEnemies(const Board &board, const Progress &progress, Cell player, Tick tick, QList<Enemy> &enemies)
{
    // Copies of a state share the list for as long as none moves.
    if (std::ranges::none_of(std::as_const(enemies), [&](const Enemy &enemy) { return enemy.stepsAt(tick); }))
        return;
    std::optional<Scent> scent;
    for (Enemy &enemy : enemies) {
        if (!enemy.stepsAt(tick))
            continue;
        enemy.from = enemy.cell;
        if (!enemy.chases()) {
            patrol(board, progress, enemy);
            continue;
        }
        if (!scent)
            scent.emplace(board, progress, player);
        enemy.cell = enemy.cell + scent->stepFrom(enemy.cell);
    }
}

QList<Mark> routesOf(const Board &board, const QList<Enemy> &enemies, std::optional<Cell> player)
{
    // More than this would hide the level that they explain.
    constexpr qsizetype mostRoutes = 2000;
    const std::optional<Scent> scent =
        player ? std::optional(Scent(board, board.freshProgress(), *player)) : std::nullopt;
    QList<Mark> routes;
    for (const Enemy &enemy : enemies.mid(0, mostRoutes)) {
        if (!enemy.chases())
            routes.append(beatOf(board, enemy));
        else if (scent && scent->stepFrom(enemy.cell) != Cell())
            routes.append(chaseFrom(enemy.cell, *scent));
    }
    return routes;
}

} // namespace tw::top_down
