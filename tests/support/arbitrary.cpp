#include "tests/support/arbitrary.h"

#include "core/catalog.h"
#include "core/level/clip.h"
#include "core/settings/settings_edit.h"
#include "tests/support/suite.h"

namespace tw::test {

int anyOf(int least, int most)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

namespace {

bool holdsNumbers(MapType type)
{
    return type.format->alphabet() == Alphabet::Numbers;
}

Grid inAlphabetOf(MapType type, Grid grid)
{
    for (int row = 0; holdsNumbers(type) && row < grid.height(); ++row) {
        for (int column = 0; column < grid.width(); ++column)
            grid.set({column, row}, numberTile(int(grid.at({column, row}))));
    }
    return grid;
}

} // namespace

LoadContext projectFor(MapType type)
{
    if (!holdsNumbers(type))
        return {};
    QString file = QString("game: %1\nformat: numbers\nempty: %2\ntiles:\n").arg(type.game->id).arg(int(emptyTile));
    for (const TileType &standard : type.game->schema.tiles.rows)
        file += QString("  %1: {is: %2}\n").arg(int(standard.tile)).arg(standard.behaviour->id);
    LoadContext context{FileSystem::inMemory()};
    context.overrides.projectFile = "/game/tilewright.yaml";
    context.files.overlay("/game/tilewright.yaml", textOf(file.toUtf8()));
    return context;
}

QByteArray anyDamaged(MapType type)
{
    const QHash<QString, QString> samples{
        {"platformer", "campaign/5-gates.txt"}, {"ghost-maze", "ghost/lantern.lay"},
        {"monster-maze", "monster/nivo01.map"}, {"adventure", "adventure/4-switches.txt"},
        {"grid", "grids/cellar.ber"},           {"grid/cub", "grids/hall.cub"}};
    static const QByteArrayList pieces{"\n", "\r", "\r\n", " ", "---\n",  "\xa3",         "\xc2\xa0", ":",
                                       "#",  "\t", "[",    "0", "x: 1\n", "\xef\xbb\xbf", "S",        "Title\n"};
    // A game in another format gets the grid of its first.
    QByteArray bytes = samples.contains(keyOf(type))
        ? contentOf(sourcePath("maps/" + samples[keyOf(type)]))
        : type.format->compose(inAlphabetOf(type, shipped(samples[type.game->id]).grid())).bytes();
    for (int damage = anyOf(0, 4); damage > 0; --damage) {
        const int at = anyOf(0, 1) == 0 ? anyOf(0, std::min(sizeOf(bytes), 30)) : anyOf(0, sizeOf(bytes));
        bytes.replace(at, std::min(anyOf(0, 5), sizeOf(bytes) - at),
                      anyOf(0, 2) == 0 ? "" : pieces[anyOf(0, sizeOf(pieces) - 1)]);
    }
    return bytes;
}

Edit anyEdit(const Map &map)
{
    const Grid &grid = map.grid();
    const auto anyCell = [&] {
        return Cell{anyOf(0, std::max(grid.width() - 1, 0)), anyOf(0, std::max(grid.height() - 1, 0))};
    };
    const QList<TileType> tiles = map.tiles().rows;
    switch (anyOf(0, 4)) {
    case 0:
        return {.reshape = Reshape::to(grid.bounds().adjusted(anyOf(-2, 1), anyOf(-2, 1), anyOf(-1, 2), anyOf(-1, 2)))};
    case 1: {
        const Shift rows{anyCell().row, anyOf(-1, 2)};
        return {.reshape = Reshape{grid.size() + QSize(0, rows.count), {}, rows}};
    }
    case 2: {
        const Cell from = anyCell();
        return Clip(grid, {{from, std::max(std::min(anyOf(1, 4), grid.width() - from.column), 1)}})
            .moved(from, anyCell());
    }
    case 3:
        return {{{anyCell(), anyOf(1, 30), holdsNumbers(map.type()) ? map.settings.empty : emptyTile}}};
    default:
        return {{{anyCell(), anyOf(1, 3), tiles[anyOf(0, sizeOf(tiles) - 1)].tile}}};
    }
}

QStringList anyRows(const QString &tiles, QSize size)
{
    Random random(quint64(anyOf(0, 1'000'000)));
    QStringList rows(size.height(), QString(size.width(), ' '));
    for (QString &row : rows) {
        for (QChar &character : row)
            character = tiles[random.below(sizeOf(tiles))];
    }
    const int column = random.below(size.width());
    const int row = random.below(size.height() - 1);
    rows[row][column] = 'S';
    rows[row + 1][column] = '=';
    return rows;
}

namespace {

/// Every behaviour that a project can name, but the start, each under a Greek letter. None can be left out by mistake.
QMap<QChar, const Behaviour *> behavioursByLetter()
{
    QMap<QChar, const Behaviour *> letters;
    for (const Behaviour *behaviour : mainType().game->schema.behaviours) {
        if (behaviour->role != Behaviour::Role::Start)
            letters.insert(QChar(u'α' + int(letters.size())), behaviour);
    }
    return letters;
}

/// Small whole numbers, so that timers run out and monsters give up within a short run.
QString anyParametersOf(const Behaviour &behaviour)
{
    QString entries;
    for (const Parameter *parameter : behaviour.parameters) {
        if (parameter->kind == Parameter::Kind::Choice)
            entries += QString(", %1: %2")
                           .arg(parameter->key, parameter->choices[anyOf(0, sizeOf(parameter->choices) - 1)].word);
        else if (parameter->kind == Parameter::Kind::Whole && anyOf(0, 3) > 0)
            entries += QString(", %1: %2")
                           .arg(parameter->key)
                           .arg(anyOf(parameter->least, std::min(parameter->most, parameter->least + 90)));
    }
    return entries;
}

QString anyProjectFile()
{
    const bool isExtreme = anyOf(0, 4) == 0;
    const int steps = QList{1, 2, 10, 100}[anyOf(0, 3)];
    const auto speed = [&](int least, int most, int extreme) {
        return anyOf(least * steps, (isExtreme ? extreme : most) * steps) / qreal(steps);
    };
    const auto oneOf = [](const QStringList &words) { return words[anyOf(0, sizeOf(words) - 1)]; };
    const bool hasShapes = anyOf(0, 1) == 0;
    const auto box = [&] {
        if (hasShapes && anyOf(0, 2) == 0) {
            const auto [key, value] = shapeField(anyShape(TileBox{-8, -8, 72, 72}.toBox()));
            return ", " + key + ": " + value.source();
        }
        return anyOf(0, 5) > 0 ? QString()
                               : QString(", box: [%1, %2, %3, %4]")
                                     .arg(anyOf(-20, 20))
                                     .arg(anyOf(-20, 20))
                                     .arg(anyOf(30, 80))
                                     .arg(anyOf(30, 80));
    };

    QString file = QString("physics: {run: %1, jump: %2, gravity: %3, platform: %4, climb: %5, jumps: %6, coyote: %7, "
                           "carry: %8, arrow: %9, short-jump: %10, sword: %11}\n")
                       .arg(speed(2, 8, 32))
                       .arg(speed(8, 22, 64))
                       .arg(speed(1, 2, 16))
                       .arg(speed(0, 3, 16))
                       .arg(speed(1, 8, 32))
                       .arg(oneOf({"1", "1", "1", "1", "2", "3", "unlimited"}), oneOf({"0", "0", "5"}),
                            oneOf({"always", "arcade"}))
                       .arg(speed(5, 25, 64))
                       .arg(oneOf({"none", "none", "0", "6.5"}))
                       .arg(anyOf(18, 100));
    file += QString("rules: {health: %1, exit-needs: %2, stomp: %3, ladders: %4}\nshapes: %5\ntiles:\n")
                .arg(oneOf({"1", "3"}), oneOf({"nothing", "nothing", "all-coins"}), oneOf({"true", "false"}),
                     oneOf({"always", "on-press"}), hasShapes ? oneOf({"boxes", "arcade"}) : "boxes");
    for (const TileType &ramp : mainType().game->schema.presets)
        file += QString("  %1: {is: %2, shape: %3}\n")
                    .arg(YamlValue::text(toString(ramp.tile)).source(),
                         oneOf({"wall", "wall", "wall", "one-way", "spring", "crumbling"}),
                         shapeField(ramp.shape).second.source());
    for (const auto &[letter, behaviour] : behavioursByLetter().asKeyValueRange())
        file += QString("  %1: {is: %2%3%4}\n").arg(letter).arg(behaviour->id, anyParametersOf(*behaviour), box());
    for (const QChar standard : QString("xS"))
        file += QString("  %1: {like: %1%2}\n").arg(standard).arg(box());
    return file;
}

} // namespace

Shape anyShape(const Box &room)
{
    // Corners on a coarse grid often line up with each other, and those on a fine one round badly.
    const Length grid = QList{1, 50, px(8)}[anyOf(0, 2)];
    for (Random random(quint64(anyOf(0, 1'000'000)));;) {
        QList<Point> points(3 + random.below(Shape::mostCorners - 2));
        for (Point &point : points)
            point = {room.left + random.below(room.width() / grid + 1) * grid,
                     room.bottom + random.below(room.height() / grid + 1) * grid};
        const std::optional<Shape> shape = Shape::around(points);
        if (shape && std::min(shape->bounds().width(), shape->bounds().height()) >= px(8))
            return *shape;
    }
}

Map anyPlatformerLevel()
{
    QString tiles = "                ====--x£**E";
    for (const char *more : {"ov", "^||", "→←", "↑↓", "//\\\\", "([])"})
        tiles += anyOf(0, 2) == 0 ? more : "";

    // Neighbours in the table come together, as a key and its lock must.
    const QMap<QChar, const Behaviour *> behaviours = behavioursByLetter();
    QString paired;
    for (int run = 0; run < 3; ++run) {
        for (const QChar letter : behaviours.keys().mid(anyOf(-1, int(behaviours.size()) - 1), 2))
            (behaviours[letter]->count.most == 2 ? paired : tiles) += letter;
    }
    QStringList rows = anyRows(tiles, {8, 7});
    for (const int row : {0, 5}) {
        if (QChar &cell = rows[row][anyOf(0, 7)]; cell != 'S' && !paired.isEmpty())
            cell = paired.front();
    }
    const QString project = anyProjectFile();
    Map map = inProject(level(rows), project.toUtf8());
    const QList<Cell> switches = map.grid().find(U'^') + map.grid().find(U'o').mid(0, 1);
    for (const Cell gate : switches.isEmpty() ? QList<Cell>() : map.grid().find(U'|')) {
        if (anyOf(0, 2) == 0)
            map = withProperty(map, gate, "state", "open");
        map = connected(map, {switches[anyOf(0, sizeOf(switches) - 1)], gate});
    }

    RC_LOG() << project.toStdString() << map.level.text.bytes().toStdString();
    return map;
}

Replay anyPlay(Tick ticks)
{
    Random random(quint64(anyOf(0, 1'000'000)));
    Replay replay;
    while (ticks > 0) {
        const Tick stretch = std::min(1 + random.below(25), ticks);
        replay.append({Buttons::fromInt(uint(random.below(128))), random.below(360)}, stretch);
        ticks -= stretch;
    }
    return replay;
}

} // namespace tw::test
