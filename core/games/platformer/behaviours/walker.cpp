#include "core/games/platformer/sim/behaviours.h"
#include "core/games/platformer/sim/world.h"

namespace tw::platformer::behaviours {

namespace {

class Walker final : public MonsterBehaviour
{
public:
    static inline const Parameter speed = speedParameter("speed", Message::tr("Speed"), 0, 0, px(16), &slimeSpeed());
    static inline const Parameter hop = speedParameter("hop", Message::tr("Hopping speed"), 0, 0, px(64));

    Walker()
        : MonsterBehaviour({"walker",
                            Message::tr("Walking monster"),
                            Message::tr("Walks to and fro on its stretch of ground, and may hop."),
                            Role::Danger,
                            {"slime", 0x9a5bd6},
                            {10, 0, 54, 31},
                            {&speed, &hop},
                            {U'=', U'-'}})
    {
    }

    void place(const World &world, Monster &monster, const Monster *previous) const override
    {
        const Terrain &terrain = world.terrain();
        const TileType &type = *terrain.at(monster.cell).type;
        const auto isWalkable = [&](int column) {
            const Cell cell{column, monster.cell.row};
            const Solidity own = terrain.at(cell).traits.solidity;
            return terrain.supports(cell + Cell{0, 1}, type) && own != Solidity::Always && own != Solidity::Changing;
        };
        const Box home = monster.range.swept({0, hopHeight(world, type, hopTicks(world, type) / 2)});
        monster.range = home;
        if (!isWalkable(monster.cell.column))
            return;

        Length left = monster.cell.column * cellSize;
        Length right = left + cellSize;
        if (previous && previous->cell.row == monster.cell.row && previous->patrol.most > 0) {
            // Its neighbour has already walked the stretch, if they share one.
            const Box neighbour = world.homeOf(previous->cell);
            if (neighbour.right + previous->patrol.most >= right && previous->patrol.least < 0) {
                left = neighbour.left + previous->patrol.least;
                right = neighbour.right + previous->patrol.most;
            }
        }
        while (isWalkable(cellIndexOf(left) - 1))
            left -= cellSize;
        while (isWalkable(cellIndexOf(right)))
            right += cellSize;
        monster.patrol = {std::min(left - home.left, 0), std::max(right - home.right, 0)};
        monster.range = home.swept({monster.patrol.least, 0}).united(home + Point{monster.patrol.most, 0});
    }

    QPointF offset(const World &world, const State &state, const Monster &monster) const override
    {
        const TileType &type = *world.terrain().at(monster.cell).type;
        return Point{monster.patrol.offsetAfter(qint64(state.tick) * speedOf(world, type)),
                     hopHeight(world, type, state.tick % hopTicks(world, type))}
            .toPixels();
    }

    std::optional<Tick> period(const World &world, const Monster &monster) const override
    {
        const TileType &type = *world.terrain().at(monster.cell).type;
        const qint64 both = std::lcm<qint64>(monster.patrol.period(speedOf(world, type)), hopTicks(world, type));
        return both <= INT_MAX ? std::optional(Tick(both)) : std::nullopt;
    }

    std::optional<Mark> guide(const World &, const Monster &monster) const override
    {
        if (monster.patrol.most == monster.patrol.least)
            return std::nullopt;
        const qreal y = monster.cell.row + 0.88;
        return Mark{Mark::Shape::Range,
                    {qreal(monster.range.left) / cellSize, y},
                    {qreal(monster.range.right) / cellSize, y},
                    look.colour};
    }

    Appearance appearance(const World &, const State &state, Cell) const override
    {
        return {.sprite = state.tick / 16 % 2 != 0 ? "slime-2" : nullptr};
    }

private:
    static Length speedOf(const World &world, const TileType &type)
    {
        return type.values.numberOr(speed, world.physics().slime);
    }

    /// From one landing to the next. It falls as the player does, but no ceiling stops it.
    static Tick hopTicks(const World &world, const TileType &type)
    {
        return std::max((2 * type.values[hop] - 1) / world.physics().gravity, 1);
    }

    static Length hopHeight(const World &world, const TileType &type, Tick ticks)
    {
        return ticks * type.values[hop] - ticks * (ticks + 1) / 2 * world.physics().gravity;
    }
};

} // namespace

const Behaviour &walker()
{
    static const Walker behaviour;
    return behaviour;
}

} // namespace tw::platformer::behaviours
