#include "core/games/common/descriptions.h"
#include "core/games/platformer/sim/behaviours.h"
#include "core/games/platformer/sim/world.h"

namespace tw::platformer::behaviours {

namespace {

using common::groupOf;

/// A group that is named after a colour has that colour.
quint32 colourOf(const QString &group)
{
    static const QMap<QString, quint32> colours{{"blue", 0x4d9fff},   {"green", 0x4cc96b}, {"orange", 0xff9236},
                                                {"purple", 0xb479f2}, {"red", 0xf25555},   {"yellow", 0xffd23f}};
    if (group.isEmpty())
        return 0;
    return colours.value(group.toLower(), colours.values().at(qChecksum(group.toUtf8()) % colours.size()));
}

/// It is active once it is taken.
class Key final : public Behaviour
{
public:
    Key() : Behaviour(common::key(pickupBox), {.isListed = true, .drawing = Drawing::Actor, .proof = Proof::Exactly}) {}

    void touch(TickContext &context, const Piece &piece) const override
    {
        if (context.state.tiles[piece.cell].isActive)
            return;
        context.state.tiles.set({piece.cell, true});
        context.events.append(events::key);
    }

    Appearance appearance(const World &, const State &state, Cell cell) const override
    {
        return {.isShown = !state.tiles[cell].isActive};
    }
    quint32 tint(const TileType &type, int) const override { return colourOf(groupOf(type)); }
};

class Lock final : public Behaviour
{
public:
    Lock()
        : Behaviour(
              common::lock(Message::tr("A wall until the player has a key of its group."), wholeCell),
              {.solidity = Solidity::Changing, .isListed = true, .drawing = Drawing::Actor, .proof = Proof::Kindly})
    {
    }

    bool isSolid(const World &world, const State &state, Cell cell) const override
    {
        return std::ranges::none_of(state.tiles.all(), [&](const TileState &other) {
            return opens(world.terrain().at(other.cell), *world.terrain().at(cell).type);
        });
    }

    bool mayChange(const World &world, const State &state, Cell cell, const Reach &reach) const override
    {
        const auto isReached = [&](Cell key) { return reach.touches(world.homeOf(key)); };
        return isSolid(world, state, cell) && std::ranges::any_of(keysTo(world, cell), isReached);
    }

    QList<Cell> keysTo(const World &world, Cell cell) const override
    {
        QList<Cell> keys;
        for (const TerrainTile &tile : world.terrain().tiles()) {
            if (opens(tile, *world.terrain().at(cell).type))
                keys += world.cellsOf(tile);
        }
        return keys;
    }

    Message hint(const World &world, const TileType &type) const override
    {
        if (std::ranges::any_of(world.terrain().tiles(), [&](const TerrainTile &tile) { return opens(tile, type); }))
            return {};
        return Message::tr("No key in this level has the group of the lock “%1”.").arg(toString(type.tile));
    }

    Appearance appearance(const World &world, const State &state, Cell cell) const override
    {
        return {.isShown = isSolid(world, state, cell)};
    }
    quint32 tint(const TileType &type, int) const override { return colourOf(groupOf(type)); }

private:
    static bool opens(const TerrainTile &tile, const TileType &lock)
    {
        return tile.is(key()) && groupOf(*tile.type) == groupOf(lock);
    }
};

} // namespace

const Behaviour &key()
{
    static const Key behaviour;
    return behaviour;
}

const Behaviour &lock()
{
    static const Lock behaviour;
    return behaviour;
}

} // namespace tw::platformer::behaviours
