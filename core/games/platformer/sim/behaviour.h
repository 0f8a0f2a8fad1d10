#pragma once

#include "core/games/platformer/sim/state.h"
#include "core/level/overlay.h"

#include <span>

namespace tw::events {
inline constexpr Event coin{"coin"};
inline constexpr Event switchFlip{"switch"};
inline constexpr Event hurt{"hurt"};
inline constexpr Event wound{"wound"};
inline constexpr Event key{"key"};
inline constexpr Event portal{"portal"};
inline constexpr Event shield{"shield"};
inline constexpr Event crumble{"crumble"};
inline constexpr Event sword{"sword"};
inline constexpr Event shoot{"shoot"};
inline constexpr Event swap{"swap"};
} // namespace tw::events

namespace tw::platformer {

class World;
struct Piece;

inline constexpr TileBox wholeCell{0, 0, 64, 64};
inline constexpr TileBox pickupBox{16, 16, 48, 48};
inline constexpr TileBox batBox{14, 20, 50, 44};

/// How a tile shows in play.
enum class Drawing : quint8 {
    Scenery, ///< it never changes
    Actor,
    Hidden,
};

/// How the proofs treat a behaviour. They know of it only what its traits, launchSpeed(), destination()
/// and mayChange() say.
enum class Proof : quint8 {
    NotAtAll, ///< it does something else that could help the player, so a map with it gets no proof
    Kindly,   ///< whatever else it does can only hinder the player
    Exactly,
};

struct Traits
{
    Solidity solidity = Solidity::None;
    bool isDeadly = false;
    bool isClimbable = false;
    bool joinsBlocks = false; ///< side by side, such tiles make the blocks that arrows move
    bool takesHits = false;   ///< an arrow ends on it, rather than on any wall beside it
    bool isMonster = false;   ///< its behaviour is a MonsterBehaviour
    bool hasFlag = false;     ///< in State::flags
    bool isLive = false;      ///< it needs stand() and update()
    bool isListed = false;    ///< World::cellsOf() knows its cells
    Cell pathStep{};          ///< the way that it points, if it is an arrow of a platform's path
    Drawing drawing = Drawing::Scenery;
    Proof proof = Proof::NotAtAll;
};

/// What a behaviour may read and change during a tick.
struct TickContext
{
    const World &world;
    State &state;
    Events &events;
    Box bodyBefore;         ///< the player's, as the tick began
    bool isFalling = false; ///< the player began it in the air, and went down
    bool isCrushed = false;
    bool isAtExit = false;
    std::optional<Box> arrival{}; ///< the portal that the player has come out of in it

    /// Whether the player was in contact with it already.
    bool wasTouching(const Piece &piece) const;
};

/// What a proof has found that the player may be able to do.
class Reach
{
public:
    virtual ~Reach() = default;
    virtual bool touches(const Box &box) const = 0;

    /// With a weapon, wherever that tile or monster goes.
    virtual bool canHit(Cell cell) const = 0;
};

/// What a kind of tile does in play. The game calls these for each tile of the kind.
class Behaviour : public tw::Behaviour
{
public:
    struct Appearance
    {
        bool isShown = true;
        bool isActive = false;
        const char *sprite = nullptr; ///< instead of its usual one
    };

    Behaviour(tw::Behaviour description, Traits traits) : tw::Behaviour(std::move(description)), m_traits(traits) {}
    virtual ~Behaviour() = default;
    Q_DISABLE_COPY_MOVE(Behaviour)

    const Traits &traits() const { return m_traits; }

    /// The player ends a tick in contact with it, and is alive.
    virtual void touch(TickContext &, const Piece &) const {}

    /// The player starts a tick standing on it.
    virtual void stand(TickContext &, const Piece &) const {}

    /// Called after the player has moved, while its state has a timer or an offset, and for a monster while
    /// the player is in its range.
    virtual void update(TickContext &, Cell) const {}

    /// The sword or an arrow has struck it.
    virtual void hit(TickContext &, const Piece &) const {}

    /// Of a solid tile: the speed at which standing on it makes the player jump, or 0.
    virtual Length launchSpeed(const TileType &) const { return 0; }

    /// The cell that touching it may put the player in.
    virtual std::optional<Cell> destination(const World &, Cell) const { return std::nullopt; }

    /// Of a tile whose solidity is Changing.
    virtual bool isSolid(const World &, const State &, Cell) const { return true; }

    /// For proofs about such a tile: whether isSolid() may come to differ from what it is in this state.
    virtual bool mayChange(const World &, const State &, Cell, const Reach &) const { return true; }

    /// The tiles of which the player must touch one, for this one to open.
    virtual QList<Cell> keysTo(const World &, Cell) const { return {}; }

    /// What is plainly amiss with this tile in this level, if anything. It is added to the verdict on a lost level.
    virtual Message hint(const World &, const TileType &) const { return {}; }

    virtual Appearance appearance(const World &, const State &, Cell) const { return {}; }

    /// The colour that tells this tile from others of its behaviour, or 0. `ordinal` is its place among them.
    virtual quint32 tint(const TileType &, int /*ordinal*/) const { return 0; }

private:
    Traits m_traits;
};

class Track;
class Trail;

struct Monster
{
    Cell cell;
    int flag = 0;    ///< set once it is dead
    int ordinal = 0; ///< among those of its behaviour, in reading order
    PingPong patrol{};
    Box range{};                          ///< around every place it goes
    std::shared_ptr<const Trail> trail{}; ///< the ground of its patrol, if that is not level
    Length pace = 0;                      ///< along its patrol
    const Track *track = nullptr;
};

/// Picks one of the ways in which the user's own game may be moving a monster, at about some tick.
struct MovementGuess
{
    Tick around = 0;
    std::array<qreal, 3> draws{}; ///< each from 0 to 1
};

/// Touching a monster hurts, and weapons kill it. A subclass says how it moves.
class MonsterBehaviour : public Behaviour
{
public:
    /// Whether its place follows from the tick, or is in its state. One that roams may leave its range.
    enum class Movement { Fixed, Roaming };

    explicit MonsterBehaviour(tw::Behaviour description, Movement movement = Movement::Fixed);

    void hit(TickContext &context, const Piece &piece) const final;

    /// Whether falling on it wounds it, in a game that has stomping.
    static bool mayBeStomped(const TileType &type);
    /// The hits that kill it.
    static int healthOf(const TileType &type);

    /// Sets the patrols and the ranges of all of a level's monsters of this behaviour, which are in reading order.
    /// Each range starts as the monster's own box.
    virtual void place(const World &world, std::span<Monster> monsters) const = 0;

    /// From where the file has it, in pixels.
    virtual QPointF offset(const World &world, const State &state, const Monster &monster) const = 0;

    /// The same in the user's own game, by one guess. One that roams is taken to stay at home.
    virtual QPointF guessOffset(const World &, const Monster &, const MovementGuess &, Tick) const { return {}; }

    /// After how many ticks its movement repeats. Nothing if that cannot be counted on.
    virtual std::optional<Tick> period(const World &, const Monster &) const { return std::nullopt; }

    /// Roughly how many seeds in a thousand put it there at any one tick. It is 0 only if the seed makes no difference.
    virtual int chanceOfMeeting(const World &, const Monster &, const Box &) const { return 0; }

    /// Where it goes, for the editor.
    virtual std::optional<Mark> guide(const World &world, const Monster &monster) const = 0;

protected:
    static Mark circleAround(Cell cell, Length radius);
};

} // namespace tw::platformer
