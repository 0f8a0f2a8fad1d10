#include "core/games/top_down/behaviours.h"

namespace tw::top_down {

namespace {

const Parameter keyGroup{"group", Message::tr("Group"), Parameter::Kind::Text};

} // namespace

const Parameter spinnerAxis{.key = "first",
                            .label = Message::tr("First goes"),
                            .kind = Parameter::Kind::Choice,
                            .choices = {{"right", Message::tr("To the right"), 0}, {"up", Message::tr("Up"), 1}}};

namespace behaviours {

using Role = tw::Behaviour::Role;

const Behaviour &start()
{
    static const Behaviour behaviour{
        {"start", Message::tr("Start"), Message::tr("Where the player begins."), Role::Start, {"pawn", 0x2a7de1}}};
    return behaviour;
}

const Behaviour &floor()
{
    static const Behaviour behaviour{{"floor",
                                      Message::tr("Floor"),
                                      Message::tr("The player walks over it."),
                                      Role::Terrain,
                                      {"stone-floor", 0xd8d2c2}}};
    return behaviour;
}

const Behaviour &decoration()
{
    static const Behaviour behaviour{{"decoration",
                                      Message::tr("Decoration"),
                                      Message::tr("It is drawn, and does nothing."),
                                      Role::Decoration,
                                      {"decoration"}}};
    return behaviour;
}

const Behaviour &unknown()
{
    static const Behaviour behaviour{{"unknown", Message::tr("Something else"),
                                      Message::tr("It does something in your game that Tilewright cannot play."),
                                      Role::Unknown},
                                     Effect::Unknown};
    return behaviour;
}

const Behaviour &wall()
{
    static const Behaviour behaviour{
        {"wall", Message::tr("Wall"), Message::tr("Solid on every side."), Role::Terrain, {"stone-wall", 0x596070}},
        Effect::Wall};
    return behaviour;
}

const Behaviour &hazard()
{
    static const Behaviour behaviour{
        {"hazard", Message::tr("Hazard"), Message::tr("Touching it loses."), Role::Danger, {"spikes", 0xee5522}},
        Effect::Hazard};
    return behaviour;
}

const Behaviour &coin()
{
    static const Behaviour behaviour{
        {"coin", Message::tr("Coin"), Message::tr("The player must take them all."), Role::Item, {"coin", 0xffc629}},
        Effect::Coin};
    return behaviour;
}

const Behaviour &exit()
{
    static const Behaviour behaviour{{"exit",
                                      Message::tr("Exit"),
                                      Message::tr("It wins once every coin is taken."),
                                      Role::Exit,
                                      {"stairs-locked", 0x20b2aa, Joins::None, "stairs"}},
                                     Effect::Exit};
    return behaviour;
}

const Behaviour &key()
{
    static const Behaviour behaviour{{"key",
                                      Message::tr("Key", "that opens a lock"),
                                      Message::tr("Taken on contact. Opens the locks of its group."),
                                      Role::Item,
                                      {"key", 0xffd23f},
                                      {},
                                      {&keyGroup}},
                                     Effect::Key};
    return behaviour;
}

const Behaviour &lock()
{
    static const Behaviour behaviour{{"lock",
                                      Message::tr("Lock"),
                                      Message::tr("A wall, until a key of its group is taken."),
                                      Role::Mechanism,
                                      {"lock", 0xc9a227},
                                      {},
                                      {&keyGroup}},
                                     Effect::Lock};
    return behaviour;
}

const Behaviour &portal()
{
    static const Behaviour behaviour{{.id = "portal",
                                      .name = Message::tr("Portal"),
                                      .summary = Message::tr("Leads to the other one of the same character."),
                                      .role = Role::Mechanism,
                                      .look = {"portal", 0x9b5de5},
                                      .count = {2, 2, true}},
                                     Effect::Portal};
    return behaviour;
}

const Behaviour &hole()
{
    static const Behaviour behaviour{{"hole",
                                      Message::tr("Hole"),
                                      Message::tr("The player falls in within 16 px of its middle."),
                                      Role::Danger,
                                      {"hole", 0x2b2118}},
                                     Effect::Hole};
    return behaviour;
}

const Behaviour &toggleSwitch()
{
    static const Behaviour behaviour{{"switch",
                                      Message::tr("Switch"),
                                      Message::tr("A weapon flips it."),
                                      Role::Mechanism,
                                      {"lever-off", 0xd9480f, Joins::None, "lever-on"}},
                                     Effect::Switch};
    return behaviour;
}

const Behaviour &gate()
{
    static const Behaviour behaviour{{"gate",
                                      Message::tr("Gate"),
                                      Message::tr("Open while its formula holds."),
                                      Role::Mechanism,
                                      {"bars", 0x7d8896, Joins::None, "bars-open"}},
                                     Effect::Gate};
    return behaviour;
}

const Behaviour &bat()
{
    static const Behaviour behaviour{{"flyer",
                                      Message::tr("Bat"),
                                      Message::tr("Flies about its start, over everything."),
                                      Role::Danger,
                                      {"bat", 0x7a5cc2}},
                                     Effect::Bat};
    return behaviour;
}

const Behaviour &blob()
{
    static const Behaviour behaviour{{"chaser",
                                      Message::tr("Blob"),
                                      Message::tr("Wanders, and heads for the player on sight."),
                                      Role::Danger,
                                      {"blob", 0xd6336c}},
                                     Effect::Blob};
    return behaviour;
}

const Behaviour &spinner()
{
    static const Behaviour behaviour{{"walker",
                                      Message::tr("Spinner"),
                                      Message::tr("Goes to and fro between walls."),
                                      Role::Danger,
                                      {"spinner", 0xe8590c},
                                      {},
                                      {&spinnerAxis}},
                                     Effect::Spinner};
    return behaviour;
}

} // namespace behaviours

QString groupOf(const TileType &type)
{
    return type.values.value(keyGroup).text;
}

} // namespace tw::top_down
