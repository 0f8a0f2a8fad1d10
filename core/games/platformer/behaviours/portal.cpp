#include "core/games/common/descriptions.h"
#include "core/games/platformer/sim/behaviours.h"
#include "core/games/platformer/sim/world.h"

namespace tw::platformer::behaviours {

namespace {

class Portal final : public Behaviour
{
public:
    Portal()
        : Behaviour(
              common::portal(Message::tr("A map has two. Touching one stands the player in the other."), wholeCell),
              {.isListed = true, .drawing = Drawing::Actor, .proof = Proof::Kindly})
    {
    }

    void touch(TickContext &context, const Piece &piece) const override
    {
        const std::optional<Cell> other = destination(context.world, piece.cell);
        if (!other || context.wasTouching(piece) || context.wasTouching(context.world.pieceAt(*other, context.state)))
            return;
        context.state.player.feet = context.world.standingPoint(*other);
        context.state.player.motion = {};
        // So that the other one, if it is touched in this tick too, does not send the player back.
        context.arrival = context.world.homeOf(*other);
        context.events.append(events::portal);
    }

    std::optional<Cell> destination(const World &world, Cell cell) const override
    {
        const QList<Cell> pair = world.cellsOf(world.terrain().at(cell));
        if (pair.size() != 2)
            return std::nullopt;
        return pair.first() == cell ? pair.last() : pair.first();
    }

    Appearance appearance(const World &, const State &state, Cell) const override
    {
        return {.sprite = state.tick / 10 % 2 != 0 ? "portal-2" : nullptr};
    }

    quint32 tint(const TileType &, int ordinal) const override
    {
        constexpr std::array<quint32, 5> colours{0xb479f2, 0xff9236, 0x3fd0d4, 0xf2659c, 0x8fd14f};
        return colours[size_t(ordinal) % colours.size()];
    }
};

} // namespace

const Behaviour &portal()
{
    static const Portal behaviour;
    return behaviour;
}

} // namespace tw::platformer::behaviours
