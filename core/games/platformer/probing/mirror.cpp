#include "core/games/platformer/probing/mirror.h"

#include "core/game/game.h"
#include "core/games/platformer/sim/behaviours.h"
#include "core/games/platformer/sim/step.h"

namespace tw::platformer {

using probe::lengthOf;
using probe::SpriteId;

Mirror::Mirror(const Map &map, probe::LiveLevel &level, Tracks &tracks) : m_level(level), m_tracks(tracks), m_map(map)
{
    matchSprites(map);
    addUnexpectedSolids(map);

    const World world(m_map, 0);
    QList<SpriteId> watched;
    for (const auto &[cell, sprite] : m_sprites.asKeyValueRange()) {
        const TerrainTile &tile = world.terrain().at(cell);
        const Platform *platform = world.platformOf(cell);
        const bool leads = platform && cell == world.blocks().all()[size_t(platform->block)].series.front().behind();
        if (leads || (tile.traits.isMonster && !tile.traits.isLive))
            m_tracked.append({leads ? world.nameOf(*platform) : cell, sprite});
        if (tile.traits.hasFlag)
            m_flagged.append({cell, sprite});
        if (leads || tile.traits.drawing == Drawing::Actor || (platform && tile.traits.isDeadly))
            watched.append(sprite);
    }
    for (const Cell gate : world.terrain().find(behaviours::gate())) {
        m_gates.append(gate);
        watched += level.spritesFrom(gate);
    }
    level.watchOnly(watched);

    for (const Followed &mover : std::as_const(m_tracked))
        m_tracks[mover.cell].note(0, {});
    m_world.emplace(m_map, 0, &m_tracks);
    m_state = m_world->initialState();
    m_agreed = m_state.tiles;
    follow({});
}

/// A tile that the game has made nothing of is taken out of our map.
void Mirror::matchSprites(const Map &original)
{
    const World world(original, 0);
    QSet<SpriteId> taken;
    original.grid().forEachTile([&](Cell cell, Tile tile) {
        const TerrainTile &own = world.terrain().at(cell);
        if (own.traits.drawing == Drawing::Hidden || own.is(behaviours::decoration()))
            return;
        if (const std::optional<SpriteId> sprite = findSprite(world, cell, taken)) {
            taken.insert(*sprite);
            m_sprites.insert(cell, *sprite);
            return;
        }
        // An open gate need have no sprite, and without its exit the level would be one of coins.
        if (own.is(behaviours::gate()) || own.is(behaviours::exit()))
            return;
        m_map.level.grid.set(cell, emptyTile);
        if (m_firstDifference.isEmpty())
            m_firstDifference = Message::tr("The game made nothing of %1 at %2.")
                                    .arg(original.tiles().nameOf(tile))
                                    .arg(describeCell(original, cell));
    });
}

std::optional<SpriteId> Mirror::findSprite(const World &world, Cell cell, const QSet<SpriteId> &taken) const
{
    const Point home = world.homeOf(cell).centre();
    const Traits &traits = world.terrain().at(cell).traits;
    QList<SpriteId> candidates = m_level.spritesFrom(cell);
    if (const Cell shifted = m_level.cellAt(home); shifted != cell)
        candidates = m_level.spritesFrom(shifted) + (traits.isMonster ? QList<SpriteId>() : candidates);

    // Of a tile's twins, the one that moves is its own.
    const auto misfitOf = [&](SpriteId id) {
        const probe::Sprite &sprite = m_level.sprite(id);
        const Point centre = probe::boundsOf(m_level.outlineOf(id)).centre() + m_level.birthplaceOf(id);
        const bool hasMoved = sprite.centre != sprite.birthplace;
        return std::tuple(sprite.isSolid != (traits.solidity != Solidity::None),
                          qRound(lengthOf(centre - home) / px(8)), !hasMoved, id);
    };
    candidates.removeIf([&](SpriteId id) { return taken.contains(id) || !m_level.sprite(id).isListed; });
    if (candidates.isEmpty())
        return std::nullopt;
    return std::ranges::min(candidates, {}, misfitOf);
}

/// They are taken for gates, which follow the game's from tick to tick.
void Mirror::addUnexpectedSolids(const Map &original)
{
    const std::optional<Tile> gate = original.tiles().firstOf(behaviours::gate());
    for (SpriteId id = 0; gate && id < m_level.stage().sprites().size(); ++id) {
        const Cell cell = m_level.cellAt(m_level.birthplaceOf(id));
        if (!m_level.sprite(id).isSolid || !m_map.grid().contains(cell) || m_map.grid().at(cell) != emptyTile)
            continue;
        m_map.level.grid.set(cell, *gate);
        if (m_firstDifference.isEmpty())
            m_firstDifference = Message::tr("The game put something solid at %1.").arg(describeCell(original, cell));
    }
}

std::optional<SpriteId> Mirror::spriteOf(Cell cell) const
{
    const auto sprite = m_sprites.find(cell);
    return sprite == m_sprites.end() ? std::nullopt : std::optional(*sprite);
}

void Mirror::follow(Input input)
{
    noteTracks();
    const State before = m_state;
    step(*m_world, m_state, input);
    m_state.outcome = Outcome::Playing;
    m_state.hasMetUnknownTile = false;
    m_state.player.health = 1;
    followGates(input);
    followPlayer(before);
    followPieces();
}

void Mirror::noteTracks()
{
    bool hasGrown = false;
    for (const Followed &mover : std::as_const(m_tracked)) {
        Track &track = m_tracks[mover.cell];
        const Box before = track.bounds();
        if (m_level.sprite(mover.sprite).isListed)
            track.note(m_state.tick + 1, m_level.centreOf(mover.sprite) - m_level.birthplaceOf(mover.sprite));
        hasGrown |= track.bounds() != before;
    }
    if (hasGrown)
        m_world.emplace(m_map, 0, &m_tracks);
}

void Mirror::followPlayer(const State &before)
{
    Player &player = m_state.player;
    const Point seen = m_level.feet();
    const Point expected = player.feet;
    m_hasStalled = expected.x != before.player.feet.x && std::abs(seen.x - before.player.feet.x) < px(1) / 2
        && std::abs(seen.x - expected.x) > px(2);
    if (lengthOf(seen - expected) <= px(1) && freedFromWalls(expected) == expected)
        return;

    player.feet = freedFromWalls(seen);
    if (std::abs(seen.y - expected.y) > px(1))
        player.motion.rise = std::clamp(seen.y - before.player.feet.y, -fastestFall, m_world->physics().jump);

    // The game's floor may be a little higher than ours.
    Obstacles obstacles;
    const Box body = m_world->bodyOf(m_state);
    m_world->forEachPiece(body.swept({0, -px(2)}), PlatformTicks::at(m_state.tick),
                          [&](const Piece &piece) { obstacles.append(m_world->obstacleOf(m_state, piece)); });
    const Length drop = advance(body, Axis::Vertical, -px(2), obstacles);
    if (drop > -px(2) && player.motion.rise <= m_world->physics().run) {
        player.feet.y += drop;
        player.motion = player.motion.stopped();
    }
}

/// With our own engine, a player inside a wall is crushed.
Point Mirror::freedFromWalls(Point feet) const
{
    if (m_world->physics().isArcade())
        return feet;
    const auto isFree = [this](Point place) {
        const Box body = m_world->bodyAt(place);
        bool isInWall = false;
        m_world->forEachPiece(body, PlatformTicks::at(m_state.tick), [&](const Piece &piece) {
            isInWall |= m_world->solidityOf(m_state, piece) == Solidity::Always && piece.touches(body);
        });
        return !isInWall;
    };
    for (Length distance = 0; distance <= cellSize / 2; distance += px(1)) {
        for (const Point shift : {Point{0, distance}, Point{0, -distance}, Point{distance, 0}, Point{-distance, 0}}) {
            if (isFree(feet + shift))
                return feet + shift;
        }
    }
    return feet;
}

/// Coins and monsters are gone when the game's are.
void Mirror::followPieces()
{
    m_state.coinsLeft = 0;
    for (const auto &[cell, sprite] : std::as_const(m_flagged)) {
        const TerrainTile &tile = m_world->terrain().at(cell);
        const bool isGone =
            !m_level.sprite(sprite).isListed || (tile.is(behaviours::coin()) && !m_level.sprite(sprite).isVisible);
        m_state.flags.setBit(m_world->flagOf(cell), isGone);
        m_state.coinsLeft += int(!isGone && tile.is(behaviours::coin()));
        if (tile.traits.isMonster && tile.traits.isLive) {
            TileState own = m_state.tiles[cell];
            own.offset = m_level.centreOf(sprite) - m_level.birthplaceOf(sprite);
            m_state.tiles.set(isGone ? TileState{cell} : own);
        }
    }

    // The game's player has lived through this contact, and needs a moment to get away.
    constexpr Tick getaway = ticksPerSecond / 3;
    const Box body = m_world->bodyOf(m_state);
    m_world->forEachMonster(m_state, body, [&](const Piece &monster) {
        if (monster.touches(body))
            m_state.player.safeTicks = std::max(m_state.player.safeTicks, getaway);
    });
}

int Mirror::gatesAmiss(const TileStates &tiles) const
{
    return int(
        std::ranges::count_if(m_gates, [&](Cell gate) { return tiles[gate].isActive == m_level.hasSolidFrom(gate); }));
}

/// Switches cannot be seen to be on or off, so they are judged by their gates.
void Mirror::followGates(Input input)
{
    constexpr Tick longestLag = 12;
    const bool mayHit = input.holds(Button::Attack) || !m_state.shots.isEmpty();
    m_patience = mayHit ? longestLag : std::max(m_patience - 1, 0);
    if (gatesAmiss(m_state.tiles) == 0) {
        if (gatesAmiss(m_agreed) > 0) {
            m_patience = 0;
            m_state.shots.clear();
        }
        m_agreed = m_state.tiles;
        return;
    }
    const bool hasChangedInGame = gatesAmiss(m_agreed) > 0;
    if (m_patience > 0 && !hasChangedInGame)
        return;

    TileStates best = m_agreed;
    for (const Link link : m_world->circuit().links()) {
        TileStates flipped = m_agreed;
        TileState source = flipped[link.from];
        source.isActive = !source.isActive;
        flipped.set(source);
        m_world->circuit().fire(link.from, source.isActive ? Turn::On : Turn::Off, flipped);
        if (!m_agreed[link.from].isDisabled && gatesAmiss(flipped) < gatesAmiss(best))
            best = flipped;
    }
    for (const Cell gate : std::as_const(m_gates))
        best.set({gate, !m_level.hasSolidFrom(gate)});
    m_misses += int(!hasChangedInGame);
    m_state.tiles = m_agreed = best;
    m_state.shots.clear();
    m_patience = 0;
}

} // namespace tw::platformer
