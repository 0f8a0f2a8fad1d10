#include "core/games/platformer/sim/physics.h"

namespace tw::platformer {

namespace parameters {
namespace {

using enum Parameter::Kind;

// Beyond the greatest speeds, things would pass through each other in one tick.
const Parameter run{"run", Message::tr("Running speed"), Whole, 5, 1, 32};
const Parameter jump{"jump", Message::tr("Jumping speed"), Whole, 18, 1, 64};
const Parameter gravity{"gravity", Message::tr("Gravity"), Whole, 1, 1, 16};
const Parameter slime{"slime", Message::tr("Speed of walking monsters"), Whole, 1, 0, 16};
const Parameter platform{"platform", Message::tr("Speed of platforms"), Whole, 1, 0, 16};

const Parameter dialect{
    .key = "dialect",
    .label = Message::tr("Dialect"),
    .kind = Choice,
    .choices = {{"extended", Message::tr("Extended"), 0}, {"basic", Message::tr("Basic &Dialect"), 1}}};

} // namespace
} // namespace parameters

Physics Physics::of(const Settings &settings)
{
    const ParameterValues &values = settings.values;
    return {.run = px(values[parameters::run]),
            .jump = px(values[parameters::jump]),
            .gravity = px(values[parameters::gravity]),
            .slime = px(values[parameters::slime]),
            .platform = px(values[parameters::platform])};
}

QList<ParameterGroup> parameterGroups()
{
    using namespace parameters;
    return {{"physics", Message::tr("Physics"), {&run, &jump, &gravity, &slime, &platform}}, {{}, {}, {&dialect}}};
}

bool isBasic(const Settings &settings)
{
    return settings.values[parameters::dialect] != 0;
}

} // namespace tw::platformer
