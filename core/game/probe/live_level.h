#pragma once

#include "core/game/probe/startup.h"

namespace tw::probe {

inline constexpr Length liveCellSide = px(usualCellSide);

/// What to do for one tick.
struct Gesture
{
    QStringList held{}; ///< of controlNames()
    int aimDegrees = 0;
    std::optional<Point> place{}; ///< for the centre of the player's sprite
};

/// How play in a level has come to an end.
enum class Interruption {
    OtherLevel, ///< the game has opened one
    Restart,    ///< it has read this one again, or put the player back at the start
    Halt,       ///< it has stopped moving the player, or ended
    Crash,
};

/// A level that the user's game is playing. Its points are from the map's bottom left, with cells of the usual side.
/// It says what happens, and not what that means.
class LiveLevel
{
public:
    /// One tick has been played by then, with nothing held.
    static Result<LiveLevel, Refusal> open(Host &host, const Map &map, Seed seed = 0);
    LiveLevel(Host &host, const Map &map, Startup startup);

    /// Plays on through any short pause of the game's. Does nothing once play has been interrupted.
    void step(const Gesture &gesture = {}, Tick ticks = 1);

    /// Saves time: no other sprite that exists by now is looked at again.
    void watchOnly(const QList<SpriteId> &sprites) { m_watch = sprites; }

    Tick tick() const { return m_tick; }
    std::optional<Interruption> interruption() const { return m_interruption; }
    bool isPlaying() const { return !m_interruption; }
    const std::optional<GameError> &error() const { return m_error; }

    SpriteId playerSprite() const { return m_placement.player; }
    /// The centre of its sprite. After an interruption, where it was last.
    Point player() const { return m_player; }
    /// Around the player's shape as it was at the start, whichever picture shows now.
    Box playerBounds() const { return m_playerShape + m_player; }
    /// The centre of the player's sprite that puts the middle of its feet there.
    Point standingAt(Point feet) const { return feet - Point{m_playerShape.centre().x, m_playerShape.bottom}; }
    Point feet() const { return m_player - standingAt({}); }

    const Stage &stage() const { return m_stage; }
    const Sprite &sprite(SpriteId id) const { return m_stage.sprites()[id]; }
    Point centreOf(SpriteId id) const { return fromGame(sprite(id).centre); }
    Point birthplaceOf(SpriteId id) const { return fromGame(sprite(id).birthplace); }
    Box boundsOf(SpriteId id) const;
    /// As it was made, from its centre.
    QList<Point> outlineOf(SpriteId id) const;

    /// Those that were made in this cell, at any time.
    QList<SpriteId> spritesFrom(Cell cell) const { return m_byBirthplace.values(cell); }
    bool hasSolidFrom(Cell cell) const;

    qreal cellSide() const { return m_placement.cellSide; }
    Point cornerOf(Cell cell) const { return {cell.column * liveCellSide, (m_height - 1 - cell.row) * liveCellSide}; }
    Point middleOf(Cell cell) const { return cornerOf(cell) + Point{liveCellSide / 2, liveCellSide / 2}; }
    Cell cellAt(Point point) const;
    /// In cells from the grid's top left, as trails have it.
    QPointF toCells(Point point) const;

private:
    Point lengthsOf(QPointF pixels) const;
    Point fromGame(QPointF point) const { return lengthsOf(point - m_placement.corner); }
    void playTick(const Gesture &gesture);
    /// Returns whether the player was moved, or play was interrupted.
    bool take(const Report &report);
    void indexNewSprites();

    Host *m_host;
    Stage m_stage;
    Placement m_placement;
    QString m_levelName;
    int m_height;
    Box m_playerShape;
    Point m_player;
    Tick m_tick = 1;
    QMultiHash<Cell, SpriteId> m_byBirthplace;
    SpriteId m_indexed = 0;
    std::optional<QList<SpriteId>> m_watch; ///< until it has been sent
    std::optional<Interruption> m_interruption;
    std::optional<GameError> m_error;
};

Box boundsOf(const QList<Point> &points);

inline qreal lengthOf(Point vector)
{
    return std::hypot(vector.x, vector.y);
}

} // namespace tw::probe
