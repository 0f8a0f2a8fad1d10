#include "core/games/platformer/solver/run_meter.h"

#include "core/games/platformer/sim/step.h"
#include "core/games/platformer/sim/weapons.h"

namespace tw::platformer {

void RunMeter::step(State &state, Input input)
{
    const State before = state;
    const Events events = platformer::step(*m_world, state, input);
    m_margin.measure(before, state, input, events);
    if (!events.isEmpty())
        noteHits(before, state, events);
    if (!m_reliances.testFlag(Reliance::Platform) && standsOnPlatform(state))
        m_reliances |= Reliance::Platform;

    // A bat may also get in the way of an arrow, anywhere along its last hop.
    int chance = chanceOfMonsterIn(m_world->bodyOf(state));
    for (const Shot &shot : std::as_const(state.shots)) {
        const Box head = Box().grown(px(shotHalfSize + 1)) + Point::fromPixels(shot.position);
        chance +=
            chanceOfMonsterIn(head.swept(Point::fromPixels(-shot.velocity)).swept(Point::fromPixels(shot.velocity)));
    }
    m_risk += chance;
    if (chance > 0)
        m_reliances |= Reliance::Luck;
}

void RunMeter::noteHits(const State &before, const State &after, const Events &events)
{
    const auto hits = int(std::ranges::count_if(events, [](Event event) {
        return event == events::wound || event == events::kill || event == events::switchFlip;
    }));
    if (hits == 0)
        return;
    m_hits += hits;

    const bool hasBounced = after.player.isBouncing && after.player.motion.rise == m_world->physics().bounce();
    const bool hasArrowEnded = after.shots.size() < before.shots.size() + int(events.contains(events::shoot));
    if (hasBounced)
        m_reliances |= Reliance::Stomp;
    if (hasArrowEnded)
        m_reliances |= Reliance::Arrow;
    if (events.contains(events::sword)) {
        m_reliances |= Reliance::Sword;
        const Blade blade(m_world->physics(), m_world->bodyOf(after).centre(), after.player.held.aimDegrees);
        if (chanceOfMonsterIn(blade.bounds()) > 0)
            m_reliances |= Reliance::Luck;
    }
}

bool RunMeter::standsOnPlatform(const State &state) const
{
    if (m_world->platforms().all().empty() || m_world->physics().platform.steps == 0 || state.player.motion.rise > 0)
        return false;
    const Box body = m_world->bodyOf(state);
    bool stands = false;
    m_world->forEachPiece(body.swept({0, -1}), PlatformTicks::at(state.tick), [&](const Piece &piece) {
        stands |= piece.platform && m_world->obstacleOf(state, piece).isUnderfoot(body);
    });
    return stands;
}

int RunMeter::chanceOfMonsterIn(const Box &box) const
{
    int chance = 0;
    m_world->monsters().forEachNear(box, [&](const Monster &monster) {
        chance += m_world->behaviourOf(monster).chanceOfMeeting(*m_world, monster, box);
    });
    return chance;
}

bool RunMeter::isNoWorseThan(const RunMeter &other) const
{
    return m_margin.isNoWorseThan(other.m_margin) && !(m_reliances & ~other.m_reliances) && m_hits <= other.m_hits
        && m_risk <= other.m_risk;
}

std::optional<PlayedRun> playToWin(const World &world, const Replay &inputs)
{
    PlayedRun run{{}, RunMeter(world)};
    State state = world.initialState();
    for (const Replay::Stretch &stretch : inputs.stretches) {
        Tick ticks = 0;
        for (; ticks < stretch.ticks && state.outcome == Outcome::Playing; ++ticks)
            run.meter.step(state, stretch.input);
        if (ticks > 0)
            run.inputs.append(stretch.input, ticks);
    }
    if (state.outcome != Outcome::Won || state.hasMetUnknownTile)
        return std::nullopt;
    return run;
}

} // namespace tw::platformer
