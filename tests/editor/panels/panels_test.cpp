#include "editor/panels/problems_panel.h"
#include "editor/panels/properties_panel.h"
#include "editor/panels/source_view.h"
#include "editor/panels/swatch_view.h"
#include "editor/project/level_list.h"
#include "tests/support/arbitrary.h"
#include "tests/support/editor_fixture.h"

#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QSignalSpy>

namespace tw::test {

class PanelsTest : public QObject
{
    Q_OBJECT

    static void clickIndex(QAbstractItemView &view, const QModelIndex &index)
    {
        view.scrollTo(index);
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(index).center());
        QCoreApplication::processEvents();
    }

    static QListWidget &problemList(const Editor &editor)
    {
        return *editor.child<ProblemsPanel>().findChild<QListWidget *>();
    }

    static SourceView &openText(Editor &editor)
    {
        editor.key(Qt::Key_T, Qt::ControlModifier);
        QCoreApplication::processEvents();
        return editor.child<SourceView>();
    }

private slots:
    void anUnknownCharacterJoinsThePaletteAndCanBeDefined()
    {
        const Folder folder;
        folder.write("a.txt", levelBytes({"S$ ", "==="}));
        Editor editor(folder.open("a.txt"));
        QCOMPARE(editor.problems(), QStringList{"unknown-tile"});
        auto &palette = editor.child<SwatchView>();
        clickIndex(palette, palette.indexOf(U'$'));
        editor.click({2, 0});
        QCOMPARE(editor.rows().first(), "S$$");
        QCOMPARE(editor.problems().size(), 1);

        editor.dialogs.expect([](QWidget &dialog) {
            auto *gallery = dialog.findChild<QListWidget *>();
            QTest::mouseClick(gallery->viewport(), Qt::LeftButton, {},
                              gallery->visualItemRect(gallery->findItems("Coin", Qt::MatchExactly).first()).center());
            clickButton(dialog, "OK");
        });
        clickButton(editor.window, "Define this tile…");
        QTRY_COMPARE(editor.problems(), QStringList());
        QCOMPARE(editor.verdict(), Verdict::Yes);
        folder.write("tilewright.yaml", "dialect: basic\n");
        QTRY_VERIFY(editor.map().settings.strictness == Strictness::Strict);
    }

    void pastingNothingIntoTheTextChangesNothing()
    {
        Editor editor(example());
        openText(editor).setFocus();
        QGuiApplication::clipboard()->setMimeData(new QMimeData);
        editor.key(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(!editor.window.isWindowModified());
    }

    void problemsLeadToTheirCellAndAreFixedUndoably()
    {
        const QByteArray broken = "width:3\nheight: 9\n---\nS\n= o\n";
        Editor editor(platformerMap(broken));
        QCOMPARE(editor.problems(), (QStringList{"bad-header", "row-count", "missing-end", "slime-not-on-grass"}));
        QListWidget &list = problemList(editor);
        QVERIFY(list.item(0)->text().endsWith("width:3"));
        clickButton(list, "Fix");
        QTRY_VERIFY(editor.bytes().startsWith("width: 3\nheight: 9"));
        clickButton(editor.window, "Fix All");
        QCOMPARE(editor.problems(), QStringList{"slime-not-on-grass"});
        QCOMPARE(list.item(0)->text().count("(2, 0)"), 1);
        clickIndex(list, list.model()->index(0, 0));
        QCOMPARE(editor.page().context().toolContext().cursor(), (Cell{2, 1}));
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.bytes(), broken);
    }

    void windows1252IsConvertedOnlyWithConsent()
    {
        Editor editor(platformerMap(levelBytes({"S£ ", "==="}).replace("£", "\xa3")));
        editor.dialogs.expectQuestion("Leave It");
        clickButton(editor.window, "Fix All");
        QVERIFY(!editor.window.isWindowModified());
        editor.page().context().toolContext().setStamp(Clip(U'↑'));
        editor.click({2, 0});
        QVERIFY(editor.notices().contains("cannot hold “↑”"));
        clickButton(editor.window, "Convert to UTF-8");
        QCOMPARE(editor.bytes(), levelBytes({"S£↑", "==="}));
    }

