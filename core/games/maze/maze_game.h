#pragma once

#include "core/game/game.h"
#include "core/games/maze/board.h"

namespace tw::maze {

/// The behaviours of a maze's tiles. How they play is in MazeSession.
inline const Behaviour wallBehaviour{.id = "wall", .name = Message::tr("Wall"), .encloses = true};
inline const Behaviour dotBehaviour{"dot", Message::tr("Dot"), {}, Behaviour::Role::Item, {"dot", 0x8a8060}};
inline const Behaviour playerBehaviour{"start", Message::tr("Hero"), {}, Behaviour::Role::Start, {"muncher", 0xffd23f}};
inline const Behaviour monsterBehaviour{"monster", Message::tr("Monster"), {}, Behaviour::Role::Danger};

using BoardReader = Board (*)(const Map &);

// What follows from walls, dots and one player, whatever the monsters do.

Grid starterMaze(const Legend &legend, QSize size);
/// Dots in every corridor, power dots in the corners, the player low in the middle, and monsters far from there.
Grid generateMaze(const Legend &legend, std::u32string_view monsters, bool isSymmetric, QSize size, Seed seed);

void checkMaze(const Map &map, const Board &board, Diagnostics &found, const Message &adviceIfNoStart = {});
Command fillWithDots(BoardReader boardOf);
Solver mazeSolver(BoardReader boardOf);

} // namespace tw::maze
