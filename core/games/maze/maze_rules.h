#pragma once

#include "core/game/game.h"
#include "core/games/maze/board.h"

namespace tw::maze {

/// The rules that follow from walls, dots and one hero, whatever the monsters do.
class MazeRules : public Rules
{
public:
    explicit MazeRules(const Legend &legend) : m_legend(legend) {}

    const Legend &legend() const { return m_legend; }
    virtual Board boardOf(const Map &map) const { return {map.grid(), map.grid().width(), m_legend}; }

    /// Why the maze may have no hero, if there is more to say than that.
    virtual Message missingStartAdvice(const Map &) const { return {}; }

    Grid starter(QSize size) const final;
    void check(const Map &map, Diagnostics &found) const final;
    QList<Command> commands() const final;
    Result<Edit> plan(const Map &map, const Intent &intent) const override;
    Solution solve(const Map &map, const Budget &budget) const final;

private:
    Legend m_legend;
};

} // namespace tw::maze
