#include "core/games/platformer/behaviours/behaviours.h"
#include "core/games/platformer/sim/world.h"

namespace tw::platformer::behaviours {

namespace {

class Portal final : public Behaviour
{
public:
    Portal()
        : Behaviour({.id = "portal",
                     .name = Message::tr("Portal"),
                     .summary = Message::tr("A map has two. Touching one stands the player in the other."),
                     .role = Role::Mechanism,
                     .look = {"portal", 0x9f7aea},
                     .box = wholeCell,
                     .count = {2, 2, true}},
                    {.isListed = true, .drawing = Drawing::Actor, .proof = Proof::Kindly})
    {
    }

    void touch(TickContext &context, const Piece &piece) const override
    {
        const std::optional<Cell> other = destination(context.world, piece.cell);
        if (!other || piece.box.overlaps(context.bodyBefore)
            || context.world.homeOf(*other).overlaps(context.bodyBefore))
            return;
        context.state.player.feet = context.world.standingPoint(*other);
        context.state.player.motion = {};
        // So that the other one, if it is touched in this tick too, does not send the player back.
        context.bodyBefore = context.world.homeOf(*other);
        context.events.append(events::portal);
    }

    std::optional<Cell> destination(const World &world, Cell cell) const override
    {
        const QList<Cell> pair = world.cellsOf(world.terrain().at(cell));
        return pair.size() == 2 ? std::optional(pair.first() == cell ? pair.last() : pair.first()) : std::nullopt;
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
