#include "core/formats/course/codes.h"
#include "core/formats/course/findings.h"
#include "core/game/header/keys.h"

#include <QSet>

namespace tw::course {
namespace {

class HeaderChecker
{
public:
    HeaderChecker(const Level &level, Strictness strictness, Diagnostics &found)
        : m_level(level), m_header(Layout::of(level).header), m_strictness(strictness), m_found(found)
    {
    }

    void checkSyntax() const
    {
        int titles = 0;
        for (const Header::Repair &repair : m_header.repairs) {
            const QString written = m_level.text.line(repair.line).trimmed();
            QString corrected = m_header.lines[repair.line];
            if (repair.slip == Header::Slip::Title && m_strictness == Strictness::Strict) {
                const QString key =
                    ++titles == 1 && !m_header.root.find(u"title") ? "title" : QString("title-%1").arg(repair.line + 1);
                if (const auto entry = editYaml({}, {{YamlChange::Kind::Set, {key}, YamlValue::text(written)}}))
                    corrected = entry->first();
            }
            const Message wayOut = Message::tr("Write “%1”.").arg(corrected.trimmed().left(80));
            m_found.add({codes::badHeader, {{repair.line, 0}}, describe(repair.slip).then(wayOut), Fix::Safe},
                        lineSetter(repair.line, corrected));
        }
        if (m_header.error) {
            m_found.add({codes::badHeader,
                         {m_header.error->place},
                         Message::tr("The header is not valid YAML: %1. Check the indentation, colons and quotes here. "
                                     "Until then only its size and next map are read.")
                             .arg(m_header.error->message)});
        }
    }

    void checkDuplicates(const YamlNode &node)
    {
        QSet<QStringView> keysSeen;
        for (const YamlNode &child : node.children()) {
            const YamlNode key = child.keyNode();
            if (key && keysSeen.contains(key.view())) {
                m_found.add(codes::badHeader, [&] {
                    return Diagnostic{
                        codes::badHeader,
                        {key.start()},
                        Message::tr("“%1” is already set on line %2, and that value is used. Remove one of the two.")
                            .arg(key.value())
                            .arg(node.find(key.view()).keyNode().start().line + 1)};
                });
            } else if (key) {
                keysSeen.insert(key.view());
            }
            checkDuplicates(child);
        }
    }

    void checkStyle() const
    {
        for (const YamlNode &entry : m_header.root.children()) {
            const YamlNode key = entry.keyNode();
            const int line = key.start().line;
            if (m_header.root.isFlow() || key.end().line != line)
                continue;
            QString corrected = m_header.lines[line];
            const bool isSize = keys::means(key.view(), keys::width) || keys::means(key.view(), keys::height);
            if (const std::optional<int> size = entry.toInt(); isSize && size > 0 && entry.end().line == line)
                corrected.replace(entry.start().column, entry.end().column - entry.start().column,
                                  QString::number(*size));
            while (corrected.mid(key.end().column, 1) == u" ")
                corrected.remove(key.end().column, 1);
            if (corrected != m_header.lines[line]) {
                m_found.add({styleCode(codes::headerStyle, m_strictness),
                             {key.start()},
                             Message::tr("A simple loader may misread this line. Write “%1”.")
                                 .arg(corrected.trimmed().left(80)),
                             Fix::Safe},
                            lineSetter(line, corrected));
            }
        }
    }

    void checkFlatness() const
    {
        const auto report = [&](TextPosition place, const Message &what) {
            m_found.add({codes::badHeader,
                         {place},
                         what.then(Message::tr("The basic dialect allows only “key: value” lines in the header."))});
        };
        for (int line = 0; line < sizeOf(m_header.lines); ++line) {
            const QString written = m_level.text.line(line).trimmed();
            if (written.isEmpty())
                report({line, 0}, Message::tr("This line is blank."));
            else if (written.startsWith('#'))
                report({line, 0}, Message::tr("This is a comment."));
        }
        for (const YamlNode &entry : m_header.root.children()) {
            const TextPosition end = entry.end();
            if (!entry.isScalar() || end.line != entry.keyNode().start().line)
                report(entry.keyNode().start(), Message::tr("“%1” holds more than one value.").arg(entry.key()));
            else if (const int comment = int(m_header.lines[end.line].indexOf('#', end.column)); comment >= 0)
                report({end.line, comment}, Message::tr("This is a comment."));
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

    TextFix lineSetter(int line, const QString &content) const
    {
        return [line, written = m_header.withIndent(content)](Text &text) { text.setLine(line, written); };
    }

    const Level &m_level;
    const Header &m_header;
    Strictness m_strictness;
    Diagnostics &m_found;
};

} // namespace

void checkHeader(const Level &level, Strictness strictness, Diagnostics &found)
{
    HeaderChecker checker(level, strictness, found);
    checker.checkSyntax();
    checker.checkDuplicates(level.header);
    checker.checkStyle();
    checkKeySpelling(Layout::of(level).header, level.header, {keys::width, keys::height}, found);
    if (strictness == Strictness::Strict)
        checker.checkFlatness();
}

} // namespace tw::course
