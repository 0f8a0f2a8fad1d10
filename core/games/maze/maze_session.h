#pragma once

#include "core/game/interfaces/session.h"
#include "core/game/play/random.h"
#include "core/games/maze/walker.h"

#include <QBitArray>

namespace tw::events {
inline constexpr Event dot{"dot"};
inline constexpr Event power{"power"};
inline constexpr Event extraLife{"extra-life"};
} // namespace tw::events

namespace tw::maze {

/// What the maze games share: the hero, the dots and the lives. A subclass adds its monsters.
class MazeSession : public Session
{
public:
    Events step(Input input) final;
    Outcome outcome() const final { return m_outcome; }
    Tally tally() const final { return m_tally; }
    QPointF player() const final { return m_player.centre(); }
    const Grid &scenery() const final { return m_scenery; }
    Scene scene(CellRect visible) const final;
    Positions positions() const final;

protected:
    /// `lives` counts the one being played, and applies if the start carries none.
    MazeSession(const Board &board, const Start &start, int lives);

    const Board &board() const { return *m_board; }
    const Walker &playerWalker() const { return m_player; }
    /// Ticks since everyone was last at their start.
    Tick clock() const { return m_clock; }
    Random &random() { return m_random; }
    /// Any way on but back, except in a dead end.
    Direction randomTurn(const Walker &walker);
    Tally &mutableTally() { return m_tally; }
    void setColours(quint32 player, quint32 background);
    /// Makes the player glide from the player's start before any key is pressed.
    void glideAtStart() { m_wish = m_firstWish = Direction::Left; }

    virtual void eat(Tile dot, Events &events) = 0;
    /// Moves the monsters one tick. Returns the one that has caught the player, if any.
    virtual std::optional<Walker> moveMonsters(Events &events) = 0;
    virtual void resetMonsters() = 0;
    virtual QList<Walker> monsters() const = 0;
    virtual void addMonsters(Scene &scene) const = 0;

private:
    void resume(const MazeSession &earlier);
    void steer(Input input);
    void eatDot(Events &events);

    std::shared_ptr<const Board> m_board;
    Grid m_scenery;
    Cell m_home;
    quint32 m_playerColour = 0;
    quint32 m_background = 0;
    std::optional<Direction> m_firstWish;

    Walker m_player;
    std::optional<Direction> m_wish;
    Buttons m_held;
    QBitArray m_eaten;
    int m_dotsLeft;
    Tally m_tally;
    Tick m_clock = 0;
    Random m_random;
    std::optional<Walker> m_catcher;
    Outcome m_outcome = Outcome::Playing;
};

} // namespace tw::maze
