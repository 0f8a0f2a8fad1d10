#include "core/games/platformer/probing/yard.h"

namespace tw::platformer::yard {

using probe::LiveLevel;

namespace {

class MovementTests
{
public:
    explicit MovementTests(Bench &bench) : m_bench(bench), m_controls(bench.controls), m_figures(bench.findings.figures)
    {
    }

    bool run()
    {
        const auto moves = [this](Point direction) {
            return [=, this](const QString &key) {
                const Point moved = totalOf(stepsWhile({key}, 8));
                return direction.x * moved.x + direction.y * moved.y > px(2);
            };
        };
        const std::optional<QString> right = probe::findControl({"RIGHT", "D"}, moves({1, 0}));
        const std::optional<QString> left = probe::findControl({"LEFT", "A", "Q"}, moves({-1, 0}));
        const std::optional<QString> jump = probe::findControl({"UP", "SPACE", "W", "Z"}, moves({0, 1}));
        if (!right || !left || !jump)
            return false;
        m_controls.right = *right;
        m_controls.left = *left;
        m_controls.jump = *jump;
        if (*right == u"D") {
            m_controls.up = *left == u"Q" ? "Z" : "W";
            m_controls.down = "S";
        }

        measureRun();
        if (!measureJump())
            return false;
        measureShortJump();
        measureJumpsInAir();
        return true;
    }

private:
    static Point totalOf(const QList<Point> &steps) { return std::accumulate(steps.begin(), steps.end(), Point()); }

    /// At rest on the floor, in a level that is opened again if a key has ended it.
    LiveLevel *settled()
    {
        if (!m_level || !m_level->isPlaying())
            m_level = m_bench.lab.open(with({}));
        if (!m_level)
            return nullptr;
        constexpr Cell place{2, start.row};
        m_level->watchOnly({});
        m_level->step(standingIn(*m_level, place), 12);
        m_level->step({}, 4);
        return &*m_level;
    }

    QList<Point> stepsWhile(const QStringList &held, Tick ticks)
    {
        LiveLevel *level = settled();
        return level ? probe::stepsOf(probe::follow(*level, level->playerSprite(), ticks, {held})) : QList<Point>();
    }

    void measureRun()
    {
        constexpr Length floorAhead = 6 * cellSize;
        QList<Length> speeds;
        Length gone = 0;
        for (const Point step : stepsWhile({m_controls.right}, 30)) {
            gone += step.x;
            if (gone < floorAhead)
                speeds.append(step.x);
        }
        const Length run = probe::medianOf(speeds.mid(speeds.size() / 2));
        m_figures["run"] = run;
        if (speeds.value(1) < run * 9 / 10)
            m_bench.findings.missed.append(
                Message::tr("Your player gathers speed, and Tilewright's does not: “run” is the top speed."));
    }

    bool measureJump()
    {
        const QList<Point> steps = stepsWhile({m_controls.jump}, 2 * ticksPerSecond);
        const auto first = std::ranges::find_if(steps, [](Point step) { return step.y > 0; });
        const auto apex = std::find_if(first, steps.end(), [](Point step) { return step.y <= 0; });
        if (apex - first < 2)
            return false;
        QList<Length> losses;
        for (auto step = first + 1; step < apex; ++step)
            losses.append((step - 1)->y - step->y);
        const Length gravity = probe::medianOf(losses);
        if (gravity <= 0)
            return false;

        m_controls.jumpDelay = int(first - steps.begin());
        m_height = std::accumulate(first, apex, Point()).y;
        m_figures["gravity"] = gravity;
        m_figures["jump"] = first->y + gravity;
        // Where the first tick is unlike the others, the height is what decides which levels can be won.
        if (const Length even = first->y * (first->y + gravity) / (2 * gravity); std::abs(even - m_height) > px(2))
            m_figures["jump"] = qRound((gravity + std::sqrt(qreal(gravity) * gravity + 8.0 * gravity * m_height)) / 2);
        return true;
    }

    void measureShortJump()
    {
        LiveLevel *level = settled();
        if (!level)
            return;
        const Length gravity = m_figures["gravity"];
        level->step({{m_controls.jump}}, m_controls.jumpDelay + 1);
        const Length rise = probe::stepsOf(probe::follow(*level, level->playerSprite(), 1)).value(0).y;
        const bool isCut = rise < m_figures["jump"] - 2 * gravity - px(1);
        m_figures["short-jump"] =
            isCut ? std::max(rise + gravity, 0) : m_bench.lab.schema().parameter(u"short-jump")->byDefault;
    }

