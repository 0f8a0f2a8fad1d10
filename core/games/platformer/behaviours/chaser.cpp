#include "core/games/platformer/sim/behaviours.h"
#include "core/games/platformer/sim/world.h"

namespace tw::platformer::behaviours {

namespace {

class Chaser final : public MonsterBehaviour
{
public:
    static inline const Parameter speed = speedParameter("speed", Message::tr("Speed"), px(2), 0, px(16));
    static inline const Parameter sight = pixelParameter("sight", Message::tr("Sight"), 300, 5000);

    Chaser()
        : MonsterBehaviour({"chaser",
                            Message::tr("Chasing monster"),
                            Message::tr("Flies straight at the player, through walls, while the player is in sight."),
                            Role::Danger,
                            {"chaser", 0xdfe6f5},
                            batBox,
                            {&speed, &sight}},
                           Movement::Roaming)
    {
    }

    void place(const World &world, std::span<Monster> monsters) const override
    {
        for (Monster &monster : monsters)
            monster.range = monster.range.grown(px(world.valuesAt(monster.cell)[sight]));
    }

    void update(TickContext &context, Cell cell) const override
    {
        const ParameterValues &values = context.world.valuesAt(cell);
        TileState own = context.state.tiles[cell];
        const Point towards =
            context.world.bodyOf(context.state).centre() - (context.world.homeOf(cell) + own.offset).centre();
        const qreal distance = std::sqrt(qreal(towards.x) * towards.x + qreal(towards.y) * towards.y);
        if (distance == 0 || distance > px(values[sight]))
            return;
        const qreal share = std::min(values[speed] / distance, 1.0);
        own.offset = own.offset + Point{qRound(towards.x * share), qRound(towards.y * share)};
        context.state.tiles.set(own);
    }

    QPointF offset(const World &, const State &state, const Monster &monster) const override
    {
        return state.tiles[monster.cell].offset.toPixels();
    }

    std::optional<Mark> guide(const World &world, const Monster &monster) const override
    {
        return circleAround(monster.cell, px(world.valuesAt(monster.cell)[sight]));
    }

    Appearance appearance(const World &, const State &state, Cell) const override
    {
        return {.sprite = state.tick / 12 % 2 != 0 ? "chaser-2" : nullptr};
    }
};

} // namespace

const Behaviour &chaser()
{
    static const Chaser behaviour;
    return behaviour;
}

} // namespace tw::platformer::behaviours
