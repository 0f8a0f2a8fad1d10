#include "tests/support/arbitrary.h"

#include "core/level/clip.h"
#include "tests/support/suite.h"

namespace tw::test {

int anyOf(int least, int most)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

QByteArray anyDamaged(const Game &game)
{
    const QHash<QString, QString> samples{
        {"txt", "campaign/5-gates.txt"}, {"lay", "ghost/lantern.lay"}, {"map", "monster/nivo01.map"}};
    static const QByteArrayList pieces{"\n", "\r", "\r\n", " ", "---\n",  "\xa3",         "\xc2\xa0", ":",
                                       "#",  "\t", "[",    "0", "x: 1\n", "\xef\xbb\xbf", "S",        "Title\n"};
    QByteArray bytes = contentOf(sourcePath("maps/" + samples[game.suffix()]));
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
        return {{{anyCell(), anyOf(1, 30), emptyTile}}};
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

Map anyPlatformerLevel()
{
    QString tiles = "                ====--x£**E";
    for (const char *more : {"ov", "^||", "→←", "↑↓"})
        tiles += anyOf(0, 1) == 0 ? more : "";
    Map map = level(anyRows(tiles, {8, 7}));
    const QList<Cell> switches = map.grid().find(U'^');
    for (const Cell gate : switches.isEmpty() ? QList<Cell>() : map.grid().find(U'|')) {
        if (anyOf(0, 2) == 0)
            map = withProperty(map, gate, "state", "open");
        map = connected(map, {switches[anyOf(0, sizeOf(switches) - 1)], gate});
    }

    const bool isExtreme = anyOf(0, 3) == 0;
    const QString project = QString("physics: {run: %1, jump: %2, gravity: %3, platform: %4}\n")
                                .arg(anyOf(1, isExtreme ? 32 : 8))
                                .arg(anyOf(8, isExtreme ? 64 : 22))
                                .arg(anyOf(1, isExtreme ? 16 : 2))
                                .arg(anyOf(0, isExtreme ? 16 : 3));
    RC_LOG() << project.toStdString() << map.level.text.bytes().toStdString();
    return inProject(map, project.toUtf8());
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
