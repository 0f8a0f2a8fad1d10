#include "core/games/top_down/adventure/world.h"

#include "core/games/top_down/adventure/wiring.h"

namespace tw::top_down {

namespace {

void renumber(Formula &formula, const QList<int> &bits)
{
    if (formula.kind == Formula::Kind::SwitchIsOn)
        formula.switchNumber = bits[formula.switchNumber];
    for (Formula &term : formula.terms)
        renumber(term, bits);
}

} // namespace

AdventureWorld::AdventureWorld(const Map &map, Seed seed) : AdventureWorld(map, seed, AdventureRules::of(map.settings))
{
}

AdventureWorld::AdventureWorld(const Map &map, Seed seed, const AdventureRules &rules)
    : Board(map, rules.exitNeedsCoins ? ExitNeeds::AllCoins : ExitNeeds::Nothing), m_seed(seed), m_rules(rules),
      m_formulas(gates().size()), m_initialSwitches(sizeOf(switches()))
{
    readOutlines();
    findMonsters();
    readWiring(map);
}

void AdventureWorld::readOutlines()
{
    for (const TileType &type : tiles().rows) {
        if (!type.hasOwnShape)
            continue;
        const Outline &outline = m_outlines.emplace(type.tile, type.shape).first->second;
        const QRect &pixels = outline.pixels();
        const int reach = std::max({-pixels.left(), -pixels.top(), pixels.right() + 1, pixels.bottom() + 1});
        if (type.tile == tiles().firstOf(behaviours::start()))
            m_body = &outline;
        else
            m_overhang = std::max(m_overhang, reach - cellSide / 2);
    }
}

void AdventureWorld::findMonsters()
{
    QList<const tw::Behaviour *> done;
    for (const TileType &type : tiles().rows) {
        if (!static_cast<const Behaviour *>(type.behaviour)->traits().isMonster || done.contains(type.behaviour))
            continue;
        done.append(type.behaviour);
        const auto *behaviour = static_cast<const MonsterBehaviour *>(type.behaviour);
        const size_t first = m_monsters.size();
        for (int ordinal = 0; const Cell cell : find(*behaviour))
            m_monsters.push_back({cell, behaviour, hitboxOf(cell).outline,
                                  tiles().find(grid().at(cell))->values[behaviour->speed()], ordinal++});
        behaviour->place(*this, std::span(m_monsters).subspan(first));
    }
    m_flights = BatFlights(m_seed, int(std::ranges::count(m_monsters, &behaviours::bat(), &Monster::behaviour)));
    std::sort(m_monsters.begin(), m_monsters.end(), [](const Monster &a, const Monster &b) { return a.cell < b.cell; });

    std::vector<Patrol> patrols;
    for (int number = 0; const Monster &monster : m_monsters) {
        if (const std::optional<QRect> range = monster.behaviour->rangeOf(monster))
            patrols.push_back({boxOf(*range).grown(px(cellSide / 2 + m_overhang + 1)), number++});
        else
            m_roamers.push_back(number++);
    }
    m_patrols = BoxTree(std::move(patrols));
}

QVarLengthArray<int, 64> AdventureWorld::monstersFor(const QRect &area) const
{
    QVarLengthArray<int, 64> numbers(m_roamers.begin(), m_roamers.end());
    m_patrols.forEachNear(boxOf(area), [&](const Patrol &patrol) {
        numbers.insert(std::ranges::lower_bound(numbers, patrol.number), patrol.number);
    });
    return numbers;
}

void AdventureWorld::readWiring(const Map &map)
{
    const Wiring wiring = Wiring::of(map);
    QList<int> bits;
    for (const Wiring::Switch &entry : wiring.switches) {
        bits.append(entry.isOnItsTile ? numberOf(*entry.cell, switches()) : -1);
        if (entry.isOnItsTile)
            m_initialSwitches.setBit(bits.last(), entry.isOn);
    }
    for (const Wiring::Gate &entry : wiring.gates) {
        if (entry.isOnItsTile && entry.formula)
            renumber(m_formulas[size_t(numberOf(*entry.cell, gates()))].emplace(*entry.formula), bits);
    }
}

QBitArray AdventureWorld::openGates(const QBitArray &switchesOn) const
{
    QBitArray open(sizeOf(gates()));
    for (int gate = 0; gate < open.size(); ++gate)
        open.setBit(gate, formulaOf(gate) && formulaOf(gate)->holds([&](int bit) {
            return bit >= 0 && switchesOn.testBit(bit);
        }));
    return open;
}

int AdventureWorld::roomAhead(QPoint centre, Cell step, int most, const Progress &progress) const
{
    const QPoint furthest = centre + step.toPoint() * most;
    const QPoint onMap(std::clamp(furthest.x(), 0, grid().width() * cellSide - 1),
                       std::clamp(furthest.y(), 0, grid().height() * cellSide - 1));
    int room = std::min(most, (onMap - centre).manhattanLength());
    const Hitbox body = bodyAt(centre);
    // A gate that has closed on the player is not in the way, and so lets the player walk out.
    forEachCellNear(body.bounds() | bodyAt(furthest).bounds(), [&](Cell cell) {
        if (isSolid(cell, progress))
            room = std::min(room, body.roomBefore(hitboxOf(cell), step).value_or(room));
    });
    return room;
}

QPoint AdventureWorld::walk(QPoint centre, Cell direction, int pace, const Progress &progress) const
{
    for (const Cell step : {Cell{0, direction.row}, Cell{direction.column, 0}}) {
        if (step != Cell())
            centre += step.toPoint() * roomAhead(centre, step, pace, progress);
    }
    return centre;
}

QPoint AdventureWorld::slide(QPoint centre, Cell direction, int pace, const Progress &progress) const
{
    constexpr int widestCorner = 12;
    const Cell across{direction.row, direction.column};
    for (int offset = 1; offset <= widestCorner; ++offset) {
        for (const Cell side : {across, Cell() - across}) {
            if (roomAhead(centre + side.toPoint() * offset, direction, 1, progress) > 0
                && roomAhead(centre, side, offset, progress) == offset)
                return centre + side.toPoint() * std::min(offset, pace);
        }
    }
    return centre;
}

bool AdventureWorld::isFatal(Cell cell, QPoint centre) const
{
    const Danger danger = traitsAt(cell).danger;
    const QPoint away = centre - pixelCentreOf(cell);
    if (danger == Danger::NearMiddle)
        return QPoint::dotProduct(away, away) <= holeRadius * holeRadius;
    return danger == Danger::OnContact && bodyAt(centre).meets(hitboxOf(cell));
}

std::optional<Cell> AdventureWorld::dangerAt(QPoint centre) const
{
    std::optional<Cell> danger;
    forEachCellNear(bodyAt(centre).bounds() | boxAround(centre, {2, 2}), [&](Cell cell) {
        if (isFatal(cell, centre))
            danger = cell;
    });
    return danger;
}

} // namespace tw::top_down
