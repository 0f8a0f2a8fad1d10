#include "core/games/platformer/sim/platformer_session.h"

#include "core/games/platformer/sim/scene_builder.h"
#include "core/games/platformer/sim/step.h"
#include "core/level/resize_offset.h"

namespace tw::platformer {
namespace {

/// Pointing at the ground puts the player on top of it.
std::optional<Cell> outOfWalls(const Terrain &terrain, std::optional<Cell> cell)
{
    while (cell && isWall(terrain.at(*cell)))
        --cell->row;
    return cell;
}

} // namespace

PlatformerSession::PlatformerSession(const Map &map, const Start &start)
    : m_world(std::make_shared<const World>(map, start.seed)), m_tiles(map.grid()),
      m_scenery(sceneryOf(*m_world, m_tiles)),
      m_state(m_world->initialState(outOfWalls(m_world->terrain(), start.cell)))
{
    m_state.score = start.carried.value_or(Tally()).score;
    if (const auto *earlier = dynamic_cast<const PlatformerSession *>(start.resumed))
        resume(*earlier);
}

/// The player stays where the player was, and what is still in the same place stays as the player left it.
void PlatformerSession::resume(const PlatformerSession &earlier)
{
    const State fresh = std::exchange(m_state, earlier.m_state);
    m_state.flags = fresh.flags;
    m_state.coinsLeft = fresh.coinsLeft;
    m_state.outcome = Outcome::Playing;
    const World &old = earlier.world();
    const Cell wasAt = old.cellAt(m_state.feet);
    const Cell offset = offsetAfterResize(wasAt, earlier.m_tiles, m_tiles);
    const Point moved = m_world->cornerOf(wasAt + offset) - old.cornerOf(wasAt);
    m_state.feet = m_state.feet + moved;
    for (Shot &shot : m_state.shots)
        shot.position += QPointF(moved.x, moved.y);

    const bool isResized = m_tiles.size() != earlier.m_tiles.size();
    const QBitArray changed = old.initialState(Cell()).flags ^ earlier.m_state.flags;
    for (const Kind kind : {Kind::Coin, Kind::Slime, Kind::Bat, Kind::Gate, Kind::Switch}) {
        const std::vector<Cell> &cells = m_world->cellsOf(kind);
        // Inserted rows and columns move cells by different amounts, but keep their order.
        const bool keptOrder = isResized && cells.size() == old.cellsOf(kind).size();
        for (size_t index = 0; index < cells.size(); ++index) {
            const Cell cell = cells[index];
            const Cell oldCell = keptOrder ? old.cellsOf(kind)[index] : cell - offset;
            if (old.terrain().at(oldCell) != kind)
                continue;
            if (kind == Kind::Switch)
                m_state.flags.setBit(m_world->disabledFlagOf(cell), changed.testBit(old.disabledFlagOf(oldCell)));
            if (changed.testBit(old.flagOf(kind, oldCell))) {
                m_state.flags.setBit(m_world->flagOf(kind, cell), old.isSet(earlier.m_state, kind, oldCell));
                m_state.coinsLeft -= int(kind == Kind::Coin);
            }
        }
    }
}

std::unique_ptr<Session> PlatformerSession::clone() const
{
    return std::make_unique<PlatformerSession>(*this);
}

Events PlatformerSession::step(Input input)
{
    Mover mover;
    return platformer::step(*m_world, m_state, input, mover);
}

Scene PlatformerSession::scene(CellRect visible) const
{
    return stage(*m_world, m_tiles, m_state, visible);
}

QList<HudItem> PlatformerSession::hudItems() const
{
    const bool countsDown = !m_world->terrain().has(Kind::Exit) && m_world->terrain().has(Kind::Coin);
    QList<HudItem> hudItems{{"coin", Message::tr("Score"),
                             countsDown ? QString("%1 / %2").arg(m_state.score).arg(m_state.score + m_state.coinsLeft)
                                        : QString::number(m_state.score)}};
    if (m_world->hasWeapons()) {
        const bool hasSword = m_state.weapon == Weapon::Sword;
        hudItems.append({hasSword ? "sword" : "bow", hasSword ? Message::tr("Sword") : Message::tr("Bow"), {}});
    }
    return hudItems;
}

Positions PlatformerSession::positions() const
{
    std::vector<Cell> monsters;
    std::ranges::merge(m_world->cellsOf(Kind::Slime), m_world->cellsOf(Kind::Bat), std::back_inserter(monsters),
                       std::less());
    Positions positions{QPointF(m_state.feet.x, m_state.feet.y), {}};
    for (const Cell cell : monsters) {
        const Kind kind = m_world->terrain().at(cell);
        if (m_world->isSet(m_state, kind, cell))
            continue;
        const Box home = kind == Kind::Bat ? boxOf(kind) + m_world->cornerOf(cell) : m_world->boxAt(cell, m_state.tick);
        const int bat = m_world->flagOf(kind, cell) - m_world->flagOf(kind, {});
        positions.monsters.append(QPointF(home.centre().x, home.bottom)
                                  + (kind == Kind::Bat ? m_world->batOffset(bat, m_state.tick) : QPointF()));
    }
    return positions;
}

} // namespace tw::platformer
