#include "core/games/platformer/editing/editing.h"
#include "core/games/platformer/sim/world.h"

namespace tw::platformer {
namespace {

void markBlock(const Block &block, QList<Mark> &marks)
{
    const QRectF home(block.bounds);
    marks.append({Mark::Shape::Outline, home.topLeft(), home.bottomRight()});
    for (const Series &series : block.series) {
        const QRectF end = home.translated((stepOf(series.arrow) * series.length).toPoint());
        marks.append({Mark::Shape::Phantom, end.topLeft(), end.bottomRight()});
    }
}

} // namespace

QSet<Cell> activeCellsOf(const Map &map)
{
    QSet<Cell> cells;
    const auto set = [&](const Reference &entry, Kind kind, std::optional<bool> isActive) {
        if (!entry.cell || kindOf(map.grid().at(*entry.cell), map.settings) != kind)
            return;
        cells.remove(*entry.cell);
        if (isActive.value_or(false))
            cells.insert(*entry.cell);
    };
    const Wiring wiring = Wiring::read(map.level.header, map.grid().height());
    for (const SwitchEntry &entry : wiring.switches)
        set(entry, Kind::Switch, entry.isOn);
    for (const GateEntry &entry : wiring.gates)
        set(entry, Kind::Gate, entry.isOpen);
    return cells;
}

Overlay overlayOf(const Map &map)
{
    // More than this would hide the level that they explain.
    constexpr int mostMarks = 20'000;
    const Terrain terrain(map);
    Overlay overlay;
    QList<Mark> &marks = overlay.marks;
    for (const Slime &slime : findSlimes(terrain)) {
        const qreal y = slime.cell.row + 0.88;
        const Mark patrol{Mark::Shape::Range,
                          {qreal(slime.range.left) / cellSize, y},
                          {qreal(slime.range.right) / cellSize, y},
                          0x9a5bd6};
        if (slime.pingPong.most > 0 && marks.size() < mostMarks
            && (marks.isEmpty() || marks.last().from != patrol.from))
            marks.append(patrol);
    }
    terrain.forEach(Kind::Bat, [&](Cell cell) {
        const QPointF radius = QPointF(batRange, batRange) / cellSize;
        if (marks.size() < mostMarks)
            marks.append({Mark::Shape::Circle, centreOf(cell) - radius, centreOf(cell) + radius, 0x9a5bd6});
    });
    for (const Blocks blocks(terrain); const Block &block : blocks.all()) {
        if (!block.conflict() && marks.size() < mostMarks)
            markBlock(block, marks);
    }
    for (const SwitchEntry &entry : Wiring::read(map.level.header, terrain.height()).switches) {
        QSet<Cell> linked;
        for (const Action &action : entry.actions) {
            const bool isSound = entry.cell && action.cell && terrain.at(*entry.cell) == Kind::Switch
                && terrain.at(*action.cell) == Kind::Gate;
            if (isSound && action.aimsAtGate() && !linked.contains(*action.cell)) {
                linked.insert(*action.cell);
                overlay.links.append({*entry.cell, *action.cell});
            }
        }
    }
    return overlay;
}

} // namespace tw::platformer
