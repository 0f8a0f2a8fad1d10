#include "core/games/platformer/sim/behaviours.h"
#include "core/games/platformer/sim/world.h"

namespace tw::platformer::behaviours {

namespace {

/// It is disabled while it is gone. Its timer counts down to its going, and then to its return.
class Crumbling final : public Behaviour
{
public:
    static inline const Parameter delay = tickParameter("delay", Message::tr("Vanishes after"), 30, 0, 3600);
    static inline const Parameter returns =
        tickParameter("returns", Message::tr("Returns after (0: never)"), 180, 0, 3600);

    Crumbling()
        : Behaviour({"crumbling",
                     Message::tr("Crumbling block"),
                     Message::tr("Solid, but vanishes soon after the player stands on it."),
                     {},
                     {"crumbling", 0xb08968, Joins::None, "crumbling-active"},
                     wholeCell,
                     {&delay, &returns}},
                    {.solidity = Solidity::Changing, .isLive = true, .drawing = Drawing::Actor, .proof = Proof::Kindly})
    {
    }

    void stand(TickContext &context, const Piece &piece) const override
    {
        if (context.state.tiles[piece.cell].timer == 0)
            context.state.tiles.set({.cell = piece.cell, .timer = std::max(piece.tile->type->values[delay], 1)});
    }

    void update(TickContext &context, Cell cell) const override
    {
        TileState own = context.state.tiles[cell];
        if (own.timer > 1) {
            --own.timer;
        } else if (!own.isDisabled) {
            own = {.cell = cell, .isDisabled = true, .timer = context.world.valuesAt(cell)[returns]};
            context.events.append(events::crumble);
        } else if (!context.world.pieceAt(cell, context.state).touches(context.world.bodyOf(context.state))) {
            own = {cell};
        }
        context.state.tiles.set(own);
    }

    bool isSolid(const World &, const State &state, Cell cell) const override { return !state.tiles[cell].isDisabled; }

    bool mayChange(const World &world, const State &state, Cell cell, const Reach &reach) const override
    {
        const Piece own = world.pieceAt(cell, state);
        const Box top{own.box.left, own.contact().isFlush() ? own.box.top : own.box.bottom, own.box.right,
                      own.box.top + 1};
        return state.tiles[cell].timer > 0 || (isSolid(world, state, cell) && reach.touches(top));
    }

    Appearance appearance(const World &, const State &state, Cell cell) const override
    {
        const TileState own = state.tiles[cell];
        return {.isShown = !own.isDisabled, .isActive = own.timer > 0};
    }
};

} // namespace

const Behaviour &crumbling()
{
    static const Crumbling behaviour;
    return behaviour;
}

} // namespace tw::platformer::behaviours
