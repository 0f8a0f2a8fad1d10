#include "core/games/platformer/sim/mover.h"

#include <QMutex>

#include <box2d/box2d.h>

namespace tw::platformer {
namespace {

constexpr float pixelsPerUnit = 64;
constexpr qint8 notKnown = -128;
constexpr int distances = 2 * Mover::longestPass + 1;
constexpr int gaps = Mover::longestPass + 1;

/// Box2D keeps unsynchronised global counters, so one thread uses it at a time.
QBasicMutex box2dLock;

b2Vec2 toUnits(Point point)
{
    return {float(point.x) / pixelsPerUnit, float(point.y) / pixelsPerUnit};
}

void addBox(b2Body &body, const Box &box, float inset)
{
    const b2Vec2 size = toUnits({box.right - box.left, box.top - box.bottom});
    b2PolygonShape shape;
    shape.SetAsBox(size.x / 2 - inset, size.y / 2 - inset, toUnits({box.left, box.bottom}) + 0.5F * size, 0);
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.density = 1;
    fixture.friction = 0;
    body.CreateFixture(&fixture);
}

Pixels simulate(const Box &body, Axis axis, Pixels distance, const Obstacles &obstacles)
{
    // Centred on the player, so that floats are as exact at the far end of a long map as at its start.
    const Point toOrigin = Point{} - body.centre();
    const QMutexLocker locker(&box2dLock);
    b2World world({0, 0});

    const b2BodyDef still;
    b2Body &ground = *world.CreateBody(&still);
    for (const Box &obstacle : obstacles)
        addBox(ground, obstacle + toOrigin, 0);

    b2BodyDef moving;
    moving.type = b2_dynamicBody;
    moving.fixedRotation = true;
    moving.linearVelocity = toUnits(Point::along(axis, distance));
    b2Body &player = *world.CreateBody(&moving);
    // Box2D rests polygons this far apart.
    addBox(player, body + toOrigin, 3 * b2_linearSlop);

    constexpr int velocityIterations = 8;
    constexpr int positionIterations = 3;
    world.Step(1, velocityIterations, positionIterations);
    return qRound((axis == Axis::Horizontal ? player.GetPosition().x : player.GetPosition().y) * pixelsPerUnit);
}

} // namespace

Mover::Mover(Memory memory) : m_known(memory == Memory::None ? 0 : 2 * distances * gaps, notKnown) {}

Pixels Mover::travel(const Box &body, Axis axis, Pixels distance, const Obstacles &obstacles)
{
    Q_ASSERT(std::abs(distance) <= longestPass);
    if (m_known.empty())
        return simulate(body, axis, distance, obstacles);

    // The player cannot turn or slide within a pass, so only the nearest obstacle decides its result.
    Pixels gap = longestPass;
    for (const Box &obstacle : obstacles)
        gap = std::min(gap, body.gapTo(obstacle, axis, distance));
    qint8 &known = m_known[size_t((int(axis) * distances + distance + longestPass) * gaps) + size_t(gap)];
    if (known == notKnown)
        known = qint8(simulate(body, axis, distance, obstacles));
    return known;
}

} // namespace tw::platformer
