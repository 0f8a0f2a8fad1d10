#pragma once

#include "core/game/interfaces/probing.h"
#include "core/games/platformer/probing/course.h"
#include "core/games/platformer/probing/hands.h"
#include "core/games/platformer/probing/mirror.h"

namespace tw::platformer {

/// One life of the player in the user's game, from the start of a level.
class Attempt
{
public:
    /// One tick, as it was played. The same seed and the same moments lead to the same place.
    struct Moment
    {
        Input input;
        probe::Gesture gesture;
        bool isCalm = false; ///< another attempt could take over after it
    };

    Attempt(const Map &map, probe::LiveLevel level, Tracks &tracks);
    Q_DISABLE_COPY_MOVE(Attempt)
    ~Attempt() = default;

    /// Notes in the trial where the player leaves the course.
    void playAsWritten(const Course &course, Trial &trial);
    void repeat(const QList<Moment> &moments);

    /// Keeps to a course, and plans another whenever that would go wrong. The first begins with a wait.
    /// Plans do without what is `shunned`, where they can.
    void steer(Tick wait, Reliances shunned, Tick mostTicks, const Budget &budget);

    bool isWon() const;
    bool isOver() const { return !m_level.isPlaying() || isWon(); }

    const QList<Moment> &moments() const { return m_moments; }
    const QList<QPointF> &path() const { return m_path; }

    /// What ended a lost one, or went wrong after a win.
    Message describeEnding() const;

private:
    void play(std::span<const Input> inputs);
    void perform(Input input, const probe::Gesture &gesture);
    void waitAtExit();
    std::optional<Course> planFromHere(const QList<Input> &opening, Reliances shunned, const Budget &budget);
    void strikeAtMonsters(Input &input) const;

    /// Of a tile or a monster, where the game has it.
    Box boxOf(Cell cell) const;
    bool hasStoppedInExitClearOf(Cell danger) const;
    bool touches(Cell cell, Length reach) const;
    /// The monster or the hazard that the player is at.
    std::optional<Cell> culprit() const;

    const Map &m_map;
    probe::LiveLevel m_level;
    Mirror m_mirror;
    Hands m_hands;
    std::vector<Cell> m_exits;
    std::optional<Tick> m_lastAtExit;
    QList<Moment> m_moments;
    QList<QPointF> m_path;
};

} // namespace tw::platformer
