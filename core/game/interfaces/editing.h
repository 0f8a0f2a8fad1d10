#pragma once

#include "core/game/map.h"
#include "core/level/edit.h"
#include "core/level/overlay.h"

#include <QSet>

#include <functional>

namespace tw {

/// A value that the properties panel shows: of the level, or of one cell.
struct Property
{
    enum class Kind {
        Text,   ///< the choices are suggestions
        Choice, ///< the value is one of the choices
        Fixed,
        Colour,     ///< "R,G,B"
        File,       ///< a path, as the game's own loader takes it
        Background, ///< a word of ours, "#rrggbb", or such a path
    };

    struct Choice
    {
        QString value;
        Message label;
    };

    QString key;
    Message label;
    Kind kind = Kind::Text;
    QString value{};
    QList<Choice> choices{};
    int depth = 0; ///< under the last one that is less deep

    bool isUsersOwn = false; ///< only the user's game reads it

    /// Of an entry of the header that is the user's own.
    static Property of(const YamlNode &entry);

    /// Sets that entry of `mapping`, or removes it if the value is empty. Text stays text, whatever is typed. Anything
    /// else is written as typed, so that a number stays a number.
    static YamlChange change(const YamlNode &mapping, const QString &key, const QString &value);
};

// The ways in which a game can help with editing. Each turns a wish into an Edit, or says why it cannot.
// The window offers those that a game has.

struct Properties
{
    /// Of the cell if given, or else of the level.
    std::function<QList<Property>(const Map &, std::optional<Cell>)> list;
    std::function<Result<Edit>(const Map &, std::optional<Cell>, const QString &key, const QString &value)> set;

    /// Adds a key of the user's own to the header. Null if the header takes none.
    std::function<Result<Edit>(const Map &, const QString &key, const QString &value)> add{};
};

/// What is drawn over a level, to show how it will play.
struct Guides
{
    std::function<Overlay(const Map &)> overlay;

    /// The cells that start in their tile's active look.
    std::function<QSet<Cell>(const Map &)> activeCells;

    /// The paths of the player's jumps from a cell, in cells. Null if the player does not jump.
    std::function<QList<QList<QPointF>>(const Map &, Cell from)> jumpArcs{};

    /// What working the tile at a cell would do. Null if the overlay says it all.
    std::function<QList<Mark>(const Map &, Cell)> effectsOf{};
};

/// Wires between cells.
struct Links
{
    std::function<bool(const Map &)> isAvailable;
    std::function<Result<Edit>(const Map &, Link)> connect;
    std::function<Result<Edit>(const Map &, Link)> disconnect;

    /// The end of a link whose properties show it.
    enum class Owner { Source, Target };
    Owner owner = Owner::Source;
};

struct Paths
{
    std::function<bool(const Map &)> isAvailable;

    /// The thing at `from` is to travel as far as `to`. The same cell twice removes its path.
    std::function<Result<Edit>(const Map &, Cell from, Cell to)> set;

    /// The cells that would travel with this one. None if it cannot have a path.
    std::function<std::vector<Cell>(const Map &, Cell)> blockAt;

    /// A notice if the edit paints over a path, and so shortens it.
    std::function<Message(const Map &, const Edit &)> describeCut;
};

/// Keeps the coordinates in a header true as cells are moved and copied.
struct HeaderUpkeep
{
    /// Adds the header's changes to the edit. Returns a notice if something could not be kept true.
    std::function<Message(const Map &, Edit &)> followUp;

    /// The header entries of the copied cells, for a clip whose top left is `corner`. Null if copies take none along.
    std::function<QByteArray(const Map &, const std::function<bool(Cell)> &isCopied, Cell corner)> attachment{};
};

/// A whole-level operation that a game adds to the Map menu.
struct Command
{
    QString id;
    Message label;
    std::function<Result<Edit>(const Map &)> plan;
};

} // namespace tw
