#include "core/formats/course/codes.h"
#include "core/formats/course/findings.h"
#include "core/formats/course/keys.h"
#include "core/game/tiles.h"
#include "core/text/pyyaml.h"

#include <QRegularExpression>

namespace tw::platformer {

namespace {

/// These are warnings in the basic dialect too, since release 1.0.0 let them pass.
class PyYamlChecker
{
public:
    PyYamlChecker(const Header &header, const Findings &report) : m_header(header), m_report(report) {}

    void check()
    {
        checkValue(m_header.root);
        for (int line = 0; line < sizeOf(m_header.lines); ++line)
            checkCharacters(line);

        const YamlNode nextMap = keys::find(m_header.root, keys::nextMap);
        if (nextMap.isPlain() && !nextMap.isNull() && !nextMap.hasTag() && !readsAs(nextMap, pyyaml::Type::Text)
            && !readsAs(nextMap, pyyaml::Type::Rejected))
            rewrite(nextMap, Message::tr("Python's YAML loader does not read %1 as text."), quoted(nextMap));
        for (const YamlNode &entry : keys::find(m_header.root, keys::switches).children())
            checkSwitch(entry);
        for (const YamlNode &entry : keys::find(m_header.root, keys::gates).children())
            checkGate(entry);
    }

private:
    static bool readsAs(const YamlNode &node, pyyaml::Type type)
    {
        return (node.isPlain() ? pyyaml::typeOf(node.view()) : pyyaml::Type::Text) == type;
    }

    static QString quoted(const YamlNode &node) { return YamlValue::text(node.value()).source(); }

    QString sourceOf(const YamlNode &node) const
    {
        const int length = node.end().line == node.start().line ? node.end().column - node.start().column : -1;
        return m_header.lines[node.start().line].mid(node.start().column, length);
    }

    void report(TextPosition place, const Message &message) const
    {
        m_report({{codes::headerStyle, {place}, message}});
    }

    /// Reports `what`, whose %1 is the value as written, with the fix that writes `source` in its place.
    void rewrite(const YamlNode &node, const Message &what, const QString &source) const
    {
        constexpr int longestQuote = 40;
        const TextPosition start = node.start();
        const QString written = sourceOf(node);
        const Message message = what.arg(Message::tr("“%1”").arg(written.left(longestQuote)))
                                    .then(Message::tr("Write “%1”.").arg(source.left(longestQuote)));
        if (node.end().line != start.line)
            return report(start, message);
        m_report({{codes::headerStyle, {start}, message, Fix::Safe}, replacer(start, written, source)});
    }

    static std::function<void(Text &)> replacer(TextPosition start, const QString &written, const QString &source)
    {
        return [=](Text &text) {
            QString line = text.line(start.line);
            if (line.mid(start.column, written.size()) == written)
                text.setLine(start.line, line.replace(start.column, written.size(), source));
        };
    }

    void checkValue(const YamlNode &node)
    {
        if (node.isScalar() && !node.isPlain())
            m_quoted.emplace_back(node.start(), node.end());

        const bool isKey = node.keyNode() == node;
        if (node.hasTag()) {
            checkTag(node);
        } else if (isKey && !node.isScalar()) {
            report(node.start(),
                   Message::tr("Python's YAML loader refuses a list or a mapping as a key. Put it in quotes."));
        } else if (node.isScalar() && node.style() == YamlStyle::Block) {
            checkBlockIndicator(node);
        } else if (node.isPlain() && isRejected(node, isKey)) {
            rewrite(node, Message::tr("Python's YAML loader refuses %1 without quotes."), quoted(node));
        }
        for (const YamlNode &child : node.children()) {
            if (node.isMapping())
                checkValue(child.keyNode());
            checkValue(child);
        }
    }

    static bool isRejected(const YamlNode &node, bool isKey)
    {
        if (node.parent().isFlow() && node.view().contains('?'))
            return true;
        return readsAs(node, pyyaml::Type::Rejected) && !(isKey && node.view() == u"=");
    }

