#pragma once

#include "core/game/play/replay.h"
#include "core/level/diagnostic.h"
#include "core/level/edit.h"
#include "core/level/grid.h"
#include "core/settings/settings.h"

#include <QDeadlineTimer>
#include <QVariant>

#include <functional>

namespace tw {

struct Map;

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

    Guesses guessed{}; ///< these forbid it too

    /// Every parameter of the map's game that is in a group. Those that the project changes are notable.
    static QList<Figure> figuresOf(const Map &map);

    /// All of it in a sentence or two.
    Message describe() const;
};

/// Why there is nothing to solve.
inline constexpr Code noGoal{"no-goal"};

/// How much room a run leaves, where it has the least.
struct Margin
{
    /// In pixels. With this much, a run is likely to work in the user's own game too.
    static constexpr int roomy = 10;
    static constexpr int greatest = 16;

    int pixels = greatest;
    std::optional<Cell> tightest{}; ///< none if it has the greatest margin all along

    bool isRoomy() const { return pixels >= roomy; }
};

/// What a run needs, in which the user's game may differ from ours. In the order of their words in the JSON.
enum class Reliance {
    Sword = 1, ///< it wounds a monster or flips a switch so
    Arrow = 2,
    Boomerang = 4,
    Stomp = 8,
    Platform = 16, ///< it stands on a moving block
    Luck = 32,     ///< it enters the range of a monster that moves at random. Any other run wins with every seed
};
Q_DECLARE_FLAGS(Reliances, Reliance)

QStringList wordsOf(Reliances reliances);

/// Changes of one cell each, after which a level is solved.
using Mend = QList<Span>;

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
    std::optional<Margin> margin{};  ///< of `run`
    QList<Cell> traps{};             ///< where a run can stand, and is proved unable to win or lose
    QList<Mend> suggestions{};       ///< each enough by itself, and the best first
    Reliances reliances{};           ///< of `run`
    std::optional<Cell> blockedAt{}; ///< of a level that cannot be won: where the way to the goal ends

    /// The targets of this kind that are proved out of reach.
    QList<Cell> unreachable(std::string_view kind) const;
};

/// What a solver may work out besides the verdict, which never waits for any of it.
enum class Extra {
    Targets = 1,
    Margin = 2, ///< with a more careful run
    Traps = 4,
    Suggestion = 8,
    Reach = 16,
};
Q_DECLARE_FLAGS(Extras, Extra)

struct Budget
{
    QDeadlineTimer deadline;
    Seed seed = 0;
    std::function<bool()> isCancelled{};
    std::function<void(int decided, int targets)> progress{};
    Extras extras = Extra::Targets;
    std::optional<Replay> hint{}; ///< a run to try first, such as the one that won before an edit

    /// Is given the solution so far, once the verdict is known and before any extras.
    std::function<void(const Solution &)> onVerdict{};

    bool isSpent() const { return deadline.hasExpired() || (isCancelled && isCancelled()); }

    /// The same, with `taken` parts in `parts` of the time that is left.
    Budget share(int parts, int taken = 1) const;
};

/// Why a solver has given up: the time, or else tiles that are not known.
Message describeUndecided(const Budget &budget);

struct Solver
{
    /// Takes the map at its word: see tw::solve(). The map has exactly one start.
    std::function<Solution(const Map &, const Budget &)> solve;

    /// The physics, and what the header holds that the game does not understand. May be null.
    std::function<Assumptions(const Map &)> assumptions{};
    bool makesSuggestions = false;
};

} // namespace tw

Q_DECLARE_OPERATORS_FOR_FLAGS(tw::Extras)
Q_DECLARE_OPERATORS_FOR_FLAGS(tw::Reliances)
