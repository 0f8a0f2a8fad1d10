#include "core/games/platformer/sim/behaviours.h"
#include "core/games/platformer/sim/world.h"

namespace tw::platformer::behaviours {

namespace {

class Switch final : public Behaviour
{
public:
    Switch()
        : Behaviour({{},
                     Message::tr("Switch"),
                     {},
                     Role::Mechanism,
                     {"switch-off", 0xd9485f, Joins::None, "switch-on"},
                     {2, 0, 62, 46}},
                    {.joinsBlocks = true, .takesHits = true, .drawing = Drawing::Actor, .proof = Proof::Kindly})
    {
    }

    void hit(TickContext &context, const Piece &piece) const override
    {
        TileState own = context.state.tiles[piece.cell];
        if (own.isDisabled)
            return;
        own.isActive = !own.isActive;
        context.state.tiles.set(own);
        context.events.append(events::switchFlip);
        context.world.circuit().fire(piece.cell, own.isActive ? Turn::On : Turn::Off, context.state.tiles);
    }

    Appearance appearance(const World &, const State &state, Cell cell) const override
    {
        const TileState own = state.tiles[cell];
        return {.isActive = own.isActive, .sprite = own.isDisabled ? "switch-disabled" : nullptr};
    }
};

} // namespace

const Behaviour &toggleSwitch()
{
    static const Switch behaviour;
    return behaviour;
}

} // namespace tw::platformer::behaviours