    /// Whether a press, in the air, sends the player up faster than before.
    bool jumpsAgain(LiveLevel &level) const
    {
        const Length before = probe::stepsOf(probe::follow(level, level.playerSprite(), 1)).value(0).y;
        const QList<Point> steps =
            probe::stepsOf(probe::follow(level, level.playerSprite(), m_controls.jumpDelay + 2, {{m_controls.jump}}));
        return std::ranges::any_of(steps, [&](Point step) { return step.y > std::max(before, 0) + px(1) / 2; });
    }

    void measureJumpsInAir()
    {
        constexpr int mostJumps = 9;
        constexpr Tick afterAnyCoyoteTime = 24;
        LiveLevel *level = settled();
        if (!level)
            return;
        level->step({{m_controls.jump}}, m_controls.jumpDelay + 2);
        int jumps = 1;
        for (; jumps <= mostJumps; ++jumps) {
            level->step(standingIn(*level, refuge, 3 * cellSize), jumps == 1 ? afterAnyCoyoteTime : 4);
            if (!jumpsAgain(*level))
                break;
        }
        m_figures["jumps"] = jumps > mostJumps ? Physics::unlimitedJumps : jumps;
        m_figures["coyote"] = jumps == 1 ? measureCoyote() : 0;
    }

    /// Lifts the player off the floor, and looks for the longest wait after which a jump still works.
    Tick measureCoyote()
    {
        Tick works = 0;
        for (Tick fails = 24, wait = 1; works + 1 < fails; wait = (works + fails) / 2) {
            LiveLevel *level = settled();
            if (!level)
                break;
            level->step(standingIn(*level, refuge, 3 * cellSize), wait);
            const QList<Point> steps = probe::stepsOf(
                probe::follow(*level, level->playerSprite(), m_controls.jumpDelay + 2, {{m_controls.jump}}));
            if (std::ranges::any_of(steps, [](Point step) { return step.y > 0; }))
                works = wait;
            else
                fails = wait;
        }
        return works == 0 ? 0 : works + 1 + m_controls.jumpDelay;
    }

    Bench &m_bench;
    GameControls &m_controls;
    probe::Figures &m_figures;
    std::optional<LiveLevel> m_level;
    Length m_height = 0;
};

} // namespace

bool measureMovement(Bench &bench)
{
    return MovementTests(bench).run();
}

void measurePlatforms(Bench &bench)
{
    constexpr Cell ferry{12, 4};
    constexpr Cell lift{20, 3};
    std::optional<LiveLevel> level = bench.lab.open(with({{ferry - Cell{1, 0}, U'←'},
                                                          {ferry, U'='},
                                                          {ferry + Cell{1, 0}, U'→'},
                                                          {lift - Cell{0, 1}, U'↑'},
                                                          {lift, U'='},
                                                          {lift + Cell{0, 1}, U'↓'}}));
    if (level)
        level->step({}, 2);
    const QList<probe::SpriteId> sprites = level ? level->spritesFrom(ferry) : QList<probe::SpriteId>();
    const auto moving = std::ranges::find_if(
        sprites, [&](probe::SpriteId sprite) { return level->centreOf(sprite) != level->birthplaceOf(sprite); });
    if (moving == sprites.end()) {
        for (const Tile arrow : {U'←', U'↑', U'→', U'↓'})
            bench.findings.tiles[arrow].presence =
                level ? probe::TileFinding::Presence::Ignored : probe::TileFinding::Presence::Refused;
        return;
    }
    QList<int> speeds;
    for (Tick tick = 0; tick < 8; ++tick) {
        const qreal before = level->sprite(*moving).centre.x();
        level->step();
        const qreal cells = std::abs(level->sprite(*moving).centre.x() - before) / level->cellSide();
        speeds.append(qRound(cells * cellSize * FineSpeed::stepsPerLength));
    }
    bench.findings.figures["platform"] = probe::medianOf(speeds);

    // On Arcade's own platforms, running cancels the ride.
    const Length drift = probe::stepsOf(probe::follow(*level, *moving, 1)).value(0).x;
    const Point offset = level->centreOf(*moving) - level->birthplaceOf(*moving);
    level->step({.place = *standingIn(*level, ferry - Cell{0, 1}).place + offset - Point{px(20), 0}});
    level->step({}, 2);
    const Length speed =
        probe::stepsOf(probe::follow(*level, level->playerSprite(), 3, {{bench.controls.right}})).value(2).x;
    const bool addsUp = std::abs(speed - bench.figure("run") - drift) < std::abs(drift) / 2;
    bench.findings.figures["carry"] = int(addsUp ? Physics::Carry::Always : Physics::Carry::Arcade);
}

} // namespace tw::platformer::yard
