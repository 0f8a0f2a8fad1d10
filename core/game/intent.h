#pragma once

#include "core/level/overlay.h"

#include <variant>

namespace tw {

/// A value that the properties panel shows: of the level, or of one cell.
struct Property
{
    enum class Kind {
        Text,   ///< the choices are suggestions
        Choice, ///< the value is one of the choices
        Fixed,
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
};

/// A whole-level operation that a game adds to the Map menu.
struct Command
{
    QString id;
    Message label;
};

/// What a user wants, in terms that fit any game. Rules::plan() turns it into an edit.
namespace intent {

struct Connect
{
    Link link;
};

struct Disconnect
{
    Link link;
};

/// The thing at `from` is to travel as far as `to`. The same cell twice removes its path.
struct SetPath
{
    Cell from;
    Cell to;
};

struct SetProperty
{
    std::optional<Cell> cell;
    QString key;
    QString value;
};

struct Perform
{
    QString command;
};

} // namespace intent

using Intent = std::variant<intent::Connect, intent::Disconnect, intent::SetPath, intent::SetProperty, intent::Perform>;

} // namespace tw
