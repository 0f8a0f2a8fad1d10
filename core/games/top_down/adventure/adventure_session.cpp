#include "core/games/top_down/adventure/adventure_session.h"

#include "core/game/checks/common_checks.h"
#include "core/level/resize_offset.h"

#include <QLineF>

namespace tw::top_down {

namespace {

Mark outlineOf(const Hitbox &hitbox)
{
    const QRectF pixels = hitbox.bounds();
    return {Mark::Shape::Outline, pixels.topLeft() / cellSide, pixels.bottomRight() / cellSide};
}

bool isSecondFrame(Tick tick)
{
    constexpr Tick frameTicks = 8;
    return tick / frameTicks % 2 == 1;
}

} // namespace

AdventureSession::AdventureSession(const Map &map, const Start &start)
    : m_world(std::make_shared<const AdventureWorld>(map, start.seed)), m_scenery(m_world->scenery(emptyTile)),
      m_state(AdventureState::initial(*m_world, start.cell.value_or(findStarts(map.grid(), map.tiles()).value(0))))
{
    m_state.score = start.carried.value_or(Tally()).score;
    if (const auto *earlier = dynamic_cast<const AdventureSession *>(start.resumed))
        resume(*earlier);
}

/// The player stays put, and whatever is still in the same place stays as it was left.
void AdventureSession::resume(const AdventureSession &earlier)
{
    const AdventureWorld &old = *earlier.m_world;
    const AdventureState &was = earlier.m_state;
    const Cell offset = offsetAfterResize(cellUnder(was.centre), old.grid(), m_world->grid());
    m_state.centre = was.centre + offset.toPoint() * cellSide;
    std::tie(m_state.tick, m_state.facing, m_state.weapon, m_state.score) =
        std::tie(was.tick, was.facing, was.weapon, was.score);

    m_state.keys = was.keys;
    if (was.portal)
        m_state.portal = *was.portal + offset;

    const auto carry = [&](QBitArray &bits, const std::vector<Cell> &cells, const QBitArray &oldBits,
                           const std::vector<Cell> &oldCells) {
        for (int number = 0; number < sizeOf(cells); ++number) {
            if (const Cell cell = cells[size_t(number)] - offset;
                std::binary_search(oldCells.begin(), oldCells.end(), cell))
                bits.setBit(number, oldBits.testBit(Board::numberOf(cell, oldCells)));
        }
    };
    const auto homesOf = [](const AdventureWorld &world) {
        std::vector<Cell> homes;
        std::ranges::transform(world.monsters(), std::back_inserter(homes), &Monster::cell);
        return homes;
    };
    carry(m_state.taken, m_world->coins(), was.taken, old.coins());
    carry(m_state.switchesOn, m_world->switches(), was.switchesOn, old.switches());
    carry(m_state.dead, homesOf(*m_world), was.dead, homesOf(old));
    m_state.coinsLeft = int(m_state.taken.count(false));
    m_state.openGates = m_world->openGates(m_state.switchesOn);
}

Scene AdventureSession::scene(CellRect visible) const
{
    Scene scene;
    scene.actors = m_world->actorsIn(visible, m_state);
    addMonsters(scene, visible.adjusted(-1, -1, 1, 1));
    addPlayer(scene);
    if (m_state.outcome == Outcome::Lost)
        scene.culprit = QPointF(m_state.culprit) / cellSide;
    return scene;
}

void AdventureSession::addMonsters(Scene &scene, CellRect visible) const
{
    for (int number = 0; const Monster &monster : m_world->monsters()) {
        const Hitbox hitbox = m_state.hitboxOf(*m_world, monster);
        const QPoint centre = hitbox.centre;
        if (m_state.dead.testBit(number++) || !visible.contains(cellUnder(centre).toPoint()))
            continue;
        Actor actor{QPointF(centre) / cellSide, m_world->grid().at(monster.cell)};
        if (isSecondFrame(m_state.tick))
            actor.sprite = monster.behaviour->secondFrame();
        scene.actors.append(actor);
        scene.hitboxes.append(outlineOf(hitbox));
        if (const std::optional<Cell> target = monster.behaviour->targetOf(m_state, monster))
            scene.insights.append({Mark::Shape::Aim, actor.centre, tw::centreOf(*target)});
    }
}

void AdventureSession::addPlayer(Scene &scene) const
{
    constexpr std::array<std::array<const char *, 2>, 3> frames{{{"adventurer-up", "adventurer-up-2"},
                                                                 {"adventurer-side", "adventurer-side-2"},
                                                                 {"adventurer-down", "adventurer-down-2"}}};
    const bool strides = firstOf(m_state.held) && m_state.swordTicks == 0 && isSecondFrame(m_state.tick);
    scene.actors.append({player(), m_world->tiles().firstOf(behaviours::start()).value_or(emptyTile),
                         frames[size_t(qsizetype(m_state.facing.row) + 1)][size_t(strides)],
                         m_state.facing.column < 0});
    scene.hitboxes.append(outlineOf(m_world->bodyAt(m_state.centre)));
    if (m_state.swordTicks > 0) {
        constexpr qreal sweepDegrees = 100;
        const qreal swung = sweepDegrees * (qreal(m_state.swordTicks) / AdventureState::strokeTicks - 0.5);
        const QLineF blade = QLineF::fromPolar(0.55, QLineF({}, m_state.facing.toPoint()).angle() + swung);
        scene.actors.append({.centre = player() + blade.p2(), .sprite = "sword", .degrees = blade.angle()});
        scene.hitboxes.append(outlineOf(Hitbox::sword(m_state.centre, m_state.facing)));
    } else if (const std::optional<Boomerang> &boomerang = m_state.boomerang) {
        constexpr int degreesPerTick = 30;
        scene.actors.append({.centre = boomerang->centre / cellSide,
                             .sprite = "boomerang",
                             .degrees = qreal(m_state.tick % 12 * degreesPerTick)});
        scene.hitboxes.append(outlineOf({&outlines::boomerang, boomerang->centre.toPoint()}));
    }
}

QList<HudItem> AdventureSession::hudItems() const
{
    const int crystals = sizeOf(m_state.taken);
    const bool hasSword = m_state.weapon == Weapon::Sword;
    QList<HudItem> items;
    if (crystals > 0 || m_world->exits().empty())
        items.append(
            {"crystal", Message::tr("Crystals"), QString("%1 / %2").arg(crystals - m_state.coinsLeft).arg(crystals)});
    items.append({hasSword ? "sword" : "boomerang", hasSword ? Message::tr("Sword") : Message::tr("Boomerang"), {}});
    if (!m_state.keys.isEmpty())
        items.append({"key", {}, QString::number(m_state.keys.size())});
    return items;
}

Positions AdventureSession::positions() const
{
    const auto fromBottomLeft = [&](QPoint point) {
        return QPointF(point.x(), m_scenery.height() * cellSide - point.y());
    };
    Positions positions{fromBottomLeft(m_state.centre), {}};
    for (int number = 0; const Monster &monster : m_world->monsters()) {
        if (!m_state.dead.testBit(number++))
            positions.monsters.append(fromBottomLeft(m_state.hitboxOf(*m_world, monster).centre));
    }
    return positions;
}

} // namespace tw::top_down
