#include "core/games/platformer/sim/behaviours.h"
#include "core/games/platformer/sim/world.h"

namespace tw::platformer::behaviours {

namespace {

class Exit final : public Behaviour
{
public:
    Exit()
        : Behaviour(
              {"exit", Message::tr("Exit"), Message::tr("Wins the level."), Role::Exit, {"exit", 0x14b8a6}, wholeCell},
              {.joinsBlocks = true, .drawing = Drawing::Actor, .proof = Proof::Exactly})
    {
    }

    void touch(TickContext &context, const Piece &) const override { context.isAtExit = true; }

    Appearance appearance(const World &world, const State &state, Cell) const override
    {
        return {.sprite = world.exitsWork(state) ? nullptr : "exit-locked"};
    }
};

} // namespace

const Behaviour &exit()
{
    static const Exit behaviour;
    return behaviour;
}

} // namespace tw::platformer::behaviours
