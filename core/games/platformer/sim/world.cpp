#include "core/games/platformer/sim/world.h"

#include "core/games/platformer/sim/behaviours.h"
#include "core/games/platformer/sim/weapons.h"

namespace tw::platformer {

namespace {

Length overhangOf(const TerrainTile &tile)
{
    const Box &box = tile.box;
    const bool staysInPlace = !tile.traits.isMonster && !tile.is(behaviours::start());
    return staysInPlace ? std::max({-box.left, -box.bottom, box.right - cellSize, box.top - cellSize}) : 0;
}

/// Gives a platform or a monster its track, if it has one.
template <class Mover>
void attachTrack(Mover &mover, const Box &home, const Tracks &tracks, Cell name)
{
    const auto track = tracks.find(name);
    if (track == tracks.end())
        return;
    const Box &seen = track->bounds();
    mover.track = &*track;
    mover.range = mover.range.united(home + Point{seen.left, seen.bottom}).united(home + Point{seen.right, seen.top});
}

} // namespace

Box playerBoxOf(const TerrainTile &start)
{
    return start.box + -Point{start.box.centre().x, start.box.bottom};
}

World::World(const Map &map, Seed seed, const Tracks *tracks)
    : m_terrain(map), m_blocks(m_terrain), m_physics(Physics::of(map.settings)), m_circuit(map),
      m_flights(seed, m_terrain.count(behaviours::flyer())), m_rules(Rules::of(map.settings)),
      m_hasExits(m_terrain.has(behaviours::exit())), m_hasUnknownTiles(m_terrain.has(behaviours::unknown())),
      m_coinCount(m_terrain.count(behaviours::coin()))
{
    const std::vector<Cell> starts = m_terrain.find(behaviours::start());
    m_start = starts.empty() ? Cell() : starts.back();
    m_startTile = starts.empty() ? startTileOf(m_terrain.table()) : m_terrain.at(m_start);
    m_playerBox = playerBoxOf(m_startTile);
    m_terrain.findContacts(m_startTile.type->shape, Shape(Box().grown(px(swordHalfSize))),
                           Shape(Box().grown(px(shotHalfSize))));

    const auto hasFlag = [](const TerrainTile &tile) { return tile.traits.hasFlag; };
    size_t flags = 0;
    for (const TerrainTile &tile : m_terrain.tiles()) {
        flags += hasFlag(tile) ? size_t(m_terrain.count(tile)) : 0;
        m_hasLiveTiles |= tile.traits.isLive;
        m_hasSlopes |= tile.traits.solidity != Solidity::None && !tile.withPlayer->isFlush();
        m_hasRamps |= tile.isRamp;
        m_hasStompables |= m_rules.hasStomp && tile.traits.isMonster && MonsterBehaviour::mayBeStomped(*tile.type);
        m_overhang = std::max(m_overhang, overhangOf(tile));
    }
    m_terrain.forEach([](const TerrainTile &tile) { return overhangOf(tile) > 0; },
                      [&](Cell cell) { m_overhanging = homeOf(cell).united(m_overhanging.value_or(homeOf(cell))); });
    m_terrain.forEach([](const TerrainTile &tile) { return tile.traits.isListed; },
                      [&](Cell cell) { m_listedCells[&m_terrain.at(cell)].append(cell); });
    m_flaggedCells.reserve(flags);
    m_terrain.forEach(hasFlag, [&](Cell cell) { m_flaggedCells.push_back(cell); });
    static const Tracks none;
    m_platforms = BoxTree(findPlatforms(tracks ? *tracks : none));
    m_monsters = BoxTree(findMonsters(tracks ? *tracks : none));
}

std::vector<Platform> World::findPlatforms(const Tracks &tracks) const
{
    std::vector<Platform> platforms;
    for (int index = 0; index < sizeOf(m_blocks.all()); ++index) {
        const Block &block = m_blocks.all()[size_t(index)];
        if (block.conflict())
            continue;
        const Cell forwards = block.isVertical() ? Cell{0, -1} : Cell{1, 0};
        const Length stride = m_physics.platform.steps > 0 ? cellSize : 0;
        Platform platform{index,
                          block.isVertical() ? Axis::Vertical : Axis::Horizontal,
                          {-stride * block.travel(forwards * -1), stride * block.travel(forwards)},
                          block.bounds,
                          {}};
        const Box home = Box{0, 0, block.bounds.width() * cellSize, block.bounds.height() * cellSize}
            + cornerOf(Cell::fromPoint(block.bounds.bottomLeft()));
        platform.range = platform.rangeOf(home.grown(m_overhang));
        attachTrack(platform, home.grown(m_overhang), tracks, nameOf(platform));
        platforms.push_back(platform);
    }
    return platforms;
}

/// Each behaviour's together, since they have ranges of much the same size.
std::vector<Monster> World::findMonsters(const Tracks &tracks) const
{
    QList<const Behaviour *> kinds{&behaviours::walker()};
    size_t count = 0;
    for (const TerrainTile &tile : m_terrain.tiles()) {
        count += tile.traits.isMonster ? size_t(m_terrain.count(tile)) : 0;
        if (tile.traits.isMonster && !kinds.contains(tile.behaviour))
            kinds.append(tile.behaviour);
    }

    std::vector<Monster> monsters;
    monsters.reserve(count);
    for (const Behaviour *kind : std::as_const(kinds)) {
        const size_t first = monsters.size();
        m_terrain.forEach([&](const TerrainTile &tile) { return tile.is(*kind); },
                          [&](Cell cell) {
                              monsters.push_back({cell, flagOf(cell), int(monsters.size() - first), {}, homeOf(cell)});
                          });
        static_cast<const MonsterBehaviour *>(kind)->place(*this, std::span(monsters).subspan(first));
    }
    for (Monster &monster : tracks.isEmpty() ? std::span<Monster>() : monsters)
        attachTrack(monster, homeOf(monster.cell), tracks, monster.cell);
    return monsters;
}

State World::initialState(std::optional<Cell> cell) const
{
    State state;
    state.player.feet = standingPoint(cell.value_or(m_start));
    state.player.health = m_rules.health;
    state.coinsLeft = m_coinCount;
    state.flags.resize(sizeOf(m_flaggedCells));
    state.tiles = m_circuit.initialStates();
    return state;
}

int World::flagOf(Cell cell) const
{
    return int(std::lower_bound(m_flaggedCells.begin(), m_flaggedCells.end(), cell) - m_flaggedCells.begin());
}

const Platform *World::platformOf(Cell cell) const
{
    const std::optional<int> block = m_blocks.moverOf(m_terrain.indexOf(cell));
    return block ? &*std::ranges::lower_bound(m_platforms.all(), *block, {}, &Platform::block) : nullptr;
}

const Monster &World::monsterAt(Cell cell) const
{
    const Monster *found = nullptr;
    m_monsters.forEachNear(homeOf(cell),
                           [&](const Monster &monster) { found = monster.cell == cell ? &monster : found; });
    return *found;
}

Box World::boxOf(const Monster &monster, const State &state) const
{
    if (monster.track)
        return homeOf(monster.cell)
            + monster.track->offsetAt(state.tick, monster.patrol, Axis::Horizontal, monster.pace);
    return homeOf(monster.cell) + Point::fromPixels(behaviourOf(monster).offset(*this, state, monster));
}

Box World::boxOf(Cell cell, const State &state) const
{
    if (m_terrain.at(cell).traits.isMonster)
        return boxOf(monsterAt(cell), state);
    const Platform *platform = platformOf(cell);
    return homeOf(cell) + (platform ? offsetOf(*platform, state.tick) : Point());
}

Box World::rangeOf(Cell cell) const
{
    if (m_terrain.at(cell).traits.isMonster)
        return monsterAt(cell).range;
    const Platform *platform = platformOf(cell);
    return platform ? platform->rangeOf(homeOf(cell)) : homeOf(cell);
}

} // namespace tw::platformer
