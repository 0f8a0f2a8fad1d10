#pragma once

#include "core/game/header/header_editor.h"
#include "core/game/interfaces/editing.h"
#include "core/game/map.h"
#include "core/games/platformer/sim/wiring.h"
#include "core/level/edit.h"

namespace tw::platformer {

/// The same, for the platformer's switches and gates.
class WiringEditor : public HeaderEditor
{
public:
    explicit WiringEditor(const Map &map, const Edit *edit = nullptr);

    const Wiring &wiring() const { return m_wiring; }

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

private:
    YamlValue actionNode(Verb verb, Cell gate) const;
    QString spellingOf(Verb verb) const;
    Wiring m_wiring;
};

} // namespace tw::platformer
