#pragma once

#include "core/game/editing.h"
#include "core/game/map.h"
#include "core/games/platformer/sim/wiring.h"
#include "core/level/edit.h"

namespace tw::platformer {

/// Collects changes to a header's wiring, in the spelling and style that the header uses.
class WiringEditor
{
public:
    /// `height` is that of the grid which the changed header will describe.
    WiringEditor(const Map &map, int height);

    const Wiring &wiring() const { return m_wiring; }

    void move(const Reference &reference, Cell cell);
    void remove(const Reference &reference) { m_removed.append(reference.node.path()); }
    void setVerb(const Action &action, Verb verb);
    void setState(const Reference &entry, const QString &state);
    void addAction(const SwitchEntry &entry, Turn when, Verb verb, Cell gate = {});

    struct NewAction
    {
        Turn when;
        Verb verb;
        Cell gate;
    };
    void addSwitch(Cell cell, bool isOn, const QList<NewAction> &actions);
    void addOpenGate(Cell cell);

    /// In an order that keeps each change's path true.
    QList<YamlChange> changes() const;

private:
    using Fields = std::vector<std::pair<QString, YamlValue>>;

    Fields coordinates(Cell cell) const;
    YamlValue actionNode(Verb verb, Cell gate) const;
    QString spellingOf(Verb verb) const;
    void set(const Reference &entry, QStringView key, const YamlValue &value);

    const YamlNode &m_header;
    int m_height;
    Wiring m_wiring;
    QList<YamlChange> m_set;
    QList<YamlChange> m_appended;
    QList<YamlPath> m_removed;
};

} // namespace tw::platformer
