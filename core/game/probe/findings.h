#pragma once

#include "core/game/probe/host.h"
#include "core/settings/settings.h"

namespace tw::probe {

/// Numbers by their keys in a project file, as a Parameter holds them for cells of the usual side.
using Figures = QMap<QString, int>;

struct TileFinding
{
    enum class Presence {
        Shown,
        Ignored, ///< the game loads it, and makes nothing of it
        Refused,
    };

    Presence presence = Presence::Shown;
    const Behaviour *behaviour = nullptr; ///< null if no effect was seen
    std::optional<Look> look{};           ///< with its scale for cells of the usual side
    std::optional<Look> activeLook{};
    std::optional<Shape> shape{};
    Figures figures{};
    QString group{};                         ///< of a key or a lock
    std::optional<QList<Tile>> needsBelow{}; ///< empty for anything solid
};

/// What experiments have shown of a game. Whatever is not in here was not measured.
struct Findings
{
    Figures figures{};
    std::optional<GameControls> controls{};
    QMap<Tile, TileFinding> tiles{};
    Guesses settled{};       ///< what no longer rests on a guess
    QList<Message> missed{}; ///< a sentence for each thing that could not be measured, or cannot be written down
};

} // namespace tw::probe
