#pragma once

#include "core/game/probe/lab.h"
#include "core/games/platformer/sim/physics.h"

/// Measuring the user's game, in levels that are all like this one:
///
///      S              T =     E
///     =========      ====  ====
namespace tw::platformer::yard {

inline constexpr Cell start{1, 8};
inline constexpr Cell refuge{6, 8}; ///< far from everything, the start too
inline constexpr Cell subject{16, 8};
inline constexpr Cell spare{22, 8}; ///< for a gate, a lock or a twin
inline constexpr Cell exit{24, 8};

/// The subject's ground ends in a ledge to the left, and at a wall to the right.
inline constexpr int ledgeColumn = 15;
inline constexpr int wallColumn = 18;
inline constexpr Length floorHeight = cellSize;

Grid with(std::initializer_list<std::pair<Cell, Tile>> tiles);

/// The gesture that stands the player on the floor of this cell, or so far above it.
probe::Gesture standingIn(const probe::LiveLevel &level, Cell cell, Length above = 0);

/// The one that puts the middle of the player's shape there.
probe::Gesture centredOn(const probe::LiveLevel &level, Point point);

/// Whether a sprite with this path goes anywhere. A pickup may bob in its place.
bool roams(const QList<Point> &path);

/// What the experiments share. Each adds to the findings, and may rely on what those before it have found.
struct Bench
{
    probe::Lab &lab;
    const probe::LiveLevel &plain;
    probe::Findings &findings;
    GameControls controls{};
    bool hasSword = false;
    bool lossOpensOtherLevel = false;
    QList<Tile> pickups{}; ///< that vanish at a touch, to no effect that has been seen

    /// As it was measured, or else as the standard game has it.
    Length figure(const QString &key) const;
};

// In the order in which they are run.
/// Returns false if the player could not be made to run and jump.
bool measureMovement(Bench &bench);
void measureEngine(Bench &bench);
void measureWeapons(Bench &bench);
void measureFall(Bench &bench);
void measureExit(Bench &bench);
void measureWiring(Bench &bench);
void measurePlatforms(Bench &bench);
void measureTile(Bench &bench, Tile tile);
/// Of the tiles that were measured: which pickup opens which wall.
void measureLocks(Bench &bench);
/// Of the characters that make no sprite: which join the parts of a moving platform.
void measureLinks(Bench &bench);
void measureGround(Bench &bench, Tile walker);

/// Of a sprite that moves by itself. `path` is what has been seen of it so far.
void measureMonster(Bench &bench, Tile tile, probe::LiveLevel &level, probe::SpriteId sprite, QList<Point> path);

/// The health that our player would need to last as long against this sprite. Nothing if its touch never kills.
std::optional<int> touchesToDie(probe::LiveLevel &level, probe::SpriteId sprite);

/// In a level that has just been opened. Nothing if the sprite outlasts them all, or the player dies first.
std::optional<int> strokesToKill(const Bench &bench, probe::LiveLevel &level, probe::SpriteId sprite);

/// The gesture that puts the player this far to the left of the sprite, with the sword level with its middle.
probe::Gesture readyToStrike(const Bench &bench, const probe::LiveLevel &level, probe::SpriteId sprite, Length gap = 0);

/// In a level that has just been opened.
void takeUpSword(const Bench &bench, probe::LiveLevel &level);

} // namespace tw::platformer::yard
