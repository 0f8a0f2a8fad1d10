#include "core/games/platformer/probing/yard.h"
#include "core/games/platformer/sim/behaviours.h"

namespace tw::platformer::yard {

using probe::lengthOf;
using probe::LiveLevel;
using probe::SpriteId;
using probe::TileFinding;

namespace {

Length usualSpeedOf(const QList<Point> &steps, std::optional<Axis> axis = {})
{
    QList<Length> speeds;
    for (const Point step : steps) {
        if (const Length speed = axis ? std::abs(step.on(*axis)) : qRound(lengthOf(step)); speed > 0)
            speeds.append(speed);
    }
    // A game that keeps to whole pixels takes steps of two lengths.
    const Length median = probe::medianOf(speeds);
    speeds.removeIf([&](Length speed) { return std::abs(speed - median) > px(1); });
    if (std::ranges::count(speeds, median) * 10 >= speeds.size() * 9)
        return median;
    constexpr int tenth = px(1) / 10;
    return qRound(std::accumulate(speeds.begin(), speeds.end(), 0.0) / qreal(speeds.size()) / tenth) * tenth;
}

/// Whether it keeps coming back to one height, the lowest that it has.
bool keepsToGround(const QList<Point> &path)
{
    const Length lowest = probe::boundsOf(path).bottom;
    const auto isDown = [&](Point point) { return point.y < lowest + px(1); };
    return probe::boundsOf(path).width() > 0 && std::abs(path.first().y - lowest) < cellSize / 2
        && std::ranges::count_if(path, isDown) * 60 > path.size()
        && std::any_of(path.begin() + path.size() / 2, path.end(), isDown);
}

/// Whether it has come to this x and gone back.
bool hasTurnedAt(const QList<Point> &path, Length x)
{
    const auto there = std::ranges::find(path, x, &Point::x);
    const auto isAway = [&](Point point) { return std::abs(point.x - x) > px(8); };
    return std::any_of(path.begin(), there, isAway) && std::any_of(there, path.end(), isAway);
}

bool hasPatrolled(const QList<Point> &path)
{
    const Box range = probe::boundsOf(path);
    return range.height() < px(1) && hasTurnedAt(path, range.left) && hasTurnedAt(path, range.right);
}

/// Whether it heads straight for a player who is that far from it.
bool comesFor(LiveLevel &level, SpriteId sprite, Point offset)
{
    const Point from = level.centreOf(sprite);
    const Point moved = probe::follow(level, sprite, 12, centredOn(level, from + offset)).last() - from;
    const qreal along = qreal(moved.x) * offset.x + qreal(moved.y) * offset.y;
    return lengthOf(moved) > px(2) && along > 0.95 * lengthOf(moved) * lengthOf(offset);
}

bool describeChaser(TileFinding &finding, LiveLevel &level, SpriteId sprite)
{
    constexpr Length near = 2 * cellSize;
    if (!comesFor(level, sprite, {-near, near}) || !comesFor(level, sprite, {near, near})
        || !comesFor(level, sprite, {-near, 0}))
        return false;
    finding.behaviour = &behaviours::chaser();
    const probe::Gesture bait = centredOn(level, level.centreOf(sprite) + Point{0, near});
    finding.figures["speed"] = usualSpeedOf(probe::stepsOf(probe::follow(level, sprite, 6, bait)));
    Length sight = 3 * cellSize;
    while (sight < 20 * cellSize && comesFor(level, sprite, {-sight, near / 2}))
        sight += cellSize / 2;
    finding.figures["sight"] = sight / px(1);
    return true;
}

void describeWalker(TileFinding &finding, const Bench &bench, const QList<Point> &path, Length halfWidth)
{
    const QList<Point> steps = probe::stepsOf(path);
    const Box range = probe::boundsOf(path);
    const auto first = std::ranges::find_if(steps, [](Point step) { return step.x != 0; });
    const auto leap = std::ranges::max(steps, {}, &Point::y);
    const Length overhang = ledgeColumn * cellSize - (range.left - halfWidth);
    finding.behaviour = &behaviours::walker();
    finding.figures["speed"] = usualSpeedOf(steps, Axis::Horizontal);
    finding.figures["first"] = int(first != steps.end() && first->x < 0);
    finding.figures["hop"] = range.height() > px(4) ? leap.y + bench.figure("gravity") : 0;
    if (hasTurnedAt(path, range.left) && overhang >= -cellSize / 2 && overhang <= cellSize)
        finding.figures["overhang"] = std::abs(overhang) <= px(2) ? 0 : overhang / px(1);
}

void describeFlyer(TileFinding &finding, const QList<Point> &path)
{
    constexpr int roundedTo = 16;
    qreal furthest = 0;
    for (const Point point : path)
        furthest = std::max(furthest, lengthOf(point - path.first()));
    finding.behaviour = &behaviours::flyer();
    finding.figures["speed"] = usualSpeedOf(probe::stepsOf(path));
    finding.figures["radius"] = std::min(int(std::ceil(furthest / px(roundedTo))) * roundedTo, 1024);
}

bool diesUnderfoot(LiveLevel &level, SpriteId sprite)
{
    const Box target = level.boundsOf(sprite);
    level.step({.place = level.standingAt({target.centre().x, target.top + px(12)})});
    for (Tick tick = 0; tick < 10 && level.sprite(sprite).isListed && level.feet().y > target.centre().y; ++tick)
        level.step();
    return level.isPlaying() && !level.sprite(sprite).isListed;
}

} // namespace

std::optional<int> strokesToKill(const Bench &bench, LiveLevel &level, SpriteId sprite)
{
    constexpr int mostStrokes = 12;
    const Length gap =
        std::min(px(bench.figure("hand") + bench.figure("sword")) - level.playerBounds().width() / 2, px(40)) / 2;
    takeUpSword(bench, level);
    for (int strokes = 1; strokes <= mostStrokes && level.isPlaying(); ++strokes) {
        // One that flies may be out of reach in the ground for a while.
        for (Tick waited = 0; waited < 5 * ticksPerSecond && level.boundsOf(sprite).bottom < floorHeight - px(4);
             ++waited)
            level.step();
        for (Tick tick = 0; tick <= bench.controls.swordHold; ++tick) {
            probe::Gesture gesture = readyToStrike(bench, level, sprite, gap);
            if (tick > 0)
                gesture.held = {bench.controls.attack};
            level.step(gesture);
        }
        level.step(standingIn(level, refuge), 2);
        if (!level.sprite(sprite).isListed)
            return strokes;
        level.step({}, std::max(bench.figure("sword-rest"), ticksPerSecond / 2));
    }
    return std::nullopt;
}

std::optional<int> touchesToDie(LiveLevel &level, SpriteId sprite)
{
    constexpr int mostTouches = 12;
    constexpr Tick longestDeathScene = 90;
    constexpr Tick longestContact = 10 * ticksPerSecond;
    const auto touch = [&] { level.step(centredOn(level, level.boundsOf(sprite).centre())); };
    for (int touches = 1; touches <= mostTouches && level.sprite(sprite).isListed; ++touches) {
        touch();
        level.step(standingIn(level, refuge));
        level.step({}, touches == 1 ? longestDeathScene : ticksPerSecond + 2);
        if (!level.isPlaying())
            return touches;
    }
    // It may take a little with each tick. Our player is safe for a second after each wound.
    for (Tick tick = 0; tick < longestContact && level.sprite(sprite).isListed; ++tick) {
        touch();
        if (!level.isPlaying())
            return 2 + tick / ticksPerSecond;
    }
    return std::nullopt;
}

void measureMonster(Bench &bench, Tile tile, LiveLevel &level, SpriteId sprite, QList<Point> path)
{
    constexpr Tick longestWatch = 10 * ticksPerSecond;
    constexpr int unkillable = 999;
    TileFinding &finding = bench.findings.tiles[tile];
    // One that has not moved by now may wait for the player to come near.
    const probe::Gesture watching = roams(path) ? probe::Gesture() : standingIn(level, subject - Cell{4, 4});
    while (path.size() < longestWatch && level.isPlaying() && !hasPatrolled(path))
        path += probe::follow(level, sprite, ticksPerSecond / 3, watching).mid(1);

    // Each of these may be the end of the monster, or of the player.
    const auto meet = [&](const auto &test) {
        std::optional<LiveLevel> again = bench.lab.open(with({{subject, tile}}));
        const std::optional<SpriteId> monster =
            again ? probe::spriteOfTile(*again, subject, bench.plain) : std::nullopt;
        if (monster)
            again->watchOnly({*monster});
        return monster ? test(*again, *monster) : decltype(test(level, sprite))();
    };
    const std::optional<int> health = meet(touchesToDie);
    if (!health)
        return;
    const bool chases = !hasPatrolled(path) && meet(std::bind_front(describeChaser, std::ref(finding)));
    if (!chases && keepsToGround(path))
        describeWalker(finding, bench, path, -probe::boundsOf(level.outlineOf(sprite)).left);
    else if (!chases)
        describeFlyer(finding, path);
    if (bench.hasSword)
        finding.figures["health"] = meet(std::bind_front(strokesToKill, std::cref(bench))).value_or(unkillable);
    finding.figures["stomp"] = int(meet(diesUnderfoot));
    probe::Figures &figures = bench.findings.figures;
    figures["health"] = std::max(figures.value("health"), *health);
    figures["stomp"] |= finding.figures["stomp"];
}

void measureGround(Bench &bench, Tile walker)
{
    constexpr int islandWidth = 3;
    constexpr int islandsInRow = 4;
    QList<Tile> grounds;
    for (const auto &[tile, finding] : bench.findings.tiles.asKeyValueRange()) {
        if (finding.behaviour == &behaviours::wall() && grounds.size() < 2 * qsizetype(islandsInRow))
            grounds.append(tile);
    }
    const auto cellOver = [](int index) {
        return Cell{9 + index % islandsInRow * (islandWidth + 1), 1 + index / islandsInRow * 3};
    };
    Grid grid = with({});
    for (int index = 0; index < grounds.size(); ++index) {
        grid.set(cellOver(index), walker);
        grid.set(cellOver(index) + Cell{-1, 1}, grounds[index], islandWidth);
    }
    std::optional<LiveLevel> level = bench.lab.open(grid);
    if (!level)
        return;

    QList<std::optional<SpriteId>> sprites;
    for (int index = 0; index < grounds.size(); ++index)
        sprites.append(probe::spriteOfTile(*level, cellOver(index), bench.plain));
    level->step({}, 12);
    QList<Tile> walkedOn;
    for (int index = 0; index < grounds.size(); ++index) {
        if (sprites[index]
            && std::abs((level->centreOf(*sprites[index]) - level->birthplaceOf(*sprites[index])).x) > px(2))
            walkedOn.append(grounds[index]);
    }
    if (!walkedOn.isEmpty())
        bench.findings.tiles[walker].needsBelow = walkedOn == grounds ? QList<Tile>() : walkedOn;
}

} // namespace tw::platformer::yard
