#include "core/games/top_down/adventure/wiring.h"

#include "core/game/header/header_editor.h"
#include "core/game/header/header_findings.h"
#include "core/games/common/wiring_keys.h"
#include "core/games/top_down/behaviours.h"
#include "core/text/spelling.h"

namespace tw::top_down {

namespace {

class WiringReader
{
public:
    explicit WiringReader(const Map &map) : m_map(map) {}

    Wiring read()
    {
        const YamlNode &header = m_map.level.header;
        noteUnknownKeys(header, {keys::width, keys::height, keys::nextMap, keys::switches, keys::gates});
        for (const YamlNode &node : entriesOf(keys::find(header, keys::switches), codes::badSwitch))
            readSwitch(node);
        for (const YamlNode &node : entriesOf(keys::find(header, keys::gates), codes::badGate))
            readGate(node);
        m_wiring.problems = m_found.sorted();
        return m_wiring;
    }

private:
    /// After a qualified return type, lupdate 6.4 files a function's messages under the wrong context.
    using Entry = Wiring::Entry;

    void report(Code code, const YamlNode &node, const Message &message, std::optional<Cell> cell = {})
    {
        m_found.add({code, {node.start(), cell && m_map.grid().contains(*cell) ? cell : std::nullopt}, message});
    }

    void noteUnknownKeys(const YamlNode &mapping, std::initializer_list<QStringView> known)
    {
        for (const YamlNode &entry : mapping.children()) {
            if (mapping.isMapping()
                && std::ranges::none_of(known, [&](QStringView key) { return keys::means(entry.key(), key); }))
                m_wiring.unknownEntries.append(entry);
        }
    }

    QList<YamlNode> entriesOf(const YamlNode &list, Code code)
    {
        QList<YamlNode> entries;
        if (list.isSequence())
            std::ranges::copy(list.children(), std::back_inserter(entries));
        else if (!list.isNull())
            report(code, list, Message::tr("“%1” must be a list of entries, each starting with “-”.").arg(list.key()));
        return entries;
    }

    Entry readPlace(const YamlNode &node, const Behaviour &behaviour, Code code)
    {
        const std::optional<Cell> anchor = anchorOf(m_map, node);
        if (!anchor) {
            report(code, node, Message::tr("This entry needs “x” and “y”, as whole numbers."));
            return {node};
        }
        const Cell cell = *anchor;
        const bool isOnItsTile = m_map.tiles().behaviourOf(m_map.grid().at(cell)) == &behaviour;
        if (!isOnItsTile)
            report(code, node,
                   Message::tr(
                       "This entry is for %1, where there is no such tile as “%2”. y counts up from the bottom row.")
                       .arg(describeCell(m_map, cell))
                       .arg(behaviour.name),
                   cell);
        else if (m_taken.contains(cell))
            report(code, node,
                   Message::tr("There is already an entry for %1. Keep one.").arg(describeCell(m_map, cell)), cell);
        const bool isFirst = !m_taken.contains(cell);
        m_taken.insert(cell);
        return {node, cell, isOnItsTile && isFirst};
    }

    void readSwitch(const YamlNode &node)
    {
        Wiring::Switch entry{readPlace(node, behaviours::toggleSwitch(), codes::badSwitch),
                             keys::find(node, u"id").value()};
        noteUnknownKeys(node, {u"id", u"x", u"y", u"state"});
        const YamlNode state = keys::find(node, u"state");
        const qsizetype word = QStringList{"off", "on", "false", "true"}.indexOf(state.value().toLower());
        entry.isOn = word % 2 == 1;
        if (word < 0 && !state.isNull())
            report(codes::badSwitch, state, Message::tr("A switch's state is “on” or “off”."), entry.cell);
        if (entry.id.isEmpty())
            report(codes::badSwitch, node, Message::tr("This switch needs an “id”, by which gates name it."),
                   entry.cell);
        else if (m_numbers.contains(entry.id))
            report(codes::badSwitch, node,
                   Message::tr("Another switch has the id “%1” too. Rename one.").arg(entry.id.left(60)), entry.cell);
        else
            m_numbers.insert(entry.id, sizeOf(m_wiring.switches));
        m_wiring.switches.append(entry);
    }

