#include "core/games/common/wiring_keys.h"
#include "core/games/platformer/probing/yard.h"
#include "core/games/platformer/sim/behaviours.h"

#include <QtMath>

namespace tw::platformer::yard {

using probe::LiveLevel;
using probe::SpriteId;
using probe::TileFinding;

namespace {

/// What shows of one attack, to the right unless it is aimed otherwise.
struct Sighting
{
    Length reach = 0;          ///< of whatever stays by the player, from the player's centre
    Point middle{};            ///< of that, from the same
    QList<Point> flight{};     ///< the steps of whatever flies off
    Point muzzle{};            ///< where that would have been a tick before the shot, from the player's centre
    bool fliesOnPress = false; ///< rather than when the button is let go

    bool isShot() const { return !flight.isEmpty(); }
    Length speed() const { return flight.value(0).x; }
};

/// The player hovers, so that an arrow has room to fall.
Sighting attack(LiveLevel &level, const QString &button, Tick hold, int aimDegrees = 0)
{
    constexpr Tick ticksAfter = 8;
    constexpr qsizetype shortestFlight = 5;
    probe::Gesture gesture = standingIn(level, {2, start.row}, 2 * cellSize);
    gesture.aimDegrees = aimDegrees;
    level.step(gesture, ticksPerSecond * 2 / 3);
    const Point hovering = level.playerBounds().centre();
    const QList<probe::Sprite> before = level.stage().sprites();

    Sighting sighting;
    QMap<SpriteId, QList<Point>> paths;
    QMap<SpriteId, Length> reaches;
    QMap<SpriteId, Tick> firstSeen;
    for (Tick tick = 0; tick < hold + ticksAfter; ++tick) {
        gesture.held = tick < hold ? QStringList{button} : QStringList();
        level.step(gesture);
        for (SpriteId id = 0; id < level.stage().sprites().size(); ++id) {
            const probe::Sprite &sprite = level.sprite(id);
            const bool isNew = !before.value(id).isVisible || before[id].centre != sprite.centre
                || before[id].degrees != sprite.degrees;
            const bool isNear =
                paths.contains(id) || probe::lengthOf(level.centreOf(id) - level.player()) < 2 * cellSize;
            if (!sprite.isVisible || !isNew || !isNear || id == level.playerSprite())
                continue;
            paths[id].append(level.centreOf(id));
            firstSeen.insert(id, firstSeen.value(id, tick));
            reaches[id] = std::max(reaches[id], level.boundsOf(id).right - level.playerBounds().centre().x);
        }
    }
    for (const auto &[id, path] : paths.asKeyValueRange()) {
        QList<Point> steps = probe::stepsOf(path).mid(1, shortestFlight);
        const bool flies = steps.size() == shortestFlight
            && std::ranges::all_of(steps, [](Point step) { return step.x > px(2); })
            && std::abs(steps.first().x - steps.last().x) < px(1);
        if (flies) {
            sighting.flight = steps;
            sighting.fliesOnPress = firstSeen[id] < hold;
            const Point fall = steps[0] - steps[1];
            const Point firstStep = steps[0] + fall;
            sighting.muzzle = path[1] - firstStep - (firstStep + fall) - hovering;
        } else if (reaches[id] > sighting.reach) {
            sighting.reach = reaches[id];
            sighting.middle = path[path.size() / 2] - level.playerBounds().centre();
        }
    }
    return sighting;
}

constexpr Tick longHold = 40;

void measureBow(Bench &bench, LiveLevel &level, Sighting shot)
{
    // The shortest draw that gives the arrow its whole speed.
    Tick enough = shot.fliesOnPress ? 0 : longHold;
    for (Tick tooShort = 0; tooShort + 1 < enough;) {
        const Tick hold = (tooShort + enough) / 2;
        if (attack(level, bench.controls.attack, hold).speed() >= shot.speed() * 19 / 20)
            enough = hold;
        else
            tooShort = hold;
    }
    bench.controls.bowHold = enough;
    bench.findings.figures["arrow"] = qRound(shot.speed() / 10.0) * 10;
    bench.findings.figures["arrow-start"] = std::max(qRound(qreal(shot.muzzle.x) / px(1)), 0);
    // The hovering player falls for a tick each time, and in Arcade has shot before that.
    const Length fall = bench.figure("engine") == int(Physics::Engine::Own) ? 0 : bench.figure("gravity");
    bench.findings.figures["arrow-height"] = qRound(qreal(shot.muzzle.y - fall) / px(1));
    bench.findings.figures["arrow-gravity"] =
        qRound(qreal(shot.flight.first().y - shot.flight.last().y) / qreal(shot.flight.size() - 1));
}

/// The player holds the sword, and has made this stroke with it.
void measureSword(Bench &bench, LiveLevel &level, const Sighting &stroke)
{
    // Whatever of its distance is left when it points up is the hand's.
    constexpr int steep = 85;
    constexpr int leastHand = 6;
    const qreal share = std::cos(qDegreesToRadians(qreal(steep)));
    const Sighting raised = attack(level, bench.controls.attack, longHold, steep);
    const int seen = qRound((raised.middle.x - share * stroke.middle.x) / (1 - share) / px(1));
    const int hand = seen >= leastHand && raised.middle.y > stroke.middle.y ? seen : 0;

    probe::Figures &figures = bench.findings.figures;
    figures["hand"] = hand;
    figures["sword"] = stroke.reach / px(1) - hand;
    figures["sword-height"] = qRound(qreal(stroke.middle.y) / px(1));
    if (figures.contains("arrow-start"))
        figures["arrow-start"] = std::max(figures["arrow-start"] - hand, 0);
}

QList<YamlChange> wiringHeader(int mapHeight)
{
    const auto at = [&](Cell cell, std::vector<std::pair<QString, YamlValue>> entries) {
        entries.insert(entries.begin(),
                       {{keys::x.toString(), YamlValue::number(cell.column)},
                        {keys::y.toString(), YamlValue::number(mapHeight - 1 - cell.row)}});
        return YamlValue::sequence({YamlValue::mapping(entries)});
    };
    const auto action = [&](const char *verb) { return at(spare, {{keys::action.toString(), YamlValue::text(verb)}}); };
    return {
        {YamlChange::Kind::Set,
         {keys::switches.toString()},
         at(subject,
            {{keys::switchOn.toString(), action("open-gate")}, {keys::switchOff.toString(), action("close-gate")}})},
        {YamlChange::Kind::Set,
         {keys::gates.toString()},
         at(spare, {{keys::state.toString(), YamlValue::text("closed")}})}};
}

/// What the button does as a stroke that has missed is turned round.
enum class Grip { Held, PressedAgain };

/// Whether a stroke that begins away from the switch flips it, once it is turned towards it.
bool flipsAfterMiss(const Bench &bench, LiveLevel &level, SpriteId lever, Grip grip)
{
    probe::Gesture gesture = readyToStrike(bench, level, lever);
    gesture.aimDegrees = 180;
    level.step(gesture, ticksPerSecond);
    const bool wasShut = level.hasSolidFrom(spare);
    const auto play = [&](bool holds, Tick ticks) {
        gesture.held = holds ? QStringList{bench.controls.attack} : QStringList();
        level.step(gesture, ticks);
    };
    const Tick hold = bench.controls.swordHold;
    play(true, std::max(hold - 1, 1));
    play(false, int(grip == Grip::PressedAgain));
    if (level.hasSolidFrom(spare) != wasShut)
        return false;
    gesture.aimDegrees = 0;
    play(true, grip == Grip::PressedAgain ? hold : 1);
    play(false, 2);
    return level.hasSolidFrom(spare) != wasShut;
}

/// Strikes at the switch every `period` ticks. Returns the ticks at which the gate opened or closed.
QList<Tick> flipsWhileStriking(const Bench &bench, LiveLevel &level, SpriteId lever, Tick hold, Tick period, Tick ticks)
{
    probe::Gesture gesture = readyToStrike(bench, level, lever);
    level.step(gesture, ticksPerSecond);
    QList<Tick> flips;
    for (Tick tick = 0; tick < ticks; ++tick) {
        const bool wasShut = level.hasSolidFrom(spare);
        gesture.held = tick % period < hold ? QStringList{bench.controls.attack} : QStringList();
        level.step(gesture);
        if (level.hasSolidFrom(spare) != wasShut)
            flips.append(tick);
    }
    return flips;
}

/// Returns whether a stroke works the gate.
bool measureStroke(Bench &bench, LiveLevel &level, SpriteId lever)
{
    // A longer stroke is surer to meet a monster, but in some games flips a switch again and again.
    std::optional<Tick> best;
    for (const Tick hold : {6, 1, 20}) {
        if (!best && flipsWhileStriking(bench, level, lever, hold, longHold, longHold).size() == 1)
            best = hold;
    }
    if (!best)
        return false;
    bench.controls.swordHold = *best;
    bench.controls.swordSweep = *best > 1 && flipsAfterMiss(bench, level, lever, Grip::Held) ? *best : 1;
    const QList<Tick> flips = flipsWhileStriking(bench, level, lever, 1, 2, 80);
    if (flips.size() > 1)
        bench.findings.figures["sword-rest"] = flips[1] - flips[0] > 2 ? flips[1] - flips[0] + 1 : 0;
    if (bench.figure("sword-rest") > *best)
        bench.findings.figures["sword-rests-after"] = int(flipsAfterMiss(bench, level, lever, Grip::PressedAgain));
    return true;
}

} // namespace

void measureWeapons(Bench &bench)
{
    std::optional<LiveLevel> level;
    const auto attackWith = [&](const QString &button, Tick hold) {
        if (!level || !level->isPlaying())
            level = bench.lab.open(with({}));
        return level ? attack(*level, button, hold) : Sighting();
    };
    Sighting first;
    QStringList buttons{"MOUSE_LEFT", "X", "F", "E", "J", "K", "C", "SPACE", "ENTER"};
    buttons.removeAll(bench.controls.jump);
    const std::optional<QString> button = probe::findControl(buttons, [&](const QString &candidate) {
        first = attackWith(candidate, longHold);
        return level && level->isPlaying()
            && (first.isShot() || first.reach > level->playerBounds().width() / 2 + px(4));
    });
    if (!button)
        return;
    bench.controls.attack = *button;
    bench.controls.startsWithBow = first.isShot();
    if (first.isShot())
        measureBow(bench, *level, first);

    Sighting second;
    const std::optional<QString> swap =
        probe::findControl({"MOUSE_RIGHT", "R", "TAB", "Q", "E", "C"}, [&](const QString &candidate) {
            if (candidate == *button || candidate == bench.controls.left || !level)
                return false;
            level->step({{candidate}});
            second = attackWith(*button, longHold);
            return first.isShot() ? !second.isShot() && second.reach > 0 : second.isShot();
        });
    if (swap) {
        bench.controls.swap = *swap;
        if (second.isShot())
            measureBow(bench, *level, second);
    } else {
        bench.findings.missed.append(first.isShot() ? Message::tr("No sword was seen.")
                                                    : Message::tr("No bow was seen."));
    }
    bench.hasSword = swap || !first.isShot();
    bench.findings.figures["weapons"] = 1;
    if (!bench.hasSword || !level)
        return;
    if (swap && second.isShot())
        level->step({{*swap}});
    measureSword(bench, *level, first.isShot() ? second : first);
}

probe::Gesture readyToStrike(const Bench &bench, const LiveLevel &level, SpriteId sprite, Length gap)
{
    const Box target = level.boundsOf(sprite);
    const Length height = target.centre().y - px(bench.figure("sword-height"));
    return centredOn(level, {target.left - gap - level.playerBounds().width() / 2, height});
}

void takeUpSword(const Bench &bench, LiveLevel &level)
{
    if (bench.controls.startsWithBow)
        level.step({{bench.controls.swap}});
}

void measureWiring(Bench &bench)
{
    constexpr Tile leverTile = U'^';
    constexpr Tile gateTile = U'|';
    const Grid grid = with({{subject, leverTile}, {spare, gateTile}});
    std::optional<LiveLevel> level = bench.lab.open(grid, wiringHeader(grid.height()));
    const std::optional<SpriteId> lever = level ? probe::spriteOfTile(*level, subject, bench.plain) : std::nullopt;
    const std::optional<SpriteId> gate = level ? probe::spriteOfTile(*level, spare, bench.plain) : std::nullopt;
    // They are then tried like any other tile.
    if (!lever || !gate || lever == gate)
        return;

    TileFinding &leverFinding = bench.findings.tiles[leverTile] = probe::appearanceOf(*level, *lever, subject);
    TileFinding &gateFinding = bench.findings.tiles[gateTile] = probe::appearanceOf(*level, *gate, spare);
    takeUpSword(bench, *level);
    if (!bench.hasSword || !measureStroke(bench, *level, *lever)) {
        bench.findings.missed.append(Message::tr("No stroke of the sword at a switch opened its gate."));
        return;
    }
    leverFinding.behaviour = &behaviours::toggleSwitch();
    gateFinding.behaviour = &behaviours::gate();
    if (level->hasSolidFrom(spare))
        flipsWhileStriking(bench, *level, *lever, bench.controls.swordHold, longHold, longHold);
    if (const probe::LookId look = level->sprite(*lever).look;
        level->stage().look(look).file != leverFinding.look->file)
        leverFinding.activeLook = probe::scaledLook(*level, look);
}

} // namespace tw::platformer::yard
