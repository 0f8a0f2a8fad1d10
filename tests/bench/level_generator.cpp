#include "tests/bench/level_generator.h"

#include "core/catalog.h"
#include "core/game/play/random.h"
#include "core/settings/settings_edit.h"

namespace tw::bench {

namespace {

/// Builds from left to right. Coordinates are the game's, with y upwards.
class LevelBuilder
{
public:
    LevelBuilder(quint64 seed, Mechanics mechanics, QSize size)
        : m_random(seed), m_mechanics(mechanics), m_grid(size), m_floor(between(0, 2))
    {
    }

    Map build()
    {
        using Section = void (LevelBuilder::*)();
        QList<Section> special;
        if (m_mechanics.testFlag(Mechanic::Platforms))
            special += {&LevelBuilder::ferry, &LevelBuilder::lift};
        if (m_mechanics.testFlag(Mechanic::Gates))
            special += {&LevelBuilder::gate, &LevelBuilder::gate};
        if (m_mechanics.testFlag(Mechanic::Behaviours))
            special += {&LevelBuilder::climb, &LevelBuilder::lock, &LevelBuilder::bridge, &LevelBuilder::portal};
        if (m_mechanics.testFlag(Mechanic::Ramps))
            special += {&LevelBuilder::hill, &LevelBuilder::hill, &LevelBuilder::skiJump};
        const QList<Section> plain{&LevelBuilder::gap, &LevelBuilder::cliff, &LevelBuilder::ledge};

        ground(2);
        put(0, m_floor + 1, U'S');
        for (int count = 0; m_x < m_grid.width() - 8; ++count) {
            const QList<Section> &sections = !special.isEmpty() && (count == 0 || chance(60)) ? special : plain;
            (this->*sections[m_random.below(sizeOf(sections))])();
            ground(between(1, 3));
        }
        ground(m_grid.width() - m_x);
        const bool hasExit = chance(80);
        m_grid.set(cellAt(m_grid.width() - 1, m_floor + 1), hasExit ? U'E' : U'*');
        for (int coins = between(0, 3); coins > 0; --coins)
            putOnGround(between(1, m_grid.width() - 2), U'*', between(0, 2));

        QStringList rows;
        for (int row = 0; row < m_grid.height(); ++row)
            rows.append(toString(m_grid.row(row)));
        return projectMap(rows, settings(), m_wiring.isEmpty() ? QString() : "switches:\n" + m_wiring);
    }

private:
    int between(int least, int most) { return least + m_random.below(most - least + 1); }
    bool chance(int percent) { return m_random.below(100) < percent; }
    Cell cellAt(int x, int y) const { return {x, m_grid.height() - 1 - y}; }
    Tile at(int x, int y) const { return m_grid.at(cellAt(x, y)); }
    int raised(int by) const { return std::clamp(m_floor + by, 0, m_grid.height() - 4); }

    bool put(int x, int y, Tile tile)
    {
        const bool isFree = m_grid.contains(cellAt(x, y)) && at(x, y) == emptyTile;
        if (isFree)
            m_grid.set(cellAt(x, y), tile);
        return isFree;
    }

    void column(int x, int bottom, int top, Tile tile)
    {
        for (int y = bottom; y <= top; ++y)
            put(x, y, tile);
    }

    /// On the highest grass at or after `x`. Returns where, if anywhere.
    std::optional<QPoint> putOnGround(int x, Tile tile, int above = 0)
    {
        for (; x < m_grid.width() - 1; ++x) {
            for (int y = m_grid.height() - 2; y >= 0; --y) {
                if (at(x, y) == U'=' && put(x, y + 1 + above, tile))
                    return QPoint(x, y + 1 + above);
            }
        }
        return std::nullopt;
    }

    void ground(int length)
    {
        for (const int end = m_x + length; m_x < end; ++m_x) {
            column(m_x, 0, m_floor, U'=');
            if (m_mechanics.testFlag(Mechanic::Monsters) && m_x > 3 && m_x < m_grid.width() - 1 && chance(25)) {
                const Tile monster =
                    (m_mechanics.testFlag(Mechanic::Behaviours) ? U"ovfGpC" : U"oooovv")[m_random.below(6)];
                put(m_x, m_floor + (monster == U'v' || monster == U'G' ? 3 : 1), monster);
            }
        }
    }

    void pit(int width)
    {
        for (int x = m_x; x < m_x + width && m_hasLava; ++x)
            put(x, 0, U'£');
        m_x += width;
    }

    void gap()
    {
        pit(between(1, chance(85) ? 3 : 4));
        m_floor = raised(between(-2, 1));
    }

    void cliff() { m_floor = raised(between(-3, chance(80) ? 2 : 3)); }

    void ledge()
    {
        const int y = raised(between(0, 2));
        const int width = between(3, 5);
        for (int x = m_x + between(1, 2), length = between(1, 2); length > 0; --length)
            put(x++, y, U'-');
        pit(width);
        m_floor = raised(between(-1, 2));
    }

