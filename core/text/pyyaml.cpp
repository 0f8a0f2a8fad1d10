#include "core/text/pyyaml.h"

#include <QDate>
#include <QRegularExpression>

namespace tw::pyyaml {

namespace {

QRegularExpression whole(const char *pattern)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(QLatin1String(pattern)));
}

Type typeOfTimestamp(const QString &plain)
{
    static const QRegularExpression timestamp =
        whole(R"((\d{4})-(?|(\d\d)-(\d\d)|(\d\d?)-(\d\d?)(?:[Tt]|[ \t]+)(\d\d?):(\d\d):(\d\d)(?:\.\d*)?)"
              R"((?:[ \t]*(?:Z|[-+](\d\d?)(?::\d\d)?))?))");
    const QRegularExpressionMatch match = timestamp.match(plain);
    if (!match.hasMatch())
        return Type::Text;
    const auto part = [&](int group) { return match.captured(group).toInt(); };
    const bool exists =
        QDate::isValid(part(1), part(2), part(3)) && QTime::isValid(part(4), part(5), part(6)) && part(7) < 24;
    return exists ? Type::Date : Type::Rejected;
}

} // namespace

// The forms are those of YAML 1.1, as PyYAML 5 and 6 resolve them.
Type typeOf(QStringView plain)
{
    static const QRegularExpression null = whole("~|null|Null|NULL|");
    static const QRegularExpression boolean =
        whole("yes|Yes|YES|no|No|NO|true|True|TRUE|false|False|FALSE|on|On|ON|off|Off|OFF");
    static const QRegularExpression number = whole(R"([-+]?(0|[1-9]\d*)|([-+]?\d+\.\d*|\.\d+)([eE][-+]\d+)?)");
    static const QRegularExpression rejected = whole("=|<<|[-+]?0[bx]_+");
    static const QRegularExpression unusualNumber =
        whole(R"([-+]?(0b[01_]+|0[0-7_]+|0x[\da-fA-F_]+|[1-9][\d_]*(:[0-5]?\d)*|\d[\d_]*(:[0-5]?\d)+\.[\d_]*)"
              R"(|\.(inf|Inf|INF))|([-+]?\d[\d_]*\.[\d_]*|\.\d[\d_]*)([eE][-+]\d+)?|\.(nan|NaN|NAN))");

    // Most values are settled by their first character.
    if (!plain.isEmpty() && !QStringView(u"~nNyYtTfFoO=<+-.0123456789").contains(plain.front()))
        return Type::Text;
    const QString text = plain.toString();
    for (const auto &[form, type] : {std::pair(&number, Type::Number),
                                     {&null, Type::Null},
                                     {&boolean, Type::Boolean},
                                     {&rejected, Type::Rejected},
                                     {&unusualNumber, Type::UnusualNumber}}) {
        if (form->match(text).hasMatch())
            return type;
    }
    return typeOfTimestamp(text);
}

bool accepts(QChar character)
{
    const bool isLineEnd = character == QChar::LineSeparator || character == QChar::ParagraphSeparator;
    return character == '\t'
        || (character.category() != QChar::Other_Control && !isLineEnd && character.unicode() < 0xfffe);
}

} // namespace tw::pyyaml
