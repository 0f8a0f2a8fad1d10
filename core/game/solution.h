#pragma once

#include "core/game/replay.h"
#include "core/level/diagnostic.h"
#include "core/level/grid.h"

#include <QDeadlineTimer>
#include <QVariant>

#include <functional>

namespace tw {

/// No is given only with a proof, and Yes only with a run that shows it or, in a maze, a way to walk.
enum class Verdict : quint8 { Unknown, Yes, No };

/// Something to collect or touch.
struct Target
{
    const char *kind = nullptr; ///< as in the JSON: "coin", "exit", "dot"
    Cell cell;
    Verdict reachable = Verdict::Unknown;
};

/// What a verdict takes for granted about the user's game.
struct Assumptions
{
    struct Figure
    {
        QString group; ///< the project file's keys
        QString key;
        QVariant value;
        bool isNotable = false; ///< worth a place in the sentence
    };

    QString project{}; ///< the project file's path, if there is one
    QList<Figure> figures{};
    QStringList leftOut{};          ///< characters and header keys that played no part
    QList<Message> notUnderstood{}; ///< whatever could matter and is not understood: it forbids any verdict of No

    /// All of it in a sentence or two.
    Message describe() const;
};

/// Why there is nothing to solve.
inline constexpr Code noGoal{"no-goal"};

struct Solution
{
    Verdict winnable = Verdict::Unknown;
    Message explanation{};
    QList<Target> targets{};
    std::optional<Replay> run{};   ///< the inputs that win
    Grid reach{};                  ///< cells that are not empty here are those the player may get to
    bool isReachComplete = false;  ///< false if the player may also get to other cells
    std::optional<Code> problem{}; ///< set if there is nothing to solve
    Assumptions assumptions{};
};

struct Budget
{
    QDeadlineTimer deadline;
    Seed seed = 0;
    std::function<bool()> isCancelled{};
    std::function<void(int decided, int targets)> progress{};
    bool wantsReach = false; ///< worth more work even when the verdicts are in

    bool isSpent() const { return deadline.hasExpired() || (isCancelled && isCancelled()); }
};

struct Map;

struct Solver
{
    /// Takes the map at its word: see tw::solve(). The map has exactly one start.
    std::function<Solution(const Map &, const Budget &)> solve;

    /// The physics, and what the header holds that the game does not understand. May be null.
    std::function<Assumptions(const Map &)> assumptions{};
};

} // namespace tw
