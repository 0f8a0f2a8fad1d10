#include "core/games/platformer/behaviours/behaviours.h"
#include "core/games/platformer/sim/world.h"

namespace tw::platformer::behaviours {

namespace {

class Exit final : public Behaviour
{
public:
    Exit()
        : Behaviour({"exit", Message::tr("Exit"), Role::Exit, {"exit", 0x14b8a6}, wholeCell},
                    {.joinsBlocks = true, .proof = Proof::Exactly})
    {
    }

    void touch(TickContext &context, const Piece &) const override { context.isAtExit = true; }
};

} // namespace

const Behaviour &exit()
{
    static const Exit behaviour;
    return behaviour;
}

} // namespace tw::platformer::behaviours
