#pragma once

#include "core/game/probe/live_level.h"
#include "core/games/platformer/sim/world.h"

namespace tw::platformer {

/// Our own game, kept in step with the user's. After each tick its state is what was seen there, so that a search can
/// start from it.
class Mirror
{
public:
    /// The level has just been opened. The tracks are of earlier runs with the same seed, and this one adds to them.
    Mirror(const Map &map, probe::LiveLevel &level, Tracks &tracks);

    /// Call it after each tick of the level that did not interrupt play.
    void follow(Input input);

    /// The reference is good until the next tick.
    const World &world() const { return *m_world; }
    const State &state() const { return m_state; }

    /// Whether the last tick left the player where it was, though ours ran on.
    bool hasStalled() const { return m_hasStalled; }
    /// The blows and shots that opened or closed a gate in our game only.
    int misses() const { return m_misses; }
    /// Whether one is still to be judged.
    bool awaitsGates() const { return m_patience > 0; }

    /// The sprite made for this cell, if it is one that can move, go or be touched.
    std::optional<probe::SpriteId> spriteOf(Cell cell) const;

    /// The first tile that the game did not make as we would. Empty if there is none.
    const Message &firstDifference() const { return m_firstDifference; }

private:
    struct Followed
    {
        Cell cell;
        probe::SpriteId sprite = 0;
    };

    void matchSprites(const Map &original);
    std::optional<probe::SpriteId> findSprite(const World &world, Cell cell, const QSet<probe::SpriteId> &taken) const;
    void addUnexpectedSolids(const Map &original);
    void noteTracks();
    void followPlayer(const State &before);
    Point freedFromWalls(Point feet) const;
    void followPieces();
    void followGates(Input input);
    int gatesAmiss(const TileStates &tiles) const;

    const probe::LiveLevel &m_level;
    Tracks &m_tracks;
    Map m_map; ///< as the game has built it
    std::optional<World> m_world;
    State m_state;
    QHash<Cell, probe::SpriteId> m_sprites;
    QList<Followed> m_tracked; ///< by the names of their tracks
    QList<Followed> m_flagged;
    QList<Cell> m_gates;
    TileStates m_agreed; ///< when the gates were last as the game has them
    Tick m_patience = 0;
    int m_misses = 0;
    bool m_hasStalled = false;
    Message m_firstDifference;
};

} // namespace tw::platformer
