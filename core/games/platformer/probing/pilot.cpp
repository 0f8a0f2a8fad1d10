#include "core/games/platformer/probing/pilot.h"

#include "core/games/platformer/probing/attempt.h"

#include <QtMath>

namespace tw::platformer {

namespace {

using Moments = QList<Attempt::Moment>;

/// Up to the last calm moment that is no later than this.
Moments openingOf(Moments moments, qsizetype ticks)
{
    moments.resize(std::clamp<qsizetype>(ticks, 0, moments.size()));
    while (!moments.isEmpty() && !moments.last().isCalm)
        moments.removeLast();
    return moments;
}

/// Greater for the attempt that shows more: by the cells that it has been in, and then by whether it came to an end.
std::pair<qsizetype, bool> interestOf(const Attempt &attempt)
{
    QSet<Cell> cells;
    for (const QPointF point : attempt.path())
        cells.insert({qFloor(point.x()), qFloor(point.y())});
    return {cells.size(), attempt.isOver()};
}

} // namespace

Trial flyRun(const TrialRequest &request)
{
    constexpr int mostTries = 16;
    constexpr int triesForEachSeed = 6;
    const World world(request.map, request.run.seed);
    const Course written(world, world.initialState(), request.run);
    const Tick mostTicks = 3 * sizeOf(written.inputs()) + 60 * ticksPerSecond;

    Trial trial{Trial::Result::NotConfirmed};
    Tracks tracks;
    Moments opening;
    Tick retreat = ticksPerSecond;
    std::pair<qsizetype, bool> mostInterest;
    while (trial.tries < mostTries && (trial.tries == 0 || !request.budget.isSpent())) {
        const Seed seed = request.run.seed + Seed(trial.tries / triesForEachSeed);
        if (trial.tries % triesForEachSeed == 0) {
            tracks.clear();
            opening.clear();
        }
        if (request.onTry)
            request.onTry(trial.tries + 1);
        Result<probe::LiveLevel, probe::Refusal> level = probe::LiveLevel::open(request.host, request.map, seed);
        if (!level)
            break;

        Attempt attempt(request.map, std::move(*level), tracks);
        if (trial.tries == 0) {
            attempt.playAsWritten(written, trial);
        } else {
            // Each try sets off at another time, and so meets things at other phases.
            attempt.repeat(opening);
            // A sword may not work everywhere, or on every monster.
            const Reliances shunned = trial.tries % 3 == 0 ? Reliance::Sword : Reliances();
            attempt.steer((trial.tries - 1) * 23 % 90, shunned, mostTicks, request.budget);
        }
        ++trial.tries;
        const qsizetype length = attempt.moments().size();
        if (attempt.isWon() || interestOf(attempt) > mostInterest) {
            trial.cause = attempt.describeEnding();
            trial.path = attempt.path();
            mostInterest = interestOf(attempt);
        }
        if (attempt.isWon()) {
            trial.result = Trial::Result::Won;
            break;
        }

        // Where going back a little has not helped, the trouble began earlier.
        const bool hasGained = length > opening.size() + 2 * qsizetype(retreat);
        retreat = hasGained ? ticksPerSecond : 2 * retreat;
        const qsizetype end =
            trial.tries == 1 && trial.parting ? std::min<qsizetype>(trial.parting->tick, length) : length;
        opening = openingOf(attempt.moments(), end - retreat);
    }
    return trial;
}

} // namespace tw::platformer
