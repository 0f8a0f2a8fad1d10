#include "core/games/platformer/sim/behaviours.h"
#include "core/games/platformer/sim/world.h"

namespace tw::platformer::behaviours {

namespace {

class Spring final : public Behaviour
{
public:
    static inline const Parameter speed = speedParameter("speed", Message::tr("Speed"), px(28), px(1), px(90));

    Spring()
        : Behaviour(
              {"spring",
               Message::tr("Spring"),
               Message::tr("Solid. Standing on it makes the player jump."),
               Role::Mechanism,
               {"spring", 0xe5484d},
               wholeCell,
               {&speed}},
              {.solidity = Solidity::Always, .joinsBlocks = true, .drawing = Drawing::Actor, .proof = Proof::Exactly})
    {
    }

    Length launchSpeed(const TileType &type) const override { return type.values[speed]; }

    Appearance appearance(const World &world, const State &state, Cell cell) const override
    {
        const bool hasJustLaunched = state.player.motion.rise > 0
            && world.boxOf(cell, state).swept({0, 2 * cellSize}).overlaps(world.bodyOf(state));
        return {.sprite = hasJustLaunched ? "spring-active" : nullptr};
    }
};

} // namespace

const Behaviour &spring()
{
    static const Spring behaviour;
    return behaviour;
}

} // namespace tw::platformer::behaviours
