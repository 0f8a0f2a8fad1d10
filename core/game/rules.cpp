#include "core/game/rules.h"

namespace tw {

QPoint Rules::coordinates(const Grid &, Cell cell) const
{
    return cell.toPoint();
}

Overlay Rules::overlay(const Map &) const
{
    return {};
}

QList<Property> Rules::properties(const Map &, std::optional<Cell>) const
{
    return {};
}

QSet<Cell> Rules::activeCells(const Map &) const
{
    return {};
}

Assumptions Rules::assumptions(const Map &) const
{
    return {};
}

QList<Command> Rules::commands() const
{
    return {};
}

Result<Edit> Rules::plan(const Map &, const Intent &) const
{
    return Message::tr("This game has no such thing.");
}

Message Rules::followUp(const Map &, Edit &) const
{
    return {};
}

QByteArray Rules::attachment(const Map &, const std::function<bool(Cell)> &, Cell) const
{
    return {};
}

QList<Option> Rules::options() const
{
    return {};
}

std::optional<Message> Rules::conflict(const OptionValues &) const
{
    return std::nullopt;
}

std::optional<NextLevel> Rules::nextLevel(const Map &) const
{
    return std::nullopt;
}

bool Rules::isExit(const Map &, Cell) const
{
    return false;
}

QString Rules::accessCode(const Map &) const
{
    return {};
}

QList<QList<QPointF>> Rules::jumpArcs(const Map &, Cell) const
{
    return {};
}

} // namespace tw
