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
        const YamlNode state = keys::find(entry, keys::state);
        const QString word = state.value().toLower();
        if (pyyaml::typeOf(word) == pyyaml::Type::Boolean && !course::readsAs(state, pyyaml::Type::Boolean))
            rewrite(state, Message::tr("Python's YAML loader reads %1 as text, and not as on or off."), word);
    }

    void checkGate(const YamlNode &entry) const
    {
        checkEntry(entry);
        const YamlNode state = keys::find(entry, keys::state);
        const QString lower = state.value().toLower();
        const QString word = lower == u"close" ? "closed" : lower;
        if ((word == u"open" || word == u"closed") && word != state.view())
            rewrite(state, Message::tr("Python compares a state letter for letter, so your game may not know %1."),
                    word);
    }

private:
    void checkEntry(const YamlNode &entry) const
    {
        course::checkKeySpelling(m_header, entry, {keys::x, keys::y, keys::state, keys::switchOn, keys::switchOff},
                                 m_found);
        checkCoordinates(entry);
        for (const QStringView list : {keys::switchOn, keys::switchOff}) {
            for (const YamlNode &action : keys::find(entry, list).children())
                checkAction(action);
        }
    }

    void checkAction(const YamlNode &action) const
    {
        course::checkKeySpelling(m_header, action, {keys::action, keys::x, keys::y}, m_found);
        checkCoordinates(action);
        const YamlNode verb = keys::find(action, keys::action);
        for (const QStringView word : {keys::openGate, keys::closeGate, keys::disable}) {
            if (keys::means(verb.view(), word))
                course::checkSpelling(m_header, verb, word, m_found);
        }
    }

    void checkCoordinates(const YamlNode &entry) const
    {
        for (const QStringView key : {keys::x, keys::y}) {
            const YamlNode node = keys::find(entry, key);
            if (const std::optional<int> number = node.toInt(); number && !course::readsAs(node, pyyaml::Type::Number))
                rewrite(node, Message::tr("Python's YAML loader reads %1 as text or as another number."),
                        QString::number(*number));
        }
    }

    void rewrite(const YamlNode &node, const Message &what, const QString &source) const
    {
        // A tag has a message of its own.
        if (!node.hasTag())
            course::reportMisreading(m_header, node, what, source, m_found);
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
