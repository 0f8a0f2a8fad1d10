#include "core/text/yaml_problems.h"

#include <QHash>

namespace tw {

Message explainYamlProblem(const char *problem)
{
    static const Message tab = Message::tr("a tab is used to indent, and only spaces may be");
    static const Message misaligned = Message::tr("this does not line up with the entries above it");
    static const Message badEscape = Message::tr("a “\\” between double quotes must be written “\\\\”");
    static const Message reserved = Message::tr("a value that starts with a sign such as & * ! | > or % needs quotes");
    static const QHash<QByteArray, Message> explanations{
        {"could not find expected ':'", Message::tr("a key has no “: ” after it")},
        {"mapping values are not allowed in this context",
         Message::tr("a key is indented too far, or a value with “: ” in it has no quotes")},
        {"block sequence entries are not allowed in this context", Message::tr("a “- ” must start its own line")},
        {"found character that cannot start any token", Message::tr("a tab, “@”, “%” or “`” starts a key or a value")},
        {"found unexpected end of stream", Message::tr("a quote is never closed")},
        {"did not find expected ',' or ']'", Message::tr("a “,” or the closing “]” is missing")},
        {"did not find expected ',' or '}'", Message::tr("a “,” or the closing “}” is missing")},
        {"did not find expected node content", Message::tr("a value is missing")},
        {"did not find expected key", misaligned},
        {"did not find expected '-' indicator", misaligned},
        {"did not find expected <document start>", misaligned},
        {"found a tab character that violates indentation", tab},
        {"found a tab character where an indentation space is expected", tab},
        {"found unknown escape character", badEscape},
        {"did not find expected hexdecimal number", badEscape},
        {"found invalid Unicode character escape code", badEscape},
        {"did not find expected alphabetic or numeric character", reserved},
        {"did not find expected comment or line break", reserved},
        {"did not find expected whitespace or line break", reserved},
        {"found undefined tag handle", reserved},
        {"found unknown directive name", reserved},
        {"could not find expected directive name", reserved},
    };
    return explanations.value(problem, Message::verbatim(QString::fromUtf8(problem)));
}

} // namespace tw
