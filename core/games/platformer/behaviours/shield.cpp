#include "core/games/platformer/sim/behaviours.h"
#include "core/games/platformer/sim/world.h"

namespace tw::platformer::behaviours {

namespace {

/// It is active once it is taken.
class Shield final : public Behaviour
{
public:
    static inline const Parameter ticks = tickParameter("ticks", Message::tr("Lasts"), 180, 1, 36'000);

    Shield()
        : Behaviour({"shield",
                     Message::tr("Shield"),
                     Message::tr("Taken on contact. Monsters then spare the player for a while."),
                     Role::Item,
                     {"shield", 0x4d9fff},
                     pickupBox,
                     {&ticks}},
                    {.drawing = Drawing::Actor, .proof = Proof::Kindly})
    {
    }

    void touch(TickContext &context, const Piece &piece) const override
    {
        if (context.state.tiles[piece.cell].isActive)
            return;
        context.state.tiles.set({piece.cell, true});
        Tick &safeTicks = context.state.player.safeTicks;
        safeTicks = std::max(safeTicks, piece.tile->type->values[ticks]);
        context.events.append(events::shield);
    }

    Appearance appearance(const World &, const State &state, Cell cell) const override
    {
        return {.isShown = !state.tiles[cell].isActive};
    }
};

} // namespace

const Behaviour &shield()
{
    static const Shield behaviour;
    return behaviour;
}

} // namespace tw::platformer::behaviours
