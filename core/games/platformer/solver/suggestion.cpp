#include "core/games/platformer/solver/suggestion.h"

#include "core/game/game.h"
#include "core/games/platformer/solver/reachability_bound.h"
#include "core/games/platformer/solver/solver.h"
#include "core/games/platformer/solver/targets.h"

namespace tw::platformer {

namespace {

using Changes = QList<Span>;

/// What the bound, which is far quicker than a search, says of a level after some changes.
struct Trial
{
    Changes changes;
    Grid reach{};
    QList<Cell> missed{}; ///< the goals that it needs and cannot touch; none if it may be won
    int distance = 0;     ///< from the reach to those
    int size = 0;         ///< of the reach
};

int distanceBetween(Cell a, Cell b)
{
    return (a - b).toPoint().manhattanLength();
}

class Suggester
{
public:
    Suggester(const Map &map, const Budget &budget)
        : m_map(map), m_budget(budget), m_world(map, budget.seed), m_targets(m_world), m_errors(errorsOf(map)),
          m_harmless(map)
    {
        // The bound leaves most monsters out anyway, and they take time to set up.
        for (const Monster &monster : m_world.monsters().all()) {
            if (std::ranges::count(m_world.circuit().links(), monster.cell, &Link::from) == 0
                && !m_world.mayStomp(monster.cell))
                m_harmless.level.grid.set(monster.cell, emptyTile);
        }
    }

    Changes suggest()
    {
        constexpr int mostChanges = 3;
        const std::optional<Trial> unchanged = tryOut({});
        QList<Trial> beam = unchanged ? QList{*unchanged} : QList<Trial>();
        for (int count = 1; count <= mostChanges && m_best.isEmpty(); ++count) {
            QList<Trial> further;
            for (const Trial &trial : std::as_const(beam)) {
                if (extend(trial, further))
                    return m_best;
            }
            beam = mostPromising(further);
        }
        return m_best;
    }

private:
    static int errorsOf(const Map &map)
    {
        Diagnostics found;
        map.game->checks.level(map, found);
        return countOf(found.sorted(), Severity::Error);
    }

    static Map changed(Map map, const Changes &changes)
    {
        map.level.grid = Edit{changes}.appliedTo(map.grid());
        return map;
    }

    std::optional<Trial> tryOut(const Changes &changes) const
    {
        const World world(changed(m_harmless, changes), 0);
        const std::optional<ReachabilityBound> bound = ReachabilityBound::from(world, world.initialState(), m_budget);
        if (!bound)
            return std::nullopt;
        Trial trial{changes, Grid(m_map.grid().size())};
        bound->markCells(trial.reach);

        const auto isMissed = [&](Cell goal) { return !bound->touchesTile(goal); };
        if (!world.hasExits() || world.rules().exitNeedsAllCoins)
            std::ranges::copy_if(m_targets.coins(), std::back_inserter(trial.missed), isMissed);
        const qsizetype missedCoins = trial.missed.size();
        if (std::ranges::all_of(m_targets.exits(), isMissed))
            std::ranges::copy(m_targets.exits(), std::back_inserter(trial.missed));

        constexpr int coinWeight = 20;
        int nearest = INT_MAX / 2;
        trial.reach.forEachTile([&](Cell cell, Tile) {
            ++trial.size;
            nearest = std::min(nearest, distanceToMissed(trial, cell));
        });
        trial.distance = nearest + coinWeight * int(missedCoins);
        return trial;
    }

    static int distanceToMissed(const Trial &trial, Cell cell)
    {
        constexpr qsizetype mostLookedAt = 8;
        int nearest = trial.missed.isEmpty() ? 0 : INT_MAX / 4;
        for (const Cell goal : trial.missed.first(std::min(trial.missed.size(), mostLookedAt)))
            nearest = std::min(nearest, distanceBetween(cell, goal));
        return nearest;
    }

    /// Grass, or half grass where it hangs in the air, if the project has those. Otherwise its first wall.
    std::optional<Tile> floorTileAt(Cell cell) const
    {
        const Tile usual = m_world.terrain().isEmpty(cell) && m_world.terrain().isEmpty(cell + Cell{0, 1})
                && cell.row + 1 < m_map.grid().height()
            ? U'-'
            : U'=';
        return m_map.tiles().behaviourOf(usual) == &behaviours::wall() ? usual
                                                                       : m_map.tiles().firstOf(behaviours::wall());
    }

