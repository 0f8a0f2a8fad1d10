#pragma once

#include "core/game/interfaces/input.h"
#include "core/game/interfaces/scene.h"
#include "core/level/grid.h"

#include <QMap>
#include <QVarLengthArray>

#include <memory>
#include <string_view>

namespace tw {

/// Something that happened in a tick. Its name is in traces, and is also that of its sound.
struct Event
{
    std::string_view name;

    QString toString() const { return QString::fromLatin1(name.data(), qsizetype(name.size())); }
    friend constexpr bool operator==(Event, Event) = default;
};

using Events = QVarLengthArray<Event, 4>;

/// Those that runs and views know of. Each game adds its own.
namespace events {
inline constexpr Event jump{"jump"};
inline constexpr Event kill{"kill"};
inline constexpr Event lose{"lose"};
inline constexpr Event win{"win"};
inline constexpr Event nextMap{"next-map"};
inline constexpr Event checkpoint{"checkpoint"}; ///< a loss now returns the run to this tick
inline constexpr Event gameOver{"game-over"};
} // namespace events

/// What the stand-alone player does when the last level is won.
enum class AfterLastLevel { End, Repeat };

enum class Outcome {
    Playing,
    Lost, ///< the run goes back to its last checkpoint, or starts over
    Won,
    GameOver,
};

/// What the player takes from one level to the next.
struct Tally
{
    int score = 0;
    int lives = 0;
    Tick time = 0;
};

/// The values of Simulation::options, by key. A key that is missing has its default.
using OptionValues = QMap<QString, int>;

class Session;

struct Start
{
    Seed seed = 0;
    OptionValues options{};
    std::optional<Tally> carried{};
    std::optional<Cell> cell{};       ///< instead of the level's own start
    const Session *resumed = nullptr; ///< of the level before an edit: go on from where it is
    bool isLive = false;              ///< a person plays, and no replay: the game may be seen from inside
};

/// Where things are, in the units that a trace prints for this game.
struct Positions
{
    QPointF player;
    QList<QPointF> monsters;
};

/// One level being played. A step is pure: the same inputs give the same game, in any copy.
class Session
{
public:
    virtual ~Session() = default;
    virtual std::unique_ptr<Session> clone() const = 0;

    /// Plays one tick. Call it only while the outcome is Playing.
    virtual Events step(Input input) = 0;
    virtual Outcome outcome() const = 0;
    virtual Tally tally() const = 0;

    /// Whether a loss returns to the start of this level, rather than to an earlier one.
    virtual bool startsAtCheckpoint() const { return false; }

    /// The player's centre, in cells from the grid's top left.
    virtual QPointF player() const = 0;
    /// Only in the first person, where Left and Right step aside.
    virtual std::optional<Eye> eye() const { return std::nullopt; }
    /// The tiles that never change during play.
    virtual const Grid &scenery() const = 0;
    virtual Scene scene(CellRect visible) const = 0;
    virtual QList<HudItem> hudItems() const = 0;
    virtual Positions positions() const = 0;

protected:
    Session() = default;
    Session(const Session &) = default;
    Session(Session &&) = default;
    Session &operator=(const Session &) = default;
    Session &operator=(Session &&) = default;
};

} // namespace tw