    void readGate(const YamlNode &node)
    {
        Wiring::Gate entry{readPlace(node, behaviours::gate(), codes::badGate)};
        noteUnknownKeys(node, {u"x", u"y", u"open_if"});
        m_gate = entry.cell;
        if (const YamlNode condition = keys::find(node, u"open_if"))
            entry.formula = readFormula(condition);
        else
            report(codes::badGate, node, Message::tr("This gate needs “open_if”, with a formula."), m_gate);
        m_wiring.gates.append(entry);
    }

    std::optional<Formula> refuse(const YamlNode &node, const Message &message)
    {
        report(codes::badGate, node, message, m_gate);
        return std::nullopt;
    }

    std::optional<Formula> readFormula(const YamlNode &node)
    {
        const QStringList &words = Formula::words();
        const YamlNode value = node.at(0);
        const auto word =
            std::ranges::find_if(words, [&](const QString &each) { return keys::means(value.key(), each); });
        if (!node.isMapping() || node.size() != 1 || word == words.end())
            return refuse(node,
                          Message::tr("A formula has one key, which is one of: %1.")
                              .arg(words.join(", "))
                              .then(didYouMean(value.key(), words)));
        const auto kind = Formula::Kind(word - words.begin());
        if (kind != Formula::Kind::SwitchIsOn)
            return readTerms(kind, value);
        if (!m_numbers.contains(value.value()))
            return refuse(value,
                          Message::tr("No switch has the id “%1”.")
                              .arg(value.value().left(60))
                              .then(m_numbers.size() < 100 ? didYouMean(value.value(), m_numbers.keys()) : Message()));
        return Formula{kind, value.value(), {}, m_numbers[value.value()]};
    }

    std::optional<Formula> readTerms(Formula::Kind kind, const YamlNode &list)
    {
        const bool isNot = kind == Formula::Kind::Not;
        const Message rule = (isNot ? Message::tr("“%1” takes a list of one formula.")
                                    : Message::tr("“%1” takes a list of two formulas."))
                                 .arg(list.key());
        const bool isBare = isNot && list.isMapping();
        if (!isBare && (!list.isSequence() || (isNot ? list.size() != 1 : list.size() < 2)))
            return refuse(list, rule);
        const Message doubt = rule.then(Message::tr("It is read as meant here, but your game may refuse it."));
        if (isBare)
            report(codes::headerStyle, list, doubt);
        else if (list.size() > 2 && m_wiring.longFormulas.size() < limits::diagnosticsPerCode)
            m_wiring.longFormulas.append(
                {codes::headerStyle,
                 {list.start(), m_gate && m_map.grid().contains(*m_gate) ? m_gate : std::nullopt},
                 doubt});
        Formula formula{kind};
        for (int index = 0; index < (isBare ? 1 : list.size()); ++index) {
            const std::optional<Formula> term = readFormula(isBare ? list : list.at(index));
            if (!term)
                return std::nullopt;
            formula.terms.push_back(*term);
        }
        return formula;
    }

    const Map &m_map;
    Wiring m_wiring;
    Diagnostics m_found;
    QHash<QString, int> m_numbers;
    QSet<Cell> m_taken;
    std::optional<Cell> m_gate; ///< whose formula is being read
};

template <class Entry>
const Entry *entryAt(const QList<Entry> &entries, Cell cell)
{
    const auto found =
        std::ranges::find_if(entries, [&](const Entry &entry) { return entry.isOnItsTile && entry.cell == cell; });
    return found == entries.end() ? nullptr : &*found;
}

} // namespace

Wiring Wiring::of(const Map &map)
{
    return WiringReader(map).read();
}

const Wiring::Switch *Wiring::switchAt(Cell cell) const
{
    return entryAt(switches, cell);
}

const Wiring::Gate *Wiring::gateAt(Cell cell) const
{
    return entryAt(gates, cell);
}

} // namespace tw::top_down
