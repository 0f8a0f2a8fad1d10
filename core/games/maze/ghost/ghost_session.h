#pragma once

#include "core/games/maze/ghost/targeting.h"
#include "core/games/maze/maze_session.h"

namespace tw::maze {

class GhostSession final : public MazeSession
{
public:
    static constexpr auto scatterOption = "scatter";

    GhostSession(const Board &board, const Start &start);

    std::unique_ptr<Session> clone() const override { return std::make_unique<GhostSession>(*this); }
    QList<HudItem> hudItems() const override;

private:
    struct Ghost
    {
        Character character = Character::Red;
        Cell home;
        Cell entrance; ///< where it appears: its home, unless that is in a house
        Walker walker{};
        bool isRoaming = false;
        bool isFrightened = false;
        Tick harmlessUntil = 0; ///< by clock(): once eaten, it rests at its home
    };

    void eat(Tile dot, Events &events) override;
    std::optional<Walker> moveMonsters(Events &events) override;
    void resetMonsters() override;
    QList<Walker> monsters() const override;
    void addMonsters(Scene &scene) const override;

    void addPoints(int points, Events &events);
    void runClocks();
    void eatGhost(Ghost &ghost, Events &events);
    Phase phase() const { return m_scatters ? phaseAt(m_phaseClock) : Phase::Chase; }
    Cell targetOf(const Ghost &ghost) const;

    std::vector<Ghost> m_ghosts;
    std::optional<size_t> m_red; ///< the first red ghost, by which the cyan ones aim
    bool m_scatters;
    qint64 m_mealsToBonus = 0; ///< every ghost on every power dot
    int m_mealsOnThisDot = 0;
    Tick m_frightLeft = 0;
    Tick m_phaseClock = 0;
};

} // namespace tw::maze
