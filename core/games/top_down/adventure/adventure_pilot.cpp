#include "core/game/probe/live_level.h"
#include "core/games/top_down/adventure/adventure_probing.h"
#include "core/games/top_down/adventure/adventure_session.h"
#include "core/games/top_down/behaviours.h"

#include "core/game/game.h"

namespace tw::top_down {

namespace {

struct Waypoint
{
    Input input;
    QPointF place; ///< of the player after it, in cells
};

QList<Waypoint> waypointsOf(const Map &map, const Replay &run)
{
    AdventureSession session(map, {run.seed});
    QList<Waypoint> waypoints;
    for (const Input input : run.inputs()) {
        if (session.outcome() == Outcome::Playing)
            session.step(input);
        waypoints.append({input, session.player()});
    }
    return waypoints;
}

/// One life of the player in the user's game.
class Walk
{
public:
    Walk(const Map &map, probe::LiveLevel level) : m_map(map), m_level(std::move(level))
    {
        map.grid().forEachTile([&](Cell cell, Tile tile) {
            if (map.tiles().is(tile, Behaviour::Role::Exit))
                m_exits.append(cell);
            // The crystal is made after the grass that it lies on.
            if (const QList<probe::SpriteId> sprites = m_level.spritesFrom(cell);
                map.tiles().behaviourOf(tile) == &behaviours::coin() && !sprites.isEmpty())
                m_crystals.append(std::ranges::max(sprites));
        });
        m_level.watchOnly(m_crystals);
    }

    void playAsWritten(const QList<Waypoint> &waypoints, Trial &trial)
    {
        for (Tick tick = 0; tick < waypoints.size() && !isOver(); ++tick) {
            play(waypoints[tick].input.buttons);
            trial.compare(tick + 1, waypoints[tick].place, m_path.last());
        }
    }

    /// Takes more ticks than the run over a stretch if the game's player is slower, and fewer if faster.
    void follow(const QList<Waypoint> &waypoints, Tick wait)
    {
        constexpr qreal closeEnough = 0.1;
        constexpr Tick mostTicksForEach = 20;
        for (Tick tick = 0; tick < wait && !isOver(); ++tick)
            play({});
        for (const Waypoint &waypoint : waypoints) {
            const Buttons walking = Button::Left | Button::Right | Button::Up | Button::Down;
            if (const Buttons buttons = waypoint.input.buttons; (buttons & ~walking) || !buttons)
                play(buttons);
            for (Tick tick = 0; !isOver(); ++tick) {
                const QPointF gap = waypoint.place - m_level.toCells(m_level.player());
                const Buttons towards = Buttons()
                                            .setFlag(Button::Right, gap.x() > closeEnough)
                                            .setFlag(Button::Left, gap.x() < -closeEnough)
                                            .setFlag(Button::Down, gap.y() > closeEnough)
                                            .setFlag(Button::Up, gap.y() < -closeEnough);
                if (!towards)
                    break;
                if (tick == mostTicksForEach)
                    return;
                play(towards);
            }
        }
    }

    /// The last crystal may be a little further on in the game.
    void followThrough(Input last)
    {
        for (Tick tick = 0; tick < 8 && !isOver(); ++tick)
            play(last.buttons);
    }

    qsizetype crystalsLeft() const
    {
        return std::ranges::count_if(m_crystals, [this](probe::SpriteId id) { return m_level.sprite(id).isPresent(); });
    }

    bool isWon() const
    {
        const bool hasMovedOn = m_level.interruption() == probe::Interruption::OtherLevel
            || m_level.interruption() == probe::Interruption::Halt;
        if (!m_exits.isEmpty()) {
            // The last place may be in the next level already.
            const QPointF place = m_path.value(m_path.size() - 2);
            const auto isAtHand = [&](Cell exit) { return (centreOf(exit) - place).manhattanLength() < 2; };
            return hasMovedOn && std::ranges::any_of(m_exits, isAtHand);
        }
        // A game may go on to its next level, or its last screen, in the very tick of the last crystal.
        const auto isTakenOrAtHand = [this](probe::SpriteId id) {
            return !m_level.sprite(id).isPresent() || m_level.boundsOf(id).overlaps(m_level.playerBounds());
        };
        return !m_crystals.isEmpty()
            && (crystalsLeft() == 0 || (hasMovedOn && std::ranges::all_of(m_crystals, isTakenOrAtHand)));
    }

    const QList<QPointF> &path() const { return m_path; }

    Message describeEnding() const
    {
        const QString place = describeCell(m_map, m_level.cellAt(m_level.player()));
        if (const std::optional<probe::GameError> &error = m_level.error())
            return Message::tr("With the player at %1, the game crashed: %2").arg(place).arg(error->describe());
        return (m_level.isPlaying() ? Message::tr("The player got no further than %1.")
                                    : Message::tr("The player lost at %1."))
            .arg(place);
    }

private:
    bool isOver() const { return !m_level.isPlaying() || isWon(); }

    void play(Buttons buttons)
    {
        const GameControls &controls = m_map.settings.controls;
        probe::Gesture gesture;
        for (const auto &[button, control] : {std::pair(Button::Left, controls.left),
                                              {Button::Right, controls.right},
                                              {Button::Up, controls.up},
                                              {Button::Down, controls.down},
                                              {Button::Attack, controls.attack},
                                              {Button::Swap, controls.swap}}) {
            if (buttons.testFlag(button))
                gesture.held.append(control);
        }
        m_level.step(gesture);
        m_path.append(m_level.toCells(m_level.player()));
    }

    const Map &m_map;
    probe::LiveLevel m_level;
    QList<probe::SpriteId> m_crystals;
    QList<Cell> m_exits;
    QList<QPointF> m_path;
};

} // namespace

Trial walkRun(const TrialRequest &request)
{
    constexpr int mostTries = 8;
    constexpr Tick laterEachTime = 37;
    const QList<Waypoint> waypoints = waypointsOf(request.map, request.run);
    Trial trial{Trial::Result::NotConfirmed};
    std::optional<qsizetype> fewestLeft;
    while (trial.tries < mostTries && (trial.tries == 0 || !request.budget.isSpent())) {
        if (request.onTry)
            request.onTry(trial.tries + 1);
        auto level = probe::LiveLevel::open(request.host, request.map, request.run.seed + Seed(trial.tries));
        if (!level)
            break;
        Walk walk(request.map, std::move(*level));
        if (trial.tries == 0)
            walk.playAsWritten(waypoints, trial);
        else
            walk.follow(waypoints, (trial.tries - 1) * laterEachTime);
        walk.followThrough(waypoints.last().input);
        ++trial.tries;
        if (walk.isWon())
            return {Trial::Result::Won, trial.tries, trial.parting, {}, walk.path()};
        if (walk.crystalsLeft() <= fewestLeft.value_or(walk.crystalsLeft())) {
            fewestLeft = walk.crystalsLeft();
            trial.cause = walk.describeEnding();
            trial.path = walk.path();
        }
    }
    return trial;
}

} // namespace tw::top_down
