#include "core/games/platformer/sim/behaviour.h"

#include "core/games/platformer/sim/world.h"

namespace tw::platformer {

MonsterBehaviour::MonsterBehaviour(tw::Behaviour description)
    : Behaviour(std::move(description),
                {.isMonster = true, .hasFlag = true, .drawing = Drawing::Actor, .proof = Proof::Kindly})
{
}

void MonsterBehaviour::hit(TickContext &context, const Piece &piece) const
{
    context.state.flags.setBit(context.world.flagOf(piece.cell));
    context.events.append(events::kill);
}

} // namespace tw::platformer
