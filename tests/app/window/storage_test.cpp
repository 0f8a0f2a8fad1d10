#include "core/game/checks/problem.h"
#include "editor/project/overview.h"
#include "editor/render/picture_cache.h"
#include "editor/settings/draft_tiles.h"
#include "editor/tools/clipboard.h"
#include "editor/widgets/level_preview.h"
#include "tests/support/editor_fixture.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QListView>
#include <QMenu>

namespace tw::test {

/// Levels that are numbers, or are in a program.
class StorageWindowTest : public QObject
{
    Q_OBJECT

    static QByteArray grid(char inner)
    {
        return QByteArray("[[1,1,1,1,1],[1,0,?,0,1],[1,0,4,5,1],[1,1,1,1,1]]").replace('?', inner);
    }
    static QByteArray program(char first, char second)
    {
        return "const maps = [" + grid(first) + ", " + grid(second) + "];\n";
    }

    static void writeProject(const Folder &folder)
    {
        folder.write("game.js", program('0', '0'));
        folder.write("tilewright.yaml",
                     "game: grid\nformat: numbers\nfiles: ['game.js#maps']\ntiles: {1: {is: wall}, 4: {is: coin}, 5: "
                     "{is: coin}}\n");
    }

    static QPoint rowOf(const DraftTiles &tiles, int row)
    {
        return tiles.visualItemRect(tiles.topLevelItem(row)).topLeft() + QPoint(40, 8);
    }

private slots:
    void twoLevelsAndACodeEditorShareAFile()
    {
        const Folder folder;
        writeProject(folder);
        Editor editor;
        for (const char *address : {"game.js#maps[0]", "game.js#maps[1]"}) {
            editor.window.workspace().open(folder.filePath(address));
            editor.click({2, 1});
        }
        folder.write("game.js", "// Mine\n" + program('0', '0') + "start();\n");
        editor.documents.project().refresh();
        editor.command("Save All");
        QCOMPARE(folder.read("game.js"), "// Mine\n" + program('1', '1') + "start();\n");

        folder.write("game.js", program('1', '4'));
        QTRY_COMPARE(editor.map().grid().at({2, 1}), numberTile(4));
    }

    void aStartThatIsNoTileIsPaintedIntoTheProjectFile()
    {
        const Folder folder;
        writeProject(folder);
        Editor editor;
        editor.window.workspace().open(folder.filePath("game.js#maps[1]"));
        editor.page().context().toolContext().setStamp(Clip(Grid(1, {{placedStartTile}})));
        editor.drag({1, 1}, {1, 2});
        QVERIFY(folder.read("tilewright.yaml").contains("game.js#maps[1]"));
        QTRY_COMPARE(editor.map().grid().find(placedStartTile), (QList<Cell>{{1, 2}}));
        QVERIFY(!editor.page().document().isModified());
        QCOMPARE(editor.verdict(), Verdict::Yes);

        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QTRY_VERIFY(!editor.map().placedStart);
    }

    void paintingTheStartEndsTheNoticeThatThereIsNone()
    {
        const Folder folder;
        writeProject(folder);
        Editor editor;
        editor.window.workspace().open(folder.filePath("game.js#maps[1]"));
        editor.key(Qt::Key_F5);
        QVERIFY(editor.notices().contains("cannot be played"));
        editor.page().context().toolContext().setStamp(Clip(Grid(1, {{placedStartTile}})));
        editor.click({1, 1});
        QTRY_COMPARE(editor.notices(), QString());
    }

    void aStartThatIsNoTileNeverHidesAWall()
    {
        const Folder folder;
        writeProject(folder);
        folder.write("tilewright.yaml", folder.read("tilewright.yaml") + "start: [1, 1]\n");
        Editor editor;
        editor.window.workspace().open(folder.filePath("game.js#maps[0]"));
        QCOMPARE(editor.problems(), QStringList());
        QVERIFY(!applyEdit(editor.map(), {{{{0, 0}, 1, placedStartTile}}}));
        editor.click({1, 1});
        QCOMPARE(editor.map().grid().at({1, 1}), numberTile(1));
        QCOMPARE(editor.problems(), QStringList{"no-start"});
    }

    void aBadCellIsNamedByItsLineInTheProgram()
    {
        const Folder folder;
        writeProject(folder);
        folder.write("game.js", "\n\n" + program('0', 'x'));
        const Map map = folder.open("game.js#maps[1]");
        QVERIFY(problemsOf(map, diagnose(map)).value(0).text.startsWith("Line 3: "));
    }

