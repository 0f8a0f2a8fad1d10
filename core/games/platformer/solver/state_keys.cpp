#include "core/games/platformer/solver/state_keys.h"

namespace tw::platformer {

std::optional<Tick> exactPeriod(const World &world)
{
    constexpr qint64 tooLong = 1 << 14;
    const bool weaponsMatter =
        world.hasWeapons() && !(world.monsters().all().empty() && world.circuit().links().isEmpty());
    if (weaponsMatter || world.hasStompables() || world.physics().jumps != 1 || world.rules().exitNeedsAllCoins)
        return std::nullopt;

    qint64 period = 1;
    const auto include = [&](qint64 own) { period = period < tooLong ? std::lcm(period, own) : period; };
    for (const Monster &monster : world.monsters().all())
        include(world.behaviourOf(monster).period(world, monster).value_or(tooLong));
    for (const Platform &platform : world.platforms().all())
        include(platform.pingPong.period(world.physics().platform));
    return period < tooLong ? std::optional(Tick(period)) : std::nullopt;
}

StateKeys::StateKeys(const World &world, Resolution resolution, Temper temper)
    : m_world(world), m_resolution(resolution), m_temper(temper),
      m_exactPeriod(resolution.isExact() ? exactPeriod(world).value_or(0) : 0)
{
    // A move that ended in the bucket where it began would be dropped as no news.
    const Length slowest = std::min(world.physics().run, world.physics().climb);
    m_resolution.bucket = std::clamp(resolution.moveTicks * slowest, 1, resolution.bucket);
}

Fingerprint StateKeys::keyOf(const State &state) const
{
    // What has been collected, and which way the player faces, do not change where the player can go.
    State key = state;
    Player &player = key.player;
    key.flags.clear();
    key.score = key.coinsLeft = 0;
    key.tick = isExact() ? state.tick % m_exactPeriod : 0;
    player.held = {};
    player.facesLeft = false;
    if (isExact())
        return fingerprintOf(key);

    const Length riseStep = m_resolution.moveTicks * m_world.physics().gravity;
    player.feet = {floorDivide(player.feet.x, m_resolution.bucket), floorDivide(player.feet.y, m_resolution.bucket)};
    player.motion.rise = player.motion.rise == 0 ? 0 : 1 + (player.motion.rise + fastestFall) / riseStep;
    player.restTicks = quint8((player.restTicks + m_resolution.moveTicks - 1) / m_resolution.moveTicks);
    player.motion.coyoteTicks = int(player.motion.coyoteTicks > 0);
    player.safeTicks = (player.safeTicks + ticksPerSecond - 1) / ticksPerSecond;
    for (Shot &shot : key.shots)
        shot = {QPointF((shot.position / 64).toPoint()), {}};
    if (m_world.hasLiveTiles())
        coarsenTiles(key);

    Fingerprint print = fingerprintOf(key);

    // Running keeps to a lattice, and a tight jump may work from only one. A wall or a ride leads to another.
    if (const Length stride = m_world.physics().run; m_resolution.moveTicks < 4)
        print.add((state.player.feet.x - floorDivide(state.player.feet.x, stride) * stride) * 3 / stride);
    for (const Tick period : periodsNear(state))
        print.add(state.tick % period / m_resolution.phaseTicks);
    return print;
}

/// Of the tiles that change by themselves, only those by the player are told apart, and only roughly.
void StateKeys::coarsenTiles(State &state) const
{
    const Box near =
        m_world.bodyAt({state.player.feet.x * m_resolution.bucket, state.player.feet.y * m_resolution.bucket})
            .grown(cellSize / 2);
    for (const TileStates all = state.tiles; TileState tile : all.all()) {
        if (!m_world.terrain().at(tile.cell).traits.isLive)
            continue;
        tile.offset = {};
        tile.timer = tile.isDisabled ? 0 : (tile.timer + m_resolution.phaseTicks - 1) / m_resolution.phaseTicks;
        state.tiles.set(tile.wounds > 0 || m_world.homeOf(tile.cell).overlaps(near) ? tile : TileState{tile.cell});
    }
}

quint64 StateKeys::progressOf(const State &state) const
{
    Fingerprint print;
    for (const TileState &tile : state.tiles.all()) {
        if (!m_world.terrain().at(tile.cell).traits.isLive || tile.wounds > 0)
            print.add(tile.cell.column << 16 | tile.cell.row,
                      tile.wounds << 2 | int(tile.isActive) << 1 | int(tile.isDisabled));
    }
    return print.low;
}

QVarLengthArray<Tick, 4> StateKeys::periodsNear(const State &state) const
{
    constexpr int mostPeriods = 3;
    // To bounce on a bat, the player may have to wait for most of its round.
    const Tick unknownCycle = m_world.hasStompables() ? 1024 : 256;
    const Box body = m_world.bodyOf(state);
    QVarLengthArray<Tick, 4> periods;
    const auto include = [&](Tick period) {
        if (period > 1 && periods.size() < mostPeriods && !periods.contains(period))
            periods.append(period);
    };
    m_world.platforms().forEachNear(body.grown(3 * cellSize), [&](const Platform &platform) {
        // At a speed such as 1.37 it takes many trips to repeat exactly, but one trip shows all its places.
        const Length speed = std::max(m_world.physics().platform.longestMove(), 1);
        include(2 * (platform.pingPong.most - platform.pingPong.least) / speed);
    });

    // With a sword the player needs no timing, except in a search fine enough to be the last resort.
    if (m_world.hasWeapons() && m_temper == Temper::Fighting && m_resolution.moveTicks > 2)
        return periods;
    m_world.monsters().forEachNear(body.grown(2 * cellSize), [&](const Monster &monster) {
        if (!m_world.terrain().at(monster.cell).traits.isLive)
            include(m_world.behaviourOf(monster).period(m_world, monster).value_or(unknownCycle));
    });
    return periods;
}

} // namespace tw::platformer
