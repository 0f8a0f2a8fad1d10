#include "core/game/header/header_objects.h"
#include "editor/commands/level_actions.h"
#include "editor/panels/palette_panel.h"
#include "editor/render/picture_shape.h"
#include "editor/settings/jump_preview.h"
#include "editor/settings/picture_picker.h"
#include "editor/settings/settings_window.h"
#include "editor/settings/shape_editor.h"
#include "editor/settings/sheet_view.h"
#include "editor/settings/tile_form.h"
#include "editor/widgets/history_action.h"
#include "tests/support/editor_fixture.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QTabWidget>
#include <QWheelEvent>

namespace tw::test {

class SettingsWindowTest : public QObject
{
    Q_OBJECT

    static void clickItem(const QWidget &parent, const QString &start)
    {
        auto *list = parent.findChild<QListWidget *>();
        QListWidgetItem *item = list->findItems(start, Qt::MatchStartsWith).first();
        list->scrollToItem(item);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(item).center());
    }

    static void type(QWidget *field, const QString &text)
    {
        QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(field, text);
        QTest::keyClick(field, Qt::Key_Return);
    }

    static SettingsWindow &openSettings(Editor &editor)
    {
        editor.key(Qt::Key_Comma, Qt::ControlModifier);
        return editor.child<SettingsWindow>();
    }

private slots:
    void aTileIsDefinedOnlyWithABehaviourAndInTheOpenedFolder()
    {
        const Folder folder;
        folder.write("maps/a.txt", levelBytes({"SH*", "==="}));
        Editor editor;
        bool wasOffered = false;
        editor.dialogs.expect([&](QWidget &setUp) {
            wasOffered = true;
            clickButton(setUp, "Not Now");
        });
        editor.window.workspace().open(folder.path());
        QTRY_VERIFY(wasOffered);
        QCOMPARE(editor.problems(), QStringList{"unknown-tile"});
        editor.dialogs.expect([](QWidget &dialog) {
            QVERIFY(!buttonNamed(dialog, "OK")->isEnabled());
            clickItem(dialog, "Ladder");
            clickButton(dialog, "OK");
        });
        clickButton(editor.window, "Define this tile…");
        QTRY_COMPARE(folder.read("tilewright.yaml"), "tiles:\n  H: {name: Ladder, is: ladder, box: [8, 0, 56, 64]}\n");
        QCOMPARE(editor.problems(), QStringList());

        clickButton(editor.child<SettingsWindow>(), "Undo Add “H”");
        QVERIFY(!QFile::exists(folder.filePath("tilewright.yaml")));
        QCOMPARE(editor.problems(), QStringList{"unknown-tile"});
    }

    void physicsIsSplicedInAndShowsAtOnce()
    {
        const Folder folder;
        folder.write("tilewright.yaml", "# mine\nPhysics:\n  Jump: 18  # as in main.py\n");
        folder.write("a.txt", levelBytes({"*", "", "", "", "S", "="}));
        Editor editor(folder.open("a.txt"));
        QCOMPARE(editor.verdict(), Verdict::No);
        const SettingsWindow &settings = openSettings(editor);
        QVERIFY(settings.findChild<JumpPreview *>()->accessibleDescription().contains("2.39 cells high"));

        type(settings.findChild<QDoubleSpinBox *>("jump"), "24.5");
        QCOMPARE(folder.read("tilewright.yaml"), "# mine\nPhysics:\n  Jump: 24.5  # as in main.py\n");
        QVERIFY(settings.findChild<JumpPreview *>()->accessibleDescription().contains("4.50 cells high"));
        QCOMPARE(editor.verdict(), Verdict::Yes);
    }

    void itFitsALaptopAndTakesAPlatformsFourDecimals()
    {
        const Folder folder;
        folder.write("a.txt", levelBytes({"S*", "=="}));
        Editor editor(folder.open("a.txt"));
        const SettingsWindow &settings = openSettings(editor);
        QVERIFY(settings.minimumSizeHint().height() <= 700);
        type(settings.findChild<QDoubleSpinBox *>("platform"), "1.0667");
        QVERIFY(folder.read("tilewright.yaml").contains("platform: 1.0667"));
    }

