#include "core/games/platformer/solver/reachability_bound.h"

namespace tw::platformer {
namespace {

/// About 200 MB.
constexpr qsizetype mostSlices = 4'000'000;
constexpr size_t mostZones = 300;
constexpr int keyBias = 1 << 23;

/// Positions `first` to `last`, as far as they fall in a column.
constexpr quint64 positionRange(int first, int last)
{
    first = std::max(first, 0);
    last = std::min(last, cellSize - 1);
    return first > last ? 0 : (~quint64(0) >> (cellSize - 1 - last + first)) << first;
}

/// Within each of these ranges the player overlaps the same columns, and so falls in the same way.
constexpr int clearFirst = playerBox.right;
constexpr int clearLast = cellSize + playerBox.left;
constexpr std::array<std::pair<int, int>, 3> alikeRanges{
    {{0, clearFirst - 1}, {clearFirst, clearLast}, {clearLast + 1, cellSize - 1}}};

} // namespace

quint64 ReachabilityBound::Slice::key() const
{
    return quint64(column + keyBias) << 32 | quint64(y + keyBias) << 8 | quint8(rise);
}

ReachabilityBound::Slice ReachabilityBound::Slice::fromKey(quint64 key)
{
    return {int(key >> 32) - keyBias, int(key >> 8 & 0xffffff) - keyBias, qint8(key & 0xff)};
}

ReachabilityBound::Positions ReachabilityBound::Slice::overlapping(const Box &box) const
{
    if (!bounds().overlaps(box))
        return 0;
    return positionRange(box.left - playerBox.right + 1 - column * cellSize,
                         box.right - playerBox.left - 1 - column * cellSize);
}

ReachabilityBound::ReachabilityBound(const World &world) : m_world(&world), m_start(world.initialState())
{
    const Physics &physics = world.physics();
    // Wide enough to hold wherever one tick of help from the thing inside could leave the player.
    const auto zoneAround = [&](const Box &box) {
        const Pixels side = physics.run + 2 * physics.platform;
        return Box{box.left - side, box.bottom - physics.platform - 1, box.right + side,
                   box.top + physics.jump + physics.platform + 1};
    };
    for (const Platform &platform : world.platforms())
        m_zonesAhead.push_back({zoneAround(platform.range), &platform});
    for (const Cell switchCell : world.cellsOf(Kind::Switch)) {
        for (const Effect &effect : world.effectsOf(switchCell)) {
            if (effect.verb != Verb::Disable)
                m_wiredGates.insert(effect.gate);
        }
    }
    for (const Cell gate : std::as_const(m_wiredGates))
        m_zonesAhead.push_back({zoneAround(world.boxAt(gate, 0))});
}

std::optional<ReachabilityBound> ReachabilityBound::fromStart(const World &world, const Budget &budget)
{
    ReachabilityBound bound(world);
    const Point feet = bound.m_start.feet;
    bound.admit({cellIndexOf(feet.x), feet.y, 0}, Positions(1) << (feet.x % cellSize));
    return bound.explore(budget) ? std::optional(std::move(bound)) : std::nullopt;
}

std::optional<ReachabilityBound> ReachabilityBound::after(Cell coin, const Budget &budget) const
{
    ReachabilityBound later(*m_world);
    const Box box = m_world->boxAt(coin, 0);
    for (auto known = m_known.begin(); known != m_known.end(); ++known) {
        const Slice slice = Slice::fromKey(known.key());
        later.admit(slice, known->reached & slice.overlapping(box) & ~blocked(slice));
    }
    return later.explore(budget) ? std::optional(std::move(later)) : std::nullopt;
}

void ReachabilityBound::markCells(Grid &reach) const
{
    for (auto key = m_known.keyBegin(); key != m_known.keyEnd(); ++key) {
        const Slice slice = Slice::fromKey(*key);
        reach.set(m_world->cellAt({slice.column * cellSize, slice.y + playerBox.top / 2}), tileOf(Kind::Start));
    }
}

bool ReachabilityBound::isSolid(const Piece &piece) const
{
    return m_world->isSolid(m_start, piece) && (piece.kind != Kind::Gate || !m_wiredGates.contains(piece.cell));
}

ReachabilityBound::Positions ReachabilityBound::blocked(Slice slice) const
{
    Positions positions = 0;
    m_world->forEachStillPiece(
        slice.bounds(), [&](const Piece &piece) { positions |= isSolid(piece) ? slice.overlapping(piece.box) : 0; });
    return positions;
}

void ReachabilityBound::admit(Slice slice, Positions positions)
{
    if (positions == 0 || slice.y < abyss)
        return;
    Known &known = m_known[slice.key()];
    positions &= ~known.reached;
    if (positions == 0)
        return;
    known.reached |= positions;

    for (size_t zone = m_zonesAhead.size(); zone-- > 0;) {
        if ((slice.overlapping(m_zonesAhead[zone].box) & positions) != 0) {
            m_zonesEntered.push_back(m_zonesAhead[zone]);
            m_zonesAhead.erase(m_zonesAhead.begin() + qsizetype(zone));
        }
    }
    QVarLengthArray<Piece, 4> targets;
    m_world->forEachStillPiece(slice.bounds(), [&](const Piece &piece) {
        if (piece.kind == Kind::Lava)
            positions &= ~slice.overlapping(piece.box);
        else if (piece.kind == Kind::Coin || piece.kind == Kind::Exit)
            targets.append(piece);
    });
    Positions ending = 0;
    for (const Piece &target : targets) {
        if ((positions & slice.overlapping(target.box)) != 0)
            m_touched.insert(target.cell);
        ending |= target.kind == Kind::Exit ? slice.overlapping(target.box) : 0;
    }
    positions &= ~ending;
    if (known.pending == 0 && positions != 0)
        m_open.push_back(slice.key());
    known.pending |= positions;
}

void ReachabilityBound::enterZone(const Zone &zone)
{
    if (zone.platform) {
        m_world->forEachPiece(zone.box, Moment::at(0), [&](const Piece &piece) {
            if (piece.kind == Kind::Exit && piece.platform == zone.platform)
                m_touched.insert(piece.cell);
        });
    }
    const Physics &physics = m_world->physics();
    const int lastColumn = cellIndexOf(zone.box.right - playerBox.left);
    for (Slice slice{cellIndexOf(zone.box.left - playerBox.right)}; slice.column <= lastColumn; ++slice.column) {
        for (slice.y = zone.box.bottom - playerBox.top + 1; slice.y < zone.box.top && m_known.size() <= mostSlices;
             ++slice.y) {
            const Positions free = slice.overlapping(zone.box) & ~blocked(slice);
            for (slice.rise = -fastestFall; slice.rise <= std::max(physics.jump - physics.gravity, 0); ++slice.rise)
                admit(slice, free);
        }
    }
}

void ReachabilityBound::moveVertically(Slice slice, Positions positions, Mover &mover)
{
    const Physics &physics = m_world->physics();
    for (const auto &[first, last] : alikeRanges) {
        const Positions alike = positions & positionRange(first, last);
        if (alike == 0)
            continue;
        const Box body = playerBox + Point{slice.column * cellSize + first, slice.y};
        const auto obstaclesWithin = [&](Pixels distance) {
            Obstacles obstacles;
            m_world->forEachStillPiece(body.swept({0, distance}), [&](const Piece &piece) {
                if (isSolid(piece))
                    obstacles.append(piece.box);
            });
            return obstacles;
        };
        const auto moveFrom = [&](Pixels rise) {
            rise = std::max(rise - physics.gravity, -fastestFall);
            const Pixels moved = mover.travel(body, Axis::Vertical, rise, obstaclesWithin(rise));
            moveHorizontally({slice.column, slice.y + moved, moved == rise ? rise : 0}, alike);
        };
        const bool isGrounded = slice.rise <= 0 && !obstaclesWithin(-1).isEmpty();
        moveFrom(isGrounded ? 0 : slice.rise);
        if (isGrounded)
            moveFrom(physics.jump);
    }
}

void ReachabilityBound::moveHorizontally(Slice slice, Positions positions)
{
    const Pixels run = m_world->physics().run;
    const Positions walls = blocked(slice);
    const Positions stoppedLeft = (walls & 1) != 0 ? positions & positionRange(0, clearFirst + run) : 0;
    const Positions stoppedRight =
        walls >> (cellSize - 1) != 0 ? positions & positionRange(clearLast - run, cellSize - 1) : 0;
    const Positions left = positions & ~stoppedLeft;
    const Positions right = positions & ~stoppedRight;
    admit(slice,
          positions | left >> run | right << run | Positions(stoppedLeft != 0) << clearFirst
              | Positions(stoppedRight != 0) << clearLast);
    admit({slice.column - 1, slice.y, slice.rise}, left << (cellSize - run));
    admit({slice.column + 1, slice.y, slice.rise}, right >> (cellSize - run));
}

bool ReachabilityBound::explore(const Budget &budget)
{
    if (m_zonesAhead.size() > mostZones)
        return false;
    Mover mover(Mover::Memory::RemembersPasses);
    // In waves, so that the positions of a slice gather before it is moved.
    while (!m_open.empty() || !m_zonesEntered.empty()) {
        for (const Zone &zone : std::exchange(m_zonesEntered, {})) {
            enterZone(zone);
            if (budget.isSpent())
                return false;
        }
        int done = 0;
        for (const quint64 key : std::exchange(m_open, {})) {
            if (m_known.size() > mostSlices || (done++ % 1024 == 0 && budget.isSpent()))
                return false;
            moveVertically(Slice::fromKey(key), std::exchange(m_known[key].pending, 0), mover);
        }
    }
    return true;
}

} // namespace tw::platformer
