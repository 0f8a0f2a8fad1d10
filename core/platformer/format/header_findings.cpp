#include "core/platformer/format/codes.h"
#include "core/platformer/format/findings.h"
#include "core/platformer/format/keys.h"

#include <QSet>

namespace tw::platformer {
namespace {

class HeaderInspector
{
public:
    HeaderInspector(const Map &map, const Header &header, const Findings &report)
        : m_map(map), m_header(header), m_report(report)
    {
    }

    void inspectSyntax() const
    {
        int titles = 0;
        for (const Header::Repair &repair : m_header.repairs) {
            const QString written = m_map.level.text.line(repair.line).trimmed();
            QString mended = m_header.lines[repair.line];
            if (repair.slip == Header::Slip::Title && m_map.isBasic()) {
                const QString key =
                    ++titles == 1 && !m_header.root.find(u"title") ? "title" : QString("title-%1").arg(repair.line + 1);
                if (const auto entry = editYaml({}, {{YamlChange::Kind::Set, {key}, YamlNode::scalar(written)}}))
                    mended = entry->first();
            }
            const Message wayOut = Message::tr("Write “%1”.").arg(mended.trimmed().left(80));
            m_report({{codes::badHeader, {{repair.line, 0}}, describe(repair.slip).then(wayOut), Fix::Safe},
                      lineSetter(repair.line, mended)});
        }
        if (m_header.error) {
            m_report({{codes::badHeader,
                       {m_header.error->place},
                       Message::tr("The header is not valid YAML: %1. Check the indentation, colons and quotes here. "
                                   "Until then only its size and next map are read.")
                           .arg(m_header.error->message)}});
        }
    }

    void inspectDuplicates(const YamlNode &node) const
    {
        QHash<QString, int> firstLines;
        for (const YamlNode &child : node.children) {
            if (node.isMapping() && firstLines.contains(child.key)) {
                m_report({{codes::badHeader,
                           {child.keyBegin},
                           Message::tr("“%1” is already set on line %2, and that value is used. Remove one of the two.")
                               .arg(child.key)
                               .arg(firstLines[child.key] + 1)}});
            } else if (node.isMapping()) {
                firstLines.insert(child.key, child.keyBegin.line);
            }
            inspectDuplicates(child);
        }
    }

    void inspectStyle() const
    {
        for (const YamlNode &entry : m_header.root.children) {
            if (m_header.root.isFlow || entry.keyBegin.line != entry.keyEnd.line
                || entry.keyBegin.line >= sizeOf(m_header.lines))
                continue;
            const int line = entry.keyBegin.line;
            QString mended = m_header.lines[line];
            const bool isSize = keys::means(entry.key, keys::width) || keys::means(entry.key, keys::height);
            if (const std::optional<int> size = entry.toInt();
                isSize && size > 0 && entry.begin.line == line && entry.end.line == line)
                mended.replace(entry.begin.column, entry.end.column - entry.begin.column, QString::number(*size));
            while (mended.mid(entry.keyEnd.column, 1) == u" ")
                mended.remove(entry.keyEnd.column, 1);
            if (mended != m_header.lines[line]) {
                m_report(
                    {{strictIfBasic(m_map, codes::headerStyle),
                      {entry.keyBegin},
                      Message::tr("A simple loader may misread this line. Write “%1”.").arg(mended.trimmed().left(80)),
                      Fix::Safe},
                     lineSetter(line, mended)});
            }
        }
    }

