#include "core/games/platformer/behaviours/behaviours.h"
#include "core/games/platformer/sim/world.h"

namespace tw::platformer::behaviours {

namespace {

/// Walks to and fro on its stretch of ground.
class Walker final : public MonsterBehaviour
{
public:
    Walker()
        : MonsterBehaviour(
              {"walker", Message::tr("Walking monster"), {}, {"slime", 0x9a5bd6}, {10, 0, 54, 31}, {}, {U'=', U'-'}})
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
        const Box home = monster.range;
        if (!isWalkable(monster.cell.column))
            return;

        Length left = monster.cell.column * cellSize;
        Length right = left + cellSize;
        if (previous && previous->cell.row == monster.cell.row && previous->range.right >= right) {
            left = previous->range.left;
            right = previous->range.right;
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
        return Point{monster.patrol.offsetAfter(qint64(state.tick) * world.physics().slime), 0}.toPixels();
    }

    std::optional<Tick> period(const World &world, const Monster &monster) const override
    {
        return monster.patrol.period(world.physics().slime);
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
};

} // namespace

const Behaviour &walker()
{
    static const Walker behaviour;
    return behaviour;
}

} // namespace tw::platformer::behaviours
