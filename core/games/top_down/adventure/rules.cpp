#include "core/games/top_down/adventure/rules.h"

#include "core/games/common/parameters.h"

namespace tw::top_down {
namespace {

using common::speedParameter;

const Parameter walkingSpeed = speedParameter("run", Message::tr("Walking speed"), px(usualWalkSpeed), px(1), px(16));

const Parameter corners{
    .key = "corners",
    .label = Message::tr("At a wall's corner"),
    .kind = Parameter::Kind::Choice,
    .choices = {{"stop", Message::tr("The player stops"), 0}, {"slide", Message::tr("The player slides round"), 1}}};

} // namespace

QList<ParameterGroup> adventureParameters()
{
    return {
        {"physics", Message::tr("Physics"), {&walkingSpeed}, true},
        {"rules", Message::tr("Rules"), {&common::exitNeedsAllCoins(), &common::lossRestartsLevel(), &corners}, true}};
}

AdventureRules AdventureRules::of(const Settings &settings)
{
    const ParameterValues &values = settings.values;
    return {values[walkingSpeed], values[common::exitNeedsAllCoins()] != 0, values[common::lossRestartsLevel()] != 0,
            values[corners] != 0};
}

} // namespace tw::top_down
