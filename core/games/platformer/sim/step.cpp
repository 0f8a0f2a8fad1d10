#include "core/games/platformer/sim/step.h"

#include "core/games/platformer/sim/behaviours.h"
#include "core/games/platformer/sim/weapons.h"

namespace tw::platformer {

namespace {

void updateTiles(TickContext &context)
{
    const World &world = context.world;
    const State &state = context.state;
    QVarLengthArray<Cell, 16> cells;
    for (const TileState &tile : state.tiles.all()) {
        if (tile.timer > 0 || tile.offset != Point())
            cells.append(tile.cell);
    }
    world.monsters().forEachNear(world.bodyOf(state), [&](const Monster &monster) {
        if (world.terrain().at(monster.cell).traits.isLive && !state.flags.testBit(monster.flag)
            && state.tiles[monster.cell].offset == Point())
            cells.append(monster.cell);
    });
    for (const Cell cell : cells)
        world.terrain().at(cell).behaviour->update(context, cell);
}

/// Stomps those that the player has fallen on. Returns one that hurts the player, if any does.
std::optional<Box> stompMonsters(TickContext &context)
{
    const World &world = context.world;
    Player &player = context.state.player;
    const Box body = world.bodyOf(context.state);
    std::optional<Box> hurting;
    world.forEachMonster(context.state, body, [&](const Piece &monster) {
        if (!monster.touches(body))
            return;
        const Length middle = monster.box.centre().y;
        const bool mayStomp = world.mayStomp(monster.cell);
        if (mayStomp && context.isFalling && context.bodyBefore.bottom >= middle) {
            monster.tile->behaviour->hit(context, monster);
            player.motion = Motion::bouncing(world.physics());
            player.isBouncing = true;
        } else if (!mayStomp || !player.isBouncing || body.bottom < monster.box.bottom) {
            hurting = monster.box;
        }
    });
    return hurting;
}

/// Returns the monster that has taken the last of the player's health, if one has.
std::optional<Box> meetMonsters(TickContext &context)
{
    constexpr Tick safeAfterHurt = ticksPerSecond;
    Player &player = context.state.player;
    const std::optional<Box> met = stompMonsters(context);
    if (player.safeTicks > 0) {
        --player.safeTicks;
        return std::nullopt;
    }
    if (!met || --player.health == 0)
        return met;
    player.safeTicks = safeAfterHurt;
    context.events.append(events::hurt);
    return std::nullopt;
}

/// Danger comes first: on the tick that the player loses, nothing else counts.
void countContacts(TickContext &context)
{
    const World &world = context.world;
    State &state = context.state;
    const Box body = world.bodyOf(state);
    std::optional<Box> danger = body.bottom < abyss || context.isCrushed ? body : meetMonsters(context);
    const bool crushes = !world.physics().isArcade();
    QVarLengthArray<Piece, 6> touched;
    world.forEachPiece(body, PlatformTicks::at(state.tick), [&](const Piece &piece) {
        state.hasMetUnknownTile |= world.hasUnknownTiles() && piece.tile->is(behaviours::unknown());
        if (!piece.touches(body))
            return;
        if (piece.tile->traits.isDeadly || (crushes && world.solidityOf(state, piece) == Solidity::Always))
            danger = piece.box;
        touched.append(piece);
    });
    if (danger) {
        state.outcome = Outcome::Lost;
        state.culprit = danger->centre();
        context.events.append(events::lose);
        return;
    }

    for (const Piece &piece : touched)
        piece.tile->behaviour->touch(context, piece);
    if (world.hasExits() ? context.isAtExit && world.exitsWork(state) : state.coinsLeft == 0 && world.coinCount() > 0)
        state.outcome = Outcome::Won;
}

} // namespace

Events step(const World &world, State &state, Input input)
{
    Events events;
    TickContext context{world, state, events, world.bodyOf(state)};
    movePlayer(context, input);
    ++state.tick;
    if (world.hasLiveTiles())
        updateTiles(context);
    if (world.hasWeapons())
        useWeapons(context, input);
    state.player.held = input;
    countContacts(context);
    return events;
}

} // namespace tw::platformer
