#include "core/games/common/descriptions.h"

namespace tw::common {

namespace {

using Role = Behaviour::Role;

const Parameter &keyGroup()
{
    static const Parameter group{"group", Message::tr("Group"), Parameter::Kind::Text};
    return group;
}

} // namespace

Behaviour wall(const TileLook &look, TileBox box)
{
    return {.id = "wall",
            .name = Message::tr("Wall"),
            .summary = Message::tr("Solid on every side."),
            .look = look,
            .box = box,
            .encloses = true};
}

Behaviour coin(const Message &summary, TileBox box, const QList<const Parameter *> &parameters)
{
    return {"coin", Message::tr("Coin"), summary, Role::Item, {"coin", 0xf5b916}, box, parameters};
}

Behaviour key(TileBox box)
{
    return {.id = "key",
            .name = Message::tr("Key", "that opens a lock"),
            .summary = Message::tr("Taken on contact. Opens the locks of its group."),
            .role = Role::Item,
            .look = {"key", 0xffd23f},
            .box = box,
            .parameters = {&keyGroup()}};
}

Behaviour lock(const Message &summary, TileBox box)
{
    return {"lock", Message::tr("Lock"), summary, Role::Mechanism, {"lock", 0xd9a520}, box, {&keyGroup()}};
}

Behaviour portal(const Message &summary, TileBox box)
{
    return {.id = "portal",
            .name = Message::tr("Portal"),
            .summary = summary,
            .role = Role::Mechanism,
            .look = {"portal", 0x9f7aea},
            .box = box,
            .count = {2, 2, true}};
}

QString groupOf(const TileType &keyOrLock)
{
    return keyOrLock.values.value(keyGroup()).text;
}

} // namespace tw::common
