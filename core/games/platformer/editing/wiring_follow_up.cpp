#include "core/formats/course/layout.h"
#include "core/game/header_objects.h"
#include "core/games/platformer/editing/editing.h"
#include "core/games/platformer/editing/wiring_clipboard.h"
#include "core/games/platformer/sim/wiring_keys.h"

namespace tw::platformer {
namespace {

bool holdsCoordinates(const YamlNode &node)
{
    const bool isPair = node.isSequence() && node.size() == 2 && node.at(0).toInt() && node.at(1).toInt();
    const bool isAxis = node.toInt() && (node.key().startsWith('x') || node.key().endsWith('x'));
    return isPair || isAxis || std::ranges::any_of(node.children(), holdsCoordinates);
}

class Follower
{
public:
    Follower(const Map &map, const Edit &edit)
        : m_map(map), m_edit(edit), m_after(edit.appliedTo(map.grid())), m_editor(map, m_after.height())
    {
    }

    QList<YamlChange> changes()
    {
        for (const SwitchEntry &entry : m_editor.wiring().switches) {
            if (!follow(entry, Terminal::Source))
                continue;
            for (const Action &action : entry.actions) {
                if (action.aimsAtGate())
                    follow(action, Terminal::Gate);
            }
        }
        for (const GateEntry &entry : m_editor.wiring().gates)
            follow(entry, Terminal::Gate);
        if (m_edit.attachment)
            pasteWiring(
                *m_edit.attachment, [this](Cell cell, Terminal kind) { return holds(m_after, cell, kind); }, m_editor);
        return m_editor.changes();
    }

private:
    bool holds(const Grid &grid, Cell cell, Terminal kind) const
    {
        return isTerminal(m_map.tiles(), grid.at(cell), kind);
    }

    /// Returns whether the entry stays.
    bool follow(const Reference &reference, Terminal kind)
    {
        if (!reference.cell)
            return true;
        const std::optional<Cell> destination = m_edit.destinationOf(*reference.cell);
        const bool wasRight = holds(m_map.grid(), *reference.cell, kind);
        const auto behaviourAt = [&](const Grid &grid, Cell cell) { return m_map.tiles().behaviourOf(grid.at(cell)); };
        if (wasRight
            && (!destination || behaviourAt(m_after, *destination) != behaviourAt(m_map.grid(), *reference.cell))) {
            m_editor.remove(reference);
            return false;
        }
        // A wrong entry is the user's to correct, but it should stay as near its target as it was.
        if (destination && (wasRight || m_edit.reshape))
            m_editor.move(reference, *destination);
        return true;
    }

    const Map &m_map;
    const Edit &m_edit;
    Grid m_after;
    WiringEditor m_editor;
};

Message staleCoordinatesNotice(const Map &map)
{
    if (course::Layout::of(map.level).header.error)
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
        edit.header += Follower(map, edit).changes();
    return edit.reshape || edit.shiftsCells ? staleCoordinatesNotice(map) : Message();
}

} // namespace tw::platformer
