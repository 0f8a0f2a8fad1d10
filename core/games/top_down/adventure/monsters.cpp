#include "core/games/top_down/adventure/monsters.h"

#include "core/games/common/parameters.h"
#include "core/games/top_down/adventure/step.h"

namespace tw::top_down {

const Parameter spinnerAxis{.key = "first",
                            .label = Message::tr("First goes"),
                            .kind = Parameter::Kind::Choice,
                            .choices = {{"right", Message::tr("To the right"), 0}, {"up", Message::tr("Up"), 1}}};

namespace {

Parameter speedOf(int usualPixels)
{
    return common::speedParameter("speed", Message::tr("Speed"), px(usualPixels), px(1) / 4, px(16));
}

const Parameter spinnerSpeed = speedOf(3);
const Parameter batSpeed = speedOf(2);
const Parameter blobSpeed = speedOf(1);

Mark markAround(Mark::Shape shape, Cell cell, qreal reach)
{
    return {shape, centreOf(cell) - QPointF(reach, reach), centreOf(cell) + QPointF(reach, reach)};
}

bool isWithin(int cells, Cell a, Cell b)
{
    return std::max(std::abs(a.column - b.column), std::abs(a.row - b.row)) <= cells;
}

class Spinner final : public MonsterBehaviour
{
public:
    Spinner()
        : MonsterBehaviour({"walker",
                            Message::tr("Spinner"),
                            Message::tr("Goes to and fro between walls."),
                            Role::Danger,
                            {"spinner", 0xe8590c},
                            {},
                            {&spinnerSpeed, &spinnerAxis}},
                           "spinner-2")
    {
    }

    void place(const Board &board, std::span<Monster> spinners) const override
    {
        // Spinners that share a stretch of a row or a column measure it once.
        QHash<Cell, std::pair<Cell, Cell>> stretches;
        for (Monster &spinner : spinners) {
            const Cell cell = spinner.cell;
            const bool goesAcross = board.tiles().find(board.grid().at(cell))->values[spinnerAxis] == 0;
            spinner.heading = goesAcross ? Cell{1, 0} : Cell{0, -1};
            const Cell line = goesAcross ? Cell{-1, cell.row} : Cell{cell.column, -1};
            const auto known = stretches.constFind(line);
            if (known == stretches.cend() || !rectBetween(known->first, known->second).contains(cell.toPoint()))
                stretches.insert(
                    line, {lastFree(board, cell, spinner.heading), lastFree(board, cell, Cell() - spinner.heading)});
            const auto [front, back] = stretches.value(line);
            spinner.ahead = (front - cell).toPoint().manhattanLength() * cellSide;
            spinner.behind = (back - cell).toPoint().manhattanLength() * cellSide;
        }
    }

    QPoint centreOf(const AdventureWorld &, const AdventureState &state, const Monster &spinner) const override
    {
        return pixelCentreOf(spinner.cell) + spinner.heading.toPoint() * offsetOf(spinner, state.tick);
    }

    std::optional<QRect> rangeOf(const Monster &spinner) const override
    {
        const QPoint home = pixelCentreOf(spinner.cell);
        return QRect::span(home + spinner.heading.toPoint() * spinner.ahead,
                           home - spinner.heading.toPoint() * spinner.behind);
    }

    Mark guide(const Monster &spinner) const override
    {
        const QPointF centre = tw::centreOf(spinner.cell);
        const QPointF heading = QPointF(spinner.heading.toPoint()) / cellSide;
        return {Mark::Shape::Range, centre - heading * spinner.behind, centre + heading * spinner.ahead};
    }

private:
    static Cell lastFree(const Board &board, Cell cell, Cell heading)
    {
        while (!board.isWall(cell + heading))
            cell = cell + heading;
        return cell;
    }

