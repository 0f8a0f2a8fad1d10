#include "core/games/platformer/sim/behaviour.h"

#include "core/games/platformer/sim/world.h"

namespace tw::platformer {

namespace {

const Parameter &monsterHealth()
{
    static const Parameter health{"health", Message::tr("Hits to kill it"), Parameter::Kind::Whole, 1, 1, 999};
    return health;
}

const Parameter &monsterStomp()
{
    static const Parameter stomp =
        switchParameter("stomp", Message::tr("If the game has stomping"), true, Message::tr("It can be stomped"),
                        Message::tr("It hurts all the same"));
    return stomp;
}

} // namespace

bool TickContext::wasTouching(const Piece &piece) const
{
    return arrival ? piece.box.overlaps(*arrival) : piece.touches(bodyBefore);
}

MonsterBehaviour::MonsterBehaviour(tw::Behaviour description, Movement movement)
    : Behaviour(std::move(description),
                {.isMonster = true,
                 .hasFlag = true,
                 .isLive = movement == Movement::Roaming,
                 .drawing = Drawing::Actor,
                 .proof = Proof::Kindly})
{
    parameters += {&monsterHealth(), &monsterStomp()};
}

bool MonsterBehaviour::mayBeStomped(const TileType &type)
{
    return type.values[monsterStomp()] != 0;
}

int MonsterBehaviour::healthOf(const TileType &type)
{
    return type.values[monsterHealth()];
}

void MonsterBehaviour::hit(TickContext &context, const Piece &piece) const
{
    TileStates &tiles = context.state.tiles;
    if (TileState own = tiles[piece.cell]; ++own.wounds < healthOf(*piece.tile->type)) {
        tiles.set(own);
        return context.events.append(events::wound);
    }
    context.state.flags.setBit(context.world.flagOf(piece.cell));
    context.events.append(events::kill);
    context.world.circuit().fire(piece.cell, Turn::On, tiles);
    tiles.set({piece.cell});
}

Mark MonsterBehaviour::circleAround(Cell cell, Length radius)
{
    const QPointF reach = QPointF(radius, radius) / cellSize;
    return {Mark::Shape::Circle, centreOf(cell) - reach, centreOf(cell) + reach, 0x9a5bd6};
}

} // namespace tw::platformer
