#include "core/game/probe/live_level.h"

#include <QtMath>

namespace tw::probe {

Box boundsOf(const QList<Point> &points)
{
    Box bounds = Box() + points.value(0);
    for (const Point point : points)
        bounds = bounds.united(Box() + point);
    return bounds;
}

Result<LiveLevel, Refusal> LiveLevel::open(Host &host, const Map &map, Seed seed)
{
    Result<Startup, Refusal> startup = Startup::of(host, map, seed);
    if (!startup)
        return startup.failure();
    return LiveLevel(host, map, std::move(*startup));
}

LiveLevel::LiveLevel(Host &host, const Map &map, Startup startup)
    : m_host(&host), m_stage(std::move(startup.stage)), m_placement(startup.placement),
      m_levelName(std::move(startup.levelName)), m_height(map.grid().height()),
      m_playerShape(probe::boundsOf(outlineOf(playerSprite()))), m_player(centreOf(playerSprite()))
{
    indexNewSprites();
}

void LiveLevel::step(const Gesture &gesture, Tick ticks)
{
    for (Tick done = 0; done < ticks && isPlaying(); ++done)
        playTick(gesture);
}

void LiveLevel::playTick(const Gesture &gesture)
{
    // Far enough that it matters little from which point of the player the game aims.
    constexpr qreal aimCells = 30;
    constexpr Tick longestPause = 2 * ticksPerSecond;
    const qreal radians = qDegreesToRadians(qreal(gesture.aimDegrees));
    Command command{.held = gesture.held,
                    .player = playerSprite(),
                    .aim = QPointF(std::cos(radians), std::sin(radians)) * aimCells * cellSide(),
                    .watch = std::exchange(m_watch, {})};
    if (gesture.place) {
        m_player = *gesture.place;
        command.place = m_placement.corner + m_player.toPixels() * cellSide() / usualCellSide;
    }
    ++m_tick;
    for (Tick waited = 0; waited < longestPause; ++waited) {
        if (take(m_host->step(command)))
            return;
    }
    m_interruption = Interruption::Halt;
}

bool LiveLevel::take(const Report &report)
{
    constexpr Length longestMove = 2 * liveCellSide;
    const auto mover = std::ranges::find(report.movers, playerSprite(), &Mover::sprite);
    const bool hasMoved = mover != report.movers.end();
    const auto isJump = [this](QPointF to) { return lengthOf(fromGame(to) - m_player) > longestMove; };
    const bool isBackAtStart = hasMoved && isJump(mover->centre)
        && lengthOf(fromGame(mover->centre) - birthplaceOf(playerSprite())) < liveCellSide;

    m_error = report.error;
    if (std::ranges::count(report.openedLevels, m_levelName) < report.openedLevels.size())
        m_interruption = Interruption::OtherLevel;
    else if (report.hasEnded)
        m_interruption = report.error ? Interruption::Crash : Interruption::Halt;
    else if (!report.openedLevels.isEmpty() || isBackAtStart || (!hasMoved && !report.movers.isEmpty()))
        m_interruption = Interruption::Restart;

    // The sprites of whatever the game has gone on to are of no interest, and ours stay as they were last seen.
    if (m_interruption) {
        if (hasMoved && !isJump(mover->movedTo))
            m_player = fromGame(mover->movedTo);
        return true;
    }
    m_stage.update(report);
    indexNewSprites();
    if (hasMoved)
        m_player = fromGame(mover->centre);
    return hasMoved;
}

void LiveLevel::indexNewSprites()
{
    for (; m_indexed < m_stage.sprites().size(); ++m_indexed) {
        if (sprite(m_indexed).isKnown && m_indexed != playerSprite())
            m_byBirthplace.insert(cellAt(birthplaceOf(m_indexed)), m_indexed);
    }
}

Point LiveLevel::lengthsOf(QPointF pixels) const
{
    // A sprite that has flown off for good must not overflow a Length.
    constexpr qreal furthest = px(5'000'000);
    const QPointF scaled = pixels * liveCellSide / cellSide();
    return {qRound(std::clamp(scaled.x(), -furthest, furthest)), qRound(std::clamp(scaled.y(), -furthest, furthest))};
}

Box LiveLevel::boundsOf(SpriteId id) const
{
    QList<Point> corners;
    for (const QPointF corner : m_stage.outlineOf(sprite(id).look, sprite(id).degrees))
        corners.append(lengthsOf(corner));
    return probe::boundsOf(corners) + centreOf(id);
}

QList<Point> LiveLevel::outlineOf(SpriteId id) const
{
    QList<Point> corners;
    for (const QPointF corner : m_stage.outlineOf(sprite(id).firstLook))
        corners.append(lengthsOf(corner));
    return corners;
}

bool LiveLevel::hasSolidFrom(Cell cell) const
{
    return std::ranges::any_of(spritesFrom(cell), [&](SpriteId id) {
        return sprite(id).isSolid && lengthOf(centreOf(id) - birthplaceOf(id)) < liveCellSide;
    });
}

Cell LiveLevel::cellAt(Point point) const
{
    return {floorDivide(point.x, liveCellSide), m_height - 1 - floorDivide(point.y, liveCellSide)};
}

QPointF LiveLevel::toCells(Point point) const
{
    return {qreal(point.x) / liveCellSide, m_height - qreal(point.y) / liveCellSide};
}

} // namespace tw::probe
