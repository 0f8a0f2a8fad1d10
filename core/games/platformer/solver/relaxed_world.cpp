#include "core/games/platformer/solver/relaxed_world.h"

namespace tw::platformer {

namespace {

using Part = RelaxedWorld::Part;

bool matters(const Part &part)
{
    return part.obstacle.solidity != Solidity::None || part.obstacle.isClimbable || part.isDeadly || part.endsLevel
        || part.destination;
}

/// Appends `next`, or makes the last part longer if `next` continues it along the axis.
void appendJoined(std::vector<Part> &parts, const Part &next, Axis axis)
{
    const auto essence = [axis](const Part &part) {
        const Obstacle &own = part.obstacle;
        const std::pair across =
            axis == Axis::Horizontal ? std::pair(own.box.bottom, own.box.top) : std::pair(own.box.left, own.box.right);
        return std::tuple(across, own.solidity, own.isClimbable, own.launchSpeed, part.isOptional, part.isDeadly,
                          part.endsLevel, part.destination);
    };
    const bool mayJoin = axis == Axis::Horizontal ? !next.isOptional : next.obstacle.solidity != Solidity::FromAbove;
    if (!parts.empty() && mayJoin && essence(parts.back()) == essence(next)
        && parts.back().range.gapTo(next.range, axis, 1) == 0) {
        parts.back().range = parts.back().obstacle.box = parts.back().range.united(next.range);
        parts.back().columns.last = next.columns.last;
    } else if (matters(next)) {
        parts.push_back(next);
    }
}

} // namespace

RelaxedWorld::RelaxedWorld(const World &world, State state)
    : m_world(world), m_state(std::move(state)),
      m_bounds{0, 0, world.terrain().width() * cellSize, world.terrain().height() * cellSize},
      m_rows(size_t(world.terrain().height()))
{
    const Physics &physics = world.physics();
    Support ride{.carriers = (world.bodyAt({}).right * 2 - 1) / cellSize + 2};
    for (const Platform &platform : world.platforms().all()) {
        m_bounds = m_bounds.united(platform.range);
        (platform.axis == Axis::Vertical ? m_liftSpeed : ride.velocity.x) = physics.platform;
    }
    m_bounds = m_bounds.grown(3 * cellSize + world.overhang() + std::max(world.bodyAt({}).right, world.bodyAt({}).top));
    // A platform may also shove a player whom it does not carry.
    m_stride = std::max(horizontalSpeed(physics, {}, 1), ride.velocity.x);
    m_carriedStride = std::max({m_stride, horizontalSpeed(physics, ride, 0), horizontalSpeed(physics, ride, 1)});

    std::vector<Part> moving;
    for (const Platform &platform : world.platforms().all())
        addPlatform(platform, moving);
    m_moving = BoxTree(std::move(moving));
    world.terrain().forEach([](const TerrainTile &tile) { return tile.traits.solidity == Solidity::Changing; },
                            [&](Cell cell) { m_unchanged.push_back(cell); });
}

bool RelaxedWorld::canRelax(const World &world)
{
    constexpr qint64 mostPlatformCells = 500'000;
    qint64 cells = 0;
    for (const Platform &platform : world.platforms().all())
        cells += qint64(platform.cells.width()) * platform.cells.height();
    return cells <= mostPlatformCells && std::ranges::none_of(world.terrain().tiles(), [](const TerrainTile &tile) {
               return tile.traits.proof == Proof::NotAtAll;
           });
}

Part RelaxedWorld::partAt(Cell cell) const
{
    const TerrainTile &tile = m_world.terrain().at(cell);
    const Box box = m_world.homeOf(cell);
    const bool isOptional = tile.traits.solidity == Solidity::Changing && m_optional.contains(cell);
    const Solidity solidity = isOptional ? Solidity::Always : m_world.solidityOf(m_state, {cell, &tile, box});
    return {.obstacle = {box, solidity, tile.traits.isClimbable, tile.behaviour->launchSpeed(*tile.type)},
            .range = box,
            .isOptional = isOptional,
            .isDeadly = tile.traits.isDeadly,
            .endsLevel = tile.type->is(Behaviour::Role::Exit) && m_world.exitsWork(m_state),
            .destination = tile.behaviour->destination(m_world, cell),
            .columns = {cell.column, cell.column}};
}

const std::vector<Part> &RelaxedWorld::partsOfRow(int row)
{
    std::optional<std::vector<Part>> &parts = m_rows[size_t(row)];
    if (!parts) {
        parts.emplace();
        for (Cell cell{0, row}; cell.column < m_world.terrain().width(); ++cell.column) {
            if (!m_world.terrain().isEmpty(cell) && !m_world.platformOf(cell))
                appendJoined(*parts, partAt(cell), Axis::Horizontal);
        }
    }
    return *parts;
}

void RelaxedWorld::addPlatform(const Platform &platform, std::vector<Part> &parts) const
{
    const bool isVertical = platform.axis == Axis::Vertical;
    const QSize size = isVertical ? platform.cells.size().transposed() : platform.cells.size();
    for (int line = 0; line < size.height(); ++line) {
        std::vector<Part> joined;
        for (int index = 0; index < size.width(); ++index) {
            const Cell cell =
                Cell::fromPoint(platform.cells.bottomLeft()) + (isVertical ? Cell{line, -index} : Cell{index, -line});
            if (m_world.platformOf(cell) == &platform)
                appendJoined(joined, partAt(cell), platform.axis);
        }
        for (const Part &part : joined)
            addMovingPart(platform, part, parts);
    }
}

void RelaxedWorld::addMovingPart(const Platform &platform, Part part, std::vector<Part> &parts) const
{
    const Box least = part.range + Point::along(platform.axis, platform.pingPong.least);
    const Box most = part.range + Point::along(platform.axis, platform.pingPong.most);

    // A long part always covers its middle. At the sides, a squeezed player may still slip out.
    Part middle = part;
    middle.range =
        middle.obstacle.box = {most.left + m_carriedStride, most.bottom, least.right - m_carriedStride, least.top};
    if (middle.range.left < middle.range.right && middle.range.bottom < middle.range.top)
        parts.push_back(middle);

    if (part.obstacle.solidity == Solidity::None)
        return;
    part.isOptional = true;
    part.range = least.united(most);
    part.lift = most.top - least.top;
    part.obstacle.box = {least.left, least.bottom, most.right, least.top};
    part.obstacle.velocity.x = platform.axis == Axis::Horizontal ? m_world.physics().platform : 0;
    parts.push_back(part);
}

RelaxedWorld::Parts RelaxedWorld::partsIn(const Box &area)
{
    Parts parts;
    const CellRect cells = m_world.cellsUnder(area);
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        const std::vector<Part> &ofRow = partsOfRow(row);
        auto part =
            std::ranges::partition_point(ofRow, [&](const Part &each) { return each.columns.last < cells.left(); });
        for (; part != ofRow.end() && part->columns.first <= cells.right(); ++part) {
            if (part->range.overlaps(area))
                parts.append(&*part);
        }
    }
    m_moving.forEachNear(area, [&](const Part &part) { parts.append(&part); });
    return parts;
}