    void textAndCanvasFollowEachOtherWithOneHistory()
    {
        const QByteArray original = "width: 3\r\nheight: 2\r\nnote: \xff\xc2\xa0\n---\r\nS\r\n===\r\n---";
        Editor editor(platformerMap(original));
        SourceView &text = openText(editor);
        editor.click({2, 0});
        QTRY_COMPARE(text.toPlainText().section('\n', 4, 4), "S =");
        QCOMPARE(text.caret(), (TextPosition{4, 2}));
        text.setFocus();
        editor.key(Qt::Key_Left);
        QCOMPARE(editor.page().context().toolContext().cursor(), (Cell{1, 0}));
        editor.key(Qt::Key_Delete);
        QTest::keyClicks(&text, "x");
        QCOMPARE(editor.bytes(), QByteArray(original).replace("S\r", "Sx=\r"));
        while (editor.window.isWindowModified())
            editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.bytes(), original);
    }

    void theTextPaneNeverDriftsFromTheDocument()
    {
        const QList<Qt::Key> keys{Qt::Key_Return, Qt::Key_Backspace, Qt::Key_Delete, Qt::Key_Equal,
                                  Qt::Key_Down,   Qt::Key_Up,        Qt::Key_End,    Qt::Key_Home};
        Editor editor(level({"S😀", "==="}));
        SourceView &text = openText(editor);
        text.setFocus();
        Document &document = editor.page().document();
        QVERIFY(rc::check([&] {
            for (int action = 0; action < 8; ++action) {
                if (anyOf(0, 3) == 0 && !editor.map().level.refusal)
                    document.apply(anyEdit(editor.map()), {});
                else if (anyOf(0, 9) == 0)
                    editor.key(Qt::Key_A, Qt::ControlModifier);
                else
                    editor.key(keys[anyOf(0, sizeOf(keys) - 1)], anyOf(0, 3) == 0 ? Qt::ShiftModifier : Qt::NoModifier);
                emit text.aboutToEdit();
                RC_ASSERT(text.toPlainText().toStdString() == editor.map().level.text.lines().join('\n').toStdString());
            }
            editor.undoAll();
        }));
    }

    void aGatesStateAndALevelsNameAreEditedInThePanel()
    {
        Editor editor(level({"S|E", "==="}));
        editor.drag({1, 0}, {1, 0}, {}, Qt::RightButton);
        QTest::keyClick(editor.child<PropertiesPanel>().findChildren<QComboBox *>().last(), Qt::Key_Down);
        QVERIFY(editor.bytes().contains("gates:\n  - x: 1\n    y: 1\n    state: open\n"));

        editor.window.workspace().add(monsterMap({"X·"}));
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        auto *name = editor.child<PropertiesPanel>().findChild<QLineEdit *>();
        QTest::keyClicks(name, "2");
        QTest::keyClick(name, Qt::Key_Return);
        QVERIFY(editor.bytes().startsWith("Level2\r\n"));
    }

    void aKeyAddedToAnObjectShowsAtOnceAndTheFieldKeepsTheFocus()
    {
        Editor editor(platformerMap(levelBytes({"S *", "==="}, "signs:\n  - {x: 1, y: 1}\n")));
        editor.key(Qt::Key_O);
        editor.click({1, 0});
        const auto fields = [&] { return editor.child<PropertiesPanel>().findChildren<QLineEdit *>(); };
        const auto enter = [&](const QString &text) {
            QTest::keyClicks(editor.window.focusWidget(), text);
            editor.key(Qt::Key_Return);
        };
        fields().last()->setFocus();
        const qsizetype before = fields().size();
        enter("force: 2");
        QTRY_COMPARE(fields().size(), before + 1);
        QVERIFY(fields().last()->hasFocus());
        enter("x: 99");
        QVERIFY(editor.bytes().contains("{x: 1, y: 1, force: 2}"));
        QVERIFY(editor.notices().contains("Drag it"));
    }

    void panelsStayWhereTheyAre()
    {
        Editor editor(level({"S*^|", "===="}));
        editor.problems();
        const auto places = [&] {
            QCoreApplication::processEvents();
            return QList{editor.child<PropertiesPanel>().parentWidget()->geometry(),
                         editor.child<ProblemsPanel>().parentWidget()->geometry()};
        };
        const QList<QRect> before = places();
        editor.click({0, 0});
        QVERIFY(!editor.problems().isEmpty());
        QCOMPARE(places(), before);
        editor.window.workspace().add(monsterMap({"X·"}));
        QCOMPARE(editor.problems(), QStringList());
        QCOMPARE(places(), before);
    }

    void paintingOverAPathIsNoticed()
    {
        Editor editor(level({"S x→→→ ", "=      "}));
        editor.click({4, 0});
        QVERIFY(editor.notices().contains("cuts a platform's path at (4, 1)"));
    }

    void problemsPutErrorsFirstAndFoldRepeats()
    {
        Editor editor(level({"S→   ", "     ", "o o o", "x x x"}));
        QCOMPARE(editor.problems().first(), "idle-arrows");
        QListWidget &list = problemList(editor);
        QVERIFY(list.item(0)->text().startsWith("The slime"));
        QCOMPARE(list.item(1)->text(), "2 more of this kind");
        clickIndex(list, list.model()->index(1, 0));
        QVERIFY(list.item(2)->text().startsWith("The slime at (4, 1)"));
    }

    void theLevelListShowsTheChainAndItsBrokenLinks()
    {
        const Folder folder;
        folder.write("z.txt", levelBytes({"SE", "=="}, "next-map: a.txt\n"));
        folder.write("a.txt", levelBytes({"SE", "=="}, "next-map: gone.txt\n"));
        Editor editor(folder.open("z.txt"));
        const QAbstractItemModel &list = *editor.child<LevelList>().model();
        QTRY_COMPARE(list.rowCount(), 2);
        QCOMPARE(list.index(0, LevelList::NameColumn).data(), "z.txt");
        QCOMPARE(list.index(1, LevelList::ProblemsColumn).data(), "1");
        QVERIFY(list.index(1, 0).data(Qt::ToolTipRole).toString().contains("gone.txt, which is missing"));
        QTRY_COMPARE(list.index(0, LevelList::VerdictColumn).data(Qt::ToolTipRole), "Can be won");

        Page &first = editor.page();
        editor.click({1, 0});
        QTest::mouseDClick(first.canvas().viewport(), Qt::LeftButton, {}, editor.pointAt({1, 0}));
        QCOMPARE(editor.map().path, folder.filePath("a.txt"));
        QVERIFY(!first.document().isModified());
    }

    void makeItWinnablePreviewsAndAppliesOneStep()
    {
        Editor editor(level({"   x   ", "   x   ", "S  x  E", "======="}));
        const QByteArray before = editor.bytes();
        QCOMPARE(editor.verdict(), Verdict::No);
        editor.key(Qt::Key_F8);
        QTRY_VERIFY_WITH_TIMEOUT(!editor.page().context().proposal().isEmpty(), 30'000);
        QCOMPARE(editor.bytes(), before);
        const auto proposed = [&] { return editor.page().context().proposal().first().first; };
        const Cell first = proposed();
        clickButton(editor.page(), "Another Way");
        QTRY_VERIFY(proposed() != first);
        const Cell second = proposed();
        editor.key(Qt::Key_F8);
        QVERIFY(proposed() != second);
        clickButton(editor.page(), "Apply");
        QCOMPARE(editor.verdict(), Verdict::Yes);
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.bytes(), before);
    }

    void enterAppliesAMendAndEscapeDropsIt()
    {
        Editor editor(level({"   x   ", "   x   ", "S  x  E", "======="}));
        const QByteArray before = editor.bytes();
        const auto isProposing = [&] { return !editor.page().context().proposal().isEmpty(); };
        QCOMPARE(editor.verdict(), Verdict::No);
        editor.key(Qt::Key_F8);
        QTRY_VERIFY_WITH_TIMEOUT(isProposing(), 30'000);
        editor.key(Qt::Key_Escape);
        QVERIFY(!isProposing());
        QCOMPARE(editor.bytes(), before);

        editor.key(Qt::Key_F8);
        QTRY_VERIFY(isProposing());
        const Grid mended = Edit{editor.page().context().proposal()}.appliedTo(editor.map().grid());
        editor.key(Qt::Key_Return);
        QVERIFY(editor.map().grid() == mended);
    }

    void aMendOutlastsAChangeToAnotherFile()
    {
        const Folder folder;
        folder.write("a.txt", levelBytes({"   x   ", "   x   ", "S  x  E", "======="}));
        Editor editor(folder.open("a.txt"));
        QCOMPARE(editor.verdict(), Verdict::No);
        editor.key(Qt::Key_F8);
        QTRY_VERIFY_WITH_TIMEOUT(!editor.page().context().proposal().isEmpty(), 30'000);
        const QSignalSpy reloads(&editor.page().document(), &Document::changed);
        folder.write("notes.md", "notes");
        QTRY_VERIFY(!reloads.isEmpty());
        QTRY_VERIFY_WITH_TIMEOUT(!editor.page().context().proposal().isEmpty(), 30'000);
    }

    void aMissingNextMapIsNoticedAsItComesAndGoes()
    {
        const Folder folder;
        Editor editor;
        editor.window.workspace().open(folder.write("maps/a.txt", levelBytes({"SE", "=="}, "next-map: maps/b.txt\n")));
        QCOMPARE(editor.problems(), QStringList{"next-map-not-found"});
        editor.window.workspace().open(folder.write("maps/b.txt", levelBytes({"SE", "=="})));
        editor.window.workspace().open(folder.filePath("maps/a.txt"));
        QTRY_COMPARE(editor.problems(), QStringList());
        QVERIFY(QFile::rename(folder.filePath("maps/b.txt"), folder.filePath("maps/c.txt")));
        QTRY_COMPARE(editor.problems(), QStringList{"next-map-not-found"});
    }

    void aNewMapHasItsProjectsTiles()
    {
        const Folder folder;
        folder.write("tilewright.yaml", "tiles: {S: {is: decoration}, P: {like: S}}");
        Editor editor;
        editor.window.workspace().open(folder.write("maps/a.txt", levelBytes({"PE", "=="})));
        editor.dialogs.expect([](QWidget &dialog) { clickButton(dialog, "OK"); });
        editor.key(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(editor.map().path.isEmpty());
        QCOMPARE(editor.map().grid().find(U'P').size(), 1);
        QCOMPARE(editor.problems(), QStringList());
    }

    void aCampaignIsReordered()
    {
        const Folder folder;
        folder.write("a.map", contentOf(sourcePath("maps/monster/nivo01.map")));
        folder.write("nivo.map", "a.map\r\nb.map\r\nc.map\r\n");
        Editor editor(folder.open("a.map"));

        editor.dialogs.expect([](QWidget &dialog) {
            dialog.findChild<QListWidget *>()->setCurrentRow(1);
            clickButton(dialog, "Remove");
            dialog.findChild<QListWidget *>()->setCurrentRow(0);
            clickButton(dialog, "Later");
            clickButton(dialog, "OK");
        });
        editor.command("campaign edit");
        QTRY_COMPARE(folder.read("nivo.map"), "c.map\r\na.map\r\n.\r\n");
    }
};

TILEWRIGHT_SUITE(PanelsTest);

} // namespace tw::test

#include "panels_test.moc"
