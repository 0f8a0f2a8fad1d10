#include "core/games/platformer/solver/tidy.h"

namespace tw::platformer {
namespace {

using Stretch = Replay::Stretch;

/// The ways to make one stretch plainer.
QList<Stretch> plainerThan(Stretch stretch, Input previous)
{
    constexpr Buttons sides = Button::Left | Button::Right;
    constexpr Tick shortTurn = 16;
    const Buttons buttons = stretch.input.buttons;
    QList<Stretch> plainer;
    if (buttons.testFlag(Button::Attack))
        plainer.append(Stretch{stretch.ticks, {buttons & ~Buttons(Button::Attack)}});
    if (buttons.testFlag(Button::Jump))
        plainer.append({stretch.ticks, {buttons & ~Buttons(Button::Jump), stretch.input.aimDegrees}});
    if ((buttons & sides) != (previous.buttons & sides) && stretch.ticks <= shortTurn)
        plainer.append({stretch.ticks, {(buttons & ~sides) | (previous.buttons & sides), stretch.input.aimDegrees}});
    if (stretch.ticks <= shortTurn || !buttons)
        plainer.append({0, stretch.input});
    return plainer;
}

qsizetype attacksIn(const Replay &inputs)
{
    return std::ranges::count_if(inputs.stretches,
                                 [](const Stretch &stretch) { return stretch.input.holds(Button::Attack); });
}

/// A run up to the start of one of its stretches.
struct Opening
{
    PlayedRun run;
    State state;

    /// Returns whether to go on: it has not ended, and is no worse than `rival`.
    bool play(Stretch stretch, const RunMeter &rival)
    {
        Tick ticks = 0;
        for (; ticks < stretch.ticks && state.outcome == Outcome::Playing && run.meter.isNoWorseThan(rival); ++ticks)
            run.meter.step(state, stretch.input);
        if (ticks > 0)
            run.inputs.append(stretch.input, ticks);
        return state.outcome == Outcome::Playing && run.meter.isNoWorseThan(rival);
    }
};

} // namespace

PlayedRun tidied(const World &world, PlayedRun run, Tick keptTicks, const Budget &budget)
{
    // Each try plays on to the end, so a very long run is only partly tidied.
    qint64 ticksLeft = 400'000;
    Opening opening{{{}, RunMeter(world)}, world.initialState()};
    for (QList<Stretch> rest = run.inputs.stretches; !rest.isEmpty() && ticksLeft > 0 && !budget.isSpent();) {
        Stretch next = rest.takeFirst();
        const bool isKept = opening.state.tick < keptTicks;
        for (const Stretch &plainer : isKept ? QList<Stretch>() : plainerThan(next, opening.state.player.held)) {
            Opening trial = opening;
            bool goesOn = trial.play(plainer, run.meter);
            for (qsizetype index = 0; goesOn && index < rest.size(); ++index)
                goesOn = trial.play(rest[index], run.meter);
            const Stretch overtime{ticksPerSecond, trial.state.player.held};
            if (goesOn)
                trial.play(overtime, run.meter);
            ticksLeft -= trial.state.tick - opening.state.tick;

            const bool wins = trial.state.outcome == Outcome::Won && !trial.state.hasMetUnknownTile;
            const auto fussOf = [](const Replay &inputs) { return inputs.stretches.size() + attacksIn(inputs); };
            if (wins && trial.run.meter.isNoWorseThan(run.meter) && fussOf(trial.run.inputs) < fussOf(run.inputs)) {
                run = std::move(trial.run);
                next = plainer;
                if (goesOn)
                    rest.append(overtime);
                break;
            }
        }
        if (!opening.play(next, run.meter))
            break;
    }
    return run;
}

} // namespace tw::platformer
