#include "core/games/platformer/sim/scene_builder.h"

#include "core/games/platformer/sim/step.h"
#include "core/games/platformer/sim/weapons.h"

#include <QtMath>

namespace tw::platformer {
namespace {

bool isScenery(Kind kind)
{
    return isWall(kind) || kind == Kind::Lava || kind == Kind::Exit || kind == Kind::Decoration;
}

class SceneBuilder
{
public:
    SceneBuilder(const World &world, const Grid &tiles, const State &state)
        : m_world(world), m_tiles(tiles), m_state(state)
    {
    }

    Scene stage(CellRect visible)
    {
        const Box area = Box{0, 0, visible.width() * cellSize, visible.height() * cellSize}
            + m_world.cornerOf(Cell::fromPoint(visible.bottomLeft()));
        m_world.forEachPiece(area, Moment::at(m_state.tick), [&](const Piece &piece) { addPiece(piece); });
        m_world.forEachMonster(m_state, area.grown(cellSize), [&](const Piece &monster) { addMonster(monster); });
        addHero();
        addWeapons();
        if (m_state.outcome == Outcome::Lost)
            m_scene.culprit = m_world.toCells(m_state.culprit);
        return m_scene;
    }

private:
    bool alternates(Tick ticksPerFrame) const { return m_state.tick / ticksPerFrame % 2 != 0; }

    void addHitbox(const Box &box)
    {
        m_scene.hitboxes.append({Mark::Shape::Outline, m_world.toCells(Point{box.left, box.top}),
                                 m_world.toCells(Point{box.right, box.bottom})});
    }

    void addActor(const Piece &piece, const char *sprite, bool isFlipped = false)
    {
        const Box own = boxOf(piece.kind);
        const Point centre{piece.box.left - own.left + cellSize / 2, piece.box.bottom - own.bottom + cellSize / 2};
        m_scene.actors.append({m_world.toCells(centre), m_tiles.at(piece.cell), sprite, isFlipped});
    }

    const char *spriteOf(const Piece &piece) const
    {
        const Kind above = m_world.terrain().at(piece.cell + Cell{0, -1});
        const bool isCovered = above == Kind::Grass || above == Kind::Lava;
        switch (piece.kind) {
        case Kind::Grass:
            return isCovered ? "grass-under" : nullptr;
        case Kind::Lava:
            return isCovered ? "lava-under" : nullptr;
        case Kind::Gate:
            return m_world.isSet(m_state, Kind::Gate, piece.cell) ? "gate-open" : nullptr;
        case Kind::Switch:
            if (m_state.flags.testBit(m_world.disabledFlagOf(piece.cell)))
                return "switch-disabled";
            return m_world.isSet(m_state, Kind::Switch, piece.cell) ? "switch-on" : nullptr;
        default:
            return nullptr;
        }
    }

    void addPiece(const Piece &piece)
    {
        const bool isGone = piece.kind == Kind::Coin && m_world.isSet(m_state, Kind::Coin, piece.cell);
        if (isGone || isArrow(piece.kind) || piece.kind == Kind::Start || piece.kind >= Kind::Decoration)
            return;
        addHitbox(piece.box);
        if (piece.platform || !isScenery(piece.kind))
            addActor(piece, spriteOf(piece));
    }

    void addMonster(const Piece &monster)
    {
        const char *otherFrame = monster.kind == Kind::Slime ? "slime-2" : "bat-2";
        const bool headsLeft = m_world.boxAt(monster.cell, m_state.tick + 2).left < monster.box.left;
        addActor(monster, alternates(monster.kind == Kind::Slime ? 16 : 7) ? otherFrame : nullptr, headsLeft);
        addHitbox(monster.box);
    }

    const char *heroSprite() const
    {
        if (m_state.outcome == Outcome::Lost)
            return "hero-hurt";
        if (!isGrounded(m_world, m_state))
            return "hero-jump";
        if (m_state.held.holds(Button::Left) == m_state.held.holds(Button::Right))
            return "hero";
        return alternates(6) ? "hero-run-2" : "hero-run-1";
    }

    void addHero()
    {
        m_scene.actors.append(
            {m_world.toCells(m_state.feet + Point{0, cellSize / 2}), emptyTile, heroSprite(), m_state.facesLeft});
        addHitbox(m_state.body());
    }

    void addWeapons()
    {
        if (m_world.hasWeapons() && m_state.held.holds(Button::Attack)) {
            const int aim = m_state.held.aimDegrees;
            const bool hasSword = m_state.weapon == Weapon::Sword;
            const QPointF hand =
                (m_world.toCells(muzzle(m_state, aim)) * 3 + m_world.toCells(m_state.body().centre())) / 4;
            m_scene.actors.append({hand, emptyTile, hasSword ? "sword" : "bow", false, qreal(aim)});
            if (hasSword)
                addHitbox(swordBox(m_state, aim));
        }
        for (const Shot &shot : m_state.shots) {
            const qreal degrees = qRadiansToDegrees(std::atan2(shot.velocity.y(), shot.velocity.x()));
            m_scene.actors.append({m_world.toCells(shot.position), emptyTile, "arrow", false, degrees});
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
        if (!isScenery(world.terrain().at(cell)) || world.platformOf(cell))
            scenery.set(cell, emptyTile);
    });
    return scenery;
}

Scene stage(const World &world, const Grid &tiles, const State &state, CellRect visible)
{
    return SceneBuilder(world, tiles, state).stage(visible);
}

} // namespace tw::platformer