    /// The last step of each leg is cut short, so that it turns exactly at the centre of a cell.
    static int offsetOf(const Monster &spinner, Tick tick)
    {
        const auto ticksFor = [&](int distance) { return (px(distance) + spinner.speed - 1) / spinner.speed; };
        const auto goneIn = [&](Tick ticks) { return int(qint64(ticks) * spinner.speed / px(1)); };
        const int span = spinner.ahead + spinner.behind;
        if (span == 0)
            return 0;
        if (tick <= ticksFor(spinner.ahead))
            return std::min(goneIn(tick), spinner.ahead);
        const Tick leg = ticksFor(span);
        const Tick phase = (tick - ticksFor(spinner.ahead)) % (2 * leg);
        return phase < leg ? spinner.ahead - goneIn(phase) : goneIn(phase - leg) - spinner.behind;
    }
};

class Bat final : public MonsterBehaviour
{
public:
    Bat()
        : MonsterBehaviour({"flyer",
                            Message::tr("Bat"),
                            Message::tr("Flies about its start, over everything."),
                            Role::Danger,
                            {"bat", 0x7a5cc2},
                            {},
                            {&batSpeed}},
                           "bat-2")
    {
    }

    QPoint centreOf(const AdventureWorld &world, const AdventureState &state, const Monster &bat) const override
    {
        constexpr qreal scale = qreal(batRadius) / BatFlights::radius;
        const qreal time = state.tick * (qreal(bat.speed) / batSpeed.byDefault);
        return pixelCentreOf(bat.cell) + (world.flights().offset(bat.ordinal, time / scale) * scale).toPoint();
    }

    std::optional<QRect> rangeOf(const Monster &bat) const override
    {
        return boxAround(pixelCentreOf(bat.cell), QSize(2, 2) * batRadius);
    }

    bool leavesToChance(const Monster &bat, Cell cell) const override
    {
        return isWithin(batRadius / cellSide + 1, bat.cell, cell);
    }

    Mark guide(const Monster &bat) const override
    {
        return markAround(Mark::Shape::Circle, bat.cell, qreal(batRadius) / cellSide);
    }
};

class Chaser final : public MonsterBehaviour
{
public:
    Chaser()
        : MonsterBehaviour({"chaser",
                            Message::tr("Blob"),
                            Message::tr("Wanders, and heads for the player on sight."),
                            Role::Danger,
                            {"blob", 0xd6336c},
                            {},
                            {&blobSpeed}},
                           "blob-2")
    {
    }

    void begin(const AdventureWorld &world, AdventureState &state, const Monster &blob) const override
    {
        state.blobs.append(Blob::at(blob, world.seed()));
    }

    void update(const AdventureWorld &world, AdventureState &state, const Monster &blob) const override
    {
        for (int pixels = paceAt(state.tick, blob.speed); pixels > 0; --pixels)
            state.blobs[blob.ordinal].step(world, blob.cell, state.centre, state);
    }

    QPoint centreOf(const AdventureWorld &, const AdventureState &state, const Monster &blob) const override
    {
        return state.blobs[blob.ordinal].centre;
    }

    std::optional<Cell> targetOf(const AdventureState &state, const Monster &blob) const override
    {
        return state.blobs[blob.ordinal].target;
    }

    bool leavesToChance(const Monster &blob, Cell cell) const override
    {
        return isWithin(blobRange + blobDetour + blobSight / cellSide + 1, blob.cell, cell);
    }

    Mark guide(const Monster &blob) const override
    {
        return markAround(Mark::Shape::Phantom, blob.cell, blobRange + 0.5);
    }
};

} // namespace

const MonsterBehaviour &behaviours::spinner()
{
    static const Spinner behaviour;
    return behaviour;
}

const MonsterBehaviour &behaviours::bat()
{
    static const Bat behaviour;
    return behaviour;
}

const MonsterBehaviour &behaviours::blob()
{
    static const Chaser behaviour;
    return behaviour;
}

} // namespace tw::top_down
