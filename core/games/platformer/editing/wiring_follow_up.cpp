#include "core/game/header/header_objects.h"
#include "core/games/common/wiring_keys.h"
#include "core/games/platformer/editing/editing.h"
#include "core/games/platformer/editing/wiring_clipboard.h"

namespace tw::platformer {
namespace {

bool holdsCoordinates(const YamlNode &node)
{
    const bool isPair = node.isSequence() && node.size() == 2 && node.at(0).toInt() && node.at(1).toInt();
    const bool isAxis = node.toInt() && (node.key().startsWith('x') || node.key().endsWith('x'));
    return isPair || isAxis || std::ranges::any_of(node.children(), holdsCoordinates);
}

QList<YamlChange> changesFollowing(const Map &map, const Edit &edit)
{
    WiringEditor editor(map, &edit);
    const auto follow = [&](const Reference &entry, Terminal kind) {
        return editor.follow(entry.node, entry.cell, entry.cell && isTerminal(map, *entry.cell, kind));
    };
    for (const SwitchEntry &entry : editor.wiring().switches) {
        if (!follow(entry, Terminal::Source))
            continue;
        for (const Action &action : entry.actions) {
            if (action.aimsAtGate())
                follow(action, Terminal::Gate);
        }
    }
    for (const GateEntry &entry : editor.wiring().gates)
        follow(entry, Terminal::Gate);
    const auto isAt = [&](Cell cell, Terminal kind) {
        return isTerminal(map.tiles(), editor.editedGrid().at(cell), kind);
    };
    if (edit.attachment)
        pasteWiring(*edit.attachment, isAt, editor);
    return editor.changes();
}

Message staleCoordinatesNotice(const Map &map)
{
    if (map.hasHeaderError())
        return Message::tr("The header is not valid YAML, so no coordinates in it were updated.");
    QStringList stale;
    for (const YamlNode &entry : unknownStructures(map.level.header)) {
        if (holdsCoordinates(entry))
            stale.append(entry.key());
    }
    for (const HeaderObject &object : headerObjectsOf(map))
        stale.removeAll(object.list);
    if (stale.isEmpty())
        return {};
    return Message::tr("Cells moved, but the coordinates under these keys were not updated: %1.").arg(stale.join(", "));
}

} // namespace

Message followWiring(const Map &map, Edit &edit)
{
    const YamlNode &header = map.level.header;
    if (edit.attachment || keys::find(header, keys::switches) || keys::find(header, keys::gates))
        edit.header += changesFollowing(map, edit);
    return edit.reshape || edit.shiftsCells ? staleCoordinatesNotice(map) : Message();
}

} // namespace tw::platformer
