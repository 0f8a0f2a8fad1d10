#include "core/level/clip.h"
#include "core/level/resize_offset.h"
#include "core/level/shapes.h"
#include "tests/support/suite.h"

#include <QTest>

namespace tw::test {

class EditTest : public QObject
{
    Q_OBJECT

    static QStringList rowsIn(const Grid &grid) { return rowsOf({.level = {.grid = grid}}); }

private slots:
    void spansArePaintedInOrderAndCutAtTheEdges()
    {
        const Edit edit{{{{-1, 0}, 3, U'a'}, {{1, 0}, 9, U'b'}, {{0, 5}, 1, U'c'}}};
        QCOMPARE(rowsIn(edit.appliedTo(Grid({3, 1}))), QStringList{"abb"});
    }

    void aReshapeSaysWhereEachCellGoesAndWhatIsCut()
    {
        const Grid grid = Grid::fromStrings({"abc", "d f", "ghi"});
        const Reshape lessMiddleColumn{{2, 4}, {1, -1}, {0, 1}};
        QCOMPARE(rowsIn(Edit{.reshape = lessMiddleColumn}.appliedTo(grid)), (QStringList{"", "ac", "df", "gi"}));
        QCOMPARE(lessMiddleColumn({2, 0}), (Cell{1, 1}));
        QVERIFY(!lessMiddleColumn({1, 0}));
        QCOMPARE(lessMiddleColumn.tilesCut(grid), 2);
        QCOMPARE(Reshape::to({1, 1, 5, 5}).tilesCut(grid), 5);
    }

    void aPieceIsMovedWithoutItsHolesAndFlippedWithItsArrows()
    {
        const Grid grid = Grid::fromStrings({"a→xx", "bcxx"});
        const Clip piece(grid, {{{0, 0}, 2}, {{0, 1}, 1}});
        const Edit move = piece.moved({0, 0}, {2, 0});
        QCOMPARE(rowsIn(move.appliedTo(grid)), (QStringList{"  a→", " cbx"}));
        QCOMPARE(move.destinationOf({1, 0}), (Cell{3, 0}));
        QCOMPARE(move.destinationOf({1, 1}), (Cell{1, 1}));
        QVERIFY(!move.destinationOf({2, 1}));

        const Clip flipped =
            piece.flipped(Qt::Horizontal, [](Tile tile, Qt::Orientation) { return tile == U'→' ? U'←' : tile; });
        QCOMPARE(flipped.toText(), "←a\n b\n");
        QCOMPARE(flipped.afterFlips({0, 1}), (Cell{1, 1}));
    }

    void textThatIsNoPieceIsRefused()
    {
        QVERIFY(!Clip::fromText(""));
        QVERIFY(!Clip::fromText(QString("ab").insert(1, QChar::Null)));
        QVERIFY(!Clip::fromText(QString(100'000, 'x')));
        QCOMPARE(Clip::fromText("ab\r\nc\r\n")->size(), QSize(2, 2));
    }

    void aLineHasNoGapInAnyDirection()
    {
        for (const Cell end : {Cell{7, 2}, Cell{-2, 7}, Cell{-7, -7}, Cell{0, -3}, Cell{}}) {
            const QList<Cell> line = lineBetween({}, end);
            QVERIFY(line.first() == Cell() && line.last() == end);
            for (qsizetype index = 1; index < line.size(); ++index) {
                const Cell step = line[index] - line[index - 1];
                QCOMPARE(std::max(std::abs(step.column), std::abs(step.row)), 1);
            }
        }
    }

    void aFloodGoesRoundCornersAndNotAcrossThem()
    {
        const Grid grid = Grid::fromStrings({"  x ", "x x ", "   x"});
        Edit fill{floodFrom(grid, {0, 0})};
        for (Span &span : fill.spans)
            span.tile = U'o';
        QCOMPARE(rowsIn(fill.appliedTo(grid)), (QStringList{"oox", "xox", "ooox"}));
    }

    void aResizeIsJudgedByWhatSurroundsACell()
    {
        const Grid before = Grid::fromStrings({"abc", "def", "ghi"});
        const Grid after = Edit{.reshape = Reshape::to({-2, -1, 6, 4})}.appliedTo(before);
        QCOMPARE(offsetAfterResize({1, 1}, before, after), (Cell{2, 1}));
        QCOMPARE(offsetAfterResize({1, 1}, before, before), Cell());
    }
};

TILEWRIGHT_SUITE(EditTest);

} // namespace tw::test

#include "edit_test.moc"
