#include "core/games/platformer/sim/behaviours.h"
#include "core/games/platformer/sim/world.h"

namespace tw::platformer::behaviours {

namespace {

/// The run does the returning. That only goes back to a state that the player has been in, so it changes no proof.
class Checkpoint final : public Behaviour
{
public:
    Checkpoint()
        : Behaviour({"checkpoint",
                     Message::tr("Checkpoint"),
                     Message::tr("A loss returns the game to when the player last came to one."),
                     Role::Mechanism,
                     {"checkpoint", 0x38b26b, Joins::None, "checkpoint-active"},
                     wholeCell},
                    {.hasFlag = true, .drawing = Drawing::Actor, .proof = Proof::Exactly})
    {
    }

    void touch(TickContext &context, const Piece &piece) const override
    {
        if (context.wasTouching(piece))
            return;
        context.state.flags.setBit(context.world.flagOf(piece.cell));
        context.events.append(events::checkpoint);
    }

    Appearance appearance(const World &world, const State &state, Cell cell) const override
    {
        return {.isActive = world.isFlagged(state, cell)};
    }
};

} // namespace

const Behaviour &checkpoint()
{
    static const Checkpoint behaviour;
    return behaviour;
}

} // namespace tw::platformer::behaviours
