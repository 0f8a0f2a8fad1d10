#include "core/games/platformer/solver/route_search.h"

#include "core/games/platformer/sim/step.h"

#include <span>

namespace tw::platformer {

namespace {

constexpr qsizetype memoryForNodes = qsizetype(350) << 20;
constexpr std::array<qint8, 3> directions{-1, 0, 1};

/// What is done once in each place.
enum class Errand { Waiting, Attacking, Shooting };

/// Ranks are in the pixels of a Toll.
namespace weight {
constexpr int cell = 144; ///< of the way that is left
constexpr int visit = 6;  ///< for each tick of the moves that have led to the same cell before
constexpr int calmVisit = 4;
constexpr int errand = 100;
constexpr int fineness = 350;
constexpr int sword = 300;
} // namespace weight

} // namespace

RouteSearch::RouteSearch(const World &world, Targets &targets, Request request)
    : m_world(world), m_targets(targets), m_request(std::move(request)),
      m_runner(world, isCareful() ? MoveRunner::Manner::Careful : MoveRunner::Manner::Quick),
      m_goals(m_request.goals.cbegin(), m_request.goals.cend()), m_agenda(m_request.effort.grain == Grain::Adaptive)
{
    const Effort &effort = m_request.effort;
    m_keys.emplace_back(world, effort.resolution, effort.temper);
    for (const Resolution finer : {Resolution{3, px(12), 16}, Resolution{1, px(4), 8}}) {
        if (effort.grain == Grain::Adaptive && finer.moveTicks < effort.resolution.moveTicks)
            m_keys.emplace_back(world, finer, effort.temper);
    }
    for (const Link link : world.hasWeapons() ? world.circuit().links() : QList<Link>()) {
        if (m_sources.isEmpty() || m_sources.last() != link.from)
            m_sources.append(link.from);
    }
    constexpr qsizetype bookkeepingBytes = 128 + 8 * sizeof(Plan);
    const State &from = m_request.from;
    const qsizetype tileBytes =
        qsizetype(sizeof(TileState)) * (from.tiles.all().size() + (world.hasLiveTiles() ? 16 : m_sources.size()));
    const qsizetype nodeBytes = qsizetype(sizeof(Node)) + bookkeepingBytes + from.flags.size() / 8 + tileBytes;
    m_request.effort.mostNodes = std::min(m_request.effort.mostNodes, memoryForNodes / nodeBytes);
}

std::optional<Route> RouteSearch::run(const Budget &budget)
{
    add({m_request.from}, false);
    for (int done = 0; !m_agenda.isEmpty(); ++done) {
        const bool isOver = std::ssize(m_nodes) >= m_request.effort.mostNodes || (done % 32 == 0 && budget.isSpent());
        if (isOver && m_agenda.next().kind != Plan::Kind::Arrival)
            break;
        carryOut(m_agenda.take());
        if (m_found)
            return routeTo(*m_found);
    }
    return std::nullopt;
}

void RouteSearch::add(Node node, bool isAtLedge)
{
    const quint8 fineness = node.fineness;
    node.field = m_request.guide && !node.hasGoal ? &m_request.guide->fieldFor(node.state) : nullptr;
    node.distance = weight::cell * node.distanceAt(m_world.cellAt(m_world.bodyOf(node.state).centre()));
    // Shorter moves make more visits, so each counts for less.
    const bool isAtRest = node.state.player.motion.rise == 0;
    int &crowding = m_crowding[placeOf(node, cellSize) + quint64(isAtRest) + quint64(2) * fineness];
    node.rank = node.distance + crowding + fineness * weight::fineness + node.toll.cost;
    crowding += m_keys[fineness].resolution().moveTicks * (isCareful() ? weight::calmVisit : weight::visit);
    if (node.hasGoal && isCareful())
        node.rank -= 8 * weight::cell;

    const int index = sizeOf(m_nodes);
    const Node &added = m_nodes.emplace_back(std::move(node));
    m_agenda.noteNode(added.distance);
    planMoves(index, 0, isAtLedge);
    if (m_keys.front().isExact())
        return;
    if (added.state.player.motion.rise == 0)
        m_agenda.add({added.rank + weight::errand, added.distance, index, Plan::Kind::Waits});
    if (!m_sources.isEmpty() && added.state.shots.isEmpty())
        m_agenda.add({added.rank, added.distance, index, Plan::Kind::Attacks});
}

void RouteSearch::planMoves(int index, quint8 fineness, bool isAtLedge)
{
    using enum Move::Style;
    const Node &node = m_nodes[size_t(index)];
    const Motion motion = node.state.player.motion;
    const Support support = supportOf(m_world, node.state);
    const Acceleration leap = accelerate(m_world.physics(), motion, support, Steering::jumping());
    const auto ticks = qint16(m_keys[fineness].resolution().moveTicks);

    QVarLengthArray<Move::Style, 6> styles{Run};
    if (leap.jumps)
        styles << Jump;
    if (leap.jumps && leap.motion.stance == Motion::Stance::Jumping && ticks > 1)
        styles << Hop;
    if (motion.stance == Motion::Stance::Jumping)
        styles << CutJump;
    if (support.isOverLadder)
        styles << ClimbUp << ClimbDown;

    bool mayNeedSword = false;
    if (isCareful() && m_world.hasWeapons() && !m_request.effort.forbidden.testFlag(Reliance::Sword))
        m_world.forEachMonster(node.state, m_world.bodyOf(node.state).grown(2 * cellSize),
                               [&](const Piece &) { mayNeedSword = true; });

    const int rank = node.rank + std::max(fineness - node.fineness, 0) * weight::fineness;
    for (const Move::Style style : styles) {
        for (const qint8 direction : directions) {
            Move move{style, direction, ticks, 0, isArmed()};
            const int own = rank + promiseOf(node, move, isAtLedge);
            m_agenda.add({own, node.distance, index, Plan::Kind::Move, fineness, move});
            move.isArmed = true;
            if (mayNeedSword)
                m_agenda.add({own + weight::sword, node.distance, index, Plan::Kind::Move, fineness, move});
        }
    }
    if (++fineness < m_keys.size())
        m_agenda.add({rank + weight::fineness - weight::cell, node.distance, index, Plan::Kind::FinerMoves, fineness});
}

/// What a move is likely to add to the rank, by the cells around the player.
int RouteSearch::promiseOf(const Node &node, Move move, bool isAtLedge) const
{
    const Cell here = m_world.cellAt(m_world.bodyOf(node.state).centre());
    const int distance = node.distanceAt(here);
    const auto slopeTo = [&](Cell step) { return std::clamp(node.distanceAt(here + step) - distance, -1, 1); };

    int promise = weight::cell * slopeTo({move.direction, 0});
    if (move.style == Move::Style::ClimbUp || move.style == Move::Style::ClimbDown) {
        promise += weight::cell * slopeTo({0, move.style == Move::Style::ClimbUp ? -1 : 1});
    } else if (move.jumps()) {
        // At a ledge, the way on is most likely over whatever has stopped the player.
        const bool leadsOver = isAtLedge && move.direction == node.move.direction
            && node.distanceAt(here + Cell{move.direction, 1}) >= distance;
        promise += leadsOver || slopeTo({0, -1}) < 0 ? -weight::cell * 2 / 3 : weight::cell / 8;
    }
    const int sideways = move.direction == 0 ? 0 : node.distanceAt(here + Cell{move.direction, -1}) - distance;
    if (slopeTo({move.direction, 0}) > 0 && sideways < 0)
        promise -= weight::cell * 3 / 2;
    return promise + (isCareful() ? Toll::awkwardnessOf(move, node.move) : int(move.direction != node.move.direction));
}

void RouteSearch::carryOut(const Plan &plan)
{
    switch (plan.kind) {
    case Plan::Kind::Move:
        tryMove(plan.node, plan.move, plan.fineness);
        return;
    case Plan::Kind::FinerMoves:
        return planMoves(plan.node, plan.fineness, false);
    case Plan::Kind::Arrival:
        m_found = plan.node;
        return;
    case Plan::Kind::Waits:
        return waitAround(plan.node);
    case Plan::Kind::Attacks:
        return attack(plan.node);
    }
}

bool RouteSearch::isStanding(const State &state) const
{
    const Support support = supportOf(m_world, state);
    return (support.isOnGround && support.launchSpeed == 0)
        || accelerate(m_world.physics(), state.player.motion, support, {}).climbs;
}

/// Adds a node for each phase of the things nearby, for each stage of a ride, and for when arrows and timers end.
void RouteSearch::waitAround(int index)
{
    constexpr Tick longestWait = 4000;
    const Node &node = m_nodes[size_t(index)];
    const State &state = node.state;
    if (!isStanding(state)
        || !m_placesUsed.insert(Fingerprint().add(Errand::Waiting, placeOf(node, cellSize), node.toll.concessions)))
        return;

    Tick cycle = state.shots.isEmpty() ? 0 : 3 * ticksPerSecond;
    for (const Tick period : m_keys.front().periodsNear(state))
        cycle = std::max(cycle, period);
    for (const TileState &tile : state.tiles.all())
        cycle = std::max(cycle, tile.timer);

    // A wait that leads to nothing new is made longer, since a later phase may.
    const Tick phase = m_request.effort.resolution.phaseTicks;
    Tick fruitless = 0;
    for (Tick waited = 0; waited < std::min(cycle, longestWait) && fruitless < 8 * phase + 180; waited += phase) {
        const std::optional<int> next = tryMove(index, {Move::Style::Wait, 0, qint16(fruitless + phase), 0, isArmed()});
        index = next.value_or(index);
        fruitless = next ? 0 : 2 * fruitless + phase;
    }
}

void RouteSearch::attack(int index)
{
    constexpr int mostTargets = 12;
    const Node &node = m_nodes[size_t(index)];
    const State &state = node.state;
    const bool isStanding = this->isStanding(state);

    // The highest lobs leave from the top of a jump, where a few pixels decide.
    const bool isAtApex = !isStanding && std::abs(state.player.motion.rise) <= 3 * m_world.physics().gravity;
    const int halvesInAir = isAtApex ? 1 : 4;
    const Length side = m_request.effort.resolution.bucket * (isStanding ? 2 : halvesInAir) / 2;
    const Tick phase =
        m_keys.front().periodsNear(state).isEmpty() ? 0 : state.tick / (4 * m_request.effort.resolution.phaseTicks) % 8;
    if (!m_placesUsed.insert(Fingerprint().add(Errand::Attacking, placeOf(node, std::max(side, px(2))), phase)))
        return;

    QList<Cell> targets = m_sources;
    const Cell here = m_world.cellAt(state.player.feet);
    const auto nearest = targets.begin() + std::min<qsizetype>(targets.size(), mostTargets);
    std::ranges::partial_sort(targets, nearest, {}, [&](Cell cell) {
        return std::tuple((cell - here).toPoint().manhattanLength(), cell.row, cell.column);
    });
    for (const Cell target : std::span(targets.begin(), nearest)) {
        const bool isDead = m_world.terrain().at(target).traits.isMonster && m_world.isFlagged(state, target);
        if (isDead || state.tiles[target].isDisabled)
            continue;
        // Each arrow in flight is a world of its own to explore, so only a few are shot from the air.
        int &airShots = m_crowding
            [Fingerprint().add(Errand::Shooting, m_keys.front().progressOf(state), target.column, target.row).low];
        const bool mayShoot = isStanding || airShots < 32 / m_request.effort.resolution.moveTicks;
        const std::optional<Move> move =
            m_runner.attackOn(state, target, isStanding ? 0 : node.move.direction, mayShoot);
        if (!move)
            continue;
        const bool isAirShot = !isStanding && move->style == Move::Style::Shoot;
        if (isAirShot && !mayLandAfter(state, *move))
            continue;
        airShots += int(isAirShot);
        tryMove(index, *move);
    }
}

bool RouteSearch::mayLandAfter(State state, Move move) const
{
    constexpr qint16 longestFall = 3 * ticksPerSecond;
    m_runner.play(state, move);
    return std::ranges::any_of(directions, [&](qint8 direction) {
        State landed = state;
        m_runner.play(landed, {Move::Style::Run, direction, longestFall, 0, m_world.hasWeapons()});
        return landed.outcome != Outcome::Lost;
    });
}

std::optional<int> RouteSearch::tryMove(int parent, Move move, quint8 fineness)
{
    const Node &from = m_nodes[size_t(parent)];
    Node node{from.state, parent, move, from.toll, 0, from.hasGoal, fineness};
    const MoveRunner::Ending ending = m_runner.play(node.state, move);

    // The tile may be a wall in the user's game, so whatever comes after it proves nothing.
    if (node.state.hasMetUnknownTile)
        return std::nullopt;
    node.hasGoal |= noteTargets(from.state, node.state);
    if (ending.meter) {
        const std::optional<Toll> toll = from.toll.after(m_world.physics(), m_request.effort, move,
                                                         node.state.tick - from.state.tick, *ending.meter);
        if (!toll)
            return std::nullopt;
        node.toll = *toll;
        node.toll.cost += Toll::awkwardnessOf(move, from.move);
    }

    const Outcome outcome = node.state.outcome;
    const bool arrives = node.hasGoal
        && (!m_request.mustLand || outcome == Outcome::Won
            || (outcome == Outcome::Playing && node.state.shots.isEmpty() && isGrounded(m_world, node.state)));
    if (!arrives && outcome != Outcome::Playing)
        return std::nullopt;
    const int index = sizeOf(m_nodes);
    if (arrives) {
        // A careful search may yet find a cheaper way in.
        m_agenda.add({isCareful() ? node.toll.cost - (m_request.mustLand ? 8 : 1) * weight::cell : INT_MIN, 0, index,
                      Plan::Kind::Arrival});
        m_nodes.push_back(std::move(node));
        return std::nullopt;
    }

    const int marks = int(node.hasGoal) | int(ending.isAtLedge) << 1 | fineness << 2 | node.toll.concessions << 4;
    if (!m_seen.insert(m_keys[fineness].keyOf(node.state).add(marks)))
        return std::nullopt;
    add(std::move(node), ending.isAtLedge);
    return index;
}

/// Returns whether the player has touched a goal between the two states.
bool RouteSearch::noteTargets(const State &before, const State &after)
{
    if (after.coinsLeft == before.coinsLeft && after.outcome != Outcome::Won)
        return false;
    bool hasGoal = false;
    m_targets.forEachTouched(before, after, [&](Cell target) {
        m_targets.decide(target, Verdict::Yes);
        hasGoal |= m_goals.contains(target);
    });
    return hasGoal;
}

quint64 RouteSearch::placeOf(const Node &node, Length side) const
{
    const Point feet = node.state.player.feet;
    return Fingerprint{m_keys.front().progressOf(node.state)}
        .add(floorDivide(feet.x, side),
             floorDivide(feet.y, side) * 4 + int(node.hasGoal) * 2 + int(node.state.shots.isEmpty()))
        .low;
}

Route RouteSearch::routeTo(int index) const
{
    QList<Move> moves;
    for (; index > 0; index = m_nodes[size_t(index)].parent)
        moves.prepend(m_nodes[size_t(index)].move);
    Route route{{}, m_request.from};
    for (const Move move : moves)
        m_runner.play(route.end, move, &route.inputs);
    return route;
}

} // namespace tw::platformer
