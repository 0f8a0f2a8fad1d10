#include "core/games/platformer/sim/platformer_session.h"

#include "core/games/platformer/sim/behaviours.h"
#include "core/games/platformer/sim/scene_builder.h"
#include "core/games/platformer/sim/step.h"
#include "core/level/resize_offset.h"

namespace tw::platformer {
namespace {

/// Pointing at the ground puts the player on top of it.
std::optional<Cell> outOfWalls(const Terrain &terrain, std::optional<Cell> cell)
{
    while (cell && terrain.at(*cell).isWall())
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

/// The player stays put, and whatever is still in the same place stays as it was left.
void PlatformerSession::resume(const PlatformerSession &earlier)
{
    const State fresh = std::exchange(m_state, earlier.m_state);
    m_state.flags = fresh.flags;
    m_state.tiles = fresh.tiles;
    m_state.coinsLeft = fresh.coinsLeft;
    m_state.outcome = Outcome::Playing;
    m_state.player.health = std::clamp(m_state.player.health, 1, fresh.player.health);

    const World &old = earlier.world();
    const Cell wasAt = old.cellAt(m_state.player.feet);
    const Cell offset = offsetAfterResize(wasAt, earlier.m_tiles, m_tiles);
    const Point moved = m_world->cornerOf(wasAt + offset) - old.cornerOf(wasAt);
    m_state.player.feet = m_state.player.feet + moved;
    for (Shot &shot : m_state.shots)
        shot.position += moved.toPixels();

    const bool isResized = m_tiles.size() != earlier.m_tiles.size();
    for (const TerrainTile &tile : m_world->terrain().tiles()) {
        if (tile.traits.drawing != Drawing::Actor)
            continue;
        const QList<Cell> cells = m_tiles.find(tile.type->tile);
        const QList<Cell> oldCells = earlier.m_tiles.find(tile.type->tile);
        // Inserted rows and columns move cells by different amounts, but keep their order.
        const bool keptOrder = isResized && cells.size() == oldCells.size();
        for (qsizetype index = 0; index < cells.size(); ++index)
            resumeTile(cells[index], earlier, keptOrder ? oldCells[index] : cells[index] - offset);
    }
}

void PlatformerSession::resumeTile(Cell cell, const PlatformerSession &earlier, Cell oldCell)
{
    const World &old = earlier.world();
    const TerrainTile &tile = m_world->terrain().at(cell);
    if (!old.terrain().at(oldCell).is(*tile.behaviour))
        return;
    if (tile.traits.hasFlag && old.isFlagged(earlier.m_state, oldCell)) {
        m_state.flags.setBit(m_world->flagOf(cell));
        m_state.coinsLeft -= int(tile.is(behaviours::coin()));
    }
    if (TileState state = earlier.m_state.tiles[oldCell]; state != old.circuit().initialStates()[oldCell]) {
        state.cell = cell;
        m_state.tiles.set(state);
    }
}

std::unique_ptr<Session> PlatformerSession::clone() const
{
    return std::make_unique<PlatformerSession>(*this);
}

Events PlatformerSession::step(Input input)
{
    return platformer::step(*m_world, m_state, input);
}

Scene PlatformerSession::scene(CellRect visible) const
{
    return sceneOf(*m_world, m_tiles, m_state, visible);
}

QList<HudItem> PlatformerSession::hudItems() const
{
    const int coins = m_world->coinCount();
    const bool needsAllCoins = coins > 0 && (!m_world->hasExits() || m_world->rules().exitNeedsAllCoins);
    QList<HudItem> hudItems{{"coin", Message::tr("Score"), QString::number(m_state.score)}};
    if (needsAllCoins)
        hudItems.append({nullptr, Message::tr("Coins"), QString("%1 / %2").arg(coins - m_state.coinsLeft).arg(coins)});
    if (m_world->rules().health > 1)
        hudItems.append({"heart", Message::tr("Health"), QString::number(m_state.player.health)});
    for (const TerrainTile &tile : m_world->terrain().tiles()) {
        const auto isTaken = [&](Cell cell) { return m_state.tiles[cell].isActive; };
        if (tile.is(behaviours::key()) && std::ranges::any_of(m_world->cellsOf(tile), isTaken))
            hudItems.append({"key", tile.type->name, {}});
    }
    if (m_world->hasWeapons()) {
        const bool hasSword = m_state.player.weapon == Weapon::Sword;
        hudItems.append({hasSword ? "sword" : "bow", hasSword ? Message::tr("Sword") : Message::tr("Bow"), {}});
    }
    return hudItems;
}

Positions PlatformerSession::positions() const
{
    QMap<Cell, QPointF> monsters;
    for (const Monster &monster : m_world->monsters().all()) {
        const Box home = m_world->homeOf(monster.cell);
        if (!m_state.flags.testBit(monster.flag))
            monsters.insert(monster.cell,
                            Point{home.centre().x, home.bottom}.toPixels()
                                + m_world->behaviourOf(monster).offset(*m_world, m_state, monster));
    }
    return {m_state.player.feet.toPixels(), monsters.values()};
}

} // namespace tw::platformer