    void eitherDecimalMarkIsTakenInAnyLocale()
    {
        const Folder folder;
        folder.write("a.txt", levelBytes({"S*", "=="}));
        Editor editor(folder.open("a.txt"));
        auto *gravity = openSettings(editor).findChild<QDoubleSpinBox *>("gravity");
        gravity->setLocale(QLocale::English);
        type(gravity, "0,8");
        QVERIFY(folder.read("tilewright.yaml").contains("gravity: 0.8"));
        gravity->setLocale(QLocale::French);
        type(gravity, "0.7");
        QVERIFY(folder.read("tilewright.yaml").contains("gravity: 0.7"));
    }

    void undoWorksFromTheFieldThatWasChanged()
    {
        const Folder folder;
        folder.write("a.txt", levelBytes({"S*", "=="}));
        Editor editor(folder.open("a.txt"));
        SettingsWindow &settings = openSettings(editor);
        QVERIFY(QTest::qWaitForWindowActive(&settings));
        settings.findChild<QTabWidget *>()->setCurrentIndex(1);
        auto *gravity = settings.findChild<QDoubleSpinBox *>("gravity");
        gravity->setFocus();
        QTest::keyClick(settings.windowHandle(), Qt::Key_Up);
        QVERIFY(folder.read("tilewright.yaml").contains("gravity"));
        QTest::keyClick(settings.windowHandle(), Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!QFile::exists(folder.filePath("tilewright.yaml")));
        QCOMPARE(gravity->value(), 1.0);
    }

    void tabGoesDownEachColumn()
    {
        const Folder folder;
        folder.write("a.txt", levelBytes({"S*", "=="}));
        Editor editor(folder.open("a.txt"));
        SettingsWindow &settings = openSettings(editor);
        QVERIFY(QTest::qWaitForWindowActive(&settings));
        auto *pages = settings.findChild<QTabWidget *>();
        int steps = 0;
        for (int page = 0; page < pages->count(); ++page) {
            pages->setCurrentIndex(page);
            pages->setFocus();
            for (QList<QWidget *> seen; !seen.contains(settings.focusWidget());) {
                QWidget *from = seen.emplace_back(settings.focusWidget());
                QTest::keyClick(from, Qt::Key_Tab);
                const QWidget *to = settings.focusWidget();
                if (to->parent() == from->parent() && to->x() == from->x() && pages->widget(page)->isAncestorOf(to)) {
                    QCOMPARE_GT(to->y(), from->y());
                    ++steps;
                }
            }
        }
        QCOMPARE_GT(steps, 10);
    }

    void aStandardTileKeepsItsBehaviourWhenRenamedReshapedAndMoved()
    {
        const Folder folder;
        folder.write("a.txt", levelBytes({"S o*", "===="}));
        Editor editor(folder.open("a.txt"));
        SettingsWindow &settings = openSettings(editor);
        clickItem(settings, "Slime");
        type(settings.findChild<TileForm *>()->findChild<QLineEdit *>(), "Ghost");
        auto *box = settings.findChild<ShapeEditor *>();
        QTest::mousePress(box, Qt::LeftButton, {}, box->toWidget({32, 31}).toPoint());
        QTest::mouseMove(box, box->toWidget({32, 50}).toPoint());
        QTest::mouseRelease(box, Qt::LeftButton);
        QCOMPARE(folder.read("tilewright.yaml"), "tiles:\n  o: {name: Ghost, box: [10, 0, 54, 50]}\n");

        clickButton(settings, "Earlier");
        QTRY_COMPARE(editor.map().tiles().rows[3].name.toString(), "Ghost");
        QVERIFY(traceOf(editor.map(), "40 right").first(events::lose));
    }

