#include "core/games/top_down/adventure/run_search.h"

namespace tw::top_down {

namespace {

constexpr qsizetype memoryForNodes = qsizetype(350) << 20;
constexpr qsizetype cellsOfFieldsKept = 20'000'000;

/// In cells.
constexpr int closedGateCost = 250;
constexpr int dangerCost = 25;
constexpr int cutOff = 100'000;

} // namespace

RunSearch::RunSearch(const AdventureWorld &world, AdventureState start, Effort effort)
    : m_world(world), m_effort(effort), m_fields(cellsOfFieldsKept), m_taken(start.taken)
{
    const qsizetype nodeBytes = qsizetype(2 * sizeof(Node)) + start.blobs.size() * qsizetype(sizeof(Blob))
        + (start.taken.size() + start.dead.size()) / 8;
    m_effort.mostNodes = std::min(m_effort.mostNodes, memoryForNodes / nodeBytes);
    QSet<QString> locked;
    for (const Cell lock : world.find(behaviours::lock()))
        locked.insert(world.groupAt(lock));
    std::ranges::copy_if(world.find(behaviours::key()), std::back_inserter(m_keys),
                         [&](Cell key) { return locked.contains(world.groupAt(key)); });
    m_nodes.push_back({std::move(start)});
    m_open.emplace(0, 0, 0);
}

std::optional<Replay> RunSearch::run(const Budget &budget)
{
    while (!m_won && !m_open.empty() && std::ssize(m_nodes) < m_effort.mostNodes && !budget.isSpent()) {
        const int index = std::get<2>(m_open.top());
        m_open.pop();
        expand(index);
    }
    if (!m_won)
        return std::nullopt;
    QList<Move> moves;
    for (int index = *m_won; index > 0; index = m_nodes[size_t(index)].parent)
        moves.prepend(m_nodes[size_t(index)].move);
    Replay inputs{m_world.seed()};
    for (AdventureState state = m_nodes.front().state; const Move move : std::as_const(moves))
        play(state, move, &inputs);
    return inputs;
}

/// Of equally good moves, the last that is tried is followed first.
void RunSearch::expand(int index)
{
    using enum Move::Style;
    const Node &node = m_nodes[size_t(index)];
    const AdventureState &state = node.state;
    const QRect body = m_world.bodyAt(state.centre).bounds();
    if (isMonsterNear(state, body.adjusted(-3 * cellSide, -3 * cellSide, 3 * cellSide, 3 * cellSide)))
        tryMove(index, {Wait});
    for (const auto &[button, step] : directions) {
        const QRect start = boxAround(state.centre, boomerangSize);
        if (!state.boomerang && hasTarget(state, start | start.translated(step.toPoint() * boomerangRange), false))
            tryMove(index, {Throw, button});
        if (!state.boomerang && hasTarget(state, Hitbox::sword(state.centre, step).bounds(), wantsCrystals()))
            tryMove(index, {Stroke, button});
    }
    if (state.boomerang)
        tryMove(index, {Wait});
    if (needsSmallSteps(state.centre)) {
        for (const Direction direction : directions)
            tryMove(index, {Walk, direction.button, true});
    }
    for (const Direction direction : directions) {
        if (Buttons(direction.button) != node.move.direction)
            tryMove(index, {Walk, direction.button});
    }
    if (node.move.direction)
        tryMove(index, {Walk, node.move.direction});
}

/// Only they get between a hole and a bush or, where strides do not end on cells, into a narrow way.
bool RunSearch::needsSmallSteps(QPoint centre) const
{
    bool hasHole = false;
    bool hasWall = false;
    forEachCellUnder(boxAround(centre, QSize(cellSide, cellSide) * 3 / 2), [&](Cell cell) {
        hasHole |= m_world.traitsAt(cell).danger == Danger::NearMiddle;
        hasWall |= m_world.isWall(cell);
    });
    const bool mayMissGaps = !m_world.isOnLattice() && !m_world.rules().slidesRoundCorners && m_effort.variety > 0;
    return hasWall && (hasHole || mayMissGaps);
}

/// Those that would open a gate, and shut none.
QList<Cell> RunSearch::helpfulSwitches(const AdventureState &state) const
{
    constexpr size_t mostTried = 200;
    QList<Cell> helpful;
    for (int number = 0; number < sizeOf(m_world.switches()) && m_world.switches().size() <= mostTried; ++number) {
        QBitArray flipped = state.switchesOn;
        flipped.toggleBit(number);
        const QBitArray open = m_world.openGates(flipped);
        if (open != state.openGates && (open & state.openGates) == state.openGates)
            helpful.append(m_world.switches()[size_t(number)]);
    }
    return helpful;
}

bool RunSearch::isMonsterNear(const AdventureState &state, const QRect &area) const
{
    return std::ranges::any_of(m_world.monstersFor(area), [&](int number) {
        const Monster &monster = m_world.monsters()[size_t(number)];
        return !state.dead.testBit(number) && boxOf(state.hitboxOf(m_world, monster).bounds()).overlaps(boxOf(area));
    });
}

bool RunSearch::hasTarget(const AdventureState &state, const QRect &area, bool countsCrystals) const
{
    bool isFound = false;
    forEachCellUnder(area, [&](Cell cell) {
        isFound |= m_world.traitsAt(cell).takesHits
            || (countsCrystals && m_world.traitsAt(cell).isTakenBySword
                && m_world.at(cell).isWanted(m_world, state, cell));
    });
    return isFound || isMonsterNear(state, area.adjusted(-cellSide / 2, -cellSide / 2, cellSide / 2, cellSide / 2));
}

void RunSearch::play(AdventureState &state, Move move, Replay *record) const
{
    const auto tick = [&](Buttons buttons) {
        if (state.outcome != Outcome::Playing)
            return;
        step(m_world, state, {buttons});
        if (record)
            record->append({buttons});
    };
    if (move.style == Move::Style::Walk)
        return walk(state, move, tick);
    if (move.style == Move::Style::Wait) {
        for (Tick waited = 0; waited < m_effort.stride / 2; ++waited)
            tick({});
        return;
    }
    const Weapon wanted = move.style == Move::Style::Stroke ? Weapon::Sword : Weapon::Boomerang;
    tick((move.direction | Button::Attack).setFlag(Button::Swap, state.weapon != wanted));
    // The first search stands still for a throw. The others may walk on, which takes the boomerang round corners.
    const bool waitsForThrow = m_effort.variety == 0;
    do {
        tick({});
    } while (state.outcome == Outcome::Playing && (state.swordTicks > 0 || (state.boomerang && waitsForThrow)));
}

void RunSearch::walk(AdventureState &state, Move move, const std::function<void(Buttons)> &tick) const
{
    const QPoint heading = firstOf(move.direction)->step.toPoint();
    const auto strides = [&] { return floorDivide(QPoint::dotProduct(state.centre, heading), m_effort.stride); };
    const int before = strides();
    for (QPoint last(-1, -1); state.centre != last && strides() == before;) {
        last = state.centre;
        tick(move.direction);
        if (move.isOneStep || (state.portal && state.centre == pixelCentreOf(*state.portal)))
            break;
    }
}

void RunSearch::tryMove(int parent, Move move)
{
    Node node{m_nodes[size_t(parent)].state, parent, move};
    const AdventureState &state = node.state;
    const int crystalsBefore = state.coinsLeft;
    play(node.state, move);
    if (m_won || state.outcome == Outcome::Lost || state.hasMetUnknownTile)
        return;
    if (state.coinsLeft < crystalsBefore)
        m_taken |= state.taken;
    const bool isDone = m_effort.onlyCollects ? state.coinsLeft == 0 : state.outcome == Outcome::Won;
    if (state.outcome == Outcome::Won && !isDone)
        return;

    // Kills are only counted, and time matters only beside a monster.
    const QBitArray taken = wantsCrystals() ? state.taken : QBitArray();
    const quint64 progress = state.fingerprintOfWays().addBits(taken).low;
    const bool isTimed = isMonsterNear(state, boxAround(state.centre, QSize(cellSide, cellSide) * 5));
    const QPoint flight = state.boomerang ? state.boomerang->centre.toPoint() / cellSide : QPoint(-1, -1);
    if (!m_seen.insert(Fingerprint{progress}.add(state.centre.x(), state.centre.y(), state.dead.count(true),
                                                 isTimed ? 1 + state.tick / (m_effort.stride / 2) % 12 : 0, flight.x(),
                                                 flight.y(), state.boomerang && state.boomerang->isReturning)))
        return;

    // A cell nearer a goal is worth this many visits to a crowded one.
    constexpr int distanceWeight = 6;
    const Cell cell = cellUnder(state.centre);
    const int rank = distanceWeight * distanceToGoal(state, progress)
        + m_crowding[Fingerprint{progress}.add(cell.column, cell.row).low]++;
    const int gatesOpen = m_effort.variety == 0 ? int(state.openGates.count(true)) : 0;
    m_open.emplace(gatesOpen + sizeOf(state.keys) - (wantsCrystals() ? state.coinsLeft : 0), -rank, sizeOf(m_nodes));
    if (isDone)
        m_won = sizeOf(m_nodes);
    m_nodes.push_back(std::move(node));
}

std::vector<Cell> RunSearch::goalsOf(const AdventureState &state) const
{
    std::vector<Cell> goals;
    const auto addWanted = [&](const std::vector<Cell> &cells) {
        std::ranges::copy_if(cells, std::back_inserter(goals),
                             [&](Cell cell) { return m_world.at(cell).isWanted(m_world, state, cell); });
    };
    if (wantsCrystals())
        addWanted(m_world.coins());
    if (!m_effort.onlyCollects)
        addWanted(m_world.exits());
    addWanted(m_keys);
    return goals;
}

int RunSearch::distanceToGoal(const AdventureState &state, quint64 progress)
{
    if (!m_fields.contains(progress))
        m_fields.insert(progress, new std::vector(distanceField(state)),
                        std::min<qsizetype>(m_world.cellCount(), cellsOfFieldsKept));
    return (*m_fields[progress])[size_t(m_world.indexOf(cellUnder(state.centre)))];
}

std::vector<int> RunSearch::distanceField(const AdventureState &state) const
{
    constexpr int mostHandicap = 200;
    std::vector<int> distances(size_t(m_world.cellCount()), cutOff);
    std::priority_queue<std::pair<int, int>> open; // minus the distance, and the cell
    for (const Cell goal : goalsOf(state)) {
        const int index = m_world.indexOf(goal);
        const int handicap =
            m_effort.variety == 0 ? 0 : Random(m_effort.variety << 32 | quint64(index)).below(mostHandicap);
        open.emplace(-handicap, index);
    }
    for (const Cell source : m_effort.variety == 0 ? helpfulSwitches(state) : QList<Cell>())
        open.emplace(0, m_world.indexOf(source));
    while (!open.empty()) {
        const auto [nearness, index] = open.top();
        open.pop();
        if (-nearness >= distances[size_t(index)])
            continue;
        distances[size_t(index)] = -nearness;
        if (const auto partner = m_world.portals().constFind(m_world.cellAt(index));
            partner != m_world.portals().cend())
            open.emplace(nearness - 1, m_world.indexOf(*partner));
        for (const Cell step : neighbourSteps) {
            const Cell next = m_world.cellAt(index) + step;
            if (m_world.isWall(next) || distances[size_t(m_world.indexOf(next))] < cutOff)
                continue;
            const int cost = m_world.isUnsafe(next) ? dangerCost : 1;
            const int gateCost = m_effort.variety == 0 ? closedGateCost : dangerCost;
            open.emplace(nearness - (m_world.isSolid(next, state) ? gateCost : cost), m_world.indexOf(next));
        }
    }
    return distances;
}

} // namespace tw::top_down
