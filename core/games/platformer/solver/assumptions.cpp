#include "core/games/platformer/solver/assumptions.h"

#include "core/game/game.h"
#include "core/games/common/wiring_keys.h"
#include "core/games/platformer/checks/checks.h"
#include "core/games/platformer/checks/codes.h"
#include "core/games/platformer/sim/blocks.h"
#include "core/games/platformer/sim/physics.h"
#include "core/games/platformer/sim/wiring.h"

#include <QSet>

namespace tw::platformer {

namespace {

class HeaderAudit
{
public:
    explicit HeaderAudit(Assumptions &assumptions) : m_assumptions(assumptions) {}

    void audit(const Map &map)
    {
        const YamlNode &header = map.level.header;
        for (const YamlNode &entry :
             unreadEntries(header, {keys::width, keys::height, keys::nextMap, keys::switches, keys::gates})) {
            // One value may be a name or a setting. A list or a mapping is likely to describe the level.
            const bool couldMatter = entry.size() > 0;
            leaveOut(entry.key(), couldMatter ? Message::tr("the key “%1”") : Message());
        }

        const Wiring wiring = Wiring::read(header, map.grid().height());
        for (const GateEntry &entry : wiring.gates)
            auditEntry(entry, {keys::x, keys::y, keys::state});
        for (const SwitchEntry &entry : wiring.switches) {
            auditEntry(entry, {keys::x, keys::y, keys::state, keys::switchOn, keys::switchOff});
            for (const Action &action : entry.actions) {
                auditEntry(action, {keys::action, keys::x, keys::y});
                if (action.verb == Verb::Unknown)
                    leaveOut(keys::find(action.node, keys::action).value(), Message::tr("the action “%1”"));
            }
        }
    }

private:
    /// Those with an unknown key, and those that repeat a known one.
    static QList<YamlNode> unreadEntries(const YamlNode &mapping, const QList<QStringView> &known)
    {
        QList<YamlNode> read;
        for (const QStringView key : known)
            read.append(keys::find(mapping, key));
        QList<YamlNode> unread;
        for (const YamlNode &entry : mapping.children()) {
            if (mapping.isMapping() && !read.contains(entry))
                unread.append(entry);
        }
        return unread;
    }

    void auditEntry(const Reference &entry, const QList<QStringView> &known)
    {
        for (const YamlNode &unread : unreadEntries(entry.node, known))
            leaveOut(unread.key(), Message::tr("the key “%1”"));
    }

    /// `description` has the word as %1, or is empty if it cannot matter.
    void leaveOut(const QString &word, const Message &description)
    {
        constexpr int mostListed = 1000;
        if (m_assumptions.leftOut.size() < mostListed && !m_assumptions.leftOut.contains(word))
            m_assumptions.leftOut.append(word);
        if (!description.isEmpty() && m_described.size() < mostListed && !m_described.contains(word)) {
            m_described.insert(word);
            m_assumptions.notUnderstood.append(description.arg(word));
        }
    }

    Assumptions &m_assumptions;
    QSet<QString> m_described;
};

QList<Assumptions::Figure> figuresOf(const Map &map)
{
    // Running, jumping and gravity come first, and are always worth saying.
    constexpr int alwaysNotable = 3;
    QList<Assumptions::Figure> figures = Assumptions::figuresOf(map);
    for (int index = 0; index < alwaysNotable; ++index)
        figures[index].isNotable = true;
    const bool usesArcade = usesArcadeShapes(map.settings);
    figures.append({"physics", "shapes", usesArcade ? "arcade" : "boxes", usesArcade});
    return figures;
}

} // namespace

Assumptions assumptionsOf(const Map &map)
{
    Assumptions assumptions{.figures = figuresOf(map)};
    if (map.format->isOwnGrid())
        return assumptions;
    HeaderAudit(assumptions).audit(map);

    assumptions.notUnderstood += map.format->doubtsAbout(map.level, keys::isRead);

    // The user's game may well move a tile of its own that does not move here.
    const Terrain terrain(map);
    for (const Blocks blocks(terrain); const Series &series : blocks.idleSeries()) {
        if (const TileType *type = map.tiles().find(map.grid().at(series.behind())); type && type->like == 0
            && terrain.at(series.behind()).traits.solidity != Solidity::None
            && assumptions.notUnderstood.size() < limits::diagnosticsPerCode)
            assumptions.notUnderstood.append(Message::tr("the arrows at %1, since %2 cannot move here")
                                                 .arg(describeCell(map, series.first))
                                                 .arg(type->name));
    }
    Diagnostics wiring;
    checkWiring(map, terrain, wiring);
    for (const Diagnostic &diagnostic : wiring.sorted()) {
        if (diagnostic.isError())
            assumptions.notUnderstood.append(Message::tr("the wiring on line %1").arg(diagnostic.place.text.line + 1));
    }
    return assumptions;
}

} // namespace tw::platformer
