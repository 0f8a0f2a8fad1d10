#include "core/games/platformer/solver/route_search.h"

#include "core/game/random.h"

namespace tw::platformer {
namespace {

constexpr qsizetype memoryForNodes = qsizetype(350) << 20;
constexpr int phaseBits = 14;
/// A cell nearer the goal is worth this many visits to a crowded one.
constexpr int distanceWeight = 3;

QList<Cell> workingSwitches(const World &world)
{
    QList<Cell> switches;
    for (const Link link : world.circuit().links()) {
        if (switches.isEmpty() || switches.last() != link.from)
            switches.append(link.from);
    }
    return switches;
}

} // namespace

std::optional<Tick> exactPeriod(const World &world)
{
    constexpr int longestSide = 4096;
    const Terrain &terrain = world.terrain();
    const bool weaponsMatter =
        world.hasWeapons() && !(world.monsters().all().empty() && workingSwitches(world).isEmpty());
    if (weaponsMatter || world.physics().jumps != 1 || world.rules().exitNeedsAllCoins
        || std::max(terrain.width(), terrain.height()) > longestSide)
        return std::nullopt;

    qint64 period = 1;
    const auto include = [&](Tick own) { period = period < 1 << phaseBits ? std::lcm(period, qint64(own)) : period; };
    for (const Monster &monster : world.monsters().all())
        include(world.behaviourOf(monster).period(world, monster).value_or(1 << phaseBits));
    for (const Platform &platform : world.platforms().all())
        include(platform.pingPong.period(world.physics().platform));
    return period < 1 << phaseBits ? std::optional(Tick(period)) : std::nullopt;
}

RouteSearch::RouteSearch(const World &world, MoveRunner &runner, Targets &targets, Request request)
    : m_world(world), m_runner(runner), m_targets(targets), m_request(std::move(request)),
      m_goals(m_request.goals.cbegin(), m_request.goals.cend()),
      m_field(m_request.isGuided ? DistanceField(world, m_request.goals) : DistanceField()),
      m_switchCells(workingSwitches(world)),
      m_exactPeriod(m_request.resolution.isExact() ? exactPeriod(world).value_or(0) : 0)
{
    constexpr qsizetype bookkeepingBytes = 64;
    const qsizetype nodeBytes = qsizetype(sizeof(Node)) + bookkeepingBytes + m_request.from.flags.size() / 8;
    m_request.mostNodes = std::min(m_request.mostNodes, memoryForNodes / nodeBytes);
}

std::optional<Route> RouteSearch::run(const Budget &budget)
{
    m_nodes.push_back({m_request.from, -1, {}, false});
    m_open.emplace(0, 0);
    for (int expanded = 0; !m_open.empty() && std::ssize(m_nodes) < m_request.mostNodes; ++expanded) {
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
    const bool isStanding = support.isOnGround || support.isOnLadder;
    const bool mayJump = accelerate(m_world.physics(), node.state.player.motion, support, {0, 0, true, true}).jumps;
    const auto ticks = qint16(m_request.resolution.moveTicks);
    for (const qint8 direction : std::array<qint8, 3>{-1, 0, 1}) {
        if (mayJump)
            tryMove(index, {Move::Style::Jump, direction, ticks});
        if (support.isOnLadder) {
            tryMove(index, {Move::Style::ClimbUp, direction, ticks});
            tryMove(index, {Move::Style::ClimbDown, direction, ticks});
        }
        tryMove(index, {Move::Style::Run, direction, ticks});
    }
    if (!isStanding || m_exactPeriod > 0)
        return;
    if (const quint64 place = placeKey(node); !m_placesUsed.contains(place)) {
        m_placesUsed.insert(place);
        attackSwitches(index);
        waitThroughCycle(index);
    }
}

/// Adds a node for each phase of the things nearby, or for each stage of a ride.
void RouteSearch::waitThroughCycle(int index)
{
    constexpr Tick longestWait = 4000;
    const auto periods = periodsNear(m_nodes[size_t(index)].state);
    const Tick cycle = periods.isEmpty() ? 0 : std::min(*std::ranges::max_element(periods), longestWait);
    std::optional<int> last = index;
    for (Tick waited = 0; last && waited < cycle; waited += m_request.resolution.phaseTicks)
        last = tryMove(*last, {Move::Style::Wait, 0, qint16(m_request.resolution.phaseTicks)});
}

void RouteSearch::attackSwitches(int index)
{
    constexpr Length bowRange = 22 * cellSize;
    const State &state = m_nodes[size_t(index)].state;
    for (const Cell switchCell : std::as_const(m_switchCells)) {
        if (state.tiles[switchCell].isDisabled
            || !m_world.boxOf(switchCell, state).overlaps(m_world.bodyOf(state).grown(bowRange)))
            continue;
        if (const std::optional<Move> attack = m_runner.attackOn(state, switchCell))
            tryMove(index, *attack);
    }
}

std::optional<int> RouteSearch::tryMove(int parent, Move move)
{
    const Node &from = m_nodes[size_t(parent)];
    Node node{from.state, parent, move, from.hasGoal};
    const bool isAtLedge = m_runner.play(node.state, move) == MoveRunner::Ending::AtLedge;
    // The tile may be a wall in the user's game, so whatever comes after it proves nothing.
    if (node.state.hasMetUnknownTile)
        return std::nullopt;
    node.hasGoal |= noteTargets(from.state, node.state);

    const Outcome outcome = node.state.outcome;
    const bool arrives = node.hasGoal
        && (!m_request.mustLand || outcome == Outcome::Won
            || (outcome == Outcome::Playing && isGrounded(m_world, node.state)));
    if (m_found || (!arrives && outcome != Outcome::Playing))
        return std::nullopt;
    if (!m_seen.insert(stateKey(node, isAtLedge)) && !arrives)
        return std::nullopt;

    const int index = sizeOf(m_nodes);
    const Cell cell = m_world.cellAt(m_world.bodyOf(node.state).centre());
    const int crowding = m_crowding[placeKey(node)]++;

    m_open.emplace((node.hasGoal ? 0 : distanceWeight * m_field.at(cell)) + crowding, -index);
    m_nodes.push_back(std::move(node));
    if (arrives)
        m_found = index;
    return index;
}

/// Returns whether the player has touched a goal between the two states.
bool RouteSearch::noteTargets(const State &before, const State &after)
{
    if (after.coinsLeft == before.coinsLeft && after.outcome != Outcome::Won)
        return false;
    bool hasGoal = false;
    // No move strays further than this from its two ends.
    const Box area = m_world.bodyOf(before).united(m_world.bodyOf(after)).grown(8 * cellSize);
    m_world.forEachPiece(area, PlatformTicks::at(after.tick), [&](const Piece &piece) {
        const bool tookCoin = m_targets.isCoin(piece.cell) && m_world.isFlagged(after, piece.cell);
        const bool tookExit =
            m_targets.isExit(piece.cell) && after.outcome == Outcome::Won && piece.box.overlaps(m_world.bodyOf(after));
        if (tookCoin || tookExit) {
            m_targets.decide(piece.cell, Verdict::Yes);
            hasGoal |= m_goals.contains(piece.cell);
        }
    });
    return hasGoal;
}

quint64 RouteSearch::placeKey(const Node &node) const
{
    State place;
    place.player.feet = {cellIndexOf(node.state.player.feet.x), cellIndexOf(node.state.player.feet.y)};
    place.tiles = node.state.tiles;
    return fingerprintOf(place).add(int(node.hasGoal) * 2 + int(node.state.player.motion.rise == 0)).low;
}

Fingerprint RouteSearch::stateKey(const Node &node, bool isAtLedge) const
{
    // What has been collected and the way that the player faces make no difference to where the player can go.
    State state = node.state;
    state.flags.clear();
    state.score = state.coinsLeft = 0;
    state.player.held = {};
    state.player.facesLeft = false;
    state.tick %= std::max(m_exactPeriod, 1);
    if (m_exactPeriod > 0)
        return fingerprintOf(state);

    const Resolution &resolution = m_request.resolution;
    Player &player = state.player;
    player.feet = {floorDivide(player.feet.x, resolution.bucket), floorDivide(player.feet.y, resolution.bucket)};
    player.motion.rise = player.motion.rise == 0
        ? 0
        : 1 + (player.motion.rise + fastestFall) / (resolution.moveTicks * m_world.physics().gravity);
    Fingerprint key = fingerprintOf(state).add(int(node.hasGoal) * 2 + int(isAtLedge));
    for (const Tick period : periodsNear(node.state))
        key.add(node.state.tick % period / resolution.phaseTicks);
    return key;
}

QVarLengthArray<Tick, 8> RouteSearch::periodsNear(const State &state) const
{
    constexpr int mostPeriods = 3;
    constexpr Tick batCycle = 256;
    const Box near = m_world.bodyOf(state).grown(4 * cellSize);
    QVarLengthArray<Tick, 8> periods;
    const auto include = [&](Tick period) {
        if (period > 1 && periods.size() < mostPeriods && !periods.contains(period))
            periods.append(period);
    };
    m_world.platforms().forEachNear(
        near, [&](const Platform &platform) { include(platform.pingPong.period(m_world.physics().platform)); });
    // With a sword the player needs no timing, except in a search fine enough to be the last resort.
    if (m_world.hasWeapons() && m_request.resolution.moveTicks > 2)
        return periods;
    m_world.monsters().forEachNear(m_world.bodyOf(state).grown(2 * cellSize), [&](const Monster &monster) {
        include(m_world.behaviourOf(monster).period(m_world, monster).value_or(batCycle));
    });
    return periods;
}

Route RouteSearch::routeTo(int index)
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