bool RelaxedWorld::stopsArrows(Point point) const
{
    const Cell cell = m_world.cellAt(point);
    const TerrainTile &tile = m_world.terrain().at(cell);
    if (tile.traits.solidity == Solidity::None && !tile.traits.isDeadly)
        return false;
    const Part part = partAt(cell);
    return !m_world.platformOf(cell) && !part.isOptional
        && (part.isDeadly || part.obstacle.solidity == Solidity::Always)
        && part.range.overlaps({point.x, point.y, point.x + 1, point.y + 1});
}

bool RelaxedWorld::loosen(const Reach &reach)
{
    const auto changing = std::ranges::partition(m_unchanged, [&](Cell cell) {
        return !m_world.terrain().at(cell).behaviour->mayChange(m_world, m_state, cell, reach);
    });
    const bool isLooser = !changing.empty();
    for (const Cell cell : changing) {
        m_optional.insert(cell);
        m_rows[size_t(cell.row)].reset();
    }
    m_unchanged.erase(changing.begin(), changing.end());
    return isLooser;
}

void RelaxedWorld::loosenAll()
{
    for (const Cell cell : std::exchange(m_unchanged, {}))
        m_optional.insert(cell);
    std::ranges::fill(m_rows, std::nullopt);
}

} // namespace tw::platformer
