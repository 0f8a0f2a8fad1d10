#pragma once

#include "core/game/interfaces/input.h"
#include "core/text/text.h"

#include <QPointF>
#include <QRect>
#include <QSet>

#include <optional>

/// Asking the user's own game. This file is the protocol of docs/development/probe.md, as values. Its points are in the
/// game's own pixels, with y upwards.
namespace tw::probe {

/// Sprites are numbered from 0 as the game makes them, and looks as they are first reported.
using SpriteId = int;
using LookId = int;

struct Look
{
    QString className;
    QString file; ///< as a project file would name it; empty if the game drew the picture itself
    QRect frame;  ///< the part of a sheet; null for all of it
    QPointF scale;
    QList<QPointF> outline; ///< from the sprite's centre, before scaling
};

struct SpriteState
{
    QPointF centre;
    qreal degrees = 0; ///< clockwise
    LookId look = 0;
    bool isListed = false; ///< it is in some list of sprites, from which a game takes whatever dies
    bool isVisible = false;
    bool isSolid = false;
};

/// A sprite that a physics engine has moved in this tick.
struct Mover
{
    SpriteId sprite = 0;
    QPointF centre;  ///< as the tick ended
    QPointF movedTo; ///< where the engine put it, before the game sent it anywhere else
};

struct GameError
{
    QString message;
    QString file{}; ///< from the game's folder; empty if none of the game's own code was running
    int line = 0;

    /// The game's own words, and where they came from.
    Message describe() const;
    friend bool operator==(const GameError &, const GameError &) = default;
};

/// What has changed since the last one.
struct Report
{
    QList<Look> looks{};
    QList<std::pair<SpriteId, SpriteState>> sprites{};
    QList<Mover> movers{};
    QStringList openedLevels{};
    std::optional<GameError> error{};  ///< that ended the game
    std::optional<GameError> caught{}; ///< the last that the game dealt with itself, if it is being traced
    bool hasEnded = false;
};

/// What to do for one tick.
struct Command
{
    QStringList held{}; ///< of controlNames()
    std::optional<SpriteId> player{};
    std::optional<QPointF> aim{};   ///< the mouse, from the player, or with no player from the middle of the window
    std::optional<QPointF> place{}; ///< puts the player there, with no vertical speed
    std::optional<QList<SpriteId>> watch{}; ///< from now on only these are reported, and new ones
    bool draws = false;
};

/// Which of the levels that the game opens, as it starts, are given the text of ours.
enum class Replace { First, Every };

struct Load
{
    Text level;
    QString path{}; ///< of the level, if it has one
    Seed seed = 0;
    Replace replace = Replace::First;
    bool traces = false;
};

/// The user's game, in a process of its own. Calls block, and so belong on a worker.
class Host
{
public:
    /// What has been learnt of how this game is started.
    struct Habits
    {
        Replace replace = Replace::First;
        QSet<int> quittingGestures{};
        std::optional<bool> canRestart{}; ///< within its process; nothing until that has been seen
        bool hasPlayed = false;
    };

    Host() = default;
    virtual ~Host() = default;
    Q_DISABLE_COPY_MOVE(Host)

    /// Starts the game's script anew. The report comes when that enters its main loop, or ends.
    virtual Report load(const Load &load) = 0;
    virtual Report step(const Command &command) = 0;

    /// Ends the process, so that the next load starts another.
    virtual void stop() = 0;
    virtual bool isRunning() const = 0;

    /// Why the game cannot be asked anything, if it cannot. Every report then says that it has ended.
    virtual std::optional<Message> failure() const = 0;

    /// The last line that the game has printed since it was loaded.
    virtual QString lastWords() const = 0;

    Habits &habits() { return m_habits; }

private:
    Habits m_habits;
};

} // namespace tw::probe