    void checkBlockIndicator(const YamlNode &node) const
    {
        static const QRegularExpression unspaced(R"(^[^|>]*[|>][-+\d]*(#| *\t))");
        if (sourceOf(node).contains(unspaced))
            report(node.start(), Message::tr("Python's YAML loader wants a space or a line end after “|” or “>”."));
    }

    void checkTag(const YamlNode &node) const
    {
        const Message what =
            Message::tr("The “!” in %1 starts a YAML tag, which Python's YAML loader refuses or reads as a type.");
        if (node.isPlain())
            rewrite(node, what, YamlValue::text(sourceOf(node)).source());
        else
            report(
                node.start(),
                what.arg(Message::tr("“%1”").arg(sourceOf(node).section(' ', 0, 0))).then(Message::tr("Remove it.")));
    }

    bool isInQuotes(TextPosition place) const
    {
        const auto span = std::ranges::upper_bound(m_quoted, place, {}, &TextSpan::second);
        return span != m_quoted.end() && span->first <= place;
    }

    void checkCharacters(int line) const
    {
        const QString &content = m_header.lines[line];
        bool isComment = false;
        for (TextPosition place{line, 0}; place.column < content.size(); ++place.column) {
            const QChar character = content[place.column];
            if (!pyyaml::accepts(character)) {
                return report(place,
                              Message::tr("Python's YAML loader refuses %1, or takes it for a line end. Remove it.")
                                  .arg(describeCharacter(character.unicode())));
            }
            if (isComment || (character != '#' && character != '\t') || isInQuotes(place))
                continue;
            if (character == '#')
                isComment = place.column == 0 || content[place.column - 1].isSpace();
            else
                m_report({{codes::headerStyle,
                           {place},
                           Message::tr("Python's YAML loader refuses a tab here. Write a space."),
                           Fix::Safe},
                          replacer(place, "\t", " ")});
        }
    }

    void checkCoordinates(const YamlNode &entry) const
    {
        for (const QStringView key : {keys::x, keys::y}) {
            const YamlNode node = keys::find(entry, key);
            if (const std::optional<int> number = node.toInt();
                number && !node.hasTag() && !readsAs(node, pyyaml::Type::Number))
                rewrite(node, Message::tr("Python's YAML loader reads %1 as text or as another number."),
                        QString::number(*number));
        }
    }

    void checkSwitch(const YamlNode &entry) const
    {
        checkCoordinates(entry);
        const YamlNode state = keys::find(entry, keys::state);
        const QString word = state.value().toLower();
        if (!state.hasTag() && pyyaml::typeOf(word) == pyyaml::Type::Boolean && !readsAs(state, pyyaml::Type::Boolean))
            rewrite(state, Message::tr("Python's YAML loader reads %1 as text, and not as on or off."), word);
        for (const QStringView list : {keys::switchOn, keys::switchOff}) {
            for (const YamlNode &action : keys::find(entry, list).children())
                checkCoordinates(action);
        }
    }

    void checkGate(const YamlNode &entry) const
    {
        checkCoordinates(entry);
        const YamlNode state = keys::find(entry, keys::state);
        const QString lower = state.value().toLower();
        const QString word = lower == u"close" ? "closed" : lower;
        if (!state.hasTag() && (word == u"open" || word == u"closed") && word != state.view())
            rewrite(state, Message::tr("Python compares a state letter for letter, so your game may not know %1."),
                    word);
    }

    using TextSpan = std::pair<TextPosition, TextPosition>;

    const Header &m_header;
    const Findings &m_report;
    std::vector<TextSpan> m_quoted; ///< in the order of the text
};

} // namespace

void checkForPyYaml(const Header &header, const Findings &report)
{
    if (!header.error)
        PyYamlChecker(header, report).check();
}

} // namespace tw::platformer
