#pragma once

#include "core/game/interfaces/interior.h"
#include "core/game/interfaces/session.h"
#include "core/game/map.h"
#include "core/level/edit.h"

#include <functional>

namespace tw {

/// A setting of the player's Options page.
struct Option
{
    enum class Kind { Toggle, Number, Colour };

    struct Colour
    {
        quint32 rgb = 0;
        Message name;
    };

    QString key;
    Message label;
    Kind kind = Kind::Toggle;
    int byDefault = 0;
    int most = 1;
    QList<Colour> colours{}; ///< one for each value
};

/// How a game is played.
struct Simulation
{
    /// The map has exactly one start, unless `start` says where the player is.
    std::function<std::unique_ptr<Session>(const Map &, const Start &start)> start;

    /// The aim, a blank line, and then a line for each key.
    Message help;

    /// What its scenes' insights show, if they have any.
    Message insightsName{};

    Buttons actions{}; ///< those that it has besides the four directions

    bool startsByItself = false; ///< the player moves before any key is pressed

    QList<Option> options{};

    /// Why these options do not go together, if they do not. Null if any do.
    std::function<std::optional<Message>(const OptionValues &)> optionConflict{};

    /// Null unless the game is seen from inside.
    std::function<Interior(const Map &)> interior{};
};

/// The level that a won one leads to.
struct NextLevel
{
    QString name;                ///< as the file writes it
    std::optional<QString> path; ///< none if there is no such file

    friend bool operator==(const NextLevel &, const NextLevel &) = default;
};

enum class TitleScreen { FirstLevel, TurningCubes };

/// How a game's levels follow each other. A function is null if the game has no such thing.
struct Campaign
{
    /// What to type in the player to start at this level.
    std::function<QString(const Map &)> accessCode{};

    AfterLastLevel afterLastLevel = AfterLastLevel::End;
    TitleScreen titleScreen = TitleScreen::FirstLevel;
};

} // namespace tw
