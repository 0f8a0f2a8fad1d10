#include "core/games/platformer/solver/relaxed_world.h"

#include "core/games/platformer/sim/arcade_engine.h"
#include "core/games/platformer/sim/weapons.h"

namespace tw::platformer {

namespace {

using Part = RelaxedWorld::Part;

bool matters(const Part &part)
{
    return part.obstacle.solidity != Solidity::None || part.obstacle.isClimbable || part.isDeadly || part.endsLevel
        || part.destination;
}

/// A solid does not stop a player who is put in it, but is ground. Only still boxes are relaxed so, and only where no
/// engine shoves the player out.
bool putsPlayerInOddSolid(const World &world, Point feet)
{
    bool isInside = false;
    const Box body = world.bodyAt(feet);
    world.forEachPiece(body, {}, [&](const Piece &piece) {
        const bool isOddWall =
            piece.tile->isWall() && (piece.platform || !piece.contact().isFlush() || world.physics().isArcade());
        isInside |= (isOddWall || piece.tile->traits.solidity == Solidity::Changing) && piece.touches(body);
    });
    return isInside;
}

bool canRelaxTile(const World &world, const TerrainTile &tile)
{
    // One that roams could be lured anywhere, and bounced on there.
    const bool isRoamingSpring = tile.traits.isMonster && tile.traits.isLive && world.rules().hasStomp
        && MonsterBehaviour::mayBeStomped(*tile.type);
    const auto leadsIntoSolid = [&](Cell cell) {
        const std::optional<Cell> destination = tile.behaviour->destination(world, cell);
        return destination && putsPlayerInOddSolid(world, world.standingPoint(*destination));
    };
    return tile.traits.proof != Proof::NotAtAll && !isRoamingSpring
        && std::ranges::none_of(world.cellsOf(tile), leadsIntoSolid);
}

/// How far from a solid Arcade may leave a player who can still jump. A shove out of it overshoots by less than the
/// player was in it: by a stride after a step up, and by half the longest shove after an unchecked move.
Length jumpLeewayOf(const Physics &physics)
{
    if (!physics.isArcade())
        return 0;
    const Length overshoot =
        physics.engine == Physics::Engine::ArcadeTwice ? ArcadeEngine::longestShove * physics.pixel / 2 : 0;
    return std::max({ArcadeEngine::jumpReach * physics.pixel, physics.run, overshoot}) + physics.pixel;
}

} // namespace

RelaxedWorld::RelaxedWorld(const World &world, State state, Ferries ferries)
    : m_world(world), m_state(std::move(state)),
      m_bounds{0, 0, world.terrain().width() * cellSize, world.terrain().height() * cellSize},
      m_rows(size_t(world.terrain().height())), m_period(ferries == Ferries::OnTime ? timetableOf(world) : 1),
      m_ferriesByPhase(size_t(m_period))
{
    const Physics &physics = world.physics();
    Support ride{.carriers = (world.bodyAt({}).right * 2 - 1) / cellSize + 2};
    for (const Platform &platform : world.platforms().all()) {
        m_bounds = m_bounds.united(platform.range);
        (platform.axis == Axis::Vertical ? m_liftSpeed : ride.velocity.x) = physics.platform.longestMove();
    }
    m_bounds = m_bounds.grown(3 * cellSize + world.overhang() + std::max(world.bodyAt({}).right, world.bodyAt({}).top));
    // A platform may also shove a player whom it does not carry.
    m_stride = std::max(horizontalSpeed(physics, {}, 1), ride.velocity.x);
    m_carriedStride = std::max({m_stride, horizontalSpeed(physics, ride, 0), horizontalSpeed(physics, ride, 1)});

    m_slopeReach = m_carriedStride + ride.velocity.x;
    m_jumpLeeway = jumpLeewayOf(physics);

    for (const TerrainTile &tile : world.terrain().tiles()) {
        TileStrips &own = m_strips[tile.withPlayer.get()] = {stripsOf(world, tile), tile.box.width()};
        for (qsizetype index = 0; index < own.strips.size(); ++index) {
            Strip &strip = own.strips[index];
            const bool isFullHeight = strip.inner.height() == tile.box.height();
            if (isFullHeight && strip.inner.width() + world.bodyAt({}).width() - 1 >= own.width)
                own.stretchable = index;
            for (Box *box : {&strip.inner, &strip.outer})
                *box = *box + -Point{tile.box.left, tile.box.bottom};
        }
    }

    std::vector<Part> moving;
    for (const Monster &monster : world.hasStompables() ? world.monsters().all() : std::span<const Monster>()) {
        if (world.mayStomp(monster.cell))
            moving.push_back({.obstacle = {monster.range, &Contact::ofBoxes(), Solidity::None},
                              .range = monster.range.grown(px(1)),
                              .isOptional = true,
                              .stompedFrom = monster.range.bottom + world.homeOf(monster.cell).height() / 2 - px(1)});
    }
    for (const Platform &platform : world.platforms().all()) {
        for (const Part &part : partsOf(platform)) {
            if (isTimed(platform))
                m_ferries.emplace_back(&platform, part);
            else
                addMovingPart(platform, part, moving);
        }
    }
    m_moving = BoxTree(std::move(moving));
    world.terrain().forEach([](const TerrainTile &tile) { return tile.traits.solidity == Solidity::Changing; },
                            [&](Cell cell) { m_unchanged.push_back(cell); });
}

Tick RelaxedWorld::timetableOf(const World &world)
{
    constexpr qint64 longest = 2048;
    constexpr qint64 mostCells = 500;
    qint64 period = 1;
    qint64 cells = 0;
    for (const Platform &platform : world.platforms().all()) {
        if (platform.axis == Axis::Horizontal && period <= longest) {
            period = std::lcm<qint64>(period, platform.pingPong.period(world.physics().platform));
            cells += qint64(platform.cells.width()) * platform.cells.height();
        }
    }

    // A shove out of a slope would be stopped by its other strips, and the sky has no phases.
    const bool isPlain =
        !world.hasSlopes() && !world.physics().isArcade() && world.physics().jumps != Physics::unlimitedJumps;
    return isPlain && period <= longest && cells <= mostCells ? Tick(period) : 1;
}

bool RelaxedWorld::canRelax(const World &world)
{
    constexpr qint64 mostPlatformCells = 500'000;
    qint64 cells = 0;
    for (const Platform &platform : world.platforms().all())
        cells += qint64(platform.cells.width()) * platform.cells.height();
    return cells <= mostPlatformCells && !putsPlayerInOddSolid(world, world.initialState().player.feet)
        && std::ranges::all_of(world.terrain().tiles(),
                               [&](const TerrainTile &tile) { return canRelaxTile(world, tile); });
}

Part RelaxedWorld::partAt(Cell cell) const
{
    const TerrainTile &tile = m_world.terrain().at(cell);
    const Box box = m_world.homeOf(cell);
    const bool isOptional = tile.traits.solidity == Solidity::Changing && m_optional.contains(cell);
    const Solidity solidity = isOptional ? Solidity::Always : m_world.solidityOf(m_state, {cell, &tile, box});
    return {.obstacle = {box, tile.withPlayer.get(), solidity, tile.hasSlope, tile.traits.isClimbable,
                         tile.behaviour->launchSpeed(*tile.type)},
            .range = box,
            .isOptional = isOptional,
            .isDeadly = tile.traits.isDeadly,
            .endsLevel = tile.type->is(Behaviour::Role::Exit) && m_world.exitsWork(m_state),
            .destination = tile.behaviour->destination(m_world, cell),
            .columns = {cell.column, cell.column}};
}

/// Appends `next`, or makes the last part longer if `next` continues it along the axis.
void RelaxedWorld::appendJoined(std::vector<Part> &parts, const Part &next, Axis axis) const
{
    const auto essence = [axis](const Part &part) {
        const Obstacle &own = part.obstacle;
        const std::pair sides =
            axis == Axis::Horizontal ? std::pair(own.box.bottom, own.box.top) : std::pair(own.box.left, own.box.right);
        return std::tuple(sides, own.contact->isFlush() ? nullptr : own.contact, own.solidity, own.isClimbable,
                          own.launchSpeed, part.isOptional, part.isDeadly, part.endsLevel, part.destination);
    };
    if (!matters(next))
        return;
    const Contact *contact = next.obstacle.contact;
    const bool mayJoin = axis == Axis::Horizontal
        ? !next.isOptional && (contact->isFlush() || m_strips.constFind(contact)->stretchable)
        : contact->isFlush() && next.obstacle.solidity != Solidity::FromAbove;
    if (!parts.empty() && mayJoin && essence(parts.back()) == essence(next)
        && parts.back().range.gapTo(next.range, headingOf(axis, 1)) == 0) {
        parts.back().range = parts.back().obstacle.box = parts.back().range.united(next.range);
        parts.back().columns.last = next.columns.last;
    } else {
        parts.push_back(next);
    }
}

/// It lies over the part. Where the player can end a tick in a wall, and jump from there, it is all round.
Part RelaxedWorld::leewayOf(const Part &solid) const
{
    Part floor{.obstacle = {solid.range.swept({0, m_jumpLeeway}), &Contact::ofBoxes(), Solidity::FromAbove},
               .range = {},
               .tops = {solid.tops.first, solid.tops.last + m_jumpLeeway},
               .isOptional = true,
               .columns = solid.columns};
    if (m_world.physics().engine == Physics::Engine::ArcadeTwice) {
        floor.obstacle.box = solid.range.grown(m_jumpLeeway);
        floor.tops.first = solid.bottoms.first - m_jumpLeeway;
    }
    floor.range = floor.obstacle.box;
    return floor;
}

std::vector<Part> RelaxedWorld::inStrips(const std::vector<Part> &joined) const
{
    const Length playerHeight = m_world.bodyAt({}).height();
    std::vector<Part> parts;
    const auto add = [&](Part part, const Strip &strip) {
        part.obstacle.box = strip.inner;
        part.obstacle.contact = &Contact::ofBoxes();
        part.range = strip.outer;
        part.tops = {strip.inner.top, strip.outer.top};
        part.bottoms = {strip.outer.bottom - playerHeight, strip.inner.bottom - playerHeight};
        part.isGentle = strip.isGentle && part.isSolid();
        parts.push_back(part);
        if (m_jumpLeeway > 0 && part.isSolid())
            parts.push_back(leewayOf(part));
    };
    for (const Part &whole : joined) {
        if (whole.obstacle.contact->isFlush()) {
            add(whole, {whole.range, whole.range});
            continue;
        }
        const TileStrips &own = *m_strips.constFind(whole.obstacle.contact);
        const Length stretch = whole.range.width() - own.width;
        Point corner{whole.range.left, whole.range.bottom};
        for (qsizetype index = 0; index < own.strips.size(); ++index) {
            const Strip &strip = own.strips[index];
            const Point longer{index == own.stretchable ? stretch : 0, 0};
            add(whole, {(strip.inner + corner).swept(longer), (strip.outer + corner).swept(longer), strip.isGentle});
            corner = corner + longer;
        }
    }
    return parts;
}

const std::vector<Part> &RelaxedWorld::partsOfRow(int row)
{
    std::optional<std::vector<Part>> &parts = m_rows[size_t(row)];
    if (!parts) {
        std::vector<Part> joined;
        for (Cell cell{0, row}; cell.column < m_world.terrain().width(); ++cell.column) {
            if (!m_world.terrain().isEmpty(cell) && !m_world.platformOf(cell))
                appendJoined(joined, partAt(cell), Axis::Horizontal);
        }
        parts = inStrips(joined);
    }
    return *parts;
}

std::vector<Part> RelaxedWorld::partsOf(const Platform &platform) const
{
    std::vector<Part> parts;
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
        std::ranges::copy(inStrips(joined), std::back_inserter(parts));
    }
    return parts;
}

