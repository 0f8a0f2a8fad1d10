#include "core/games/platformer/editing/wiring_clipboard.h"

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

} // namespace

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
        if (!entry.cell)
            continue;
        const bool isOutside = !isCopied(*entry.cell);
        QJsonArray actions;
        for (const Action &action : entry.actions) {
            const Cell gate = action.cell.value_or(Cell());
            const bool isWire = action.aimsAtGate() && action.cell;
            if (isOutside ? isWire && isCopied(gate) : isWire || action.verb == Verb::Disable) {
                actions.append(QJsonObject{{"on", action.when == Turn::On},
                                           {"verb", int(action.verb)},
                                           {"copied", isCopied(gate)},
                                           {"gate", cellToJson(isCopied(gate) ? gate - corner : gate)}});
            }
        }
        if (!isOutside || !actions.isEmpty())
            switches.append(QJsonObject{{"copied", !isOutside},
                                        {"cell", cellToJson(isOutside ? *entry.cell : *entry.cell - corner)},
                                        {"on", entry.isOn.value_or(false)},
                                        {"actions", actions}});
    }
    if (openGates.isEmpty() && switches.isEmpty())
        return {};
    return QJsonDocument(QJsonObject{{"openGates", openGates}, {"switches", switches}}).toJson(QJsonDocument::Compact);
}

void pasteWiring(const Attachment &attachment, const std::function<bool(Cell, Terminal)> &isAt, WiringEditor &editor)
{
    const QJsonObject copied = QJsonDocument::fromJson(attachment.data).object();
    const auto cellOf = [&](const QJsonObject &item, const char *key) {
        const Cell cell = cellFromJson(item[QLatin1String(key)]);
        return item["copied"].toBool() ? attachment.place(cell) : cell;
    };
    for (const auto &gate : copied["openGates"].toArray()) {
        if (const Cell cell = attachment.place(cellFromJson(gate)); isAt(cell, Terminal::Gate))
            editor.addOpenGate(cell);
    }
    for (const auto &item : copied["switches"].toArray()) {
        const QJsonObject switchCell = item.toObject();
        QList<WiringEditor::NewAction> actions;
        for (const auto &actionItem : switchCell["actions"].toArray()) {
            const QJsonObject action = actionItem.toObject();
            const Verb verb = Verb(std::clamp(action["verb"].toInt(), 0, int(Verb::Disable)));
            const Cell gate = cellOf(action, "gate");
            if (verb == Verb::Disable || isAt(gate, Terminal::Gate))
                actions.append({action["on"].toBool() ? Turn::On : Turn::Off, verb, gate});
        }
        const Cell cell = cellOf(switchCell, "cell");
        if (!isAt(cell, Terminal::Source))
            continue;
        if (switchCell["copied"].toBool()) {
            editor.addSwitch(cell, switchCell["on"].toBool(), actions);
        } else if (const SwitchEntry *entry = editor.wiring().switchAt(cell)) {
            for (const WiringEditor::NewAction &action : std::as_const(actions))
                editor.addAction(*entry, action.when, action.verb, action.gate);
        }
    }
}

} // namespace tw::platformer
