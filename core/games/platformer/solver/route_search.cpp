#include "core/games/platformer/solver/route_search.h"

#include "core/games/platformer/sim/step.h"

#include <span>

namespace tw::platformer {

namespace {

constexpr qsizetype memoryForNodes = qsizetype(350) << 20;
constexpr std::array<qint8, 3> directions{-1, 0, 1};

/// What is done once in each place.
enum class Errand { Waiting, Attacking, Shooting };

/// In ticks: what a move seems to cost, besides its time, to someone who watches.
int awkwardnessOf(Move move, Move previous)
{
    const int costOfTurning = move.direction * previous.direction < 0 ? 14 : 5;
    const int turn = move.direction == previous.direction ? 0 : costOfTurning;
    switch (move.style) {
    case Move::Style::Jump:
    case Move::Style::Hop:
        return turn + 16;
    case Move::Style::Strike:
        return turn + 10;
    case Move::Style::Shoot:
        return turn + 60;
    default:
        return turn;
    }
}

} // namespace

RouteSearch::RouteSearch(const World &world, Targets &targets, Request request)
    : m_world(world), m_targets(targets), m_request(std::move(request)),
      m_runner(world, m_request.effort.leastMargin, m_request.effort.temper),
      m_keys(world, m_request.effort.resolution, m_request.effort.temper),
      m_goals(m_request.goals.cbegin(), m_request.goals.cend()),
      m_field(m_request.isGuided ? DistanceField(world, m_request.goals) : DistanceField())
{
    for (const Link link : world.hasWeapons() ? world.circuit().links() : QList<Link>()) {
        if (m_sources.isEmpty() || m_sources.last() != link.from)
            m_sources.append(link.from);
    }
    constexpr qsizetype bookkeepingBytes = 128;
    const State &from = m_request.from;
    const qsizetype tileBytes =
        qsizetype(sizeof(TileState)) * (from.tiles.all().size() + (world.hasLiveTiles() ? 16 : m_sources.size()));
    const qsizetype nodeBytes = qsizetype(sizeof(Node)) + bookkeepingBytes + from.flags.size() / 8 + tileBytes;
    m_request.effort.mostNodes = std::min(m_request.effort.mostNodes, memoryForNodes / nodeBytes);
}

std::optional<Route> RouteSearch::run(const Budget &budget)
{
    m_nodes.push_back({m_request.from, -1, {}});
    m_open.emplace(0, 0);
    for (int expanded = 0; !m_open.empty() && std::ssize(m_nodes) < m_request.effort.mostNodes; ++expanded) {
        if (expanded % 8 == 0 && budget.isSpent())
            break;
        const int index = -m_open.top().second;
        m_open.pop();
        expand(index);
        if (m_found)
            return routeTo(*m_found);
    }
    return std::nullopt;
}

void RouteSearch::expand(int index)
{
    const Node &node = m_nodes[size_t(index)];
    const Support support = supportOf(m_world, node.state);
    const Motion motion = node.state.player.motion;
    const Acceleration leap = accelerate(m_world.physics(), motion, support, Steering::jumping());
    const auto ticks = qint16(m_request.effort.resolution.moveTicks);
    for (const qint8 direction : directions) {
        if (leap.jumps)
            tryMove(index, {Move::Style::Jump, direction, ticks});
        if (leap.jumps && leap.motion.stance == Motion::Stance::Jumping && ticks > 1)
            tryMove(index, {Move::Style::Hop, direction, ticks});
        if (motion.stance == Motion::Stance::Jumping)
            tryMove(index, {Move::Style::CutJump, direction, ticks});
        if (support.isOverLadder) {
            tryMove(index, {Move::Style::ClimbUp, direction, ticks});
            tryMove(index, {Move::Style::ClimbDown, direction, ticks});
        }
        tryMove(index, {Move::Style::Run, direction, ticks});
    }
    if (m_keys.isExact())
        return;

    const bool isStanding =
        (support.isOnGround && support.launchSpeed == 0) || accelerate(m_world.physics(), motion, support, {}).climbs;
    if (node.state.shots.isEmpty())
        attack(index, isStanding);
    if (isStanding && m_placesUsed.insert(Fingerprint().add(Errand::Waiting, placeOf(node, cellSize))))
        waitAround(index);
}

/// Adds a node for each phase of the things nearby, for each stage of a ride, and for when arrows and timers end.
void RouteSearch::waitAround(int index)
{
    constexpr Tick longestWait = 4000;
    const State &state = m_nodes[size_t(index)].state;
    Tick cycle = state.shots.isEmpty() ? 0 : 3 * ticksPerSecond;
    for (const Tick period : m_keys.periodsNear(state))
        cycle = std::max(cycle, period);
    for (const TileState &tile : state.tiles.all())
        cycle = std::max(cycle, tile.timer);

    // A wait that leads to nothing new is made longer, since a later phase may.
    const Tick phase = m_request.effort.resolution.phaseTicks;
    Tick fruitless = 0;
    for (Tick waited = 0; waited < std::min(cycle, longestWait) && fruitless < 8 * phase + 180; waited += phase) {
        const std::optional<int> next = tryMove(index, {Move::Style::Wait, 0, qint16(fruitless + phase)});
        index = next.value_or(index);
        fruitless = next ? 0 : 2 * fruitless + phase;
    }
}

void RouteSearch::attack(int index, bool isStanding)
{
    constexpr int mostTargets = 12;
    const Node &node = m_nodes[size_t(index)];
    const State &state = node.state;
    // The highest lobs leave from the top of a jump, where a few pixels decide.
    const bool isAtApex = !isStanding && std::abs(state.player.motion.rise) <= 3 * m_world.physics().gravity;
    const int halvesInAir = isAtApex ? 1 : 4;
    const Length side = m_request.effort.resolution.bucket * (isStanding ? 2 : halvesInAir) / 2;
    const Tick phase =
        m_keys.periodsNear(state).isEmpty() ? 0 : state.tick / (4 * m_request.effort.resolution.phaseTicks) % 8;
    if (m_sources.isEmpty()
        || !m_placesUsed.insert(Fingerprint().add(Errand::Attacking, placeOf(node, std::max(side, px(2))), phase)))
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
        int &airShots =
            m_crowding[Fingerprint().add(Errand::Shooting, m_keys.progressOf(state), target.column, target.row).low];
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
        m_runner.play(landed, {Move::Style::Run, direction, longestFall});
        return landed.outcome != Outcome::Lost;
    });
}