    void numbersAreCopiedAndPasted()
    {
        const Folder folder;
        writeProject(folder);
        Editor editor;
        editor.window.workspace().open(folder.filePath("game.js#maps[0]"));
        editor.key(Qt::Key_A, Qt::ControlModifier);
        editor.key(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(clipFromClipboard(Alphabet::Numbers)->tiles(), editor.map().grid());
        QApplication::clipboard()->setText("[12, -1],\n[3, 4]");
        QCOMPARE(clipFromClipboard(Alphabet::Numbers)->toText(), "12 -1\n3 4\n");
    }

    void setUpLightsATileAndGivesSeveralOneBehaviourAndOneSheet()
    {
        const Folder folder;
        folder.write("game.js", program('0', '0'));
        folder.write("art.png", pngBytes(64));
        Editor editor;
        editor.dialogs.expect([](QWidget &dialog) {
            DraftTiles &tiles = *dialog.findChild<DraftTiles *>();
            QCOMPARE(tiles.topLevelItem(1)->text(2), "a guess");
            QTest::mouseClick(tiles.viewport(), Qt::LeftButton, {}, rowOf(tiles, 2));
            QTest::mouseClick(tiles.viewport(), Qt::LeftButton, Qt::ShiftModifier, rowOf(tiles, 3));
            QCOMPARE(dialog.findChild<LevelPreview *>()->litTiles(), (Row{numberTile(4), numberTile(5)}));
            QWidget *choice = tiles.itemWidget(tiles.topLevelItem(3), 1);
            choice->setFocus(Qt::MouseFocusReason);
            QTest::keyClicks(choice, "Coin");
            clickButton(dialog, "Picture…");
            clickButton(dialog, "Use These Settings");
        });
        editor.dialogs.expect([](QWidget &picker) {
            auto *list = picker.findChild<QListView *>();
            QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                              list->visualRect(list->model()->index(0, 0)).center());
            clickButton(picker, "OK");
        });
        editor.window.workspace().open(folder.path());
        QTRY_COMPARE(editor.documents.project().levels().size(), 2);
        const QByteArray project = folder.read("tilewright.yaml");
        QVERIFY2(project.contains("\"4\": {is: coin, image: {file: art.png, size: [16, 16], at: [0, 0]}}"), project);
        QVERIFY2(project.contains("\"5\": {is: coin, image: {file: art.png, size: [16, 16], at: [1, 0]}}"), project);
    }

    void aSheetHasGapsAndATransparentColour()
    {
        const Folder folder;
        QImage sheet(11, 6, QImage::Format_RGB32);
        sheet.fill(Qt::magenta);
        sheet.setPixel(6, 1, qRgb(1, 2, 3));
        QVERIFY(sheet.save(folder.filePath("s.png")));
        folder.write("tilewright.yaml",
                     "tiles: {x: {image: {file: s.png, size: [4, 4], at: [1, 0], spacing: 1, margin: 1, transparent: "
                     "'#ff00ff'}}}");
        folder.write("a.txt", levelBytes({"S"}));
        const QImage frame = *PictureCache::instance().pixelsOf(folder.open("a.txt").tiles().find(U'x')->look.picture);
        QCOMPARE(frame.pixel(0, 0), qRgb(1, 2, 3));
        QCOMPARE(qAlpha(frame.pixel(1, 0)), 0);
    }

    void levelsAreExcludedTogether()
    {
        const Folder folder;
        for (const char *name : {"a.txt", "b.txt", "c.txt"})
            folder.write(name, levelBytes({"S E", "==="}));
        Editor editor;
        editor.window.workspace().open(folder.path());
        auto &overview = editor.child<Overview>();
        QTRY_COMPARE(overview.model()->rowCount(), 4);
        const auto card = [&](int row) { return overview.visualRect(overview.model()->index(row, 0)).center(); };
        QTest::mouseClick(overview.viewport(), Qt::LeftButton, {}, card(2));
        QTest::mouseClick(overview.viewport(), Qt::LeftButton, Qt::ControlModifier, card(3));
        QContextMenuEvent click(QContextMenuEvent::Mouse, card(3), overview.mapToGlobal(card(3)));
        QCoreApplication::sendEvent(overview.viewport(), &click);
        auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
        QCOMPARE(menu->actions().first()->text(), "Exclude 2 Levels");
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().first()).center());
        QCOMPARE(folder.open("a.txt").settings.excluded, (QStringList{"/b.txt", "/c.txt"}));
    }
};

TILEWRIGHT_SUITE(StorageWindowTest);

} // namespace tw::test

#include "storage_test.moc"
