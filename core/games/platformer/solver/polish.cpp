#include "core/games/platformer/solver/polish.h"

namespace tw::platformer {

namespace {

/// The ways to make one stretch plainer.
QList<Replay::Stretch> plainerThan(Replay::Stretch stretch, Input previous)
{
    constexpr Buttons sides = Button::Left | Button::Right;
    constexpr Tick shortTurn = 16;
    const Buttons buttons = stretch.input.buttons;
    QList<Replay::Stretch> plainer;
    for (const Button needless : {Button::Attack, Button::Jump}) {
        if (buttons.testFlag(needless))
            plainer.append({stretch.ticks, {buttons & ~Buttons(needless), stretch.input.aimDegrees}});
    }
    if ((buttons & sides) != (previous.buttons & sides) && stretch.ticks <= shortTurn)
        plainer.append({stretch.ticks, {(buttons & ~sides) | (previous.buttons & sides), stretch.input.aimDegrees}});
    if (stretch.ticks <= shortTurn || !buttons)
        plainer.append({0, stretch.input});
    return plainer;
}

/// Lower is better. No roomier than roomy counts.
auto rankOf(const PlayedRun &run)
{
    return std::pair(-std::min(run.margin.pixels, Margin::roomy), run.inputs.stretches.size());
}

} // namespace

PlayedRun tidied(const World &world, PlayedRun run, const Budget &budget)
{
    // Each try plays the whole run, so a very long one is left as it is.
    constexpr qint64 mostTicksPlayed = 1'000'000;
    const qint64 ticks = run.inputs.inputs().size();
    qint64 triesLeft = mostTicksPlayed / std::max<qint64>(ticks, 1);
    for (qsizetype index = 0; index < run.inputs.stretches.size() && triesLeft > 0 && !budget.isSpent(); ++index) {
        const QList<Replay::Stretch> stretches = run.inputs.stretches;
        for (const Replay::Stretch &plainer : plainerThan(stretches[index], stretches.value(index - 1).input)) {
            Replay trial{0, stretches};
            trial.stretches[index] = plainer;
            trial.stretches.last().ticks += ticksPerSecond;
            --triesLeft;
            if (std::optional<PlayedRun> played = playToWin(world, trial); played && rankOf(*played) < rankOf(run)) {
                run = std::move(*played);
                index = std::max<qsizetype>(index - 3, -1);
                break;
            }
        }
    }
    return run;
}

PlayedRun polished(const World &world, WinSearch &search, PlayedRun run, const Budget &budget)
{
    using enum Effort::Order;
    constexpr Length roomy = px(Margin::roomy);
    constexpr std::array<Effort, 7> efforts{{{coarse, 40'000, roomy},
                                             {coarse, 40'000, roomy, Shortest},
                                             {medium, 60'000, roomy, Shortest},
                                             {medium, 100'000, roomy},
                                             {fine, 150'000, roomy},
                                             {medium, 60'000, roomy * 7 / 10},
                                             {fine, 100'000, roomy * 4 / 10}}};
    for (const Effort &effort : efforts) {
        // A run that is roomy already is replaced only by a plainer one.
        if (px(run.margin.pixels) >= effort.leastMargin && effort.order != Shortest)
            continue;
        const std::optional<Replay> found =
            search.findWin(effort, &effort == &efforts.front() ? budget : budget.share(2));
        if (const std::optional<PlayedRun> played = found ? playToWin(world, *found) : std::nullopt) {
            if (rankOf(*played).first <= rankOf(run).first)
                run = *played;
            if (run.margin.isRoomy() && effort.order == Shortest)
                break;
        }
    }
    return tidied(world, std::move(run), budget);
}

} // namespace tw::platformer