    void inspectFlatness() const
    {
        const auto report = [&](TextPosition place, const Message &what) {
            m_report({{codes::badHeader,
                       {place},
                       what.then(Message::tr("The basic dialect allows only “key: value” lines in the header."))}});
        };
        for (int line = 0; line < sizeOf(m_header.lines); ++line) {
            const QString written = m_map.level.text.line(line).trimmed();
            if (written.isEmpty())
                report({line, 0}, Message::tr("This line is blank."));
            else if (written.startsWith('#'))
                report({line, 0}, Message::tr("This is a comment."));
        }
        for (const YamlNode &entry : m_header.root.children) {
            if (!entry.isScalar() || entry.end.line != entry.keyBegin.line)
                report(entry.keyBegin, Message::tr("“%1” holds more than one value.").arg(entry.key));
            else if (const int comment = int(m_header.lines[entry.end.line].indexOf('#', entry.end.column));
                     comment >= 0)
                report({entry.end.line, comment}, Message::tr("This is a comment."));
        }
    }

    void inspectSpelling() const
    {
        inspectKeys(m_header.root, {keys::topLevel.begin(), keys::topLevel.end()});
        for (const QStringView list : {keys::switches, keys::gates}) {
            for (const YamlNode &entry : childrenOf(m_header.root, list)) {
                inspectKeys(entry, {keys::x, keys::y, keys::state, keys::switchOn, keys::switchOff});
                for (const QStringView actions : {keys::switchOn, keys::switchOff}) {
                    for (const YamlNode &action : childrenOf(entry, actions))
                        inspectAction(action);
                }
            }
        }
    }

private:
    static Message describe(Header::Slip slip)
    {
        switch (slip) {
        case Header::Slip::MissingSpace:
            return Message::tr("A space must follow the colon.");
        case Header::Slip::WrongSign:
            return Message::tr("A colon must follow the key.");
        case Header::Slip::Indented:
            return Message::tr("This key must start at the left edge.");
        case Header::Slip::Title:
            break;
        }
        return Message::tr("This line is not of the form “key: value”.");
    }

    static std::function<void(Text &)> lineSetter(int line, const QString &content)
    {
        return [line, content](Text &text) { text.setLine(line, content); };
    }

    static const std::vector<YamlNode> &childrenOf(const YamlNode &mapping, QStringView key)
    {
        static const std::vector<YamlNode> none;
        const YamlNode *entry = keys::find(mapping, key);
        return entry ? entry->children : none;
    }

    void inspectKeys(const YamlNode &mapping, const QList<QStringView> &known) const
    {
        for (const QStringView key : known) {
            if (const YamlNode *entry = keys::find(mapping, key))
                inspectWord(entry->key, key, entry->keyBegin, entry->keyEnd);
        }
    }

    void inspectAction(const YamlNode &action) const
    {
        inspectKeys(action, {keys::action, keys::x, keys::y});
        const YamlNode *verb = keys::find(action, keys::action);
        for (const QStringView word : {keys::openGate, keys::closeGate, keys::disable}) {
            if (verb && keys::means(verb->value, word))
                inspectWord(verb->value, word, verb->begin, verb->end);
        }
    }

    void inspectWord(const QString &written, QStringView right, TextPosition begin, TextPosition end) const
    {
        if (written == right || begin.line != end.line)
            return;
        const QString wholeLine = m_header.lines[begin.line];
        const bool isRepaired = std::ranges::count(m_header.repairs, begin.line, &Header::Repair::line) > 0;
        m_report({{codes::misspeltKey,
                   {begin},
                   Message::tr("“%1” is read as “%2”. Rename it, unless your game expects this spelling.")
                       .arg(written)
                       .arg(right.toString()),
                   Fix::OnRequest},
                  [=](Text &text) {
                      QString line = isRepaired ? wholeLine : text.line(begin.line);
                      text.setLine(begin.line, line.replace(begin.column, end.column - begin.column, right.toString()));
                  }});
    }

    const Map &m_map;
    const Header &m_header;
    const Findings &m_report;
};

} // namespace

void inspectHeader(const Map &map, const Layout &layout, const Findings &report)
{
    const HeaderInspector inspector(map, layout.header, report);
    inspector.inspectSyntax();
    inspector.inspectDuplicates(layout.header.root);
    inspector.inspectStyle();
    inspector.inspectSpelling();
    if (map.isBasic())
        inspector.inspectFlatness();
}

} // namespace tw::platformer