    /// Up or down by whole cells, on ramps or on slopes half as steep.
    void slope(int by)
    {
        const bool isGentle = chance(40);
        const std::u32string_view up = isGentle ? U"([" : U"/";
        const std::u32string_view down = isGentle ? U"])" : U"\\";
        for (const int end = raised(by); m_floor != end && m_x < m_grid.width() - 4;) {
            const bool rises = m_floor < end;
            const int row = rises ? ++m_floor : m_floor--;
            for (const Tile tile : rises ? up : down) {
                put(m_x, row, tile);
                column(m_x++, 0, row - 1, U'=');
            }
        }
    }

    void hill()
    {
        slope(between(-2, 3));
        ground(between(0, 1));
        if (chance(50))
            slope(between(-3, 1));
    }

    /// A slope that ends in a gap or at a cliff.
    void skiJump()
    {
        slope(between(-2, 2));
        if (chance(60))
            gap();
        else
            cliff();
    }

    void ferry()
    {
        const int width = between(5, 7);
        const int y = std::max(m_floor + between(0, chance(80) ? 2 : 3), 2);
        int x = m_x + 1;
        for (int length = between(1, 2); length > 0; --length)
            put(x++, y, U'-');
        for (int arrows = between(1, 3); arrows > 0 && x < m_x + width; --arrows)
            put(x++, y, U'→');
        pit(width);
        m_floor = raised(between(-1, 1));
    }

    void lift()
    {
        const int y = std::max(m_floor + between(0, 2), 2);
        put(m_x + 1, y, U'-');
        column(m_x + 1, y + 1, y + between(1, 3), U'↑');
        pit(3);
        m_floor = raised(between(2, 5));
    }

    /// A wall over the way, too high to jump, with this at its foot.
    QPoint barrier(Tile door)
    {
        const QPoint place(m_x, m_floor + 1);
        put(place.x(), place.y(), door);
        column(m_x, m_floor + 2, chance(50) ? m_grid.height() - 1 : m_floor + between(3, 5), U'x');
        column(m_x++, 0, m_floor, U'=');
        return place;
    }

    /// Before the barrier as a rule, but also on a shelf or behind it.
    std::optional<QPoint> putOpener(Tile tile, QPoint door)
    {
        if (chance(35)) {
            ground(between(2, 4));
            return put(m_x - 1, m_floor + 1, tile) ? std::optional(QPoint(m_x - 1, m_floor + 1)) : std::nullopt;
        }
        const QPoint shelf(std::max(door.x() - between(2, 5), 0), door.y() + between(1, 4));
        if (chance(40) && at(shelf.x(), shelf.y() + 1) == emptyTile && put(shelf.x(), shelf.y(), U'-')
            && put(shelf.x(), shelf.y() + 1, tile))
            return shelf + QPoint(0, 1);
        return putOnGround(std::max(door.x() - between(1, 8), 1), tile);
    }

    void gate()
    {
        const QPoint door = barrier(U'|');
        const std::optional<QPoint> source =
            putOpener(m_mechanics.testFlag(Mechanic::Behaviours) && chance(25) ? U'B' : U'^', door);
        if (!source)
            return;
        const auto action = [](const char *verb, QPoint gate) {
            return QString("{action: %1-gate, x: %2, y: %3}").arg(verb).arg(gate.x()).arg(gate.y());
        };
        QString on = action("open", door);
        if (m_lastGate && chance(30))
            on += ", " + action("close", *m_lastGate);
        if (chance(30))
            on += ", {action: disable}";
        m_wiring += QString("  - {x: %1, y: %2, switch_on: [%3], switch_off: [%4]}\n")
                        .arg(source->x())
                        .arg(source->y())
                        .arg(on, chance(60) ? action("close", door) : "");
        m_lastGate = door;
    }

    void lock() { putOpener(U'k', barrier(U'L')); }

    void climb()
    {
        const int top = raised(between(3, 5));
        const int means = m_random.below(3);
        if (means == 0)
            column(m_x, m_floor + between(1, 3), top + between(-1, 1), U'H');
        else if (means == 1)
            put(m_x, m_floor, U'J');
        for (int y = m_floor + 2; means == 2 && y < top; y += between(1, 3))
            put(m_x, y, U'T');
        column(m_x++, 0, m_floor, U'=');
        m_floor = top;
    }

    void bridge()
    {
        const int width = between(4, 6);
        for (int x = m_x + between(0, 3); x < m_x + width; x += between(1, 4))
            put(x, m_floor, U'b');
        pit(width);
    }

    void portal()
    {
        if (std::exchange(m_hasPortal, true))
            return bridge();
        put(m_x, m_floor + between(1, 4), U'P');
        column(m_x++, 0, m_floor, U'=');
        barrier(U'x');
        put(m_x, m_floor + between(1, 3), U'P');
        column(m_x++, 0, m_floor, U'=');
    }

