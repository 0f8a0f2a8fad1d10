#include "core/games/platformer/probing/course.h"

#include "core/games/platformer/sim/step.h"
#include "core/games/platformer/solver/win_search.h"

namespace tw::platformer {

Course::Course(const World &world, State state, const Replay &run) : m_inputs(run.inputs())
{
    m_waypoints.append(waypointOf(world, state));
    for (const Input input : std::as_const(m_inputs)) {
        if (step(world, state, input).contains(events::shoot) && !m_firstShot)
            m_firstShot = sizeOf(m_waypoints) - 1;
        m_waypoints.append(waypointOf(world, state));
    }
}

std::optional<Course> Course::plan(const World &world, const State &from, const QList<Input> &opening,
                                   Reliances shunned, const Budget &budget)
{
    Route start{{}, from};
    for (const Input input : opening) {
        start.inputs.append(input, 1);
        if (start.end.outcome == Outcome::Playing)
            step(world, start.end, input);
    }
    if (start.end.outcome != Outcome::Playing)
        start = {{}, from};

    Targets targets(world);
    WinSearch search(world, targets);
    const Effort careful{coarse, 12'000, Temper::Careful, Grain::Adaptive, shunned};
    std::optional<Replay> run = search.findWinAfter(start, careful, budget);
    for (const Effort &effort : {Effort{coarse, 20'000, Temper::Fighting, Grain::Adaptive}, Effort{medium, 60'000}}) {
        if (!run)
            run = search.findWinAfter(start, effort, budget);
    }
    // The game's player may well have health to spare.
    start.end.player.health = world.rules().health;
    if (!run && start.end.player.health > 1)
        run = search.findWinAfter(start, {coarse, 20'000}, budget);
    return run && !run->stretches.isEmpty() ? std::optional(Course(world, from, *run)) : std::nullopt;
}

Course::Waypoint Course::waypointOf(const World &world, const State &state)
{
    Waypoint waypoint{state.player.feet, isGrounded(world, state), false, state.coinsLeft};
    world.forEachMonster(state, world.bodyOf(state).grown(px(Margin::roomy) / 2),
                         [&](const Piece &) { waypoint.isNearMonster = true; });
    return waypoint;
}

Course::Correction Course::steer(const World &world, const State &state, qsizetype index) const
{
    const Length run = world.physics().run;
    const Waypoint &waypoint = m_waypoints[std::min(index, m_inputs.size())];
    const Point gap = waypoint.feet - state.player.feet;
    const int stepsBehind = qRound(qreal(gap.x) / run);
    const auto running = [](Input input, int direction) {
        input.buttons.setFlag(Button::Left, direction < 0).setFlag(Button::Right, direction > 0);
        return input;
    };
    // The goal may be a little further on in the game.
    if (index >= m_inputs.size())
        return {{m_inputs.last().buttons & (Button::Left | Button::Right | Button::Up | Button::Down)}};

    const Input input = m_inputs[index];
    const int direction = int(input.holds(Button::Right)) - int(input.holds(Button::Left));
    const bool isOnGround = isGrounded(world, state);
    const bool isYetToLand = waypoint.isGrounded && !isOnGround && gap.y < 0;
    const bool lags = waypoint.isGrounded && isOnGround && stepsBehind != 0 && std::abs(direction + stepsBehind) > 1;
    const bool isOffItsMark = waypoint.isGrounded && isOnGround && stepsBehind != 0 && input.holds(Button::Jump);
    if (isYetToLand || lags || isOffItsMark)
        return {running({}, stepsBehind), false};
    return {running(input, direction + stepsBehind)};
}

Course::Forecast Course::forecast(const World &world, State state) const
{
    constexpr Tick horizon = 2 * ticksPerSecond;
    constexpr Tick nearFuture = ticksPerSecond / 2;
    constexpr Tick longestDelay = ticksPerSecond / 2;
    constexpr Tick followThrough = 10;
    const bool needsCoins = !world.hasExits() || world.rules().exitNeedsAllCoins;

    Forecast forecast;
    Tick delay = 0;
    for (qsizetype index = m_next; forecast.inputs.size() < horizon && state.outcome == Outcome::Playing;) {
        const auto [input, advances] = steer(world, state, index);
        if (forecast.inputs.isEmpty())
            forecast.advances = advances;
        forecast.inputs.append(input);
        step(world, state, input);
        index += int(advances);
        delay += int(!advances);

        const Waypoint &waypoint = m_waypoints[std::min(index, m_inputs.size())];
        const Point gap = waypoint.feet - state.player.feet;
        const bool hasStrayed = std::abs(gap.x) > cellSize || (advances && std::abs(gap.y) > cellSize * 3 / 4);
        const bool hasMissedCoin = needsCoins
            && state.coinsLeft
                > m_waypoints[std::clamp<qsizetype>(index - followThrough, 0, m_inputs.size())].coinsLeft;
        if (state.outcome == Outcome::Won)
            break;
        const bool dies = state.outcome != Outcome::Playing && forecast.inputs.size() <= ticksPerSecond;
        forecast.losesLater = state.outcome != Outcome::Playing && !dies;
        forecast.isSafe &=
            !dies && !hasStrayed && !hasMissedCoin && delay <= longestDelay && index < m_inputs.size() + followThrough;
        if (forecast.inputs.size() <= nearFuture && !waypoint.isNearMonster)
            forecast.isClose |= waypointOf(world, state).isNearMonster;
    }
    return forecast;
}

} // namespace tw::platformer
