#include "core/games/platformer/sim/physics.h"

namespace tw::platformer {

namespace parameters {
namespace {

using Kind = Parameter::Kind;

constexpr Length slowest = 5;

// Beyond the greatest speeds, things would pass through each other in one tick.
const Parameter run = speedParameter("run", Message::tr("Running speed"), px(5), slowest, px(32));
const Parameter jump = speedParameter("jump", Message::tr("Jumping speed"), px(18), slowest, px(64));
const Parameter gravity = speedParameter("gravity", Message::tr("Gravity"), px(1), slowest, px(16));
const Parameter climb = speedParameter("climb", Message::tr("Climbing speed"), px(5), slowest, px(32));
const Parameter slime = speedParameter("slime", Message::tr("Usual speed of walkers"), px(1), 0, px(16));
const Parameter bat = speedParameter("bat", Message::tr("Usual speed of flyers"), px(2), 0, px(16));
// A game that counts in seconds has speeds such as 64/60, and on a long ride a hundredth adds up.
const Parameter platform = [] {
    Parameter speed = speedParameter("platform", Message::tr("Speed of platforms"), px(1) * FineSpeed::stepsPerLength,
                                     0, px(16) * FineSpeed::stepsPerLength);
    speed.decimals = 4;
    return speed;
}();
const Parameter arrow = speedParameter("arrow", Message::tr("Speed of arrows"), px(20), px(1), px(64));
const Parameter arrowGravity = speedParameter("arrow-gravity", Message::tr("Gravity on arrows"), px(1) / 2, 0, px(16));
const Parameter arrowStart = pixelParameter("arrow-start", Message::tr("Arrows start this far out"), 48, 96);
const Parameter arrowHeight{"arrow-height",   Message::tr("Arrows start this far up"), Kind::Whole, 0, -48, 48, {},
                            Message::tr("px")};
constexpr Length noShortJump = -1;
const Parameter shortJump{.key = "short-jump",
                          .label = Message::tr("Letting go cuts a jump to"),
                          .kind = Kind::Decimal,
                          .byDefault = noShortJump,
                          .most = jump.most,
                          .choices = {{"none", Message::tr("No short jumps"), noShortJump}},
                          .unit = jump.unit,
                          .isSpeed = true};
const Parameter cell{
    "cell", Message::tr("Size of a cell in your game"), Kind::Whole, usualCellSide, 4, 512, {}, Message::tr("px")};
const Parameter sword{"sword", Message::tr("Reach of the sword"), Kind::Whole, 66, 18, 192, {}, Message::tr("px")};
const Parameter hand = pixelParameter("hand", Message::tr("Hand, to the side"), 0, 48);
const Parameter swordHeight{"sword-height",   Message::tr("Sword, above the middle"), Kind::Whole, 0, -48, 48, {},
                            Message::tr("px")};
const Parameter swordRest = tickParameter("sword-rest", Message::tr("Time between strokes"), 0, 0, 2 * ticksPerSecond);
const Parameter swordRestsAfter{
    .key = "sword-rests-after",
    .label = Message::tr("The sword rests after"),
    .kind = Kind::Choice,
    .choices = {{"stroke", Message::tr("Every stroke"), 0}, {"hit", Message::tr("A stroke that hits"), 1}}};
const Parameter coyote = tickParameter("coyote", Message::tr("Time to jump after a ledge"), 0, 0, ticksPerSecond);
const Parameter jumps{"jumps",
                      Message::tr("Jumps between landings"),
                      Kind::Whole,
                      1,
                      1,
                      9,
                      {{"unlimited", Message::tr("Unlimited"), Physics::unlimitedJumps}}};
const Parameter carry{.key = "carry",
                      .label = Message::tr("Platforms carry the player"),
                      .kind = Kind::Choice,
                      .choices = {{"always", Message::tr("Always"), int(Physics::Carry::Always)},
                                  {"arcade", Message::tr("Only at rest, as in Arcade"), int(Physics::Carry::Arcade)}}};
const Parameter engine{
    .key = "engine",
    .label = Message::tr("Collisions"),
    .kind = Kind::Choice,
    .choices = {{"tilewright", Message::tr("The player slides"), int(Physics::Engine::Own)},
                {"arcade", Message::tr("As in Arcade"), int(Physics::Engine::Arcade)},
                {"arcade-twice", Message::tr("As in Arcade, two moves a tick"), int(Physics::Engine::ArcadeTwice)}}};

const Parameter health{"health", Message::tr("The player's health"), Kind::Whole, 1, 1, 999};
const Parameter weapons = switchParameter("weapons", Message::tr("Weapons"), true, Message::tr("A sword and a bow"),
                                          Message::tr("No weapons"));
const Parameter stomp = switchParameter("stomp", Message::tr("Landing on a monster"), false,
                                        Message::tr("Wounds it, and bounces"), Message::tr("Hurts the player"));
const Parameter ladders{.key = "ladders",
                        .label = Message::tr("Ladders hold the player"),
                        .kind = Kind::Choice,
                        .choices = {{"always", Message::tr("Always"), int(Physics::Ladders::Always)},
                                    {"on-press", Message::tr("After Up or Down"), int(Physics::Ladders::OnPress)}}};
const Parameter shapes{
    .key = "shapes",
    .label = Message::tr("Shapes"),
    .kind = Kind::Choice,
    .choices = {{"boxes", Message::tr("Boxes"), 0}, {"arcade", Message::tr("Collide with Arcade's &Outlines"), 1}}};

const Parameter dialect{.key = "dialect",
                        .label = Message::tr("Dialect"),
                        .kind = Kind::Choice,
                        .choices = {{"extended", Message::tr("Extended"), 0},
                                    {"basic", Message::tr("Only the &Basic Tiles, Strictly"), 1}}};

} // namespace
} // namespace parameters

Physics Physics::of(const Settings &settings)
{
    const ParameterValues &values = settings.values;
    const Length shortJump = values[parameters::shortJump];
    return {.run = values[parameters::run],
            .jump = values[parameters::jump],
            .gravity = values[parameters::gravity],
            .slime = values[parameters::slime],
            .platform = {values[parameters::platform]},
            .bat = values[parameters::bat],
            .arrow = values[parameters::arrow],
            .arrowGravity = values[parameters::arrowGravity],
            .arrowStart = {px(values[parameters::arrowStart]), px(values[parameters::arrowHeight])},
            .climb = values[parameters::climb],
            .jumps = values[parameters::jumps],
            .coyote = values[parameters::coyote],
            .carry = Carry(values[parameters::carry]),
            .shortJump = shortJump == parameters::noShortJump ? std::nullopt : std::optional(shortJump),
            .sword = px(values[parameters::sword]),
            .hand = px(values[parameters::hand]),
            .swordHeight = px(values[parameters::swordHeight]),
            .swordRest = values[parameters::swordRest],
            .restsAfterMiss = values[parameters::swordRestsAfter] == 0,
            .ladders = Ladders(values[parameters::ladders]),
            .engine = Engine(values[parameters::engine]),
            .pixel = px(usualCellSide) / values[parameters::cell]};
}

Rules Rules::of(const Settings &settings)
{
    const ParameterValues &values = settings.values;
    return {.health = values[parameters::health],
            .exitNeedsAllCoins = values[common::exitNeedsAllCoins()] != 0,
            .hasWeapons = values[parameters::weapons] != 0 && !isBasic(settings),
            .hasStomp = values[parameters::stomp] != 0,
            .restartsLevel = values[common::lossRestartsLevel()] != 0};
}

QList<ParameterGroup> parameterGroups()
{
    using namespace parameters;
    const QList<const Parameter *> player{&run, &jump, &gravity, &cell, &engine, &shortJump, &jumps, &coyote, &climb};
    const QList<const Parameter *> movers{&platform, &carry, &slime, &bat};
    const QList<const Parameter *> arms{&hand,  &sword,        &swordHeight, &swordRest,  &swordRestsAfter,
                                        &arrow, &arrowGravity, &arrowStart,  &arrowHeight};
    return {
        {.key = "physics",
         .label = Message::tr("Physics"),
         .parameters = player + movers + arms,
         .headings = {{movers.first(), Message::tr("Platforms and monsters")}, {arms.first(), Message::tr("Weapons")}}},
        {"rules",
         Message::tr("Rules"),
         {&health, &common::exitNeedsAllCoins(), &common::lossRestartsLevel(), &weapons, &stomp, &ladders}},
        {{}, {}, {&dialect, &shapes}}};
}

Parameter pixelParameter(const QString &key, const Message &label, int byDefault, int most)
{
    return {key, label, Parameter::Kind::Whole, byDefault, 0, most, {}, Message::tr("px")};
}

Parameter switchParameter(const QString &key, const Message &label, bool byDefault, const Message &ifOn,
                          const Message &ifOff)
{
    return {.key = key,
            .label = label,
            .kind = Parameter::Kind::Choice,
            .byDefault = int(byDefault),
            .choices = {
                {"true", ifOn, 1}, {"yes", {}, 1}, {"on", {}, 1}, {"false", ifOff, 0}, {"no", {}, 0}, {"off", {}, 0}}};
}

const Parameter &cellSideParameter()
{
    return parameters::cell;
}

const Parameter &slimeSpeed()
{
    return parameters::slime;
}

const Parameter &batSpeed()
{
    return parameters::bat;
}

void takeWeaponsAway(Settings &settings)
{
    settings.values.set(parameters::weapons, {0});
}

bool usesArcadeShapes(const Settings &settings)
{
    return settings.values[parameters::shapes] != 0;
}

bool isBasic(const Settings &settings)
{
    return settings.values[parameters::dialect] != 0;
}

} // namespace tw::platformer
