#include "core/formats/course/findings.h"
#include "core/games/platformer/checks/checks.h"
#include "core/games/platformer/sim/wiring_keys.h"

namespace tw::platformer {

namespace {

/// Spelling, and what PyYAML reads otherwise than we do.
class WiringStyleChecker
{
public:
    WiringStyleChecker(const course::Header &header, Diagnostics &found) : m_header(header), m_found(found) {}

    void checkSwitch(const YamlNode &entry) const
    {
        checkEntry(entry);
        course::checkOnOrOff(m_header, keys::find(entry, keys::state), m_found);
    }

    void checkGate(const YamlNode &entry) const
    {
        checkEntry(entry);
        const YamlNode state = keys::find(entry, keys::state);
        const QString lower = state.value().toLower();
        const QString word = lower == u"close" ? "closed" : lower;
        if ((word == u"open" || word == u"closed") && word != state.view() && !state.hasTag())
            course::reportMisreading(
                m_header, state,
                Message::tr("Python compares a state letter for letter, so your game may not know %1."), word, m_found);
    }

private:
    void checkEntry(const YamlNode &entry) const
    {
        course::checkKeySpelling(m_header, entry, {keys::x, keys::y, keys::state, keys::switchOn, keys::switchOff},
                                 m_found);
        course::checkCoordinates(m_header, entry, m_found);
        for (const QStringView list : {keys::switchOn, keys::switchOff}) {
            for (const YamlNode &action : keys::find(entry, list).children())
                checkAction(action);
        }
    }

    void checkAction(const YamlNode &action) const
    {
        course::checkKeySpelling(m_header, action, {keys::action, keys::x, keys::y}, m_found);
        course::checkCoordinates(m_header, action, m_found);
        const YamlNode verb = keys::find(action, keys::action);
        for (const QStringView word : {keys::openGate, keys::closeGate, keys::disable}) {
            if (keys::means(verb.view(), word))
                course::checkSpelling(m_header, verb, word, m_found);
        }
    }

    const course::Header &m_header;
    Diagnostics &m_found;
};

} // namespace

void checkWiringStyle(const Map &map, Diagnostics &found)
{
    const WiringStyleChecker checker(course::Layout::of(map.level).header, found);
    for (const YamlNode &entry : keys::find(map.level.header, keys::switches).children())
        checker.checkSwitch(entry);
    for (const YamlNode &entry : keys::find(map.level.header, keys::gates).children())
        checker.checkGate(entry);
}

} // namespace tw::platformer
