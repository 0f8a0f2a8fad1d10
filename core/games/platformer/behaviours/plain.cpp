#include "core/games/platformer/behaviours/behaviours.h"

// The behaviours that are nothing but their traits.

namespace tw::platformer::behaviours {

const Behaviour &start()
{
    static const Behaviour behaviour(
        {"start", Message::tr("Start"), Behaviour::Role::Start, {"start", 0x2a7de1}, {16, 0, 48, 48}},
        {.drawing = Drawing::Hidden, .proof = Proof::Exactly});
    return behaviour;
}

const Behaviour &wall()
{
    static const Behaviour behaviour({"wall", Message::tr("Wall"), {}, {"crate", 0xb9803f}, wholeCell},
                                     {.solidity = Solidity::Always, .joinsBlocks = true, .proof = Proof::Exactly});
    return behaviour;
}

const Behaviour &hazard()
{
    static const Behaviour behaviour({"hazard", Message::tr("Hazard"), {}, {"spikes", 0xee5522}, wholeCell},
                                     {.isDeadly = true, .joinsBlocks = true, .proof = Proof::Exactly});
    return behaviour;
}

const Behaviour &decoration()
{
    static const Behaviour behaviour(
        {"decoration", Message::tr("Decoration"), Behaviour::Role::Decoration, {}, wholeCell},
        {.proof = Proof::Exactly});
    return behaviour;
}

/// The proofs take it for empty, and tw::solve() then withholds what they say.
const Behaviour &unknown()
{
    static const Behaviour behaviour({"unknown", Message::tr("Unknown tile"), Behaviour::Role::Unknown, {}, wholeCell},
                                     {.drawing = Drawing::Hidden, .proof = Proof::Exactly});
    return behaviour;
}

const Behaviour &path(Cell step)
{
    const auto arrow = [](const Message &name, const char *sprite, Cell way) {
        return Behaviour({{}, name, {}, {sprite, 0x5b9bd5}, wholeCell},
                         {.pathStep = way, .drawing = Drawing::Hidden, .proof = Proof::Kindly});
    };
    static const std::array arrows{
        arrow(Message::tr("Path left"), "path-left", {-1, 0}), arrow(Message::tr("Path up"), "path-up", {0, -1}),
        arrow(Message::tr("Path right"), "path-right", {1, 0}), arrow(Message::tr("Path down"), "path-down", {0, 1})};
    return *std::ranges::find(arrows, step, [](const Behaviour &each) { return each.traits().pathStep; });
}

} // namespace tw::platformer::behaviours