const BoxTree<Part> &RelaxedWorld::ferriesAt(Tick phase)
{
    std::optional<BoxTree<Part>> &tree = m_ferriesByPhase[size_t(phase)];
    if (!tree) {
        std::vector<Part> parts;
        for (auto [platform, part] : m_ferries) {
            const Point offset = m_world.offsetOf(*platform, phase);
            part.range = part.range + offset;
            part.obstacle.box = part.obstacle.box + offset;
            part.obstacle.velocity.x = m_world.physics().platform.longestMove();
            parts.push_back(part);
        }
        tree.emplace(std::move(parts));
    }
    return *tree;
}

void RelaxedWorld::addMovingPart(const Platform &platform, Part part, std::vector<Part> &parts) const
{
    const Point backwards = Point::along(platform.axis, platform.pingPong.least);
    const Point forwards = Point::along(platform.axis, platform.pingPong.most);
    const Box least = part.obstacle.box + backwards;
    const Box most = part.obstacle.box + forwards;

    // A long part always covers its middle. At the sides, a squeezed player may still slip out.
    const Box covered{most.left + m_carriedStride, most.bottom, least.right - m_carriedStride, least.top};
    if (covered.width() > 0 && covered.height() > 0 && part.range == part.obstacle.box) {
        Part middle = part;
        middle.range = middle.obstacle.box = covered;
        middle.tops = {covered.top, covered.top};
        middle.bottoms = {part.bottoms.first + forwards.y, part.bottoms.last + forwards.y};
        parts.push_back(middle);
    }
    if (!part.isSolid())
        return;

    part.isOptional = true;
    part.isLift = least.top != most.top;
    part.range = platform.rangeOf(part.range);
    part.tops = {part.tops.first + backwards.y, part.tops.last + forwards.y};
    part.bottoms = {part.bottoms.first + backwards.y, part.bottoms.last + forwards.y};
    part.obstacle.box = {least.left, least.bottom, most.right, least.top};
    part.obstacle.velocity.x = platform.axis == Axis::Horizontal ? m_world.physics().platform.longestMove() : 0;
    parts.push_back(part);
}