std::optional<int> RouteSearch::tryMove(int parent, Move move)
{
    const Node &from = m_nodes[size_t(parent)];
    Node node{from.state, parent, move, from.cost, from.hasGoal};
    const MoveRunner::Ending ending = m_runner.play(node.state, move);
    // The tile may be a wall in the user's game, so whatever comes after it proves nothing.
    if (node.state.hasMetUnknownTile || ending == MoveRunner::Ending::TooTight)
        return std::nullopt;
    node.hasGoal |= noteTargets(from.state, node.state);
    node.cost += node.state.tick - from.state.tick + awkwardnessOf(move, from.move);

    const Outcome outcome = node.state.outcome;
    const bool arrives = node.hasGoal
        && (!m_request.mustLand || outcome == Outcome::Won
            || (outcome == Outcome::Playing && node.state.shots.isEmpty() && isGrounded(m_world, node.state)));
    if (m_found || (!arrives && outcome != Outcome::Playing))
        return std::nullopt;
    if (!m_seen.insert(m_keys.keyOf(node.state).add(int(node.hasGoal) * 2 + int(ending == MoveRunner::Ending::AtLedge)))
        && !arrives)
        return std::nullopt;

    const int index = sizeOf(m_nodes);
    m_open.emplace(rankOf(node), -index);
    m_nodes.push_back(std::move(node));
    if (arrives)
        m_found = index;
    return index;
}

int RouteSearch::rankOf(const Node &node)
{
    const int cells = node.hasGoal ? 0 : m_field.at(m_world.cellAt(m_world.bodyOf(node.state).centre()));
    if (m_request.effort.order == Effort::Order::Shortest)
        return node.cost
            + int(std::min<qint64>(qint64(cells) * 3 * cellSize / (qint64(2) * m_world.physics().run), INT_MAX / 2))
            - (node.hasGoal ? 1000 : 0);

    // A cell nearer the goal is worth this many visits to a crowded one.
    constexpr int distanceWeight = 3;
    return distanceWeight * cells + m_crowding[placeOf(node, cellSize) + quint64(node.state.player.motion.rise == 0)]++;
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
    return Fingerprint{m_keys.progressOf(node.state)}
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
