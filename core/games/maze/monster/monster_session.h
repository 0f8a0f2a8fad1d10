#pragma once

#include "core/games/maze/maze_session.h"

namespace tw::maze {

class MonsterSession final : public MazeSession
{
public:
    MonsterSession(const Board &board, const Start &start, QString levelName);

    std::unique_ptr<Session> clone() const override { return std::make_unique<MonsterSession>(*this); }
    QList<HudItem> hudItems() const override;

private:
    struct Monster
    {
        Cell home;
        Walker walker{};
        Direction main = Direction::Left;
        Direction fallback = Direction::Up;
        Cell lastCell{-1, -1};
        int cellsSinceReversal = 0;
        int quickReversals = 0; ///< in a row, each within a few cells of the last
        int detourCells = 0;    ///< still to go before it follows its rules again
    };

    void eat(Tile dot, Events &events) override;
    std::optional<Walker> moveMonsters(Events &events) override;
    void resetMonsters() override;
    QList<Walker> monsters() const override;
    void addMonsters(Scene &scene) const override;

    Direction steer(Monster &monster);
    std::optional<Direction> chase(Cell from) const;
    Direction wander(Monster &monster);
    void drawBoth(Monster &monster);
    void drawFallback(Monster &monster);

    std::vector<Monster> m_monsters;
    QString m_levelName;
};

} // namespace tw::maze
