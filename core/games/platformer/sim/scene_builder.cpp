#include "core/games/platformer/sim/scene_builder.h"

#include "core/games/platformer/sim/step.h"
#include "core/games/platformer/sim/weapons.h"

#include <QtMath>

namespace tw::platformer {
namespace {

class SceneBuilder
{
public:
    SceneBuilder(const World &world, const Grid &tiles, const State &state)
        : m_world(world), m_tiles(tiles), m_state(state)
    {
    }

    Scene build(CellRect visible)
    {
        const Box area = Box{0, 0, visible.width() * cellSize, visible.height() * cellSize}
            + m_world.cornerOf(Cell::fromPoint(visible.bottomLeft()));
        m_world.forEachPiece(area.grown(px(TileBox::greatestOverhang)), PlatformTicks::at(m_state.tick),
                             [&](const Piece &piece) { addPiece(piece); });
        m_world.forEachMonster(m_state, area.grown(px(TileBox::greatestOverhang)),
                               [&](const Piece &monster) { addMonster(monster); });
        addPlayer();
        addWeapons();
        if (m_state.outcome == Outcome::Lost)
            m_scene.culprit = m_world.toCells(m_state.culprit);
        return m_scene;
    }

private:
    /// `box` is where the shape's bounds are.
    void addHitbox(const Shape &shape, const Box &box)
    {
        Mark mark{Mark::Shape::Polygon, m_world.toCells({box.left, box.top}), m_world.toCells({box.right, box.bottom})};
        for (const Point corner : shape.corners())
            mark.points.append(
                m_world.toCells(corner + Point{box.left - shape.bounds().left, box.bottom - shape.bounds().bottom}));
        m_scene.hitboxes.append(mark);
    }

    void addActor(const Piece &piece, const Behaviour::Appearance &appearance, bool isFlipped = false)
    {
        const auto joinsAbove = [&](Cell cell) { return m_world.terrain().at(cell).type->look.joins == Joins::Above; };
        const Box own = piece.tile->box;
        const Point centre{piece.box.left - own.left + cellSize / 2, piece.box.bottom - own.bottom + cellSize / 2};
        Actor actor{m_world.toCells(centre), m_tiles.at(piece.cell), appearance.sprite, isFlipped};
        if (appearance.isActive)
            actor.variant = TileVariant::Active;
        else if (joinsAbove(piece.cell) && joinsAbove(piece.cell + Cell{0, -1}))
            actor.variant = TileVariant::Covered;
        m_scene.actors.append(actor);
    }

    void addPiece(const Piece &piece)
    {
        const TerrainTile &tile = *piece.tile;
        const Behaviour::Appearance appearance = tile.behaviour->appearance(m_world, m_state, piece.cell);
        if (!appearance.isShown || tile.traits.drawing == Drawing::Hidden || tile.type->is(Behaviour::Role::Decoration))
            return;
        addHitbox(tile.type->shape, piece.box);
        if (piece.platform || tile.traits.drawing == Drawing::Actor)
            addActor(piece, appearance);
    }

    void addMonster(const Piece &monster)
    {
        State later = m_state;
        later.tick += 2;
        const bool headsLeft = monster.tile->traits.isLive ? m_state.player.feet.x < monster.box.centre().x
                                                           : m_world.boxOf(monster.cell, later).left < monster.box.left;
        addActor(monster, monster.tile->behaviour->appearance(m_world, m_state, monster.cell), headsLeft);
        addHitbox(monster.tile->type->shape, monster.box);
    }

    const char *playerSprite() const
    {
        const Input held = m_state.player.held;
        if (m_state.outcome == Outcome::Lost)
            return "hero-hurt";
        if (!isGrounded(m_world, m_state))
            return "hero-jump";
        if (held.holds(Button::Left) == held.holds(Button::Right))
            return "hero";
        return m_state.tick / 6 % 2 != 0 ? "hero-run-2" : "hero-run-1";
    }

    void addPlayer()
    {
        const Player &player = m_state.player;
        // The start's picture is the player's, and is placed as in the start's cell.
        const TerrainTile &start = m_world.startTile();
        const Point centre =
            player.feet - Point{start.box.centre().x, start.box.bottom} + Point{cellSize / 2, cellSize / 2};
        m_scene.actors.append({m_world.toCells(centre), start.type->look.picture ? start.type->tile : emptyTile,
                               playerSprite(), player.facesLeft});

        // The bubble blinks as it runs out.
        if (player.safeTicks > ticksPerSecond || player.safeTicks / 4 % 2 != 0)
            m_scene.actors.append({m_world.toCells(m_world.bodyOf(m_state).centre()), emptyTile, "shield-bubble"});
        addHitbox(start.type->shape, m_world.bodyOf(m_state));
    }

    void addWeapons()
    {
        const Player &player = m_state.player;
        if (m_world.hasWeapons() && player.held.holds(Button::Attack)) {
            const int aim = player.held.aimDegrees;
            const Point centre = m_world.bodyOf(m_state).centre();
            const bool hasSword = player.weapon == Weapon::Sword;
            const Blade blade(m_world.physics(), centre, aim);
            const QPointF tip = hasSword ? blade.bounds().centre().toPixels() : muzzle(m_world.physics(), centre, aim);
            const Point hand = Point::fromPixels((tip * 3 + centre.toPixels()) / 4);
            m_scene.actors.append({m_world.toCells(hand), emptyTile, hasSword ? "sword" : "bow", false, qreal(aim)});
            for (const Box &square : hasSword ? blade.squares() : std::span<const Box>())
                addHitbox(Shape(square), square);
        }
        for (const Shot &shot : m_state.shots) {
            const qreal degrees = qRadiansToDegrees(std::atan2(shot.velocity.y(), shot.velocity.x()));
            m_scene.actors.append(
                {m_world.toCells(Point::fromPixels(shot.position)), emptyTile, "arrow", false, degrees});
        }
    }

    const World &m_world;
    const Grid &m_tiles;
    const State &m_state;
    Scene m_scene;
};

} // namespace

Grid sceneryOf(const World &world, const Grid &tiles)
{
    Grid scenery = tiles;
    tiles.forEachTile([&](Cell cell, Tile) {
        if (world.terrain().at(cell).traits.drawing != Drawing::Scenery || world.platformOf(cell))
            scenery.set(cell, emptyTile);
    });
    return scenery;
}

Scene sceneOf(const World &world, const Grid &tiles, const State &state, CellRect visible)
{
    return SceneBuilder(world, tiles, state).build(visible);
}

} // namespace tw::platformer
