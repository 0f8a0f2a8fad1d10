#include "core/games/platformer/editing/editing.h"
#include "core/games/platformer/sim/world.h"

namespace tw::platformer {

namespace {

void markBlock(const Block &block, QList<Mark> &marks)
{
    const QRectF home(block.bounds);
    marks.append({Mark::Shape::Outline, home.topLeft(), home.bottomRight()});
    for (const Series &series : block.series) {
        const QRectF end = home.translated((series.step * series.length).toPoint());
        marks.append({Mark::Shape::Phantom, end.topLeft(), end.bottomRight()});
    }
}

} // namespace

QSet<Cell> activeCellsOf(const Map &map)
{
    QSet<Cell> cells;
    for (const Circuit circuit(map); const TileState &state : circuit.initialStates().all())
        cells.insert(state.cell);
    return cells;
}

Overlay overlayOf(const Map &map)
{
    // More than this would hide the level that they explain.
    constexpr int mostMarks = 20'000;
    const World world(map, 0);
    QList<Mark> marks;
    QSet<const Trail *> drawn;
    for (const Monster &monster : world.monsters().all()) {
        if (monster.trail && drawn.contains(monster.trail.get()))
            continue;
        drawn.insert(monster.trail.get());
        const std::optional<Mark> guide = world.behaviourOf(monster).guide(world, monster);
        if (guide && marks.size() < mostMarks && (marks.isEmpty() || marks.last().from != guide->from))
            marks.append(*guide);
    }
    for (const Block &block : world.blocks().all()) {
        if (!block.conflict() && marks.size() < mostMarks)
            markBlock(block, marks);
    }
    for (const TerrainTile &tile : world.terrain().tiles()) {
        const QList<Cell> cells = world.cellsOf(tile);
        if (const std::optional<Cell> other =
                cells.isEmpty() ? std::nullopt : tile.behaviour->destination(world, cells.first()))
            marks.append({Mark::Shape::Tie, centreOf(cells.first()), centreOf(*other), tile.type->look.tint});
    }
    return {marks, world.circuit().links()};
}

} // namespace tw::platformer
