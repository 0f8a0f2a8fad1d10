#include "core/games/platformer/probing/yard.h"
#include "core/games/platformer/sim/behaviours.h"

#include <QRegularExpression>

namespace tw::platformer::yard {

using probe::lengthOf;
using probe::LiveLevel;
using probe::SpriteId;
using probe::TileFinding;

namespace {

constexpr Tile exitTile = U'E';
constexpr Tile coinTile = U'*';

/// Finds what a sprite that stays in its place does to the player.
class FixtureTests
{
public:
    FixtureTests(Bench &bench, Tile tile, LiveLevel &level, SpriteId sprite)
        : m_bench(bench), m_tile(tile), m_finding(bench.findings.tiles[tile]), m_level(level), m_sprite(sprite),
          m_box(level.boundsOf(sprite))
    {
    }

    const Behaviour *behaviour()
    {
        const bool wasSolid = m_level.sprite(m_sprite).isSolid;
        m_level.step({.place = m_level.standingAt({m_box.centre().x, m_box.top + px(6)})});
        const QList<Point> steps = probe::stepsOf(probe::follow(m_level, m_level.playerSprite(), 16));
        if (!m_level.isPlaying())
            return ofEnding();
        if (!wasSolid && isGone())
            return ofPickup();
        if (const Length rise = std::ranges::max(steps, {}, &Point::y).y; wasSolid && rise > px(4)) {
            m_finding.figures["speed"] = rise + m_bench.figure("gravity");
            return &behaviours::spring();
        }
        const bool hasLanded = m_level.feet().y > m_box.centre().y && steps.last().y == 0;
        if (wasSolid || (hasLanded && m_level.sprite(m_sprite).isSolid))
            return ofFloor(steps.size());
        if (lengthOf(m_level.player() - m_level.middleOf(spare)) < cellSize)
            return &behaviours::portal();
        return isLadder() ? &behaviours::ladder() : ofContact();
    }

private:
    bool isGone() const { return !m_level.sprite(m_sprite).isPresent(); }

    const Behaviour *ofEnding() const
    {
        if (m_level.interruption() == probe::Interruption::Crash)
            return nullptr;
        const bool leadsOn = m_level.interruption() == probe::Interruption::OtherLevel && !m_bench.lossOpensOtherLevel;
        return leadsOn ? &behaviours::exit() : &behaviours::hazard();
    }

    /// Whatever else vanishes may be a key, or may give the player some power.
    const Behaviour *ofPickup()
    {
        static const QRegularExpression treasure("coin|gem|diamond|crystal|piece",
                                                 QRegularExpression::CaseInsensitiveOption);
        const bool isCoin = m_tile == coinTile
            || (m_finding.look->file.section('/', -1) + m_finding.look->className).contains(treasure);
        if (!isCoin)
            m_bench.pickups.append(m_tile);
        return isCoin ? &behaviours::coin() : nullptr;
    }

    bool hasGivenWay() const
    {
        return !m_level.sprite(m_sprite).isSolid || m_level.centreOf(m_sprite) != m_level.birthplaceOf(m_sprite);
    }

    const Behaviour *ofFloor(qsizetype ticksStood)
    {
        constexpr Tick longestDelay = 3 * ticksPerSecond;
        constexpr Tick longestAbsence = 10 * ticksPerSecond;
        constexpr Tick fall = 3;
        // The standard walls are many, and seldom give way late.
        const Tick patience = m_bench.lab.schema().tiles.find(m_tile) ? ticksPerSecond : longestDelay;
        auto delay = Tick(ticksStood);
        for (; delay < patience && !hasGivenWay() && m_level.isPlaying(); ++delay)
            m_level.step();
        if (!m_level.isPlaying())
            return nullptr;
        if (hasGivenWay()) {
            Tick absence = 0;
            for (; absence < longestAbsence && hasGivenWay(); ++absence)
                m_level.step(standingIn(m_level, refuge));
            m_finding.figures = {{"delay", delay - fall}, {"returns", absence < longestAbsence ? absence : 0}};
            return &behaviours::crumbling();
        }

        const Box body = m_level.playerBounds();
        m_level.step(centredOn(m_level, {m_box.left - body.width() / 2 - px(2), m_box.centre().y - px(8)}), 2);
        m_level.step({{m_bench.controls.right}}, 6);
        const bool passes = m_level.playerBounds().right > m_box.left + px(10) && m_level.feet().y < m_box.top - px(8);
        return passes && m_box.bottom < m_level.playerBounds().top ? &behaviours::oneWay() : &behaviours::wall();
    }

