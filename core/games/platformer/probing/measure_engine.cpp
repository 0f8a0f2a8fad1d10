#include "core/games/platformer/probing/yard.h"

namespace tw::platformer::yard {

using probe::LiveLevel;

namespace {

/// Three cells high, on the start's floor.
constexpr Cell wallTop{refuge.column, refuge.row - 2};

/// Experiments at the left side of a wall.
class EngineTests
{
public:
    EngineTests(const Bench &bench, LiveLevel &level, const Box &wall)
        : m_bench(bench), m_level(level), m_wall(wall), m_pixel(qRound(cellSize / level.cellSide()))
    {
    }

    /// Arcade tries 1, 2, 4 and then 8 px.
    bool shovesOut()
    {
        const Length before = placeBeside(5 * m_pixel, floorHeight + cellSize / 2);
        return std::abs(before - m_level.feet().x - 8 * m_pixel) <= m_pixel / 10;
    }

    /// Arcade's simple engine shoves too, but takes no step.
    bool stepsUp()
    {
        constexpr Tick ticks = 4;
        const Length before = placeBeside(0, m_wall.top - m_pixel, {m_bench.controls.right});
        m_level.step({{m_bench.controls.right}}, ticks - 1);
        return m_level.feet().x - before > (ticks - 1) * m_bench.figure("run");
    }

    /// Whether a player who keeps pushing ends each tick half a stride inside.
    bool sinksIn()
    {
        placeBeside(-cellSize / 4, floorHeight);
        m_level.step({{m_bench.controls.right}}, ticksPerSecond / 2);
        const Length depth = m_level.playerBounds().right - m_wall.left;
        return depth > 0 && std::abs(depth - m_bench.figure("run") / 2) <= m_pixel;
    }

private:
    /// Plays one tick from there. Returns the x that the player was put at.
    Length placeBeside(Length depth, Length height, const QStringList &held = {})
    {
        const Point feet{m_wall.left - m_level.playerBounds().width() / 2 + depth, height};
        m_level.step({.held = held, .place = m_level.standingAt(feet)});
        return feet.x;
    }

    const Bench &m_bench;
    LiveLevel &m_level;
    Box m_wall;
    Length m_pixel;
};

} // namespace

void measureEngine(Bench &bench)
{
    constexpr Tile grass = U'=';
    std::optional<LiveLevel> level =
        bench.lab.open(with({{wallTop, grass}, {wallTop + Cell{0, 1}, grass}, {wallTop + Cell{0, 2}, grass}}));
    const std::optional<probe::SpriteId> wall =
        level ? probe::spriteOfTile(*level, wallTop, bench.plain) : std::nullopt;
    if (!wall)
        return;
    level->watchOnly({});
    EngineTests tests(bench, *level, level->boundsOf(*wall));
    Physics::Engine engine = Physics::Engine::Own;
    if (tests.shovesOut() && tests.stepsUp())
        engine = tests.sinksIn() ? Physics::Engine::ArcadeTwice : Physics::Engine::Arcade;
    bench.findings.figures["engine"] = int(engine);
}

} // namespace tw::platformer::yard
