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

AdventureWorld::AdventureWorld(const Map &map, Seed seed)
    : Board(map), m_seed(seed), m_switches(find(behaviours::toggleSwitch())), m_formulas(gates().size()),
      m_initialSwitches(sizeOf(m_switches))
{
    findMonsters();
    readWiring(map);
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
            m_monsters.push_back({cell, behaviour, ordinal++});
        behaviour->place(*this, std::span(m_monsters).subspan(first));
    }
    m_flights = BatFlights(m_seed, int(std::ranges::count(m_monsters, &behaviours::bat(), &Monster::behaviour)));
    std::sort(m_monsters.begin(), m_monsters.end(), [](const Monster &a, const Monster &b) { return a.cell < b.cell; });

    std::vector<Patrol> patrols;
    for (int number = 0; const Monster &monster : m_monsters) {
        if (const std::optional<QRect> range = monster.behaviour->rangeOf(monster))
            patrols.push_back({boxOf(*range).grown(px(cellSide / 2 + 1)), number++});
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
        bits.append(entry.isOnItsTile ? numberOf(*entry.cell, m_switches) : -1);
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

QPoint AdventureWorld::walk(QPoint centre, Cell direction, const Progress &progress) const
{
    // The player is always a whole number of steps from any wall, so a step is made whole or not at all.
    for (const QPoint step : {QPoint(0, direction.row), QPoint(direction.column, 0)}) {
        if (step.isNull())
            continue;
        const Hitbox ahead = bodyAt(centre + step * walkSpeed);
        bool isBlocked = false;
        // A gate that has closed on the player lets the player walk out.
        forEachCellUnder(ahead.bounds(), [&](Cell cell) {
            isBlocked |=
                isSolid(cell, progress) && ahead.meets(hitboxOf(cell)) && !bodyAt(centre).meets(hitboxOf(cell));
        });
        centre += isBlocked ? QPoint() : step * walkSpeed;
    }
    return centre;
}

std::optional<Cell> AdventureWorld::dangerAt(QPoint centre) const
{
    std::optional<Cell> danger;
    const Hitbox body = bodyAt(centre);
    forEachCellUnder(body.bounds().adjusted(0, -1, 0, 1), [&](Cell cell) {
        const QPoint away = centre - pixelCentreOf(cell);
        if ((traitsAt(cell).danger == Danger::NearMiddle && QPoint::dotProduct(away, away) <= holeRadius * holeRadius)
            || (traitsAt(cell).danger == Danger::OnContact && body.meets(hitboxOf(cell))))
            danger = cell;
    });
    return danger;
}

} // namespace tw::top_down
