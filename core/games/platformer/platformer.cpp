#include "core/games/platformer/platformer.h"

#include "core/formats/course/codes.h"
#include "core/formats/course/course_format.h"
#include "core/formats/course/keys.h"
#include "core/games/platformer/checks/checks.h"
#include "core/games/platformer/editing/editing.h"
#include "core/games/platformer/editing/jump_arcs.h"
#include "core/games/platformer/editing/wiring_clipboard.h"
#include "core/games/platformer/sim/platformer_session.h"
#include "core/games/platformer/solver/assumptions.h"
#include "core/games/platformer/solver/solver.h"

namespace tw::platformer {
namespace {

class PlatformerRules final : public Rules
{
public:
    Features features() const override
    {
        return Feature::Links | Feature::Paths | Feature::Dialects | Feature::CustomTiles | Feature::SideOn
            | Feature::FreeKeys;
    }

    TileSet tileSet(const Map &map) const override { return tileSetFor(map.settings); }
    QPoint coordinates(const Grid &grid, Cell cell) const override { return toGame(cell, grid.height()); }

    Grid starter(QSize size) const override
    {
        Grid grid(size);
        grid.set({0, size.height() - 1}, tileOf(Kind::Grass), size.width());
        grid.set({std::min(1, size.width() - 1), std::max(size.height() - 2, 0)}, tileOf(Kind::Start));
        return grid;
    }

    void check(const Map &map, Diagnostics &found) const override
    {
        const Terrain terrain(map);
        checkTiles(map, terrain, found);
        checkWiring(map, terrain, found);
    }

    Overlay overlay(const Map &map) const override { return overlayOf(map); }

    QSet<Cell> activeCells(const Map &map) const override { return activeCellsOf(map); }

    QList<Property> properties(const Map &map, std::optional<Cell> cell) const override
    {
        return cell ? cellProperties(map, *cell) : levelProperties(map);
    }

    Result<Edit> plan(const Map &map, const Intent &wish) const override
    {
        if (const auto *wire = std::get_if<intent::Connect>(&wish))
            return connectSwitch(map, wire->link);
        if (const auto *wire = std::get_if<intent::Disconnect>(&wish))
            return disconnectSwitch(map, wire->link);
        if (const auto *path = std::get_if<intent::SetPath>(&wish))
            return setPath(map, path->from, path->to);
        if (const auto *set = std::get_if<intent::SetProperty>(&wish))
            return set->cell ? setCellProperty(map, *set->cell, set->key, set->value)
                             : setLevelProperty(map, set->key, set->value);
        return Rules::plan(map, wish);
    }

    Message followUp(const Map &map, Edit &edit) const override { return followWiring(map, edit); }

    QByteArray attachment(const Map &map, const std::function<bool(Cell)> &isCopied, Cell corner) const override
    {
        return copyWiring(map, isCopied, corner);
    }

    std::unique_ptr<Session> start(const Map &map, const Start &start) const override
    {
        return std::make_unique<PlatformerSession>(map, start);
    }

    Message help() const override
    {
        return Message::tr(
            "Reach the exit, or collect every coin if there is none. Keep away from lava, slimes and bats.\n\n"
            "Arrows or A and D: run\nSpace, Up or W: jump\nLeft click or X: attack (hold Up or Down to aim)\nRight "
            "click or C: swap sword and bow");
    }

    std::optional<NextLevel> nextLevel(const Map &map) const override
    {
        const YamlNode entry = keys::find(map.level.header, keys::nextMap);
        if (entry.isNull() || map.isBasic())
            return std::nullopt;
        return NextLevel{entry.value(), findFrom(map.path, entry.value())};
    }

    bool isExit(const Map &map, Cell cell) const override
    {
        return kindOf(map.grid().at(cell), map.settings) == Kind::Exit;
    }
    Assumptions assumptions(const Map &map) const override { return assumptionsOf(map); }
    Solution solve(const Map &map, const Budget &budget) const override { return solveLevel(map, budget); }
    QList<QList<QPointF>> jumpArcs(const Map &map, Cell from) const override { return jumpArcsFrom(map, from); }
};

} // namespace

const Game &game()
{
    using namespace codes;
    static const CourseFormat format;
    static const PlatformerRules rules;
    static const Game platformer{"platformer",
                                 Message::tr("Platformer"),
                                 "txt",
                                 {30, 12},
                                 format,
                                 rules,
                                 {missingSeparator, missingEnd, slimeNotOnGrass, conflictingArrows, badSwitch, badGate,
                                  trailingSpace, headerStyle, misspeltKey, textAfterEnd, idleArrows, slimeOnPlatform,
                                  unknownAction, unwiredSwitch, noExit, nextMapNotFound}};
    return platformer;
}

} // namespace tw::platformer
