#include "core/platformer/format/keys.h"
#include "core/platformer/format/layout.h"
#include "core/platformer/rules/rewiring.h"
#include "core/platformer/rules/terrain.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace tw::platformer {
namespace {

QJsonArray cellToJson(Cell cell)
{
    return {cell.column, cell.row};
}

Cell cellFromJson(const QJsonValue &value)
{
    const auto coordinate = [&](int index) { return std::clamp(value[index].toInt(), -limits::side, limits::side); };
    return {coordinate(0), coordinate(1)};
}

bool holdsCoordinates(const YamlNode &node)
{
    const bool isPair =
        node.isSequence() && node.children.size() == 2 && node.children[0].toInt() && node.children[1].toInt();
    const bool isAxis = node.toInt() && (node.key.startsWith('x') || node.key.endsWith('x'));
    return isPair || isAxis || std::ranges::any_of(node.children, holdsCoordinates);
}

class Follower
{
public:
    Follower(const Map &map, const Edit &edit)
        : m_map(map), m_edit(edit), m_after(edit.appliedTo(map.grid())), m_rewiring(map, m_after.height())
    {
    }

    QList<YamlChange> changes()
    {
        for (const SwitchEntry &entry : m_rewiring.wiring().switches) {
            if (!follow(entry, Kind::Switch))
                continue;
            for (const Action &action : entry.actions) {
                if (action.aimsAtGate())
                    follow(action, Kind::Gate);
            }
        }
        for (const GateEntry &entry : m_rewiring.wiring().gates)
            follow(entry, Kind::Gate);
        if (m_edit.attachment)
            paste(*m_edit.attachment);
        return m_rewiring.changes();
    }

private:
    bool holds(const Grid &grid, Cell cell, Kind kind) const { return kindOf(grid.at(cell), m_map.settings) == kind; }

    /// Returns whether the entry stays.
    bool follow(const Reference &reference, Kind kind)
    {
        if (!reference.cell)
            return true;
        const std::optional<Cell> destination = m_edit.destinationOf(*reference.cell);
        const bool wasRight = holds(m_map.grid(), *reference.cell, kind);
        if (wasRight && !(destination && holds(m_after, *destination, kind))) {
            m_rewiring.remove(reference);
            return false;
        }
        // A wrong entry is the user's to mend, but it should stay as near its target as it was.
        if (destination && (wasRight || m_edit.reshape))
            m_rewiring.move(reference, *destination);
        return true;
    }

    void paste(const Attachment &attachment)
    {
        const QJsonObject copied = QJsonDocument::fromJson(attachment.data).object();
        for (const auto &gate : copied["openGates"].toArray()) {
            if (const Cell cell = attachment.place(cellFromJson(gate)); holds(m_after, cell, Kind::Gate))
                m_rewiring.addOpenGate(cell);
        }
        for (const auto &item : copied["switches"].toArray()) {
            const QJsonObject lever = item.toObject();
            QList<Rewiring::NewAction> actions;
            for (const auto &actionItem : lever["actions"].toArray()) {
                const QJsonObject action = actionItem.toObject();
                const Verb verb = Verb(std::clamp(action["verb"].toInt(), 0, int(Verb::Disable)));
                const Cell gate = action["copied"].toBool() ? attachment.place(cellFromJson(action["gate"]))
                                                            : cellFromJson(action["gate"]);
                if (verb == Verb::Disable || holds(m_after, gate, Kind::Gate))
                    actions.append({action["on"].toBool() ? Turn::On : Turn::Off, verb, gate});
            }
            if (const Cell cell = attachment.place(cellFromJson(lever["cell"])); holds(m_after, cell, Kind::Switch))
                m_rewiring.addSwitch(cell, lever["on"].toBool(), actions);
        }
    }

    const Map &m_map;
    const Edit &m_edit;
    Grid m_after;
    Rewiring m_rewiring;
};

Message staleCoordinatesNotice(const Map &map)
{
    if (Layout::of(map.level.text).header.error)
        return Message::tr("The header is not valid YAML, so no coordinates in it were updated.");
    QStringList stale;
    for (const YamlNode *entry : unknownStructures(map.level.header)) {
        if (holdsCoordinates(*entry))
            stale.append(entry->key);
    }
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

QByteArray copyWiring(const Map &map, const std::function<bool(Cell)> &isCopied, Cell corner)
{
    const Wiring wiring = Wiring::read(map.level.header, map.grid().height());
    QJsonArray openGates;
    for (const GateEntry &entry : wiring.gates) {
        if (entry.cell && isCopied(*entry.cell) && entry.isOpen.value_or(false))
            openGates.append(cellToJson(*entry.cell - corner));
    }
    QJsonArray switches;
    for (const SwitchEntry &entry : wiring.switches) {
        if (!entry.cell || !isCopied(*entry.cell))
            continue;
        QJsonArray actions;
        for (const Action &action : entry.actions) {
            const Cell gate = action.cell.value_or(Cell());
            if (action.verb == Verb::Disable || (action.aimsAtGate() && action.cell)) {
                actions.append(QJsonObject{{"on", action.when == Turn::On},
                                           {"verb", int(action.verb)},
                                           {"copied", isCopied(gate)},
                                           {"gate", cellToJson(isCopied(gate) ? gate - corner : gate)}});
            }
        }
        switches.append(QJsonObject{
            {"cell", cellToJson(*entry.cell - corner)}, {"on", entry.isOn.value_or(false)}, {"actions", actions}});
    }
    if (openGates.isEmpty() && switches.isEmpty())
        return {};
    return QJsonDocument(QJsonObject{{"openGates", openGates}, {"switches", switches}}).toJson(QJsonDocument::Compact);
}

} // namespace tw::platformer
