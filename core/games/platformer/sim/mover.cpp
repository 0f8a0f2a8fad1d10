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

#ifdef TILEWRIGHT_BOX2D_3

b2ShapeProxy squareOf(float halfSide)
{
    const b2Polygon square = b2MakeSquare(halfSide);
    return b2MakeProxy(square.vertices, square.count, 0);
}

b2Sweep sweepAlongX(float from, float to)
{
    return {.localCenter = {0, 0}, .c1 = {from, 0}, .c2 = {to, 0}, .q1 = b2Rot_identity, .q2 = b2Rot_identity};
}

/// In Box2D's units. The casts would do as well, but their arguments differ between 3.1 and 3.2.
float slide(float distance, float gap)
{
    // Box2D stops polygons this far apart.
    constexpr float linearSlop = 0.005F;
    const b2TOIInput move{.proxyA = squareOf(0.5F),
                          .proxyB = squareOf(0.5F - linearSlop),
                          .sweepA = sweepAlongX(1 + gap, 1 + gap),
                          .sweepB = sweepAlongX(0, distance),
                          .maxFraction = 1};
    return b2TimeOfImpact(&move).fraction * distance;
}

#else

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

/// In Box2D's units. The obstacle is left out if it is further away than `distance`.
float slide(float distance, float gap)
{
    b2World world({0, 0});
    b2BodyDef obstacle;
    obstacle.position = {1 + gap, 0};
    if (gap < distance)
        addSquare(*world.CreateBody(&obstacle), 0.5F);

    b2BodyDef moving;
    moving.type = b2_dynamicBody;
    moving.fixedRotation = true;
    moving.linearVelocity = {distance, 0};
    b2Body &player = *world.CreateBody(&moving);
    // Box2D rests polygons this far apart.
    addSquare(player, 0.5F - 3 * b2_linearSlop);

    constexpr int velocityIterations = 8;
    constexpr int positionIterations = 3;
    world.Step(1, velocityIterations, positionIterations);
    return player.GetPosition().x;
}

#endif

int simulate(int steps, int gap)
{
    // Box2D keeps unsynchronised global counters.
    static QBasicMutex box2dLock;
    const QMutexLocker locker(&box2dLock);
    return qRound(slide(float(steps) / stepsPerUnit, float(gap) / stepsPerUnit) * stepsPerUnit);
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