    bool isLadder()
    {
        m_level.step(standingIn(m_level, subject, px(8)));
        const QList<Point> steps =
            probe::stepsOf(probe::follow(m_level, m_level.playerSprite(), 4, {{m_bench.controls.up}})).mid(1);
        if (steps.size() < 3 || steps.first().y <= 0 || std::abs(steps.first().y - steps.last().y) > px(1) / 10)
            return false;
        m_bench.findings.figures["climb"] = steps.first().y;
        m_level.step(standingIn(m_level, refuge), 2);
        m_level.step(standingIn(m_level, subject, px(24)));
        m_level.step({}, 8);
        const bool holds = m_level.feet().y > floorHeight + px(12);
        m_bench.findings.figures["ladders"] = int(holds ? Physics::Ladders::Always : Physics::Ladders::OnPress);
        return true;
    }

    const Behaviour *ofContact()
    {
        const std::optional<int> touches = touchesToDie(m_level, m_sprite);
        if (touches == 1)
            return ofEnding();
        if (touches) {
            m_bench.findings.missed.append(
                Message::tr("%1 hurts the player without killing at once, which no tile of Tilewright's does.")
                    .arg(describeCharacter(m_tile)));
            return nullptr;
        }
        if (isGone())
            return ofPickup();

        // After a fall, the player is back at a checkpoint.
        m_level.step(standingIn(m_level, {11, start.row}, -2 * cellSize));
        for (Tick tick = 0; tick < 2 * ticksPerSecond && m_level.feet().y < 0; ++tick)
            m_level.step();
        const bool isBack =
            m_level.isPlaying() && lengthOf(m_level.player() - m_level.middleOf(subject)) < 2 * cellSize;
        return isBack ? &behaviours::checkpoint() : nullptr;
    }

