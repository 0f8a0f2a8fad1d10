#include "core/games/maze/monster/monster_maze.h"

#include "core/formats/monster/map_format.h"
#include "core/games/maze/codes.h"
#include "core/games/maze/maze_rules.h"
#include "core/games/maze/monster/monster_files.h"
#include "core/games/maze/monster/monster_session.h"
#include "core/games/maze/monster/options.h"

namespace tw::maze {
namespace {

class MonsterRules final : public MazeRules
{
public:
    MonsterRules() : MazeRules(monsterLegend) {}

    Features features() const override { return Feature::Mirroring; }

    TileSet tileSet(const Map &map) const override
    {
        constexpr int wallStyles = 4;
        return {{{U'*', Message::tr("Wall"), QString("wall-%1").arg(map.ordinal % wallStyles + 1), 0x8d93a8},
                 {U'·', Message::tr("Dot"), "dot", 0x8a8060},
                 {U'O', Message::tr("Monster"), "monster", 0xff5252},
                 {U'X', Message::tr("Hero"), "muncher", 0xffd23f, Joins::None, true},
                 {U'x', Message::tr("Bonus"), "bonus", 0x5ee0a0}},
                0x241722,
                0x241722};
    }

    QList<Property> properties(const Map &map, std::optional<Cell> cell) const override
    {
        if (cell)
            return {};
        return {{MapFormat::nameKey.toString(), Message::tr("Name"), Property::Kind::Text,
                 MapFormat::field(map.level, MapFormat::nameKey)},
                {MapFormat::codeKey.toString(), Message::tr("Code"), Property::Kind::Text, accessCode(map)}};
    }

    Result<Edit> plan(const Map &map, const Intent &intent) const override
    {
        const auto *set = std::get_if<intent::SetProperty>(&intent);
        if (!set)
            return MazeRules::plan(map, intent);
        if (set->key != MapFormat::nameKey && set->key != MapFormat::codeKey)
            return Message::tr("A level of this game has only a name and a code.");
        if (set->value.contains('*'))
            return Message::tr("A “*” there would be read as a wall.");
        return Edit{.header = {{YamlChange::Kind::Set, {set->key}, YamlValue::text(set->value.simplified())}}};
    }

    std::unique_ptr<Session> start(const Map &map, const Start &start) const override
    {
        return std::make_unique<MonsterSession>(boardOf(map), start, MapFormat::field(map.level, MapFormat::nameKey));
    }

    QList<Option> options() const override { return options::all(); }
    std::optional<Message> conflict(const OptionValues &values) const override { return options::conflict(values); }
    QString accessCode(const Map &map) const override { return MapFormat::field(map.level, MapFormat::codeKey); }

    Message help() const override
    {
        return Message::tr("Eat every dot. Far monsters come for you, and near ones wander. Each level that you finish "
                           "gives a code to start there again.\n\n"
                           "Arrows or W, A, S, D: turn");
    }
};

} // namespace

const Game &monsterMaze()
{
    using namespace codes;
    static const MapFormat format;
    static const MonsterRules rules;
    static const MonsterFiles sideFiles;
    static const Game game{
        "monster-maze",
        Message::tr("Monster maze"),
        "map",
        {19, 15},
        format,
        rules,
        {unreachableDot, noDots, raggedRow, badCode, duplicateCode, missingLevel, exceedsOriginal, badOption, badScore},
        &sideFiles};
    return game;
}

} // namespace tw::maze
