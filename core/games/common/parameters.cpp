#include "core/games/common/parameters.h"

namespace tw::common {

Parameter speedParameter(const QString &key, const Message &label, Length byDefault, Length least, Length most,
                         const Parameter *inherits)
{
    return {key, label, Parameter::Kind::Decimal, byDefault, least, most, {}, Message::tr("px a tick"), inherits, true};
}

Parameter tickParameter(const QString &key, const Message &label, Tick byDefault, Tick least, Tick most)
{
    return {key, label, Parameter::Kind::Whole, byDefault, least, most, {}, Message::tr("ticks")};
}

const Parameter &exitNeedsAllCoins()
{
    static const Parameter parameter{
        .key = "exit-needs",
        .label = Message::tr("Exits work"),
        .kind = Parameter::Kind::Choice,
        .choices = {{"nothing", Message::tr("Always"), 0}, {"all-coins", Message::tr("Once every coin is taken"), 1}}};
    return parameter;
}

const Parameter &lossRestartsLevel()
{
    static const Parameter parameter{
        .key = "restart",
        .label = Message::tr("A loss restarts"),
        .kind = Parameter::Kind::Choice,
        .choices = {{"game", Message::tr("The whole game"), 0}, {"level", Message::tr("Only the level"), 1}}};
    return parameter;
}

} // namespace tw::common
