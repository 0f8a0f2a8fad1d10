#include "core/games/platformer/probing/attempt.h"

#include "core/game/game.h"
#include "core/games/platformer/sim/behaviours.h"
#include "core/games/platformer/sim/step.h"
#include "core/games/platformer/solver/aiming.h"

namespace tw::platformer {

namespace {

/// A game may celebrate for this long before it goes on to the next level.
constexpr Tick longestFanfare = 3 * ticksPerSecond;

} // namespace

Attempt::Attempt(const Map &map, probe::LiveLevel level, Tracks &tracks)
    : m_map(map), m_level(std::move(level)), m_mirror(map, m_level, tracks), m_hands(map.settings.controls),
      m_exits(m_mirror.world().terrain().find(behaviours::exit())),
      m_path{m_level.toCells(m_level.playerBounds().centre())}
{
}

void Attempt::playAsWritten(const Course &course, Trial &trial)
{
    constexpr Tick followThrough = 8;
    // The game has played its first tick with nothing held. A run that begins otherwise is late by that, and by the
    // time that a jump at its very start must be pressed ahead.
    const QList<Input> soon = course.inputs().mid(0, 1 + m_map.settings.controls.jumpDelay);
    const bool jumpsSoon = std::ranges::any_of(soon, [](Input input) { return input.holds(Button::Jump); });
    const qsizetype lead = jumpsSoon ? soon.size() : int(soon.first() != Input());
    QList<Input> inputs = QList<Input>(lead) + course.inputs();
    inputs += QList<Input>(followThrough, {inputs.last().buttons & (Button::Left | Button::Right)});
    for (qsizetype index = 1; index < inputs.size() && !isOver(); ++index) {
        play(std::span(std::as_const(inputs)).subspan(size_t(index)));
        const Point toCentre = m_level.playerBounds().centre() - m_level.feet();
        const qsizetype played = index + 1 - lead;
        if (played > 0 && played <= course.inputs().size() && m_level.isPlaying())
            trial.compare(Tick(played), m_level.toCells(course.placeAfter(played) + toCentre),
                          m_level.toCells(m_mirror.state().player.feet + toCentre));
    }
    waitAtExit();
}

void Attempt::repeat(const QList<Moment> &moments)
{
    for (const Moment &moment : moments) {
        if (!isOver())
            perform(moment.input, moment.gesture);
    }
    for (qsizetype index = 0; index < m_moments.size(); ++index)
        m_moments[index].isCalm = moments[index].isCalm;
}

void Attempt::steer(Tick wait, Reliances shunned, Tick mostTicks, const Budget &budget)
{
    constexpr Tick shortestCourse = 6;
    constexpr int mostFailedPlans = 4;
    // In a game that acts on a jump late, the next ticks are decided already.
    const Tick jumpDelay = m_map.settings.controls.jumpDelay;
    constexpr std::array aimErrors{0, 2, -2, 5, -5, 8, -8, 12, -12};
    std::optional<Course> course = planFromHere(QList<Input>(std::max(wait, jumpDelay)), shunned, budget);
    Tick plannedAt = m_level.tick();
    int failedPlans = 0;
    while (course && !isOver() && m_level.tick() < mostTicks && failedPlans < mostFailedPlans && !budget.isSpent()) {
        Course::Forecast forecast = course->forecast(m_mirror.world(), m_mirror.state());
        const Tick age = m_level.tick() - plannedAt;
        const bool isDue =
            age >= (failedPlans + 1) * shortestCourse || (age > 0 && failedPlans == 0 && !forecast.isSafe);
        const bool isInDoubt =
            !forecast.isSafe || forecast.isClose || (forecast.losesLater && age >= ticksPerSecond / 3);
        if (isInDoubt && isDue && !m_hands.isAttacking()) {
            std::optional<Course> another = planFromHere(forecast.inputs.mid(0, jumpDelay), shunned, budget);
            failedPlans = another ? 0 : failedPlans + 1;
            plannedAt = m_level.tick();
            if (another) {
                course = std::move(another);
                forecast = course->forecast(m_mirror.world(), m_mirror.state());
            }
        }
        if (forecast.advances)
            course->advance();
        if (m_mirror.hasStalled())
            m_hands.pressAgain();
        m_hands.setAimError(aimErrors[size_t(m_mirror.misses()) % aimErrors.size()]);
        strikeAtMonsters(forecast.inputs.first());
        play(forecast.inputs);
        waitAtExit();
    }
    // So that a fall is seen to its end.
    const std::array<Input, 1> idle{};
    for (Tick tick = 0; tick < 2 * ticksPerSecond && !isOver() && !isGrounded(m_mirror.world(), m_mirror.state());
         ++tick)
        play(idle);
}

std::optional<Course> Attempt::planFromHere(const QList<Input> &opening, Reliances shunned, const Budget &budget)
{
    const World &world = m_mirror.world();
    std::optional<Course> course = Course::plan(world, m_mirror.state(), opening, shunned, budget);
    if (course && course->firstShot() && *course->firstShot() < m_hands.noticeOfShot()) {
        if (std::optional<Course> later =
                Course::plan(world, m_mirror.state(), QList<Input>(m_hands.noticeOfShot()), shunned, budget))
            return later;
    }
    return course;
}

/// No course counts on this, so it can only help.
void Attempt::strikeAtMonsters(Input &input) const
{
    constexpr Length alertDistance = px(20);
    const World &world = m_mirror.world();
    const State &state = m_mirror.state();
    const bool isBusy =
        input.holds(Button::Attack) || input.holds(Button::Swap) || state.player.held.holds(Button::Attack);
    if (!world.hasWeapons() || isBusy || state.player.weapon != Weapon::Sword || state.player.restTicks > 1)
        return;
    const Box body = world.bodyOf(state);
    world.forEachMonster(state, body.grown(alertDistance), [&](const Piece &monster) {
        const std::optional<int> aim = swordAim(world.physics(), body.centre(), monster);
        if (aim && !world.mayStomp(monster.cell))
            input = {input.buttons | Button::Attack, *aim};
    });
}

void Attempt::play(std::span<const Input> inputs)
{
    probe::Gesture gesture = m_hands.play(m_mirror.state().player, inputs);
    if (const QString &key = m_map.settings.controls.exit; m_lastAtExit == m_level.tick() && !key.isEmpty()) {
        // It must be pressed there, and not only held.
        gesture.held.removeAll(key);
        if (m_level.tick() % 2 == 0)
            gesture.held.append(key);
    }
    perform(inputs.front(), gesture);
}

void Attempt::perform(Input input, const probe::Gesture &gesture)
{
    m_level.step(gesture);
    m_path.append(m_level.toCells(m_level.playerBounds().centre()));
    // As play ends, the player's last move may not have been seen.
    const Length reach = m_level.isPlaying() ? 0 : 2 * m_mirror.world().physics().run;
    if (std::ranges::any_of(m_exits, [&](Cell exit) { return touches(exit, reach); }))
        m_lastAtExit = m_level.tick();
    if (m_level.isPlaying())
        m_mirror.follow(input);
    const State &state = m_mirror.state();
    const bool isCalm = m_level.isPlaying() && m_hands.isAtRest() && !m_mirror.awaitsGates()
        && state.player.weapon == Weapon::Sword && isGrounded(m_mirror.world(), state);
    m_moments.append({input, gesture, isCalm});
}

/// Once our game is won, the user's may still want a key, or a moment.
void Attempt::waitAtExit()
{
    const auto isDeepInExit = [this] {
        return std::ranges::any_of(m_exits, [&](Cell exit) { return touches(exit, -px(2 * Margin::roomy)); });
    };
    if (!m_mirror.world().exitsWork(m_mirror.state()) || !isDeepInExit())
        return;
    const std::array<Input, 1> idle{};
    for (Tick tick = 0; tick < longestFanfare && !isOver(); ++tick)
        play(idle);
}

Box Attempt::boxOf(Cell cell) const
{
    const std::optional<probe::SpriteId> sprite = m_mirror.spriteOf(cell);
    return sprite ? m_level.boundsOf(*sprite) : m_mirror.world().boxOf(cell, m_mirror.state());
}

bool Attempt::touches(Cell cell, Length reach) const
{
    return m_level.playerBounds().grown(reach).overlaps(boxOf(cell));
}

std::optional<Cell> Attempt::culprit() const
{
    const World &world = m_mirror.world();
    const State &state = m_mirror.state();
    std::optional<Cell> nearest;
    qreal least = std::numeric_limits<qreal>::max();
    const auto consider = [&](const Piece &piece) {
        const qreal distance = probe::lengthOf(piece.box.centre() - m_level.playerBounds().centre());
        const bool isDangerous = piece.tile->traits.isMonster || piece.tile->traits.isDeadly;
        if (isDangerous && distance < least && touches(piece.cell, px(4))) {
            nearest = piece.cell;
            least = distance;
        }
    };
    const Box around = m_level.playerBounds().grown(cellSize);
    world.forEachMonster(state, around, consider);
    world.forEachPiece(around, PlatformTicks::at(state.tick), consider);
    return nearest;
}

/// A game that only stops has shown its last tick, so there is no doubt of what the player touched.
bool Attempt::hasStoppedInExitClearOf(Cell danger) const
{
    const Box body = m_level.playerBounds();
    const auto depthIn = [&](Cell cell) {
        return m_mirror.world().terrain().at(cell).withPlayer->depth(body, boxOf(cell));
    };
    return m_level.interruption() == probe::Interruption::Halt && depthIn(danger) < -px(1)
        && std::ranges::any_of(m_exits, [&](Cell exit) { return depthIn(exit) > 0; });
}

/// A game answers a win and a loss alike, by starting some level. So it is a win only in an exit, or soon after one if
/// the level is another. Beside a danger it must be both.
bool Attempt::isWon() const
{
    const World &world = m_mirror.world();
    const std::optional<probe::Interruption> interruption = m_level.interruption();
    if (!world.hasExits()) {
        // A game may go on to its next level in the very tick of the last coin.
        const auto isInReach = [this](Cell coin) {
            return m_mirror.world().isFlagged(m_mirror.state(), coin) || touches(coin, 0);
        };
        const bool hasTakenLast = interruption && m_mirror.state().coinsLeft == 1 && !culprit()
            && std::ranges::all_of(world.terrain().find(behaviours::coin()), isInReach);
        return world.coinCount() > 0 && (m_mirror.state().coinsLeft == 0 || hasTakenLast);
    }
    if (!interruption || !m_lastAtExit || m_level.tick() - *m_lastAtExit > longestFanfare
        || m_level.feet().y < -cellSize)
        return false;
    const bool leadsOn = interruption == probe::Interruption::OtherLevel;
    const bool isAtExit = m_lastAtExit == m_level.tick();
    if (const std::optional<Cell> danger = culprit())
        return (leadsOn && isAtExit) || hasStoppedInExitClearOf(*danger);
    return leadsOn || isAtExit;
}

Message Attempt::describeEnding() const
{
    const std::optional<probe::GameError> &error = m_level.error();
    const QString place = describeCell(m_map, m_level.cellAt(m_level.playerBounds().centre()));
    if (isWon())
        return error ? Message::tr("After the win, the game crashed: %1").arg(error->describe()) : Message();

    Message ending = Message::tr("The player got no further than %1.").arg(place);
    if (error) {
        ending = Message::tr("With the player at %1, the game crashed: %2").arg(place).arg(error->describe());
    } else if (const std::optional<Cell> cell = m_level.isPlaying() ? std::nullopt : culprit()) {
        ending = Message::tr("At %1 the player was killed by: %2.")
                     .arg(place)
                     .arg(m_map.tiles().nameOf(m_map.grid().at(*cell)));
    } else if (m_level.feet().y < 0) {
        ending = Message::tr("The player fell off the map.");
    } else if (!m_level.isPlaying()) {
        ending =
            Message::tr("With the player at %1, the game ended the level for a reason that was not seen.").arg(place);
    } else if (m_lastAtExit) {
        ending = Message::tr("The player reached an exit, and nothing happened.");
    }
    return m_mirror.firstDifference().then(ending);
}

} // namespace tw::platformer