    Bench &m_bench;
    Tile m_tile;
    TileFinding &m_finding;
    LiveLevel &m_level;
    SpriteId m_sprite;
    Box m_box;
};

/// Whether a sprite that has not moved so far sets off when the player comes near, or falls to the sword.
bool isLiveTarget(const Bench &bench, Tile tile)
{
    std::optional<LiveLevel> level = bench.lab.open(with({{subject, tile}}));
    const std::optional<SpriteId> sprite = level ? probe::spriteOfTile(*level, subject, bench.plain) : std::nullopt;
    if (!sprite)
        return false;
    level->watchOnly({*sprite});
    return roams(probe::follow(*level, *sprite, 12, standingIn(*level, subject - Cell{1, 2})))
        || (bench.hasSword && strokesToKill(bench, *level, *sprite));
}

/// Stands the player in the exit, and presses the keys in turn. Returns the one that ends the level, or an empty one if
/// none is needed.
std::optional<QString> leaveByExit(LiveLevel &level, const QStringList &keys)
{
    level.step(standingIn(level, exit));
    level.step({}, 2 * ticksPerSecond);
    if (!level.isPlaying())
        return QString();
    return probe::findControl(keys, [&](const QString &key) {
        level.step(standingIn(level, exit));
        level.step({{key}}, 2);
        level.step(standingIn(level, exit), 10);
        return !level.isPlaying();
    });
}

/// Whether the key ends the level anywhere, as one that restarts it does.
bool endsLevel(const Bench &bench, const QString &key)
{
    std::optional<LiveLevel> level = bench.lab.open(with({}));
    if (level)
        level->step({{key}}, 3);
    return level && !level->isPlaying();
}

} // namespace

void measureExit(Bench &bench)
{
    TileFinding &finding = bench.findings.tiles[exitTile];
    if (!bench.lab.keepsExits()) {
        finding.presence = TileFinding::Presence::Refused;
        return;
    }
    const QList<SpriteId> sprites = bench.plain.spritesFrom(exit);
    if (sprites.isEmpty()) {
        finding.presence = TileFinding::Presence::Ignored;
        return;
    }
    finding = probe::appearanceOf(bench.plain, std::ranges::min(sprites), exit);

    QStringList keys{"E", "ENTER", "UP", "DOWN", "SPACE", "F", "W", "S"};
    for (bool needsCoin = false; !bench.lab.hasFailed();) {
        std::optional<LiveLevel> level = bench.lab.open(with({{subject, coinTile}}));
        if (!level)
            break;
        level->watchOnly({});
        if (needsCoin)
            level->step(standingIn(*level, subject), 4);
        const std::optional<QString> key = leaveByExit(*level, keys);
        if (key && !key->isEmpty() && endsLevel(bench, *key)) {
            keys.removeAll(*key);
        } else if (key) {
            finding.behaviour = &behaviours::exit();
            bench.controls.exit = *key;
            bench.findings.figures["exit-needs"] = int(needsCoin);
            return;
        } else if (std::exchange(needsCoin, true)) {
            break;
        }
    }
}

void measureFall(Bench &bench)
{
    std::optional<LiveLevel> level = bench.lab.open(with({}));
    if (!level)
        return;
    level->watchOnly({});
    level->step(standingIn(*level, {11, start.row}, -2 * cellSize));
    level->step({}, 2 * ticksPerSecond);
    bench.lossOpensOtherLevel = level->interruption() == probe::Interruption::OtherLevel;
}

void measureTile(Bench &bench, Tile tile)
{
    // A portal needs a twin, and another tile may be allowed only once.
    const bool isStandard = bench.lab.schema().tiles.find(tile) != nullptr;
    Grid grid = with({{subject, tile}, {spare, tile}});
    std::optional<LiveLevel> level = isStandard ? std::nullopt : bench.lab.open(grid);
    if (!level) {
        grid.set(spare, emptyTile);
        level = bench.lab.open(grid);
    }
    TileFinding &finding = bench.findings.tiles[tile];
    if (!level) {
        finding.presence = TileFinding::Presence::Refused;
        return;
    }
    const std::optional<SpriteId> sprite = probe::spriteOfTile(*level, subject, bench.plain);
    if (!sprite) {
        finding.presence = TileFinding::Presence::Ignored;
        return;
    }

    finding = probe::appearanceOf(*level, *sprite, subject);
    level->watchOnly({*sprite});
    const bool isSolid = level->sprite(*sprite).isSolid;
    const Tick patience = isStandard || isSolid ? ticksPerSecond / 3 : 2 * ticksPerSecond;
    const QList<Point> path = QList{level->birthplaceOf(*sprite)} + probe::follow(*level, *sprite, patience);
    bool isMonster = !isSolid && roams(path);
    if (!isSolid && !isMonster && !isStandard) {
        isMonster = isLiveTarget(bench, tile);
        level = bench.lab.open(grid); // the game plays one level at a time
        if (!level)
            return;
        level->watchOnly({*sprite});
    }
    if (isMonster)
        measureMonster(bench, tile, *level, *sprite, path);
    else
        finding.behaviour = FixtureTests(bench, tile, *level, *sprite).behaviour();
}

void measureLinks(Bench &bench)
{
    constexpr Cell driven{12, 2};
    constexpr Cell towed = driven - Cell{2, 0};
    for (const auto &[tile, finding] : bench.findings.tiles.asKeyValueRange()) {
        if (finding.presence != TileFinding::Presence::Ignored || bench.lab.schema().tiles.find(tile))
            continue;
        std::optional<LiveLevel> level = bench.lab.open(
            with({{towed, U'='}, {towed + Cell{1, 0}, tile}, {driven, U'='}, {driven + Cell{1, 0}, U'→'}}));
        if (!level)
            continue;
        level->step({}, 4);
        const auto hasMoved = [&](SpriteId id) { return level->centreOf(id) != level->birthplaceOf(id); };
        if (std::ranges::any_of(level->spritesFrom(towed), hasMoved))
            finding = {.behaviour = &behaviours::link()};
    }
}

void measureLocks(Bench &bench)
{
    QMap<Tile, TileFinding> &tiles = bench.findings.tiles;
    for (const Tile key : std::as_const(bench.pickups)) {
        for (const Tile lock : tiles.keys()) {
            if (tiles[lock].behaviour != &behaviours::wall() || bench.lab.schema().tiles.find(lock))
                continue;
            std::optional<LiveLevel> level = bench.lab.open(with({{subject, key}, {spare, lock}}));
            if (!level)
                continue;
            level->step(standingIn(*level, subject), 4);
            level->step(standingIn(*level, spare - Cell{1, 0}));
            level->step({{bench.controls.right}}, 16);
            if (level->isPlaying() && !level->hasSolidFrom(spare)) {
                tiles[key].behaviour = &behaviours::key();
                tiles[lock].behaviour = &behaviours::lock();
                tiles[key].group = tiles[lock].group = toString(key);
            }
        }
    }
}

} // namespace tw::platformer::yard
