#include "core/catalog.h"
#include "core/project/order/new_level.h"
#include "editor/play/game_renderer.h"
#include "editor/render/pictures.h"
#include "tests/support/suite.h"

#include <QPainter>

namespace tw::test {

class LooksTest : public QObject
{
    Q_OBJECT

    static QImage played(const Map &map, bool isDark)
    {
        QImage frame(320, 200, QImage::Format_RGB32);
        QPainter painter(&frame);
        GameRenderer().paint(painter, frame.size(), 1, *Run::begin(map), {.isDark = isDark, .showsHud = false});
        painter.end();
        return frame;
    }

private slots:
    void aBackgroundIsTheSameInEveryTheme()
    {
        const Map plain = level({"   ", "S *", "==="});
        QVERIFY(played(plain, false) != played(plain, true));
        QList<QImage> seen;
        for (const QByteArray word : {"meadow", "cave", "snow", "night", "\"#204060\""}) {
            const Map map = inProject(plain, "background: " + word + '\n');
            QCOMPARE(map.settings.mistakes.size(), 0);
            QCOMPARE(played(map, false), played(map, true));
            QVERIFY(!seen.contains(played(map, false)));
            seen.append(played(map, false));
        }
        QCOMPARE(seen.last().pixel(0, 0), 0xff204060U);
        QCOMPARE(inProject(plain, "background: moon\n").settings.mistakes.size(), 1);
    }

    void aLevelsOwnBackgroundComesFirst()
    {
        const Map map = inProject(level({"   ", "S *", "==="}), "background: \"#204060\"\n");
        const Map red = withProperty(map, {}, "background", "#ff0000");
        QCOMPARE(levelPicture(red, 8)->pixel(0, 0), 0xffff0000U);
        QCOMPARE(levelPicture(withProperty(red, {}, "background", ""), 8)->pixel(0, 0), 0xff204060U);
        const Map foreign = withProperty(map, {}, "background", "level-3-theme");
        QCOMPARE(levelPicture(foreign, 8)->pixel(0, 0), 0xff204060U);
        QCOMPARE(codesOf(foreign), QStringList());
    }

    void aTileChoosesItsFrameByItsNeighbours()
    {
        // Each frame's red is its column, and its green its row.
        QImage sheet(40, 32, QImage::Format_RGB32);
        for (int pixel = 0; pixel < 40 * 32; ++pixel)
            sheet.setPixel(pixel % 40, pixel / 40, qRgb(pixel % 40 / 8, pixel / 40 / 8, 0));
        const Folder folder;
        sheet.save(folder.filePath("sheet.png"));
        folder.write("a.txt", levelBytes({"S      ", " xxx x ", " xxx   ", " xxx   ", "       "}));
        const auto framesOf = [&](const QByteArray &side) {
            folder.write("tilewright.yaml",
                         "tiles: {x: {image: {file: sheet.png, size: [8, 8], at: [1, 0], block: " + side + "}}}\n");
            const QImage picture = *levelPicture(folder.open("a.txt"), 8);
            QList<QPoint> frames;
            for (const QPoint cell : {QPoint(1, 1), {2, 2}, {3, 2}, {2, 3}, {5, 1}}) {
                const QRgb colour = picture.pixel(cell * 8 + QPoint(4, 4));
                frames.append({qRed(colour) - 1, qGreen(colour)});
            }
            return frames;
        };
        QCOMPARE(framesOf("3"), (QList<QPoint>{{0, 0}, {1, 1}, {2, 1}, {1, 2}, {2, 2}}));
        const QImage alone = levelPicture(folder.open("a.txt"), 8)->copy(5 * 8, 8, 8, 8);
        QCOMPARE((QList{alone.pixel(1, 1), alone.pixel(6, 1), alone.pixel(1, 6)}),
                 (QList{qRgb(1, 0, 0), qRgb(3, 0, 0), qRgb(1, 2, 0)}));
        QCOMPARE(framesOf("4"), (QList<QPoint>{{0, 0}, {1, 1}, {2, 1}, {1, 2}, {3, 3}}));
        folder.write("tilewright.yaml", "tiles: {x: {image: {file: sheet.png, size: [8, 8], at: [2, 0], block: 4}}}\n");
        QCOMPARE(folder.open("a.txt").settings.mistakes.size(), 1);
    }

    void aGridGamesFloorShowsUnderItsOtherTiles()
    {
        const Folder folder;
        folder.write("floor.png", pngBytes(4, 0x336600));
        folder.write("tilewright.yaml", "game: grid\ntiles: {\"0\": {image: floor.png}}\n");
        folder.write("a.ber", "11111\n1PCE1\n11111\n");
        QCOMPARE(levelPicture(folder.open("a.ber"), 32)->pixel(2 * 32, 32), 0xff336600U);
    }

    void aNewGameHasTheWholeBoxOfTiles()
    {
        const auto firstLevel = [](MapType type, NewGameKit kit) {
            const Folder folder;
            if (const auto failure =
                    applyChanges(*rebased(NewGame{type, folder.path(), "A: title", "Ada", kit}.files())))
                qFatal("%s", qPrintable(failure->toString()));
            return folder.open("levels/level-1.txt");
        };
        const Map whole = firstLevel(mainType(), NewGameKit::Whole);
        QCOMPARE(whole.settings.mistakes.size(), 0);
        QCOMPARE(whole.settings.title, "A: title");
        for (const char *id :
             {"ladder", "spring", "hazard", "key", "lock", "checkpoint", "portal", "crumbling", "one-way"})
            QVERIFY2(
                std::ranges::any_of(whole.tiles().rows,
                                    [&](const TileType &type) { return type.isCustom() && type.behaviour->id == id; }),
                id);
        QCOMPARE(whole.tiles().mirrored(U'/', Qt::Horizontal), U'\\');
        QCOMPARE(whole.tiles().nameOf(U'#').toString(), "Stone");
        QCOMPARE(firstLevel(mainType(), NewGameKit::Plain).tiles().rows.size(),
                 mainType().game->schema.tiles.rows.size());
        const Map adventure = firstLevel(typeWithKey("adventure"), NewGameKit::Whole);
        QCOMPARE(adventure.settings.mistakes.size(), 0);
        QCOMPARE(solve(adventure, {QDeadlineTimer(20'000)}).winnable, Verdict::Yes);
    }
};

TILEWRIGHT_SUITE(LooksTest);

} // namespace tw::test

#include "looks_test.moc"
