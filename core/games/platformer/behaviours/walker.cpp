#include "core/games/platformer/sim/behaviours.h"
#include "core/games/platformer/sim/trail.h"

namespace tw::platformer::behaviours {

namespace {

/// Finds the walkers' trails, each once for all that share it.
class TrailFinder
{
public:
    explicit TrailFinder(const World &world) : m_world(world) {}

    /// For walkers in reading order.
    std::shared_ptr<const Trail> trailOf(Cell walker)
    {
        const TerrainTile *tile = &m_world.terrain().at(walker);
        const Cell ground = walker + Cell{0, 1};
        std::shared_ptr<const Trail> &last = m_last[tile];
        if (last && last->contains(ground))
            return last;
        if (const std::shared_ptr<const Trail> hill = m_hills.value({tile, ground}))
            return hill;

        last = std::make_shared<const Trail>(m_world, walker);
        for (int index = 0; !last->isLevel() && index < last->size(); ++index)
            m_hills.insert({tile, last->groundAt(index)}, last);
        return last;
    }

private:
    const World &m_world;
    QHash<const TerrainTile *, std::shared_ptr<const Trail>> m_last;
    QHash<std::pair<const TerrainTile *, Cell>, std::shared_ptr<const Trail>> m_hills;
};

class Walker final : public MonsterBehaviour
{
public:
    static inline const Parameter speed = speedParameter("speed", Message::tr("Speed"), 0, 0, px(16), &slimeSpeed());
    static inline const Parameter hop = speedParameter("hop", Message::tr("Hopping speed"), 0, 0, px(64));

    static inline const Parameter overhang{
        "overhang", Message::tr("Goes past a ledge by"), Parameter::Kind::Whole, 0, -32, 64, {}, Message::tr("px")};

    static inline const Parameter first{
        .key = "first",
        .label = Message::tr("First goes"),
        .kind = Parameter::Kind::Choice,
        .choices = {{"right", Message::tr("To the right"), 0}, {"left", Message::tr("To the left"), 1}}};

    Walker()
        : MonsterBehaviour({"walker",
                            Message::tr("Walking monster"),
                            Message::tr("Walks to and fro on its stretch of ground, and may hop."),
                            Role::Danger,
                            {"slime", 0x9a5bd6},
                            {10, 0, 54, 31},
                            {&speed, &first, &overhang, &hop},
                            {U'=', U'-'}})
    {
    }

    void place(const World &world, std::span<Monster> monsters) const override
    {
        TrailFinder finder(world);
        for (Monster &monster : monsters) {
            const TileType &type = *world.terrain().at(monster.cell).type;
            const std::shared_ptr<const Trail> trail = finder.trailOf(monster.cell);
            const Box home = monster.range;
            const Box &ground = trail->bounds();
            if (!trail->isEmpty()) {
                const Length left = ground.left - overhangAt(world, *trail, Heading::Left, type);
                const Length right = ground.right + overhangAt(world, *trail, Heading::Right, type);
                monster.patrol = {std::min(left - home.left, 0), std::max(right - home.right, 0),
                                  type.values[first] != 0};
            }
            monster.pace = speedOf(world, type);
            monster.range = home.swept({monster.patrol.least, 0}).united(home + Point{monster.patrol.most, 0});
            if (!trail->isLevel()) {
                monster.trail = trail;
                const Box heights{home.left, ground.bottom - home.height(), home.right, ground.top + home.height()};
                monster.range = monster.range.united(heights.grown(px(1)));
            }
            monster.range = monster.range.swept({0, hopHeight(world, type, hopTicks(world, type) / 2)});
        }
    }

    QPointF offset(const World &world, const State &state, const Monster &monster) const override
    {
        return offsetAfter(world, monster, state.tick, state.tick);
    }

    /// Games turn their walkers a few pixels sooner or later than we do, which adds up, and some for reasons of their
    /// own. Their hops come at random.
    QPointF guessOffset(const World &world, const Monster &monster, const MovementGuess &guess,
                        Tick tick) const override
    {
        constexpr Length errorAtEachTurn = px(32);
        const TileType &type = *world.terrain().at(monster.cell).type;
        const Length span = std::max(monster.patrol.most - monster.patrol.least, errorAtEachTurn);
        const bool isWayward = type.values[hop] > 0 || guess.draws[2] < 0.25;
        const qreal doubt = isWayward ? 1 : qreal(errorAtEachTurn) / span;
        const Tick late = qRound(guess.around * doubt * (guess.draws[0] + guess.draws[1] - 1));
        return offsetAfter(world, monster, std::max(tick - late, 0),
                           tick + int(guess.draws[2] * hopTicks(world, type)));
    }

    std::optional<Tick> period(const World &world, const Monster &monster) const override
    {
        const TileType &type = *world.terrain().at(monster.cell).type;
        const qint64 both = std::lcm<qint64>(monster.patrol.period(FineSpeed::of(monster.pace)), hopTicks(world, type));
        return both <= INT_MAX ? std::optional(Tick(both)) : std::nullopt;
    }

    std::optional<Mark> guide(const World &world, const Monster &monster) const override
    {
        if (monster.patrol.most == monster.patrol.least)
            return std::nullopt;
        if (monster.trail)
            return routeOver(world, *monster.trail);
        const qreal y = monster.cell.row + 1 - guideHeight;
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
    static constexpr qreal guideHeight = 0.12; ///< cells above the ground

    static QPointF offsetAfter(const World &world, const Monster &monster, Tick walking, Tick hopping)
    {
        const TileType &type = *world.terrain().at(monster.cell).type;
        const Length x = monster.patrol.offsetAfter(qint64(walking) * monster.pace);
        const Length drop = monster.trail ? monster.trail->dropOf(world, world.homeOf(monster.cell) + Point{x, 0}) : 0;
        return Point{x, hopHeight(world, type, hopping % hopTicks(world, type)) - drop}.toPixels();
    }

    Mark routeOver(const World &world, const Trail &trail) const
    {
        const Box &bounds = trail.bounds();
        const QPointF lift(0, -guideHeight);
        Mark mark{Mark::Shape::Route, world.toCells({bounds.left, bounds.top}) + lift,
                  world.toCells({bounds.right, bounds.bottom}), look.colour};
        for (int index = 0; index < trail.size(); ++index) {
            const Point corner = world.cornerOf(trail.groundAt(index));
            const TerrainTile &ground = world.terrain().at(trail.groundAt(index));
            mark.points += {world.toCells(corner + Point{0, ground.heightAt(Heading::Left)}) + lift,
                            world.toCells(corner + Point{cellSize, ground.heightAt(Heading::Right)}) + lift};
        }
        return mark;
    }

    /// It stops at a wall, whatever it does at a ledge.
    static Length overhangAt(const World &world, const Trail &trail, Heading end, const TileType &type)
    {
        const Cell beyond =
            end == Heading::Left ? trail.groundAt(0) + Cell{-1, -1} : trail.groundAt(trail.size() - 1) + Cell{1, -1};
        const bool isLedge = trail.isLevel() && world.terrain().at(beyond).traits.solidity == Solidity::None;
        return isLedge ? px(type.values[overhang]) : 0;
    }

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
