#pragma once

#include "core/game/intent.h"
#include "core/game/map.h"
#include "core/game/session.h"
#include "core/game/solution.h"
#include "core/game/tiles.h"
#include "core/level/edit.h"

#include <QSet>

namespace tw {

/// What a game has, so that the editor and the player offer only that.
enum class Feature {
    Links = 1,
    Paths = 2,
    Mirroring = 4,
    Dialects = 8,
    CustomTiles = 16,
    SideOn = 32,   ///< seen from the side, under a sky, by a camera that follows the player
    FreeKeys = 64, ///< the header takes any key
    Endless = 128, ///< in the player, a won level starts again
    Targets = 256, ///< its scenes show what the monsters aim at
};
Q_DECLARE_FLAGS(Features, Feature)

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

/// The level that a won one leads to.
struct NextLevel
{
    QString name;                ///< as the file writes it
    std::optional<QString> path; ///< none if there is no such file
};

/// What a game's levels mean. Implementations hold no state, and any thread may call them.
class Rules
{
public:
    Rules() = default;
    virtual ~Rules() = default;
    Q_DISABLE_COPY_MOVE(Rules)

    virtual Features features() const = 0;
    virtual TileSet tileSet(const Map &map) const = 0;
    /// A cell as the game's own files and code count it.
    virtual QPoint coordinates(const Grid &grid, Cell cell) const;
    /// The tiles of a new level, which has no errors.
    virtual Grid starter(QSize size) const = 0;

    virtual void check(const Map &map, Diagnostics &found) const = 0;
    virtual Overlay overlay(const Map &map) const;

    /// The cells that start in their tile's active look.
    virtual QSet<Cell> activeCells(const Map &map) const;
    /// Of the cell if given, or else of the level.
    virtual QList<Property> properties(const Map &map, std::optional<Cell> cell) const;
    virtual QList<Command> commands() const;
    virtual Result<Edit> plan(const Map &map, const Intent &intent) const;
    /// Adds the header changes that keep the header true after the edit.
    /// Returns a notice if something could not be kept true.
    virtual Message followUp(const Map &map, Edit &edit) const;
    /// The header entries of `cells`, for a clip whose top left is `corner`.
    virtual QByteArray attachment(const Map &map, const std::function<bool(Cell)> &isCopied, Cell corner) const;

    /// The map has exactly one start, unless `start` says where the player is.
    virtual std::unique_ptr<Session> start(const Map &map, const Start &start) const = 0;
    virtual QList<Option> options() const;
    /// Why these options do not go together, if they do not.
    virtual std::optional<Message> conflict(const OptionValues &values) const;
    virtual Message help() const = 0;
    virtual std::optional<NextLevel> nextLevel(const Map &map) const;
    /// Whether touching this cell leads to the next level.
    virtual bool isExit(const Map &map, Cell cell) const;
    /// What to type in the player to start at this level. Empty if the game has no codes.
    virtual QString accessCode(const Map &map) const;

    /// The physics, and what the header holds that the game does not understand.
    virtual Assumptions assumptions(const Map &map) const;
    /// Takes the map at its word: see tw::solve(). The map has exactly one start.
    virtual Solution solve(const Map &map, const Budget &budget) const = 0;
    /// The paths of the player's jumps from a cell, in cells.
    virtual QList<QList<QPointF>> jumpArcs(const Map &map, Cell from) const;
};

} // namespace tw

Q_DECLARE_OPERATORS_FOR_FLAGS(tw::Features)
