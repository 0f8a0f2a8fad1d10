#pragma once

#include "core/games/common/parameters.h"
#include "core/games/platformer/sim/geometry.h"
#include "core/settings/settings.h"

namespace tw::platformer {

inline constexpr Length fastestFall = px(64);

/// The player loses with feet below this.
inline constexpr Length abyss = px(-128);

/// How things move, as the project has it.
struct Physics
{
    /// How a moving platform takes the player sideways.
    enum class Carry {
        Always,
        Arcade, ///< only a player who does not run, and once for each tile underfoot
    };
    /// What moves the player among the tiles.
    enum class Engine {
        Own, ///< it slides up to whatever is in the way
        Arcade,
        ArcadeTwice, ///< Arcade's makes half of each move, and the sprite's own update() the rest, through anything
    };
    /// When a ladder holds a player who is over it.
    enum class Ladders {
        Always,
        OnPress, ///< from a press of Up or Down, until a jump
    };

    static constexpr int unlimitedJumps = 0;

    Length run = 0;
    Length jump = 0;
    Length gravity = 0;
    Length slime = 0;
    FineSpeed platform{};
    Length bat = 0;
    Length arrow = 0;
    Length arrowGravity = 0;
    Point arrowStart{}; ///< how far along its aim from the hand, and how far above that
    Length climb = 0;
    int jumps = 1;
    Tick coyote = 0;
    Carry carry = Carry::Always;
    std::optional<Length> shortJump{}; ///< what a jump's speed is cut to once its button is let go
    Length sword = 0;                  ///< from the hilt to the end of the blade
    Length hand = 0;                   ///< how far to the side of the player's centre the weapons are held
    Length swordHeight = 0;            ///< of its hilt, above the player's centre
    Tick swordRest = 0;                ///< from one stroke to the next
    bool restsAfterMiss = true;
    Ladders ladders = Ladders::Always;
    Engine engine = Engine::Own;
    Length pixel = px(1); ///< one of the user's game

    bool isArcade() const { return engine != Engine::Own; }
    /// An Arcade game hears of a click before it updates anything.
    bool shootsBeforeMoving() const { return isArcade(); }

    /// The speed that a stomp throws the player up at.
    Length bounce() const { return jump * 2 / 3; }

    static Physics of(const Settings &settings);
};

struct Rules
{
    int health = 1;
    bool exitNeedsAllCoins = false;
    bool hasWeapons = true;
    bool hasStomp = false;
    bool restartsLevel = false; ///< a loss does, rather than the whole game

    static Rules of(const Settings &settings);
};

/// What the project file can set.
QList<ParameterGroup> parameterGroups();

using common::speedParameter;
using common::tickParameter;
Parameter pixelParameter(const QString &key, const Message &label, int byDefault, int most);

/// True or false, in any of YAML's words for them.
Parameter switchParameter(const QString &key, const Message &label, bool byDefault, const Message &ifOn,
                          const Message &ifOff);

const Parameter &cellSideParameter();

/// The speeds that walking and flying monsters have unless their tile says otherwise.
const Parameter &slimeSpeed();
const Parameter &batSpeed();

void takeWeaponsAway(Settings &settings);
bool usesArcadeShapes(const Settings &settings);

/// Whether the game is the course's first: only the original tiles, a strict loader, and no weapons.
bool isBasic(const Settings &settings);

} // namespace tw::platformer
