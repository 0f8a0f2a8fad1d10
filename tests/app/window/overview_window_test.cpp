#include "editor/project/level_item.h"
#include "editor/project/overview.h"
#include "tests/support/project_fixture.h"

#include <QLineEdit>
#include <QTest>
#include <QTreeWidget>

namespace tw::test {

/// Managing levels on the overview.
class OverviewWindowTest : public QObject
{
    Q_OBJECT

    static QString namesIn(const Overview &overview)
    {
        QStringList names;
        for (int row = 0; row < overview.items().rowCount(); ++row)
            names.append(QFileInfo(overview.items().item(row)->data(LevelPathRole).toString()).baseName());
        return names.join(' ').simplified();
    }

    static QRect cardOf(const Overview &overview, const QString &name)
    {
        return overview.visualRect(overview.items().findItems(name + ".txt").first()->index());
    }

    static void drag(const Overview &overview, QPoint from, QPoint to)
    {
        QTest::mousePress(overview.viewport(), Qt::LeftButton, {}, from);
        QTest::mouseMove(overview.viewport(), to);
        QTest::mouseRelease(overview.viewport(), Qt::LeftButton, {}, to);
    }

private slots:
    void levelsAreAddedRenamedReorderedAndDeletedAndEachIsUndone()
    {
        if (!hasTrash())
            QSKIP("This needs a trash.");
        const Folder folder;
        writeGame(folder);
        Editor editor;
        editor.window.workspace().open(folder.path());
        const auto &overview = editor.child<Overview>();
        QTRY_COMPARE(namesIn(overview), "a b c");

        expectName(editor, "new");
        editor.key(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_COMPARE(namesIn(overview), "a new b c");
        expectName(editor, "cave");
        editor.key(Qt::Key_F2);
        QTRY_COMPARE(namesIn(overview), "a cave b c");
        drag(overview, cardOf(overview, "c").center(), cardOf(overview, "a").topLeft() + QPoint(9, 30));
        QTRY_COMPARE(namesIn(overview), "c a cave b");
        QTest::mouseClick(overview.viewport(), Qt::LeftButton, {}, cardOf(overview, "a").center());
        editor.key(Qt::Key_Delete);
        QTRY_COMPARE(namesIn(overview), "c cave b");
        drag(overview, cardOf(overview, "b").center(), cardOf(overview, "c").center());
        QTRY_VERIFY(overview.items().item(0)->text().contains("loop"));

        for (const char *names : {"c cave b", "c a cave b", "a cave b c", "a new b c", "a b c"}) {
            editor.key(Qt::Key_Z, Qt::ControlModifier);
            QTRY_COMPARE(namesIn(overview), names);
        }
        editor.key(Qt::Key_Y, Qt::ControlModifier);
        QTRY_COMPARE(namesIn(overview), "a new b c");
    }

    void saveOnTheOverviewSavesTheSelectedLevel()
    {
        const Folder folder;
        writeGame(folder);
        Editor editor(folder.open("a.txt"));
        editor.click({1, 0});
        editor.window.workspace().open(folder.filePath("b.txt"));
        editor.key(Qt::Key_L, Qt::ControlModifier);
        const auto &overview = editor.child<Overview>();
        QTRY_COMPARE(namesIn(overview), "a b c");
        editor.key(Qt::Key_Left);
        editor.key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(folder.read("a.txt").contains("S=*E"));
    }

    void theKeyOfDuplicateNeverDeletes()
    {
        const Folder folder;
        writeGame(folder);
        Editor editor;
        editor.window.workspace().open(folder.path());
        const auto &overview = editor.child<Overview>();
        QTRY_COMPARE(namesIn(overview), "a b c");
        QTest::mouseClick(overview.viewport(), Qt::LeftButton, {}, cardOf(overview, "b").center());
        expectName(editor, "twin");
        editor.key(Qt::Key_D, Qt::ControlModifier);
        QTRY_COMPARE(namesIn(overview), "a b twin c");
    }

    void removingAnUnsavedLevelCanKeepItsSavedVersion()
    {
        if (!hasTrash())
            QSKIP("This needs a trash.");
        const Folder folder;
        writeGame(folder);
        const QByteArray saved = folder.read("c.txt");
        Editor editor(folder.open("c.txt"));
        editor.click({1, 0});
        editor.key(Qt::Key_L, Qt::ControlModifier);
        const auto &overview = editor.child<Overview>();
        QTRY_COMPARE(namesIn(overview), "a b c");
        editor.dialogs.expectQuestion("Discard the Changes");
        editor.key(Qt::Key_Delete);
        QTRY_COMPARE(namesIn(overview), "a b");
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(folder.read("c.txt"), saved);
    }

    void theOverviewMarksUnsavedLevels()
    {
        const Folder folder;
        writeGame(folder);
        Editor editor(folder.open("a.txt"));
        editor.click({1, 0});
        editor.key(Qt::Key_L, Qt::ControlModifier);
        const QStandardItemModel &cards = editor.child<Overview>().items();
        QTRY_COMPARE(cards.findItems("a.txt*").size(), 1);
        QCOMPARE(cards.findItems("b.txt").size(), 1);
        editor.key(Qt::Key_S, Qt::ControlModifier | Qt::AltModifier);
        QTRY_COMPARE(cards.findItems("a.txt").size(), 1);
    }

    void theOverviewShowsTheNamesThatWereGiven()
    {
        const Folder folder;
        folder.write("tilewright.yaml", "title: Cake Run\n");
        folder.write("a.txt", levelBytes({"S *", "==="}, "name: Snack\n"));
        Editor editor(folder.open("a.txt"));
        editor.command("Overview");
        const QAbstractItemModel *cards = editor.child<Overview>().model();
        QTRY_COMPARE(cards->index(cards->rowCount() - 1, 0).data().toString(), "Snack  ·  a.txt");
        QCOMPARE(editor.child<Workspace>().project().title(), "Cake Run");
    }

    void replaceTileListsItsLevelsAndWorksOnTheOverview()
    {
        const Folder folder;
        writeGame(folder);
        Editor editor;
        editor.window.workspace().open(folder.path());
        QTRY_COMPARE(namesIn(editor.child<Overview>()), "a b c");
        editor.dialogs.expect([](QWidget &dialog) {
            const auto *list = dialog.findChild<QTreeWidget *>();
            QCOMPARE(list->topLevelItemCount(), 3);
            QCOMPARE(list->topLevelItem(1)->text(0) + ' ' + list->topLevelItem(1)->text(1), "b.txt 4");
            list->topLevelItem(1)->setCheckState(0, Qt::Unchecked);
            clickButton(dialog, "Replace");
        });
        editor.key(Qt::Key_H, Qt::ControlModifier);
        QVERIFY(!folder.read("a.txt").contains('=') && folder.read("b.txt").contains('='));
    }

    void theKeysGoOnAfterDeleteOnTheOverview()
    {
        if (!hasTrash())
            QSKIP("This needs a trash.");
        const Folder folder;
        writeGame(folder);
        Editor editor;
        editor.window.workspace().open(folder.path());
        const auto &overview = editor.child<Overview>();
        QTRY_COMPARE(namesIn(overview), "a b c");
        editor.key(Qt::Key_Delete);
        QTRY_COMPARE(namesIn(overview), "b c");
        editor.key(Qt::Key_Right);
        editor.key(Qt::Key_Delete);
        QTRY_COMPARE(namesIn(overview), "b");
        editor.key(Qt::Key_Return);
        QCOMPARE(editor.map().path, folder.filePath("b.txt"));
    }
};

TILEWRIGHT_SUITE(OverviewWindowTest);

} // namespace tw::test

#include "overview_window_test.moc"
