#include "core/games/common/descriptions.h"
#include "core/games/platformer/sim/behaviours.h"
#include "core/games/platformer/sim/world.h"

namespace tw::platformer::behaviours {

namespace {

class Coin final : public Behaviour
{
public:
    static inline const Parameter points{"points", Message::tr("Points"), Parameter::Kind::Whole, 1, 0, 10'000};
    Coin()
        : Behaviour(
              common::coin(Message::tr("Taken on contact. With no exit, taking them all wins."), pickupBox, {&points}),
              {.hasFlag = true, .drawing = Drawing::Actor, .proof = Proof::Exactly})
    {
    }

    void touch(TickContext &context, const Piece &piece) const override
    {
        if (context.world.isFlagged(context.state, piece.cell))
            return;
        context.state.flags.setBit(context.world.flagOf(piece.cell));
        // However often levels loop, the score must not overflow.
        constexpr int highestScore = 1'000'000'000;
        context.state.score = std::min(context.state.score + piece.tile->type->values[points], highestScore);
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
