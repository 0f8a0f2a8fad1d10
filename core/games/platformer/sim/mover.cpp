#include "core/games/platformer/sim/mover.h"

#include <QMutex>

#include <box2d/box2d.h>

#include <array>
#include <atomic>

namespace tw::platformer {

namespace {

/// Box2D is exact to about a third of one of these, so a pass takes whole pixels first and hundredths after.
constexpr float stepsPerUnit = 64;
constexpr int mostSteps = 100;

void addSquare(b2Body &body, float halfSide)
{
    b2PolygonShape shape;
    shape.SetAsBox(halfSide, halfSide);
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.density = 1;
    fixture.friction = 0;
    body.CreateFixture(&fixture);
}

int simulate(int steps, int gap)
{
    // Box2D keeps unsynchronised global counters.
    static QBasicMutex box2dLock;
    const QMutexLocker locker(&box2dLock);
    b2World world({0, 0});

    b2BodyDef obstacle;
    obstacle.position = {1 + float(gap) / stepsPerUnit, 0};
    if (gap < steps)
        addSquare(*world.CreateBody(&obstacle), 0.5F);

    b2BodyDef moving;
    moving.type = b2_dynamicBody;
    moving.fixedRotation = true;
    moving.linearVelocity = {float(steps) / stepsPerUnit, 0};
    b2Body &player = *world.CreateBody(&moving);
    // Box2D rests polygons this far apart.
    addSquare(player, 0.5F - 3 * b2_linearSlop);

    constexpr int velocityIterations = 8;
    constexpr int positionIterations = 3;
    world.Step(1, velocityIterations, positionIterations);
    return qRound(player.GetPosition().x * stepsPerUnit);
}

int remembered(int steps, int gap)
{
    // One more than each result, so that 0 is "not yet known".
    static std::array<std::array<std::atomic<qint8>, mostSteps + 1>, mostSteps + 1> results;
    steps = std::min(steps, mostSteps);
    gap = std::min(gap, steps);
    std::atomic<qint8> &result = results[size_t(steps)][size_t(gap)];
    if (result.load(std::memory_order_relaxed) == 0)
        result.store(qint8(simulate(steps, gap) + 1), std::memory_order_relaxed);
    return result.load(std::memory_order_relaxed) - 1;
}

} // namespace

Length travel(Length distance, Length gap)
{
    Q_ASSERT(distance >= 0 && distance <= longestPass && gap >= 0);
    const Length whole = px(remembered(distance / px(1), gap / px(1)));
    return whole + remembered(distance - whole, gap - whole);
}

} // namespace tw::platformer
