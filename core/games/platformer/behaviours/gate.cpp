#include "core/games/platformer/sim/behaviours.h"
#include "core/games/platformer/sim/world.h"

namespace tw::platformer::behaviours {

namespace {

class Gate final : public Behaviour
{
public:
    Gate()
        : Behaviour(
              {{}, Message::tr("Gate"), {}, Role::Mechanism, {"gate", 0x7d8896, Joins::None, "gate-open"}, wholeCell},
              {.solidity = Solidity::Changing, .drawing = Drawing::Actor, .proof = Proof::Kindly})
    {
    }

    bool isSolid(const World &, const State &state, Cell cell) const override { return !state.tiles[cell].isActive; }

    bool mayChange(const World &world, const State &state, Cell cell, const Reach &reach) const override
    {
        const Verb verb = isSolid(world, state, cell) ? Verb::OpenGate : Verb::CloseGate;
        return std::ranges::any_of(world.circuit().sourcesThatMay(verb, cell, state.tiles),
                                   [&](Cell source) { return reach.canHit(source); });
    }

    Appearance appearance(const World &, const State &state, Cell cell) const override
    {
        return {.isActive = state.tiles[cell].isActive};
    }
};

} // namespace

const Behaviour &gate()
{
    static const Gate behaviour;
    return behaviour;
}

} // namespace tw::platformer::behaviours
