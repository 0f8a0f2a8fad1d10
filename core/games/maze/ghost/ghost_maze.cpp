#include "core/games/maze/ghost/ghost_maze.h"

#include "core/formats/lay/lay_format.h"
#include "core/games/maze/codes.h"
#include "core/games/maze/ghost/ghost_session.h"
#include "core/games/maze/maze_rules.h"

namespace tw::maze {
namespace {

class GhostRules final : public MazeRules
{
public:
    GhostRules() : MazeRules(ghostLegend) {}

    Features features() const override { return Feature::Mirroring | Feature::Endless | Feature::Targets; }
    Board boardOf(const Map &map) const override { return {map.grid(), LayFormat::playedWidth(map.level), legend()}; }

    Message missingStartAdvice(const Map &map) const override
    {
        const auto has = [&](Tile tile) { return !map.grid().find(tile).isEmpty(); };
        if (!has(U'1') || !has(U'2') || has(U'G'))
            return {};
        return Message::tr("This looks like a layout of Berkeley's capture-the-flag contest, where “1” to “4” are the "
                           "agents of two teams. That is another game: here they are ghosts.");
    }

    TileSet tileSet(const Map &) const override
    {
        return {{{U'%', Message::tr("Wall"), "outline-wall", 0x3b6fd4, Joins::Outline},
                 {U'.', Message::tr("Dot"), "dot", 0x8a8060},
                 {U'o', Message::tr("Power dot"), "power-dot", 0xffe9b0},
                 {U'P', Message::tr("Hero"), "muncher", 0xffd23f, Joins::None, true},
                 {U'G', Message::tr("Any ghost"), "ghost-any", 0xb9a5ff},
                 {U'1', Message::tr("Red ghost"), "ghost-red", 0xff5252},
                 {U'2', Message::tr("Pink ghost"), "ghost-pink", 0xff9ad5},
                 {U'3', Message::tr("Cyan ghost"), "ghost-cyan", 0x4dd8e6},
                 {U'4', Message::tr("Orange ghost"), "ghost-orange", 0xffab40}},
                0x0d1024,
                0x0d1024};
    }

    std::unique_ptr<Session> start(const Map &map, const Start &start) const override
    {
        return std::make_unique<GhostSession>(boardOf(map), start);
    }

    QList<Option> options() const override
    {
        return {{GhostSession::scatterOption, Message::tr("Ghosts scatter to their corners at times")}};
    }

    Message help() const override
    {
        return Message::tr("Eat every dot and keep away from the ghosts. After a power dot you can eat them, until "
                           "just after they turn white.\n\n"
                           "Arrows or W, A, S, D: turn");
    }
};

} // namespace

const Game &ghostMaze()
{
    static const LayFormat format;
    static const GhostRules rules;
    static const Game game{"ghost-maze",
                           Message::tr("Ghost maze"),
                           "lay",
                           {19, 21},
                           format,
                           rules,
                           {codes::unreachableDot, codes::noDots, codes::raggedRow}};
    return game;
}

} // namespace tw::maze