RelaxedWorld::Parts RelaxedWorld::partsIn(const Box &area, Tick phase)
{
    Parts parts;
    const CellRect cells = m_world.cellsUnder(area.grown(m_jumpLeeway));
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        const std::vector<Part> &ofRow = partsOfRow(row);
        auto part =
            std::ranges::partition_point(ofRow, [&](const Part &each) { return each.columns.last < cells.left(); });
        for (; part != ofRow.end() && part->columns.first <= cells.right(); ++part) {
            if (part->range.overlaps(area))
                parts.append(&*part);
        }
    }
    const auto append = [&](const Part &part) { parts.append(&part); };
    m_moving.forEachNear(area, append);
    if (m_period > 1)
        ferriesAt(phase).forEachNear(area, append);
    return parts;
}

bool RelaxedWorld::stopsArrows(Point point, Length spread) const
{
    const Cell cell = m_world.cellAt(point);
    const TerrainTile &tile = m_world.terrain().at(cell);
    if (tile.traits.solidity == Solidity::None && !tile.traits.isDeadly)
        return false;
    const Part part = partAt(cell);
    const bool barsTheWay = part.isDeadly || part.obstacle.solidity == Solidity::Always;
    if (m_world.platformOf(cell) || part.isOptional || !barsTheWay)
        return false;

    // Shapes are convex, so what stops the four furthest heads stops all between.
    const Box head = Box().grown(px(shotHalfSize)) + point;
    return std::ranges::all_of(
        std::array<Point, 4>{{{-spread, -spread}, {-spread, spread}, {spread, -spread}, {spread, spread}}},
        [&](Point away) { return tile.withArrow->overlaps(head + away, part.range); });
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