    void aFrameOfASheetIsPickedByMouse()
    {
        const Folder folder;
        QVERIFY(QImage(48, 32, QImage::Format_RGB32).save(folder.filePath("sheet.png")));
        folder.write("a.txt", levelBytes({"S*", "=="}));
        Editor editor(folder.open("a.txt"));
        editor.dialogs.expect([](QWidget &dialog) {
            auto *list = dialog.findChild<QListView *>();
            QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                              list->visualRect(list->model()->index(0, 0)).center());
            QTest::keyClick(buttonNamed(dialog, "A sheet, with frames of"), Qt::Key_Space);
            auto *sheet = dialog.findChild<SheetView *>();
            QTest::mouseClick(sheet, Qt::LeftButton, {}, sheet->place().bottomRight() - QPoint(5, 5));
            clickButton(dialog, "OK");
        });
        QTest::mouseClick(openSettings(editor).findChild<QPushButton *>("image"), Qt::LeftButton);
        QCOMPARE(editor.map().tiles().find(U'=')->look.picture.frame, QRect(32, 16, 16, 16));
    }

    void aFileThatIsNotUnderstoodIsNotWritten()
    {
        const Folder folder;
        folder.write("tilewright.yaml", "physics: {run: [\n");
        folder.write("a.txt", levelBytes({"S*", "=="}));
        Editor editor(folder.open("a.txt"));
        type(openSettings(editor).findChild<QDoubleSpinBox *>("run"), "7");
        QCOMPARE(folder.read("tilewright.yaml"), "physics: {run: [\n");
    }

    void aFolderWithCodeOffersADraft()
    {
        const Folder folder;
        folder.write("main.py", "PLAYER_JUMP_SPEED = 21\n");
        folder.write("maps/a.txt", levelBytes({"SH*", "==="}));
        Editor editor;
        editor.dialogs.expect([](QWidget &dialog) {
            QTest::keyClicks(dialog.findChild<QComboBox *>(), "Lad");
            clickButton(dialog, "Use These Settings");
        });
        editor.window.workspace().open(folder.path());
        QTRY_VERIFY(folder.read("tilewright.yaml").contains("H: {is: ladder}"));
        QCOMPARE(traceOf(editor.map(), "1 jump").positions.last().player.y(), 64 + 20);
    }

    void aClickAddsAMarkerAndADragAnArea()
    {
        Editor editor(platformerMap(levelBytes({"", "", "S    *", "======"}, "signs:\n  - {x: 0, y: 3, says: hi}\n")));
        editor.key(Qt::Key_O);
        editor.drag({2, 0}, {3, 1});
        editor.click({5, 0});
        QStringList lists;
        for (const HeaderObject &object : headerObjectsOf(editor.map()))
            lists.append(object.list + (object.isArea ? " area" : " marker"));
        QCOMPARE(lists, (QStringList{"signs marker", "signs marker", "areas area"}));
    }

    void aClickAmongAreasAddsAMarkerWhichStaysOutlined()
    {
        Editor editor(level({"", "", "S    *", "======"}, "zones:\n  - {x1: 1, y1: 1, x2: 2, y2: 2}\n"));
        editor.key(Qt::Key_O);
        editor.click({5, 0});
        const HeaderObject added = headerObjectsOf(editor.map()).last();
        QCOMPARE(added.list, "markers");
        QVERIFY(!added.isArea);
        editor.moveTo(editor.pointAt({3, 0}));
        const QList<Mark> marks = editor.page().context().toolbox().preview().marks;
        QCOMPARE(marks.size(), 2);
        QCOMPARE(QRectF(marks.last().from, marks.last().to), QRectF(5, 0, 1, 1));
    }

    void objectsAreAddedMovedAndMadeToFollow()
    {
        const Folder folder;
        folder.write("a.txt",
                     levelBytes({"", "", "S    *", "======"}, "zones:\n  - {x1: 1, y1: 1, x2: 2, y2: 2, pull: up}\n"));
        Editor editor(folder.open("a.txt"));
        editor.key(Qt::Key_O);
        editor.drag({1, 1}, {2, 0});
        QVERIFY(editor.bytes().contains("{x1: 2, y1: 2, x2: 3, y2: 3, pull: up}"));
        editor.drag({5, 0}, {5, 1});
        QCOMPARE(editor.bytes().count("pull: up"), 2);
        editor.key(Qt::Key_Delete);
        QCOMPARE(editor.bytes().count("pull: up"), 1);

        editor.page().context().toolContext().setCursor({0, 0});
        editor.command("Insert Columns to the Left");
        clickButton(editor.window, "Make Them Follow");
        QCOMPARE(folder.read("tilewright.yaml"), "objects: [zones]\n");
        QVERIFY(editor.bytes().contains("{x1: 3, y1: 2, x2: 4, y2: 3, pull: up}"));
        editor.command("Insert Rows Below");
        QVERIFY(editor.bytes().contains("{x1: 3, y1: 2, x2: 4, y2: 4, pull: up}"));
    }

    void theWheelChangesNoSetting()
    {
        const Folder folder;
        folder.write("a.txt", levelBytes({"S", "="}));
        Editor editor(folder.open("a.txt"));
        const SettingsWindow &settings = openSettings(editor);
        for (const char *key : {"jump", "carry"}) {
            QWheelEvent wheel({5, 5}, {5, 5}, {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(settings.findChild<QWidget *>(key), &wheel);
        }
        QVERIFY(!QFile::exists(folder.filePath("tilewright.yaml")));
    }

    void guessesAreConfirmedByOneClickEach()
    {
        const Folder folder;
        folder.write("tilewright.yaml", "guessed: [physics, tiles]  # by init\ngame: platformer\n");
        folder.write("a.txt", levelBytes({"*", "", "", "", "S", "="}));
        Editor editor(folder.open("a.txt"));
        QCOMPARE(editor.verdict(), Verdict::Unknown);
        SettingsWindow &settings = openSettings(editor);
        clickButton(settings, "These Tiles Are Right");
        QVERIFY(folder.read("tilewright.yaml").startsWith("guessed: [physics]"));
        settings.close();
        clickButton(editor.window, "Undecided");
        clickButton(editor.page(), "These Figures Are Right");
        QCOMPARE(folder.read("tilewright.yaml"), "game: platformer\n");
        QTRY_COMPARE(editor.verdict(), Verdict::No);
    }

    void aPictureFromOutsideIsCopiedIn()
    {
        const Folder folder;
        folder.write("game/a.txt", levelBytes({"S", "="}));
        folder.write("game/sprites/old.png", pngBytes());
        const QString outside = folder.write("downloads/moss.png", pngBytes(8));
        Editor editor(folder.open("game/a.txt"));
        editor.dialogs.expect([](QWidget &picker) {
            clickButton(picker, "Another File…");
            clickButton(picker, "OK");
        });
        editor.dialogs.expectFile(outside);
        QTest::mouseClick(openSettings(editor).findChild<QPushButton *>("image"), Qt::LeftButton);
        QCOMPARE(folder.read("game/tilewright.yaml"), "tiles:\n  \"=\": {image: sprites/moss.png}\n");
        QCOMPARE(folder.read("game/sprites/moss.png"), contentOf(outside));
    }

    void aSheetThatIsOneBlockNeedsNoFrameSize()
    {
        const Folder folder;
        folder.write("game/a.txt", levelBytes({"S *", "==="}));
        const QString sheet = folder.write("game/cake.png", pngBytes(96));
        Editor editor(folder.open("game/a.txt"));
        editor.dialogs.expect([](QWidget &picker) {
            clickButton(picker, "Another File…");
            QTest::keyClick(picker.findChild<QComboBox *>(), Qt::Key_Down);
            clickButton(picker, "OK");
        });
        editor.dialogs.expectFile(sheet);
        QTest::mouseClick(openSettings(editor).findChild<QPushButton *>("image"), Qt::LeftButton);
        QTRY_COMPARE(editor.map().tiles().find(U'=')->look.picture.blockSide, 3);
        QCOMPARE(editor.map().tiles().find(U'=')->look.picture.frame, QRect(0, 0, 32, 32));
    }

    void aTileAddedFromThePaletteIsPaintedNext()
    {
        const Folder folder;
        folder.write("a.txt", levelBytes({"S *", "==="}));
        Editor editor(folder.open("a.txt"));
        editor.dialogs.expect([](QWidget &dialog) {
            clickItem(dialog, "Spring");
            clickButton(dialog, "OK");
        });
        clickButton(editor.child<PalettePanel>(), "Add a Tile…");
        QTRY_COMPARE(editor.child<Workspace>().page()->context().toolContext().stamp().singleTile(), U's');
    }

    void noBehaviourIsOfferedTwice()
    {
        const Folder folder;
        folder.write("a.ber", "11111\n1PCE1\n11111\n");
        Editor editor(folder.open("a.ber"));
        editor.dialogs.expect([](QWidget &gallery) {
            QCOMPARE(gallery.findChild<QListWidget *>()->findItems("Floor", Qt::MatchExactly).size(), 1);
            clickButton(gallery, "Cancel");
        });
        clickButton(openSettings(editor), "Add a Tile…");
        QVERIFY(editor.dialogs.areUsed());
    }

    void aReorderJoinsTheHistoryOfTheSettings()
    {
        const Folder folder;
        for (const char *name : {"a.txt", "b.txt"})
            folder.write(name, levelBytes({"S o*", "===="}));
        const QByteArray listed = "levels: [a.txt, b.txt]\n";
        folder.write("tilewright.yaml", listed);
        Editor editor(folder.open("a.txt"));
        SettingsWindow &settings = openSettings(editor);
        clickItem(settings, "Slime");
        type(settings.findChild<TileForm *>()->findChild<QLineEdit *>(), "Ghost");
        editor.child<LevelActions>().drop({LevelDrop::Kind::After, folder.filePath("a.txt"), folder.filePath("b.txt")});
        QVERIFY(folder.read("tilewright.yaml").startsWith("levels: [b.txt, a.txt]\ntiles:"));

        auto *undo = settings.findChild<HistoryAction *>();
        undo->trigger();
        QVERIFY(folder.read("tilewright.yaml").startsWith(listed + "tiles:"));
        undo->trigger();
        QCOMPARE(folder.read("tilewright.yaml"), listed);
        QVERIFY(!undo->isEnabled());
    }

    void theDraftIsUndone()
    {
        const Folder folder;
        folder.write("a.txt", levelBytes({"S *", "==="}));
        folder.write("main.py", "import arcade\nPLAYER_JUMP_SPEED = 20\n");
        Editor editor(folder.open("a.txt"));
        editor.dialogs.expectQuestion("Use These Settings");
        editor.command("Draft the Settings");
        QTRY_VERIFY(!editor.map().settings.path.isEmpty());
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(editor.map().settings.path.isEmpty() && !QFile::exists(folder.filePath("tilewright.yaml")));
    }

    void aRampBringsItsMirrorImageAndSpikesFitTheirArt()
    {
        const Folder folder;
        folder.write("a.txt", levelBytes({"S*", "=="}));
        Editor editor(folder.open("a.txt"));
        SettingsWindow &settings = openSettings(editor);
        for (const char *name : {"Ramp down", "Hazard", "Spring"}) {
            editor.dialogs.expect([name](QWidget &dialog) {
                clickItem(dialog, name);
                clickButton(dialog, "OK");
            });
            clickButton(settings, "Add a Tile…");
        }
        QTRY_VERIFY(editor.map().tiles().find(U's'));
        const TileTable tiles = editor.map().tiles();
        QCOMPARE(tiles.mirrored(U'\\', Qt::Horizontal), U'/');
        QCOMPARE(tiles.find(U'H')->shape.bounds().top, px(45));
        QVERIFY(!tiles.find(U's')->hasOwnShape);
    }

    void cornersAreDraggedAddedRemovedAndFitted()
    {
        const Folder folder;
        folder.write("a.txt", levelBytes({"S*", "=="}));
        folder.write("tilewright.yaml", "tiles:\n  H: {is: hazard}\n");
        Editor editor(folder.open("a.txt"));
        SettingsWindow &settings = openSettings(editor);
        clickItem(settings, "Hazard");
        auto *shape = settings.findChild<ShapeEditor *>();
        const auto at = [&](qreal x, qreal y) { return shape->toWidget({x, y}).toPoint(); };
        const auto entry = [&] { return folder.read("tilewright.yaml").split('\n').at(1).trimmed(); };

        QTest::mousePress(shape, Qt::LeftButton, {}, at(0, 64));
        QTest::mouseMove(shape, at(0, 20));
        QTest::mouseRelease(shape, Qt::LeftButton, {}, at(0, 20));
        QCOMPARE(entry(), "H: {is: hazard, shape: [[0, 0], [64, 0], [64, 64], [0, 20]]}");
        QTest::keyClick(shape, Qt::Key_Up);
        QCOMPARE(entry(), "H: {is: hazard, shape: [[0, 0], [64, 0], [64, 64], [0, 21]]}");
        QTest::mouseDClick(shape, Qt::LeftButton, {}, at(0, 21));
        QCOMPARE(entry(), "H: {is: hazard, shape: [[0, 0], [64, 0], [64, 64]]}");
        QTest::mouseDClick(shape, Qt::LeftButton, {}, at(0, 0));
        QCOMPARE(entry(), "H: {is: hazard, shape: [[0, 0], [64, 0], [64, 64]]}");
        QTest::mouseDClick(shape, Qt::LeftButton, {}, at(32, 32));
        QCOMPARE(entry(), "H: {is: hazard, shape: [[0, 0], [64, 0], [64, 64], [29, 35]]}");

        clickButton(settings, "Fit to the Picture");
        const TileType fitted = *editor.map().tiles().find(U'H');
        QCOMPARE(fitted.shape, shapeOfPicture(fitted).value());
        QVERIFY(entry().startsWith("H: {is: hazard, shape: [[0, 0], [64, 0], [64, 3"));
        // The art's outline differs by a pixel between Qt SVG and rsvg-convert.
        const QList<QPoint> outline{{0, 0}, {64, 0}, {64, 36}, {55, 45}, {9, 45}, {0, 36}};
        QCOMPARE(fitted.shape.corners().size(), outline.size());
        for (qsizetype index = 0; index < outline.size(); ++index) {
            const Point corner = fitted.shape.corners().at(index);
            QCOMPARE_LE(std::abs(corner.x - px(outline[index].x())), px(1));
            QCOMPARE_LE(std::abs(corner.y - px(outline[index].y())), px(1));
        }
        clickButton(settings, "Reset");
        QCOMPARE(entry(), "H: {is: hazard}");
    }

    void speedsAreShownInTheGamesOwnPixelsAndAShortJumpIsDrawn()
    {
        const Folder folder;
        folder.write("a.txt", levelBytes({"S*", "=="}));
        Editor editor(folder.open("a.txt"));
        const SettingsWindow &settings = openSettings(editor);
        type(settings.findChild<QDoubleSpinBox *>("cell"), "16");
        QCOMPARE(settings.findChild<QDoubleSpinBox *>("jump")->value(), 4.5);
        type(settings.findChild<QDoubleSpinBox *>("short-jump"), "1.5");
        const QString caption = settings.findChild<JumpPreview *>()->accessibleDescription();
        QVERIFY(caption.contains("2.39 cells high") && caption.contains("shortest is 0.50 high"));
        type(settings.findChild<QDoubleSpinBox *>("short-jump"), "-1");
        QVERIFY(folder.read("tilewright.yaml").contains("short-jump: none"));
    }
};

TILEWRIGHT_SUITE(SettingsWindowTest);

} // namespace tw::test

#include "settings_window_test.moc"
