#include "core/platformer/solver/doubts.h"

#include "core/game/common_checks.h"
#include "core/platformer/format/codes.h"
#include "core/platformer/format/layout.h"
#include "core/platformer/rules/checks.h"
#include "core/platformer/rules/wiring.h"

namespace tw::platformer {

Message doubtsAbout(const Map &map, const Terrain &terrain)
{
    QList<Message> doubts;
    if (terrain.has(Kind::Unknown)) {
        for (const Tile tile : countTiles(map.grid()).keys()) {
            if (kindOf(tile, map.settings) == Kind::Unknown)
                doubts.append(describeCharacter(tile));
        }
    }
    for (const YamlNode *entry : unknownStructures(map.level.header))
        doubts.append(Message::tr("the key “%1”").arg(entry->key));
    if (Layout::of(map.level.text).header.error)
        doubts.append(Message::tr("the header, which is not valid YAML"));
    if (!map.settings.mistakes.isEmpty())
        doubts.append(Message::tr("the mistakes in tilewright.yaml"));

    Diagnostics wiring;
    checkWiring(map, terrain, wiring);
    for (const Diagnostic &diagnostic : wiring.sorted()) {
        if (diagnostic.code != codes::unwiredSwitch)
            doubts.append(Message::tr("the wiring on line %1").arg(diagnostic.place.text.line + 1));
    }

    constexpr int mostNamed = 8;
    Message list = doubts.value(0);
    for (const Message &doubt : doubts.mid(1, mostNamed - 1))
        list = Message::verbatim("%1, %2").arg(list).arg(doubt);
    return doubts.size() > mostNamed ? Message::tr("%1 and more").arg(list) : list;
}

} // namespace tw::platformer
