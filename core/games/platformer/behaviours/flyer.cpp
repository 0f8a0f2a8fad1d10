#include "core/games/platformer/sim/behaviours.h"
#include "core/games/platformer/sim/world.h"
#include <numbers>

namespace tw::platformer::behaviours {

namespace {

class Flyer final : public MonsterBehaviour
{
public:
    static inline const Parameter speed = speedParameter("speed", Message::tr("Speed"), 0, 0, px(16), &batSpeed());
    static inline const Parameter radius = pixelParameter("radius", Message::tr("Range"), BatFlights::radius, 1024);

    Flyer()
        : MonsterBehaviour({"flyer",
                            Message::tr("Flying monster"),
                            Message::tr("Wanders through everything, around where it starts."),
                            Role::Danger,
                            {"bat", 0x6b5b95},
                            batBox,
                            {&speed, &radius}})
    {
    }

    void place(const World &world, std::span<Monster> monsters) const override
    {
        for (Monster &monster : monsters)
            monster.range = monster.range.grown(px(world.valuesAt(monster.cell)[radius]));
    }

    QPointF offset(const World &world, const State &state, const Monster &monster) const override
    {
        const ParameterValues &values = world.valuesAt(monster.cell);
        const qreal scale = qreal(values[radius]) / BatFlights::radius;
        const qreal flown = qreal(state.tick) * values.numberOr(speed, world.physics().bat) / px(1);
        return scale == 0 ? QPointF()
                          : world.flights().offset(monster.ordinal, flown / (BatFlights::stride * scale)) * scale;
    }

    /// It flies straight, through any point that it can have got to.
    QPointF guessOffset(const World &world, const Monster &monster, const MovementGuess &guess,
                        Tick tick) const override
    {
        const ParameterValues &values = world.valuesAt(monster.cell);
        const qreal pace = qreal(values.numberOr(speed, world.physics().bat)) / px(1);
        const qreal range = std::min<qreal>(values[radius], pace * guess.around);
        const auto towards = [](qreal turns) {
            return QPointF(std::cos(2 * std::numbers::pi * turns), std::sin(2 * std::numbers::pi * turns));
        };
        const auto [area, bearing, heading] = guess.draws;
        return towards(bearing) * range * std::sqrt(area) + towards(heading) * pace * (tick - guess.around);
    }

    int chanceOfMeeting(const World &world, const Monster &monster, const Box &box) const override
    {
        const ParameterValues &values = world.valuesAt(monster.cell);
        const Box home = world.homeOf(monster.cell);
        const qreal distance = std::hypot(std::min(home.overlapOn(Axis::Horizontal, box), 0),
                                          std::min(home.overlapOn(Axis::Vertical, box), 0));
        const qreal range = px(values[radius]);
        if (values.numberOr(speed, world.physics().bat) == 0 || distance >= range)
            return 0;

        // It is anywhere in its circle alike. The places where it would touch the box make a rectangle.
        const qreal width = home.width() + box.width();
        const qreal height = home.height() + box.height();
        const qreal partInside = std::min((range - distance) / std::midpoint(width, height), 1.0);
        const qreal share = std::min(width * height / (std::numbers::pi * range * range), 1.0);
        return int(std::ceil(1000 * share * partInside));
    }

    std::optional<Mark> guide(const World &world, const Monster &monster) const override
    {
        return circleAround(monster.cell, px(world.valuesAt(monster.cell)[radius]));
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