    /// A floor wherever the player could come down on it, and a gap in whatever the player could touch.
    Changes changesAt(const Trial &trial, Cell cell) const
    {
        const TerrainTile &tile = m_world.terrain().at(cell);
        const auto isReached = [&](Cell step) { return trial.reach.at(cell + step) != emptyTile; };
        const auto moves = [&](Cell step) {
            return m_world.terrain().contains(cell + step) && m_world.platformOf(cell + step);
        };
        const bool isPlain = tile.is(behaviours::wall()) || tile.is(behaviours::hazard());
        if (std::ranges::count(trial.changes, cell, &Span::first) > 0 || m_world.platformOf(cell)
            || std::ranges::any_of(neighbourSteps, moves))
            return {};

        Changes changes;
        if (const std::optional<Tile> floor = floorTileAt(cell);
            floor && (m_world.terrain().isEmpty(cell) || tile.is(behaviours::hazard())) && isReached({0, -1}))
            changes.append({cell, 1, *floor});
        if (isPlain && std::ranges::any_of(neighbourSteps, isReached))
            changes.append({cell, 1, emptyTile});
        return changes;
    }

    /// Tries one more change, nearest to the missed goals first. Returns whether there is no need to look further.
    bool extend(const Trial &trial, QList<Trial> &further)
    {
        const qsizetype mostTried = trial.changes.isEmpty() ? 600 : 120;
        Changes candidates;
        const CellRect area = trial.reach.content().adjusted(-1, -1, 1, 1) & m_map.grid().bounds();
        for (Cell cell{0, area.top()}; cell.row <= area.bottom() && !m_budget.isSpent(); ++cell.row) {
            for (cell.column = area.left(); cell.column <= area.right(); ++cell.column)
                candidates += changesAt(trial, cell);
        }
        std::ranges::stable_sort(candidates, {}, [&](const Span &change) {
            return trial.changes.isEmpty() ? distanceToMissed(trial, change.first)
                                           : std::min(distanceToMissed(trial, change.first),
                                                      distanceBetween(change.first, trial.changes.last().first));
        });

        for (const Span &change : candidates.mid(0, mostTried)) {
            const std::optional<Trial> next = tryOut(trial.changes + Changes{change});
            if (m_budget.isSpent() || (next && next->missed.isEmpty() && verify(next->changes)))
                return true;
            if (next && !next->missed.isEmpty() && next->size > trial.size)
                further.append(*next);
        }
        return false;
    }

    /// Solves the changed level in earnest. Returns whether there is no need to look further.
    bool verify(const Changes &changes)
    {
        constexpr int mostTightOnes = 8;
        const Map map = changed(m_map, changes);
        if (errorsOf(map) > m_errors)
            return false;
        Budget budget{m_budget.share(8).deadline, m_budget.seed, m_budget.isCancelled};
        budget.extras = Extra::Margin;
        const Solution solution = solveLevel(map, budget, Persistence::Brief);
        if (solution.winnable != Verdict::Yes)
            return false;
        if (m_best.isEmpty() || solution.margin->pixels > m_bestMargin) {
            m_best = changes;
            m_bestMargin = solution.margin->pixels;
        }
        return solution.margin->isRoomy() || ++m_tightOnes == mostTightOnes;
    }

    /// Those that come nearest, and those that open up the most.
    static QList<Trial> mostPromising(QList<Trial> trials)
    {
        constexpr qsizetype ofEachKind = 4;
        std::ranges::stable_sort(trials, {}, [](const Trial &trial) { return std::pair(trial.distance, -trial.size); });
        const QList<Trial> nearest = trials.mid(0, ofEachKind);
        trials.remove(0, nearest.size());
        std::ranges::stable_sort(trials, std::greater(), &Trial::size);
        return nearest + trials.mid(0, ofEachKind);
    }

    const Map &m_map;
    const Budget &m_budget;
    World m_world;
    Targets m_targets;
    int m_errors;
    Map m_harmless;
    Changes m_best;
    int m_bestMargin = 0;
    int m_tightOnes = 0;
};

} // namespace

QList<Span> suggestChanges(const Map &map, const Budget &budget)
{
    // Each change that is tried costs a pass over the whole map.
    constexpr qint64 mostCells = 100'000;
    return qint64(map.grid().width()) * map.grid().height() <= mostCells ? Suggester(map, budget).suggest() : Changes();
}

} // namespace tw::platformer