    QString settings()
    {
        if (m_mechanics.testFlag(Mechanic::LongJumps))
            return "physics: {run: 20, jump: 34, gravity: 2, slime: 3.5}\nrules: {weapons: false}\n";
        if (m_mechanics.testFlag(Mechanic::ArcadeShapes))
            return "shapes: arcade\nphysics: {carry: arcade}\n";
        if (m_mechanics.testFlag(Mechanic::Stomping))
            return QString("physics: {short-jump: %1}\nrules: {stomp: true, weapons: %2}\n")
                .arg(between(3, 9))
                .arg(chance(50) ? "true" : "false");
        if (!m_mechanics.testFlag(Mechanic::Physics))
            return {};
        const QStringList physics{"run: 6, jump: 17.5, gravity: 0.8", "run: 4.5, jump: 12, gravity: 0.5, jumps: 2",
                                  "run: 3, jump: 12, jumps: 2, coyote: 6", "run: 8, jump: 15",
                                  "run: 7, jump: 20, platform: 2"};
        return QString("physics: {%1, carry: arcade}\nrules: {health: %2}\n")
            .arg(physics[m_random.below(sizeOf(physics))])
            .arg(between(1, 3));
    }

    Random m_random;
    Mechanics m_mechanics;
    Grid m_grid;
    int m_floor;
    int m_x = 0;
    bool m_hasLava = chance(60);
    bool m_hasPortal = false;
    std::optional<QPoint> m_lastGate;
    QString m_wiring;
};

} // namespace

Map generateLevel(quint64 seed, Mechanics mechanics, QSize size)
{
    return LevelBuilder(seed, mechanics, size).build();
}

Map generateAdventure(quint64 seed, QSize rooms)
{
    constexpr QSize room(12, 10);
    Random random(seed);
    Grid grid(QSize(rooms.width() * room.width() + 1, rooms.height() * room.height() + 1));
    for (Cell cell; cell.row < grid.height(); ++cell.row) {
        for (cell.column = 0; cell.column < grid.width(); ++cell.column)
            grid.set(cell, cell.column % room.width() == 0 || cell.row % room.height() == 0 ? U'x' : emptyTile);
    }

    QStringList switches{"switches:"};
    QStringList gates{"gates:"};
    const auto place = [&](Cell cell) {
        return QString("x: %1, y: %2").arg(cell.column).arg(grid.height() - 1 - cell.row);
    };
    for (int index = 0; index < rooms.width() * rooms.height(); ++index) {
        const Cell corner{index % rooms.width() * room.width(), index / rooms.width() * room.height()};
        const auto anywhere = [&] {
            return corner + Cell{2 + random.below(room.width() - 3), 2 + random.below(room.height() - 3)};
        };
        for (int count = index == 0 ? 0 : 7; count > 0; --count)
            grid.set(anywhere(), U"xxxxxO****sSvvB"[random.below(15)]);
        if (corner.row + room.height() < grid.height() - 1 && (corner.column == 0 || random.below(5) < 2))
            grid.set({anywhere().column, corner.row + room.height()}, emptyTile);
        if (corner.column + room.width() == grid.width() - 1)
            continue;

        const Cell door{corner.column + room.width(), anywhere().row};
        const bool isGate = random.below(4) == 0;
        grid.set(door, isGate ? U'|' : emptyTile);
        if (const Cell source = anywhere(); isGate) {
            grid.set(source, U'^');
            switches.append(QString("  - {id: s%1, %2}").arg(index).arg(place(source)));
            gates.append(QString("  - {%2, open_if: {switch_is_on: s%1}}").arg(index).arg(place(door)));
        }
    }
    grid.set({1, 1}, U'P');

    const MapType type = typeWithKey("adventure");
    Text text = type.format->compose(grid);
    text.replace(2, 0, switches + gates);
    return mapOf(type, text);
}

Map projectMap(const QStringList &rows, const QString &moreSettings, const QString &header)
{
    QString tiles =
        "tiles: {T: {is: one-way}, H: {is: ladder}, J: {is: spring}, b: {is: crumbling}, k: {is: key}, L: {is: lock}, "
        "C: {is: checkpoint}, P: {is: portal}, p: {is: shield}, G: {is: chaser}, n: {is: link}, "
        "f: {is: walker, hop: 10}, B: {is: walker, health: 3}";
    for (const TileType &ramp : mainType().game->schema.presets)
        tiles += QString(", %1: {like: '=', shape: %2}")
                     .arg(YamlValue::text(toString(ramp.tile)).source(), shapeField(ramp.shape).second.source());
    tiles += '}';
    LoadContext context{FileSystem::inMemory()};
    context.files.overlay("/game/tilewright.yaml", *Text::fromBytes((moreSettings + tiles).toUtf8()));
    Text text = mainType().format->compose(Grid::fromStrings(rows));
    text.replace(2, 0, header.split('\n', Qt::SkipEmptyParts));
    return mapOf(mainType(), text, "/game/level.txt", context);
}

} // namespace tw::bench
