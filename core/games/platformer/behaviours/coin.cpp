#include "core/games/platformer/behaviours/behaviours.h"
#include "core/games/platformer/sim/world.h"

namespace tw::platformer::behaviours {

namespace {

class Coin final : public Behaviour
{
public:
    Coin()
        : Behaviour({"coin", Message::tr("Coin"), {}, {"coin", 0xf5b916}, {16, 16, 48, 48}},
                    {.hasFlag = true, .drawing = Drawing::Actor, .proof = Proof::Exactly})
    {
    }

    void touch(TickContext &context, const Piece &piece) const override
    {
        if (context.world.isFlagged(context.state, piece.cell))
            return;
        context.state.flags.setBit(context.world.flagOf(piece.cell));
        ++context.state.score;
        --context.state.coinsLeft;
        context.events.append(events::coin);
    }

    Appearance appearance(const World &world, const State &state, Cell cell) const override
    {
        return {.isShown = !world.isFlagged(state, cell)};
    }
};

} // namespace

const Behaviour &coin()
{
    static const Coin behaviour;
    return behaviour;
}

} // namespace tw::platformer::behaviours
