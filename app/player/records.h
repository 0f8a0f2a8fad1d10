#pragma once

#include "core/game/game.h"
#include "core/game/interfaces/session.h"
#include "core/game/interfaces/side_files.h"

namespace tw {

/// How far a game has been played. Levels go by the names of their files.
struct Journey
{
    QStringList reached{};
    QString last{};               ///< to continue at; none once the game has been won
    std::optional<Tally> tally{}; ///< on entering that level
};

/// Where the player keeps a game's options and best scores: in the game's own side files if it has
/// them, and otherwise in a JSON file among the user's settings.
class Records
{
public:
    enum class Item { Preferences, Scores };

    static std::unique_ptr<Records> of(const Game &game, const QString &levelPath);

    Records() = default;
    virtual ~Records() = default;
    Q_DISABLE_COPY_MOVE(Records)

    /// Each gives what can be read of a damaged file.
    virtual Preferences preferences() const = 0;
    virtual Scores scores() const = 0;
    /// What is wrong with the item's file, if anything. Writing would replace it: ask first.
    virtual std::optional<Message> damage(Item item) const = 0;

    virtual std::optional<WriteFailure> write(const Preferences &preferences) const = 0;
    virtual std::optional<WriteFailure> write(const Scores &scores) const = 0;

    /// A game with side files keeps none: it has codes. A damaged file is left alone.
    virtual Journey journey() const { return {}; }
    virtual void keep(const Journey &) const {}
};

/// The table with one more score, if that is among the best. An equal older one stays ahead.
Scores withScore(Scores scores, const Score &score);

} // namespace tw
