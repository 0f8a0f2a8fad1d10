#include "core/settings/parameter.h"

#include "core/text/spelling.h"

#include <QRegularExpression>
#include <QtMath>

namespace tw {

namespace {

bool isScaled(const Parameter &parameter, int number)
{
    return parameter.isSpeed && std::ranges::count(parameter.choices, number, &Parameter::Choice::number) == 0;
}

} // namespace

int Parameter::stepsPerUnit() const
{
    return kind == Kind::Decimal ? qRound(std::pow(10, decimals)) : 1;
}

Parameter Parameter::inCellsOf(int side) const
{
    if (!isSpeed)
        return *this;
    const qreal scale = qreal(side) / usualCellSide;
    Parameter scaled = *this;
    scaled.byDefault = isScaled(*this, byDefault) ? qRound(byDefault * scale) : byDefault;
    scaled.least = qCeil(least * scale);
    scaled.most = qFloor(most * scale);
    return scaled;
}

Result<ParameterValue> Parameter::parse(const QString &written) const
{
    static const QRegularExpression decimal(R"(\A[-+]?(\d+\.?\d*|\.\d+)\z)");
    if (kind == Kind::Text)
        return ParameterValue{0, written};
    if (kind == Kind::Words)
        return ParameterValue{0, QString(written).replace(',', ' ').simplified()};

    QStringList words;
    for (const Choice &choice : choices) {
        if (choice.word.compare(written, Qt::CaseInsensitive) == 0)
            return ParameterValue{choice.number};
        if (!choice.label.isEmpty())
            words.append(choice.word);
    }
    if (kind == Kind::Choice)
        return Message::tr("“%1” must be one of: %2.").arg(key).arg(words.join(", ")).then(didYouMean(written, words));

    const double number = written.toDouble() * stepsPerUnit();
    const double rounded = std::round(number);
    if (written.contains(decimal) && std::abs(number - rounded) < 1e-6 && rounded >= least && rounded <= most)
        return ParameterValue{int(rounded)};

    const Message range = kind == Kind::Whole
        ? Message::tr("“%1” must be a whole number from %2 to %3.")
        : Message::tr("“%1” must be a number from %2 to %3, with a point and at most %n decimal(s).", nullptr,
                      decimals);
    return range.arg(key)
        .arg(toString({least}))
        .arg(toString({most}))
        .then(words.isEmpty() ? Message() : Message::tr("It can also be “%1”.").arg(words.first()));
}

QString Parameter::toString(const ParameterValue &value) const
{
    if (const auto choice = std::ranges::find(choices, value.number, &Choice::number); choice != choices.end())
        return choice->word;
    if (isText())
        return value.text;
    return QString::number(value.number / qreal(stepsPerUnit()));
}

QVariant Parameter::toVariant(const ParameterValue &value) const
{
    const QString word = toString(value);
    if (word == u"true" || word == u"false")
        return word == u"true";
    bool isNumber = false;
    const double number = word.toDouble(&isNumber);
    return isNumber ? QVariant(number) : QVariant(word);
}

ParameterValue ParameterValues::value(const Parameter &parameter, int cellSide) const
{
    const Entry *entry = find(parameter);
    return entry ? entry->written : ParameterValue{parameter.inCellsOf(cellSide).byDefault};
}

void ParameterValues::set(const Parameter &parameter, const ParameterValue &value, int cellSide)
{
    const qreal scale = isScaled(parameter, value.number) ? qreal(usualCellSide) / cellSide : 1;
    m_entries.prepend({&parameter, value, qRound(value.number * scale)});
}

} // namespace tw
