#include "core/games/platformer/solver/suggestion.h"

#include "core/game/game.h"
#include "core/games/platformer/solver/blockage.h"
#include "core/games/platformer/solver/reachability_bound.h"
#include "core/games/platformer/solver/solver.h"
#include "core/games/platformer/solver/targets.h"

namespace tw::platformer {

namespace {

using Changes = Mend;

constexpr qsizetype mostMends = 3;

struct Verified
{
    Mend changes;
    int room = 0; ///< up to roomy, which is also that of a run that is tight only far from the changes
};

/// What the bound, which is far quicker than a search, says of a level after some changes.
struct Trial
{
    Changes changes;
    Grid reach{};
    QList<Cell> missed{}; ///< the goals that it needs and cannot touch; none if it may be won
    int distance = 0;     ///< from the reach to those
    int size = 0;         ///< of the reach
    Cell blockedAt{};     ///< known only of those that are extended
};

int distanceBetween(Cell a, Cell b)
{
    return (a - b).toPoint().manhattanLength();
}

class Suggester
{
public:
    Suggester(const Map &map, const Budget &budget)
        : m_map(map), m_budget(budget), m_world(map, budget.seed), m_footholds(m_world), m_targets(m_world),
          m_errors(errorsOf(map)), m_harmless(map)
    {
        // The bound leaves most monsters out anyway, and they take time to set up.
        for (const Monster &monster : m_world.monsters().all()) {
            if (std::ranges::count(m_world.circuit().links(), monster.cell, &Link::from) == 0
                && !m_world.mayStomp(monster.cell))
                m_harmless.level.grid.set(monster.cell, emptyTile);
        }
    }

    QList<Mend> suggest(Cell blockedAt)
    {
        constexpr int mostChanges = 3;
        Trial unchanged = tryOut({}).value_or(Trial());
        unchanged.blockedAt = blockedAt;
        QList<Trial> beam{unchanged};
        for (int count = 1; count <= mostChanges && m_found.isEmpty() && !m_budget.isSpent(); ++count) {
            QList<Trial> further;
            for (qsizetype index = 0; index < beam.size() && m_found.isEmpty(); ++index)
                extend(beam[index], further);
            beam = m_found.isEmpty() ? mostPromising(further) : QList<Trial>();
        }
        return bestDifferent();
    }

private:
    static bool areAlike(const Mend &a, const Mend &b)
    {
        const Span &one = a.last();
        const Span &other = b.last();
        const Cell apart = one.first - other.first;
        return (one.tile == emptyTile) == (other.tile == emptyTile)
            && std::abs(apart.column) + std::abs(apart.row) <= 1;
    }

    QList<Mend> bestDifferent()
    {
        std::ranges::stable_sort(m_found, std::greater(), &Verified::room);
        QList<Mend> mends;
        for (const Verified &each : std::as_const(m_found)) {
            const auto isLikeIt = [&](const Mend &mend) { return areAlike(mend, each.changes); };
            const bool isFarTighter = 2 * each.room < m_found.first().room;
            if (mends.size() < mostMends && !isFarTighter && std::ranges::none_of(mends, isLikeIt))
                mends.append(each.changes);
        }
        return mends;
    }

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

    /// A floor wherever the player could come down on it, a gap in whatever the player could touch, and a rung more
    /// on each ladder.
    Changes changesAt(const Trial &trial, Cell cell) const
    {
        const TerrainTile &tile = m_world.terrain().at(cell);
        const auto isReached = [&](Cell step) { return trial.reach.at(cell + step) != emptyTile; };
        const bool isPlain = tile.is(behaviours::wall()) || tile.is(behaviours::hazard());
        if (std::ranges::count(trial.changes, cell, &Span::first) > 0 || m_world.platformOf(cell))
            return {};

        // A floor beside a platform would become a part of it.
        const auto moves = [&](Cell step) {
            return m_world.terrain().contains(cell + step) && m_world.platformOf(cell + step);
        };
        const bool mayBeFloor = (m_world.terrain().isEmpty(cell) || tile.is(behaviours::hazard()))
            && std::ranges::none_of(neighbourSteps, moves);

        Changes changes;
        if (const std::optional<Tile> floor = floorTileAt(cell); floor && mayBeFloor && isReached({0, -1}))
            changes.append({cell, 1, *floor});
        if (isPlain && std::ranges::any_of(neighbourSteps, isReached))
            changes.append({cell, 1, emptyTile});
        const TerrainTile &below = m_world.terrain().at(cell + Cell{0, 1});
        if (below.traits.isClimbable && isReached({0, 1}) && (isPlain || m_world.terrain().isEmpty(cell)))
            changes.append({cell, 1, below.type->tile});
        return changes;
    }

    /// Whether it is next to somewhere new, or by where the player is stuck.
    bool isPromising(const Trial &trial, const Span &change) const
    {
        constexpr int near = 3;
        const int reach = change.tile == emptyTile ? 1 : near;
        const CellRect around = rectOf(change.first).adjusted(-reach, -reach, reach, reach) & m_map.grid().bounds();
        for (Cell cell{0, around.top()}; cell.row <= around.bottom(); ++cell.row) {
            for (cell.column = around.left(); cell.column <= around.right(); ++cell.column) {
                const bool isNew = trial.reach.at(cell) == emptyTile && !m_footholds.isBarred(cell);
                if (isNew && (change.tile == emptyTile || m_footholds.isFoothold(cell) || trial.missed.contains(cell)))
                    return true;
            }
        }
        return distanceBetween(change.first, trial.blockedAt) <= near;
    }

