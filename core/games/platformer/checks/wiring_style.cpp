#include "core/game/header/header_findings.h"
#include "core/game/interfaces/format.h"
#include "core/games/common/wiring_keys.h"
#include "core/games/platformer/checks/checks.h"

namespace tw::platformer {

namespace {

/// Spelling, and what PyYAML reads otherwise than we do.
class WiringStyleChecker
{
public:
    WiringStyleChecker(const Header &header, Diagnostics &found) : m_header(header), m_found(found) {}

    void checkSwitch(const YamlNode &entry) const
    {
        checkEntry(entry);
        checkOnOrOff(m_header, keys::find(entry, keys::state), m_found);
    }

    void checkGate(const YamlNode &entry) const
    {
        checkEntry(entry);
        const YamlNode state = keys::find(entry, keys::state);
        const QString lower = state.value().toLower();
        const QString word = lower == u"close" ? "closed" : lower;
        if ((word == u"open" || word == u"closed") && word != state.view() && !state.hasTag())
            reportMisreading(m_header, state,
                             Message::tr("Python compares a state letter for letter, so your game may not know %1."),
                             word, m_found);
    }

private:
    void checkEntry(const YamlNode &entry) const
    {
        checkKeySpelling(m_header, entry, {keys::x, keys::y, keys::state, keys::switchOn, keys::switchOff}, m_found);
        checkCoordinates(m_header, entry, m_found);
        for (const QStringView list : {keys::switchOn, keys::switchOff}) {
            for (const YamlNode &action : keys::find(entry, list).children())
                checkAction(action);
        }
    }

    void checkAction(const YamlNode &action) const
    {
        checkKeySpelling(m_header, action, {keys::action, keys::x, keys::y}, m_found);
        checkCoordinates(m_header, action, m_found);
        const YamlNode verb = keys::find(action, keys::action);
        for (const QStringView word : {keys::openGate, keys::closeGate, keys::disable}) {
            if (keys::means(verb.view(), word))
                checkSpelling(m_header, verb, word, m_found);
        }
    }

    const Header &m_header;
    Diagnostics &m_found;
};

} // namespace

void checkWiringStyle(const Map &map, Diagnostics &found)
{
    const Header &header = *map.format->headerOf(map.level);
    checkKeySpelling(header, header.root, {keys::nextMap, keys::switches, keys::gates}, found);
    const WiringStyleChecker checker(header, found);
    for (const YamlNode &entry : keys::find(map.level.header, keys::switches).children())
        checker.checkSwitch(entry);
    for (const YamlNode &entry : keys::find(map.level.header, keys::gates).children())
        checker.checkGate(entry);
}

} // namespace tw::platformer
