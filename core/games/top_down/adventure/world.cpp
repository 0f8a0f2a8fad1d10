#include "core/games/top_down/adventure/world.h"

#include "core/games/top_down/adventure/wiring.h"

namespace tw::top_down {

namespace {

constexpr int spinnerSpeed = 3;

/// The last step of each leg is cut short, so that it turns exactly at the centre of a cell.
int spinnerOffset(const Monster &spinner, Tick tick)
{
    const auto ticksFor = [](int distance) { return (distance + spinnerSpeed - 1) / spinnerSpeed; };
    const int span = spinner.ahead + spinner.behind;
    if (tick <= ticksFor(spinner.ahead) || span == 0)
        return int(std::min<qint64>(qint64(tick) * spinnerSpeed, spinner.ahead));
    const Tick leg = ticksFor(span);
    const Tick phase = (tick - ticksFor(spinner.ahead)) % (2 * leg);
    return phase < leg ? spinner.ahead - phase * spinnerSpeed : (phase - leg) * spinnerSpeed - spinner.behind;
}

void renumber(Formula &formula, const QList<int> &bits)
{
    if (formula.kind == Formula::Kind::SwitchIsOn)
        formula.switchNumber = bits[formula.switchNumber];
    for (Formula &term : formula.terms)
        renumber(term, bits);
}

} // namespace

AdventureWorld::AdventureWorld(const Map &map, Seed seed)
    : Board(map), m_seed(seed), m_crystals(find(Effect::Coin)), m_switches(find(Effect::Switch)),
      m_gates(find(Effect::Gate)), m_formulas(m_gates.size()), m_initialSwitches(sizeOf(m_switches))
{
    findMonsters();
    readWiring(map);
}

void AdventureWorld::findMonsters()
{
    // Spinners that share a stretch of a row or a column measure it once.
    QHash<Cell, std::pair<Cell, Cell>> stretches;
    const auto endsAround = [&](Cell cell, Cell heading) {
        const Cell line = heading.row == 0 ? Cell{-1, cell.row} : Cell{cell.column, -1};
        if (auto known = stretches.constFind(line);
            known != stretches.cend() && rectBetween(known->first, known->second).contains(cell.toPoint()))
            return *known;
        std::pair ends(cell, cell);
        while (at(ends.first + heading) != Effect::Wall)
            ends.first = ends.first + heading;
        while (at(ends.second - heading) != Effect::Wall)
            ends.second = ends.second - heading;
        return stretches[line] = ends;
    };
    for (const Effect kind : {Effect::Spinner, Effect::Bat, Effect::Blob}) {
        int count = 0;
        for (const Cell cell : find(kind)) {
            Monster &monster = m_monsters.emplace_back(Monster{cell, kind, count++});
            if (kind != Effect::Spinner)
                continue;
            monster.heading = tiles().find(grid().at(cell))->values[spinnerAxis] == 0 ? Cell{1, 0} : Cell{0, -1};
            const auto [front, back] = endsAround(cell, monster.heading);
            monster.ahead = (front - cell).toPoint().manhattanLength() * cellSide;
            monster.behind = (back - cell).toPoint().manhattanLength() * cellSide;
        }
        if (kind == Effect::Bat)
            m_flights = BatFlights(m_seed, count);
    }
    std::sort(m_monsters.begin(), m_monsters.end(), [](const Monster &a, const Monster &b) { return a.cell < b.cell; });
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
            renumber(m_formulas[size_t(numberOf(*entry.cell, m_gates))].emplace(*entry.formula), bits);
    }
}

QBitArray AdventureWorld::openGates(const QBitArray &switchesOn) const
{
    QBitArray open(sizeOf(m_gates));
    for (int gate = 0; gate < open.size(); ++gate)
        open.setBit(gate, formulaOf(gate) && formulaOf(gate)->holds([&](int bit) {
            return bit >= 0 && switchesOn.testBit(bit);
        }));
    return open;
}

QPoint AdventureWorld::walk(QPoint centre, Cell direction, const QBitArray &open) const
{
    // The player is always a whole number of steps from any wall, so a step is made whole or not at all.
    for (const QPoint step : {QPoint(0, direction.row), QPoint(direction.column, 0)}) {
        if (step.isNull())
            continue;
        const QRect body = boxAround(centre, bodySize);
        bool isBlocked = false;
        // A gate that has closed on the player lets the player walk out.
        forEachCellUnder(body.translated(step * walkSpeed), [&](Cell cell) {
            isBlocked |= isSolid(cell, open) && !body.intersects(boxAround(pixelCentreOf(cell), tileSize));
        });
        centre += isBlocked ? QPoint() : step * walkSpeed;
    }
    return centre;
}

std::optional<Cell> AdventureWorld::dangerAt(QPoint centre) const
{
    std::optional<Cell> danger;
    const QRect body = boxAround(centre, bodySize);
    forEachCellUnder(body.adjusted(0, -1, 0, 1), [&](Cell cell) {
        const QPoint away = centre - pixelCentreOf(cell);
        if ((at(cell) == Effect::Hole && QPoint::dotProduct(away, away) <= holeRadius * holeRadius)
            || (at(cell) == Effect::Hazard && body.intersects(boxAround(pixelCentreOf(cell), tileSize))))
            danger = cell;
    });
    return danger;
}

QPoint AdventureWorld::centreOf(const Monster &monster, Tick tick) const
{
    constexpr qreal batScale = qreal(batRadius) / BatFlights::radius;
    if (monster.kind == Effect::Bat)
        return pixelCentreOf(monster.cell) + (m_flights.offset(monster.ordinal, tick / batScale) * batScale).toPoint();
    return pixelCentreOf(monster.cell) + monster.heading.toPoint() * spinnerOffset(monster, tick);
}

} // namespace tw::top_down
