#include "core/games/common/descriptions.h"
#include "core/games/platformer/sim/behaviours.h"

// The behaviours that are nothing but their traits.

namespace tw::platformer::behaviours {

const Behaviour &start()
{
    static const Behaviour behaviour(
        {"start",
         Message::tr("Start"),
         Message::tr("Where the player begins. Its picture and its shape are the player's."),
         Behaviour::Role::Start,
         {"start", 0x2a7de1},
         {16, 0, 48, 48}},
        {.drawing = Drawing::Hidden, .proof = Proof::Exactly});
    return behaviour;
}

const Behaviour &wall()
{
    static const Behaviour behaviour(common::wall({"crate", 0xb9803f}, wholeCell),
                                     {.solidity = Solidity::Always, .joinsBlocks = true, .proof = Proof::Exactly});
    return behaviour;
}

const Behaviour &hazard()
{
    static const Behaviour behaviour({"hazard",
                                      Message::tr("Hazard"),
                                      Message::tr("Touching it loses, whatever the player's health."),
                                      Behaviour::Role::Danger,
                                      {"spikes", 0xee5522},
                                      wholeCell},
                                     {.isDeadly = true, .joinsBlocks = true, .proof = Proof::Exactly});
    return behaviour;
}

const Behaviour &oneWay()
{
    static const Behaviour behaviour({"one-way",
                                      Message::tr("One-way platform"),
                                      Message::tr("Solid only to feet that come from above."),
                                      {},
                                      {"one-way", 0xc99a5b},
                                      wholeCell},
                                     {.solidity = Solidity::FromAbove, .joinsBlocks = true, .proof = Proof::Exactly});
    return behaviour;
}

const Behaviour &ladder()
{
    static const Behaviour behaviour({"ladder",
                                      Message::tr("Ladder"),
                                      Message::tr("Up and Down climb it. Its top is no floor."),
                                      {},
                                      {"ladder", 0xa9743a},
                                      wholeCell},
                                     {.isClimbable = true, .proof = Proof::Exactly});
    return behaviour;
}

const Behaviour &link()
{
    static const Behaviour behaviour({"link",
                                      Message::tr("Link"),
                                      Message::tr("Invisible and not solid, but joins the parts of a moving platform."),
                                      Behaviour::Role::Mechanism,
                                      {"link", 0x5b9bd5},
                                      wholeCell},
                                     {.joinsBlocks = true, .drawing = Drawing::Hidden, .proof = Proof::Exactly});
    return behaviour;
}

const Behaviour &decoration()
{
    static const Behaviour behaviour({"decoration",
                                      Message::tr("Decoration"),
                                      Message::tr("Does nothing."),
                                      Behaviour::Role::Decoration,
                                      {},
                                      wholeCell},
                                     {.proof = Proof::Exactly});
    return behaviour;
}

/// The proofs take it for empty, and tw::solve() then withholds what they say.
const Behaviour &unknown()
{
    static const Behaviour behaviour({"unknown",
                                      Message::tr("Something else"),
                                      Message::tr("Tilewright cannot play it, so no verdict relies on what it does."),
                                      Behaviour::Role::Unknown,
                                      {},
                                      wholeCell},
                                     {.drawing = Drawing::Hidden, .proof = Proof::Exactly});
    return behaviour;
}

const Behaviour &path(Cell step)
{
    const auto arrow = [](const Message &name, const char *sprite, Cell way) {
        return Behaviour({{}, name, {}, Behaviour::Role::Mechanism, {sprite, 0x5b9bd5}, wholeCell},
                         {.pathStep = way, .drawing = Drawing::Hidden, .proof = Proof::Kindly});
    };
    static const std::array arrows{
        arrow(Message::tr("Path left"), "path-left", {-1, 0}), arrow(Message::tr("Path up"), "path-up", {0, -1}),
        arrow(Message::tr("Path right"), "path-right", {1, 0}), arrow(Message::tr("Path down"), "path-down", {0, 1})};
    return *std::ranges::find(arrows, step, [](const Behaviour &each) { return each.traits().pathStep; });
}

} // namespace tw::platformer::behaviours
