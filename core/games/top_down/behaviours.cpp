#include "core/games/top_down/behaviours.h"

#include "core/games/common/descriptions.h"
#include "core/games/top_down/board.h"
#include "core/games/top_down/controls.h"

namespace tw::top_down::behaviours {

namespace {

using Role = tw::Behaviour::Role;
using Appearance = std::optional<TileVariant>;

Appearance shownIf(bool isShown)
{
    return isShown ? Appearance(TileVariant::Usual) : std::nullopt;
}

Appearance activeIf(bool isActive)
{
    return isActive ? TileVariant::Active : TileVariant::Usual;
}

class Coin final : public Behaviour
{
public:
    Coin()
        : Behaviour(common::coin(Message::tr("The player must take them all.")),
                    {.isActor = true, .isSmall = true, .isTakenBySword = true})
    {
    }

    void touch(TickContext &context, Cell cell) const override
    {
        if (!isWanted(context.board, context.progress, cell))
            return;
        context.progress.taken.setBit(context.board.coinNumber(cell));
        --context.progress.coinsLeft;
        ++context.progress.score;
        context.events.append(events::coin);
    }

    bool isWanted(const Board &board, const Progress &progress, Cell cell) const override
    {
        return !progress.taken.testBit(board.coinNumber(cell));
    }

    Appearance appearance(const Board &board, const Progress &progress, Cell cell) const override
    {
        return shownIf(isWanted(board, progress, cell));
    }
};

class Exit final : public Behaviour
{
public:
    Exit()
        : Behaviour({"exit",
                     Message::tr("Exit"),
                     Message::tr("It wins the level, unless it waits for coins that are left."),
                     Role::Exit,
                     {"stairs-locked", 0x20b2aa, Joins::None, "stairs"}},
                    {.isActor = true})
    {
    }

    bool isWanted(const Board &board, const Progress &progress, Cell) const override
    {
        return board.exitsWork(progress);
    }

    Appearance appearance(const Board &board, const Progress &progress, Cell) const override
    {
        return activeIf(board.exitsWork(progress));
    }
};

class Key final : public Behaviour
{
public:
    Key() : Behaviour(common::key(), {.isActor = true, .isSmall = true}) {}

    void touch(TickContext &context, Cell cell) const override
    {
        if (!isWanted(context.board, context.progress, cell))
            return;
        context.progress.keys.insert(context.board.groupAt(cell));
        context.events.append(events::key);
    }

    bool isWanted(const Board &board, const Progress &progress, Cell cell) const override
    {
        return !progress.keys.contains(board.groupAt(cell));
    }

    Appearance appearance(const Board &board, const Progress &progress, Cell cell) const override
    {
        return shownIf(isWanted(board, progress, cell));
    }
};

class Lock final : public Behaviour
{
public:
    Lock()
        : Behaviour(common::lock(Message::tr("A wall, until a key of its group is taken.")),
                    {.solidity = Solidity::Changing, .isActor = true})
    {
    }

    bool isSolid(const Board &board, const Progress &progress, Cell cell) const override
    {
        return !progress.keys.contains(board.groupAt(cell));
    }

    Appearance appearance(const Board &board, const Progress &progress, Cell cell) const override
    {
        return shownIf(isSolid(board, progress, cell));
    }
};

class Portal final : public Behaviour
{
public:
    Portal()
        : Behaviour(common::portal(Message::tr("Leads to the other one of the same character.")), {.isSmall = true})
    {
    }

    Cell destination(const Board &board, Cell cell) const override { return board.portals().value(cell, cell); }
};

class Gate final : public Behaviour
{
public:
    Gate()
        : Behaviour({"gate",
                     Message::tr("Gate"),
                     Message::tr("Open while its formula holds."),
                     Role::Mechanism,
                     {"bars", 0x7d8896, Joins::None, "bars-open"}},
                    {.solidity = Solidity::Changing, .isActor = true})
    {
    }

    bool isSolid(const Board &board, const Progress &progress, Cell cell) const override
    {
        return !progress.openGates.testBit(board.gateNumber(cell));
    }

    Appearance appearance(const Board &board, const Progress &progress, Cell cell) const override
    {
        return activeIf(!isSolid(board, progress, cell));
    }
};

class Switch final : public Behaviour
{
public:
    Switch()
        : Behaviour({"switch",
                     Message::tr("Switch"),
                     Message::tr("A weapon flips it."),
                     Role::Mechanism,
                     {"lever-off", 0xd9480f, Joins::None, "lever-on"}},
                    {.isActor = true, .takesHits = true})
    {
    }

    Appearance appearance(const Board &board, const Progress &progress, Cell cell) const override
    {
        return activeIf(progress.switchesOn.testBit(Board::numberOf(cell, board.switches())));
    }
};

class Unknown final : public Behaviour
{
public:
    Unknown()
        : Behaviour({"unknown", Message::tr("Something else"),
                     Message::tr("It does something in your game that Tilewright cannot play."), Role::Unknown},
                    {.isUnplayable = true})
    {
    }

    void touch(TickContext &context, Cell) const override { context.progress.hasMetUnknownTile = true; }
};

template <class Kind>
const Behaviour &theOne()
{
    static const Kind behaviour;
    return behaviour;
}

} // namespace

const Behaviour &coin()
{
    return theOne<Coin>();
}
const Behaviour &exit()
{
    return theOne<Exit>();
}
const Behaviour &key()
{
    return theOne<Key>();
}
const Behaviour &lock()
{
    return theOne<Lock>();
}
const Behaviour &portal()
{
    return theOne<Portal>();
}
const Behaviour &gate()
{
    return theOne<Gate>();
}
const Behaviour &unknown()
{
    return theOne<Unknown>();
}

const Behaviour &start()
{
    static const Behaviour behaviour(
        {"start", Message::tr("Start"), Message::tr("Where the player begins."), Role::Start, {"pawn", 0x2a7de1}});
    return behaviour;
}

const Behaviour &floor()
{
    static const Behaviour behaviour({"floor",
                                      Message::tr("Floor"),
                                      Message::tr("The player walks over it."),
                                      Role::Terrain,
                                      {"stone-floor", 0xd8d2c2}});
    return behaviour;
}

const Behaviour &decoration()
{
    static const Behaviour behaviour({"decoration",
                                      Message::tr("Decoration"),
                                      Message::tr("It is drawn, and does nothing."),
                                      Role::Decoration,
                                      {"decoration"}});
    return behaviour;
}

const Behaviour &wall()
{
    static const Behaviour behaviour(common::wall({"stone-wall", 0x596070}), {.solidity = Solidity::Always});
    return behaviour;
}

const Behaviour &hazard()
{
    static const Behaviour behaviour(
        {"hazard", Message::tr("Hazard"), Message::tr("Touching it loses."), Role::Danger, {"spikes", 0xee5522}},
        {.danger = Danger::OnContact});
    return behaviour;
}

const Behaviour &hole()
{
    static const Behaviour behaviour({"hole",
                                      Message::tr("Hole"),
                                      Message::tr("The player falls in within 16 px of its middle."),
                                      Role::Danger,
                                      {"hole", 0x2b2118}},
                                     {.danger = Danger::NearMiddle});
    return behaviour;
}

const Behaviour &toggleSwitch()
{
    return theOne<Switch>();
}

const Behaviour &door()
{
    static const Behaviour behaviour(
        {"door", Message::tr("Door"), Message::tr("It opens for the player."), Role::Mechanism, {"door", 0xa8693a}});
    return behaviour;
}

} // namespace tw::top_down::behaviours
