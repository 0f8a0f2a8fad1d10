#include "core/games/platformer/behaviours/behaviours.h"
#include "core/games/platformer/sim/world.h"

namespace tw::platformer::behaviours {

namespace {

/// Wanders through everything, around where it starts.
class Flyer final : public MonsterBehaviour
{
public:
    Flyer() : MonsterBehaviour({"flyer", Message::tr("Flying monster"), {}, {"bat", 0x6b5b95}, {14, 20, 50, 44}}) {}

    void place(const World &, Monster &monster, const Monster *) const override
    {
        monster.range = monster.range.grown(px(BatFlights::radius));
    }

    QPointF offset(const World &world, const State &state, const Monster &monster) const override
    {
        return world.flights().offset(monster.ordinal, state.tick);
    }

    std::optional<Mark> guide(const World &, const Monster &monster) const override
    {
        const QPointF reach = QPointF(1, 1) * px(BatFlights::radius) / cellSize;
        return Mark{Mark::Shape::Circle, centreOf(monster.cell) - reach, centreOf(monster.cell) + reach, 0x9a5bd6};
    }

    Appearance appearance(const World &, const State &state, Cell) const override
    {
        return {.sprite = state.tick / 7 % 2 != 0 ? "bat-2" : nullptr};
    }
};

} // namespace

const Behaviour &flyer()
{
    static const Flyer behaviour;
    return behaviour;
}

} // namespace tw::platformer::behaviours