    /// Nearest to where the player is stuck first.
    Changes candidatesFor(const Trial &trial) const
    {
        Changes candidates;
        const CellRect area = trial.reach.content().adjusted(-1, -1, 1, 1) & m_map.grid().bounds();
        for (Cell cell{0, area.top()}; cell.row <= area.bottom() && !m_budget.isSpent(); ++cell.row) {
            for (cell.column = area.left(); cell.column <= area.right(); ++cell.column)
                candidates += changesAt(trial, cell);
        }
        std::ranges::stable_sort(candidates, {}, [&](const Span &change) {
            const QPoint away = (change.first - trial.blockedAt).toPoint();
            return std::pair(QPoint::dotProduct(away, away), change.tile != emptyTile);
        });
        std::ranges::stable_partition(candidates, [&](const Span &change) { return isPromising(trial, change); });
        return candidates;
    }

    /// Whether a new floor leads to a foothold or a goal that was out of reach. It spares a bound of the whole level.
    bool leadsAnywhere(const Trial &trial, const Changes &changes) const
    {
        constexpr int columns = 12;
        const Cell top = changes.last().first + Cell{0, -1};
        if (m_map.tiles().behaviourOf(changes.last().tile) != &behaviours::wall())
            return true;
        const World world(changed(m_harmless, changes), 0);
        const std::optional<ReachabilityBound> near = ReachabilityBound::around(world, top, columns, m_budget);
        const auto isTouched = [&](Cell goal) { return near->touchesTile(goal); };
        return near && (std::ranges::any_of(trial.missed, isTouched) || near->reachesAny([&](Cell cell) {
                   return m_footholds.contains(cell) && m_footholds.isFoothold(cell)
                       && trial.reach.at(cell) == emptyTile;
               }));
    }

    /// Tries one more change. The first changes get two thirds of the time. Once there is a mend, a few
    /// more are tried for the others.
    void extend(const Trial &trial, QList<Trial> &further)
    {
        constexpr qsizetype laterTries = 60;
        constexpr qsizetype triesAfterFirstMend = 40;
        constexpr qsizetype firstTries = 1000;
        const Changes candidates = candidatesFor(trial);
        const Budget round = trial.changes.isEmpty() ? m_budget.share(3, 2) : m_budget;
        qsizetype end = std::min(candidates.size(), trial.changes.isEmpty() ? firstTries : laterTries);
        for (qsizetype index = 0; index < end && !round.isSpent() && !hasEnough(); ++index) {
            const Changes changes = trial.changes + Changes{candidates[index]};
            const auto isRoomyTwin = [&](const Verified &each) {
                return each.room == Margin::roomy && areAlike(each.changes, changes);
            };
            // The nearest are tried in any case, since they may be the first step of a longer mend.
            const bool mayHelp = index < (trial.changes.isEmpty() ? 20 : 4) || leadsAnywhere(trial, changes);
            const std::optional<Trial> next =
                !mayHelp || std::ranges::any_of(m_found, isRoomyTwin) ? std::nullopt : tryOut(changes);
            if (next && next->missed.isEmpty() && verify(changes))
                end = std::min(end, index + triesAfterFirstMend);
            else if (next && !next->missed.isEmpty() && next->size > trial.size)
                further.append(*next);
        }
    }

    bool hasEnough() const
    {
        constexpr qsizetype mostVerified = 10;
        return std::ranges::count(m_found, Margin::roomy, &Verified::room) >= mostMends
            || m_found.size() >= mostVerified;
    }

    /// Solves the changed level in earnest.
    bool verify(const Changes &changes)
    {
        const Map map = changed(m_map, changes);
        if (errorsOf(map) > m_errors)
            return false;
        Budget budget{m_budget.share(6).deadline, m_budget.seed, m_budget.isCancelled};
        budget.extras = Extra::Margin;
        const Solution solution = solveLevel(map, budget, Persistence::Brief);
        if (solution.winnable == Verdict::Yes)
            m_found.append({changes, roomAround(changes, *solution.margin)});
        return solution.winnable == Verdict::Yes;
    }

    static int roomAround(const Changes &changes, const Margin &margin)
    {
        constexpr int longestJump = 8;
        const auto isNear = [&](const Span &change) {
            return distanceBetween(change.first, *margin.tightest) <= longestJump;
        };
        return margin.isRoomy() || std::ranges::none_of(changes, isNear) ? Margin::roomy : margin.pixels;
    }

    /// Those that come nearest, and those that open up the most.
    QList<Trial> mostPromising(QList<Trial> trials) const
    {
        constexpr qsizetype ofEachKind = 4;
        std::ranges::stable_sort(trials, {}, [](const Trial &trial) { return std::pair(trial.distance, -trial.size); });
        const QList<Trial> nearest = trials.mid(0, ofEachKind);
        trials.remove(0, nearest.size());
        std::ranges::stable_sort(trials, std::greater(), &Trial::size);
        trials = nearest + trials.mid(0, ofEachKind);
        for (Trial &trial : trials) {
            const World world(changed(m_harmless, trial.changes), 0);
            trial.blockedAt = findBlockage(Footholds(world), trial.reach, trial.missed, m_budget);
        }
        return trials;
    }

    const Map &m_map;
    const Budget &m_budget;
    World m_world;
    Footholds m_footholds;
    Targets m_targets;
    int m_errors;
    Map m_harmless;
    QList<Verified> m_found;
};

} // namespace

QList<Mend> suggestMends(const Map &map, Cell blockedAt, const Budget &budget)
{
    // Each change that is tried costs a pass over the whole map.
    constexpr qint64 mostCells = 100'000;
    return qint64(map.grid().width()) * map.grid().height() <= mostCells ? Suggester(map, budget).suggest(blockedAt)
                                                                         : QList<Mend>();
}

} // namespace tw::platformer
