#include "core/game/header/header_findings.h"
#include "core/game/header/keys.h"
#include "core/settings/tile_table.h"
#include "core/text/pyyaml.h"

#include <QRegularExpression>

namespace tw {

namespace {

QString sourceOf(const Header &header, const YamlNode &node)
{
    const int length = node.end().line == node.start().line ? node.end().column - node.start().column : -1;
    return header.lines[node.start().line].mid(node.start().column, length);
}

TextFix replacer(TextPosition start, const QString &written, const QString &source)
{
    return [=](Text &text) {
        QString line = text.line(start.line);
        if (line.mid(start.column, written.size()) == written)
            text.setLine(start.line, line.replace(start.column, written.size(), source));
    };
}

/// These are warnings in the basic dialect too, whose loaders need not use PyYAML.
class PyYamlChecker
{
public:
    PyYamlChecker(const Header &header, Diagnostics &found) : m_header(header), m_found(found) {}

    void check()
    {
        checkValue(m_header.root);
        for (int line = 0; line < sizeOf(m_header.lines); ++line)
            checkCharacters(line);

        checkReadAsText(m_header, keys::find(m_header.root, keys::nextMap), m_found);
    }

private:
    static QString quoted(const YamlNode &node) { return YamlValue::text(node.value()).source(); }

    void report(TextPosition place, const Message &message) const
    {
        m_found.add({codes::headerStyle, {place}, message});
    }

    void rewrite(const YamlNode &node, const Message &what, const QString &source) const
    {
        reportMisreading(m_header, node, what, source, m_found);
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
        if (sourceOf(m_header, node).contains(unspaced))
            report(node.start(), Message::tr("Python's YAML loader wants a space or a line end after “|” or “>”."));
    }

    void checkTag(const YamlNode &node) const
    {
        const Message what =
            Message::tr("The “!” in %1 starts a YAML tag, which Python's YAML loader refuses or reads as a type.");
        if (node.isPlain())
            rewrite(node, what, YamlValue::text(sourceOf(m_header, node)).source());
        else
            report(node.start(),
                   what.arg(Message::tr("“%1”").arg(sourceOf(m_header, node).section(' ', 0, 0)))
                       .then(Message::tr("Remove it.")));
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
                m_found.add({codes::headerStyle,
                             {place},
                             Message::tr("Python's YAML loader refuses a tab here. Write a space."),
                             Fix::Safe},
                            replacer(place, "\t", " "));
        }
    }

    using TextSpan = std::pair<TextPosition, TextPosition>;

    const Header &m_header;
    Diagnostics &m_found;
    std::vector<TextSpan> m_quoted; ///< in the order of the text
};

} // namespace

void checkForPyYaml(const Header &header, Diagnostics &found)
{
    if (!header.error)
        PyYamlChecker(header, found).check();
}

bool readsAs(const YamlNode &node, pyyaml::Type type)
{
    return (node.isPlain() ? pyyaml::typeOf(node.view()) : pyyaml::Type::Text) == type;
}

void checkReadAsText(const Header &header, const YamlNode &node, Diagnostics &found)
{
    // What PyYAML refuses has a message of its own.
    if (node.isPlain() && !node.isNull() && !node.hasTag() && !readsAs(node, pyyaml::Type::Text)
        && !readsAs(node, pyyaml::Type::Rejected))
        reportMisreading(header, node, Message::tr("Python's YAML loader does not read %1 as text."),
                         YamlValue::text(node.value()).source(), found);
}

void checkCoordinates(const Header &header, const YamlNode &entry, Diagnostics &found)
{
    for (const QStringView key : {QStringView(u"x"), QStringView(u"y")}) {
        const YamlNode node = keys::find(entry, key);
        const std::optional<int> number = node.toInt();
        if (number && !node.hasTag() && !readsAs(node, pyyaml::Type::Number))
            reportMisreading(header, node, Message::tr("Python's YAML loader reads %1 as text or as another number."),
                             QString::number(*number), found);
    }
}

void checkOnOrOff(const Header &header, const YamlNode &state, Diagnostics &found)
{
    const QString word = state.value().toLower();
    if (pyyaml::typeOf(word) == pyyaml::Type::Boolean && !state.hasTag() && !readsAs(state, pyyaml::Type::Boolean))
        reportMisreading(header, state, Message::tr("Python's YAML loader reads %1 as text, and not as on or off."),
                         word, found);
}

void reportMisreading(const Header &header, const YamlNode &node, const Message &what, const QString &source,
                      Diagnostics &found)
{
    constexpr int longestQuote = 40;
    const QString written = sourceOf(header, node);
    const Message message = what.arg(Message::tr("“%1”").arg(written.left(longestQuote)))
                                .then(Message::tr("Write “%1”.").arg(source.left(longestQuote)));
    const bool isOneLine = node.end().line == node.start().line;
    found.add({codes::headerStyle, {node.start()}, message, isOneLine ? Fix::Safe : Fix::None},
              replacer(node.start(), written, source));
}

} // namespace tw
