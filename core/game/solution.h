#pragma once

#include "core/game/replay.h"
#include "core/level/grid.h"

#include <QDeadlineTimer>

#include <atomic>
#include <functional>

namespace tw {

/// No is given only with a proof, and Yes only with a run that shows it or, in a maze, a way to walk.
enum class Verdict { Unknown, Yes, No };

/// Something to collect or touch.
struct Target
{
    const char *kind = nullptr; ///< as in the JSON: "coin", "exit", "dot"
    Cell cell;
    Verdict reachable = Verdict::Unknown;
};

struct Solution
{
    Verdict winnable = Verdict::Unknown;
    Message explanation{};
    QList<Target> targets{};
    std::optional<Replay> run{}; ///< the inputs that win
    Grid reach{};                ///< cells that are not empty here are those she may get to
    bool hasGoal = true;         ///< false if there is nothing to solve
};

struct Budget
{
    QDeadlineTimer deadline;
    Seed seed = 0;
    const std::atomic_bool *cancelled = nullptr;
    std::function<void(int decided, int targets)> progress{};
    bool wantsReach = false; ///< worth more work even when the verdicts are in

    bool isSpent() const { return deadline.hasExpired() || (cancelled && *cancelled); }
};

} // namespace tw
