#include "core/games/top_down/cub/walk_session.h"

#include "core/games/top_down/cub/scene_look.h"

#include <QLineF>
#include <QtMath>

namespace tw::top_down {
namespace {

constexpr qreal cellsPerTick = 0.05;
constexpr qreal bodyRadius = 0.22; ///< in cells

Cell cellAround(QPointF place)
{
    return {qFloor(place.x()), qFloor(place.y())};
}

} // namespace

WalkSession::WalkSession(const Map &map, const Start &start)
    : GridPlay(map, start), m_eye{centreOf(state().cell), cub::startDegreesOf(map)}
{
    if (const std::optional<Eye> earlier = start.resumed ? start.resumed->eye() : std::nullopt)
        m_eye.degrees = earlier->degrees;
}

Events WalkSession::step(Input input)
{
    m_eye.degrees = std::fmod(m_eye.degrees + input.turnDegrees + 360, 360);
    const auto axis = [&](Button less, Button more) { return int(input.holds(more)) - int(input.holds(less)); };
    const QLineF wish(0, 0, axis(Button::Down, Button::Up), axis(Button::Left, Button::Right));
    if (!wish.isNull()) {
        // One axis at a time, so that the player slides along a wall.
        const QPointF move = QLineF::fromPolar(cellsPerTick, m_eye.degrees + wish.angle()).p2();
        for (const QPointF part : {QPointF(move.x(), 0), QPointF(0, move.y())}) {
            if (hasRoomAt(m_eye.place + part))
                m_eye.place += part;
        }
    }
    const Cell cell = cellAround(m_eye.place);
    Events happened = play(cell == state().cell ? std::nullopt : std::optional(cell));
    if (state().cell != cell)
        m_eye.place = centreOf(state().cell);
    return happened;
}

/// A player who was put in a wall can walk out of it.
bool WalkSession::hasRoomAt(QPointF place) const
{
    constexpr std::array<QPointF, 4> corners{{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};
    return std::ranges::none_of(corners, [&](QPointF corner) {
        const Cell cell = cellAround(place + corner * bodyRadius);
        return cell != state().cell && world().isSolid(cell, state());
    });
}

} // namespace tw::top_down
