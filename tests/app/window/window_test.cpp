#include "tests/support/editor_fixture.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QSpinBox>

namespace tw::test {

class WindowTest : public QObject
{
    Q_OBJECT

    static bool hasLost(const Run &run) { return run.session().outcome() == Outcome::Lost; }

private slots:
    void aLevelIsMadeMendedPlayedSavedAndReopened()
    {
        const Folder folder;
        Editor editor(example());
        QCOMPARE(editor.bytes(), contentOf(sourcePath("maps/map1.txt")));
        editor.dialogs.expect([](QWidget &dialog) {
            dialog.findChildren<QSpinBox *>().first()->setValue(10);
            dialog.findChildren<QSpinBox *>().at(1)->setValue(4);
            clickButton(dialog, "OK");
        });
        editor.key(Qt::Key_N, Qt::ControlModifier);
        QCOMPARE(editor.rows(), (QStringList{"", "", " S", "=========="}));

        editor.key(Qt::Key_E);
        editor.click({1, 2});
        QCOMPARE(editor.problems(), QStringList{"no-start"});
        editor.key(Qt::Key_F5);
        QVERIFY(!editor.page().isPlaying());
        QVERIFY(editor.notices().contains("no start"));
        for (const auto &[key, cell] : {std::pair(Qt::Key_7, Cell{3, 2}), {Qt::Key_6, {0, 2}}, {Qt::Key_5, {7, 1}}}) {
            editor.key(key);
            editor.click(cell);
        }
        QCOMPARE(editor.problems(), QStringList{"slime-not-on-grass"});
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        editor.click({7, 2});
        editor.key(Qt::Key_4);
        editor.click({3, 0});
        QCOMPARE(editor.problems(), QStringList());

        const QByteArray made = editor.bytes();
        editor.key(Qt::Key_F5);
        QVERIFY(editor.playUntil(Qt::Key_Left, hasLost));
        QVERIFY(editor.page().lastRun()->run().session().player().x() < 2);
        QVERIFY(editor.playUntil(Qt::Key_D, hasLost));
        QVERIFY(editor.page().lastRun()->run().session().player().x() > 6);
        QVERIFY(editor.playUntil(Qt::Key_Space, &Run::isOver));
        editor.key(Qt::Key_Escape);
        QVERIFY(!editor.page().isPlaying());
        QCOMPARE(editor.bytes(), made);
        QCOMPARE(editor.page().context().trail().deaths.size(), 2);

        editor.dialogs.expectFile(folder.filePath("mine"));
        editor.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(folder.read("mine.txt"), made);
        editor.key(Qt::Key_W, Qt::ControlModifier);
        editor.dialogs.expectFile(folder.filePath("mine.txt"));
        editor.key(Qt::Key_O, Qt::ControlModifier);
        QCOMPARE(editor.bytes(), made);
        QVERIFY(editor.window.windowTitle().startsWith("mine.txt"));
    }

    void aNewMazeIsGeneratedFromItsSeedAndAnotherDrawsAgain()
    {
        Editor editor(monsterMap({"X·"}));
        const auto generate = [&](int seed, bool wantsAnother) {
            editor.dialogs.expect([=](QWidget &dialog) {
                dialog.findChildren<QSpinBox *>().last()->setValue(seed);
                if (wantsAnother)
                    clickButton(dialog, "Another");
                clickButton(dialog, "OK");
            });
            editor.key(Qt::Key_N, Qt::ControlModifier);
            return editor.rows();
        };
        const QStringList first = generate(7, false);
        QCOMPARE(editor.problems(), QStringList());
        QCOMPARE(editor.verdict(), Verdict::Yes);
        QCOMPARE(generate(7, false), first);
        QCOMPARE_NE(generate(7, true), first);
    }

    void newMonsterMazesGetCodesOfTheirOwn()
    {
        Editor editor(monsterMap({"X·"}));
        QSet<QString> codes;
        for (int count = 0; count < 3; ++count) {
            editor.dialogs.expectQuestion("OK");
            editor.key(Qt::Key_N, Qt::ControlModifier);
            QCOMPARE(editor.problems().count("bad-code"), 0);
            codes.insert(editor.map().level.text.line(1));
        }
        QVERIFY(codes.size() > 1);
    }

    void aHeaderKeyNeedsAValue()
    {
        Editor editor(example());
        editor.dialogs.expect([](QWidget &dialog) {
            QTest::keyClicks(dialog.findChildren<QLineEdit *>().first(), "author");
            QVERIFY(!buttonNamed(dialog, "OK")->isEnabled());
            QTest::keyClicks(dialog.findChildren<QLineEdit *>().last(), "me");
            clickButton(dialog, "OK");
        });
        editor.command("Add a Header Key");
        QTRY_VERIFY(editor.bytes().contains("\nauthor: me\n"));
    }

    void aPictureIsExportedAtTheChosenSize()
    {
        const Folder folder;
        Editor editor(level({"S" + QString(99, ' '), "="}));
        editor.dialogs.expect([](QWidget &dialog) {
            dialog.findChild<QSpinBox *>()->setValue(500);
            QVERIFY(!buttonNamed(dialog, "OK")->isEnabled());
            dialog.findChild<QSpinBox *>()->setValue(3);
            clickButton(dialog, "OK");
        });
        editor.dialogs.expectFile(folder.filePath("a"));
        editor.command("Export Picture");
        QTRY_COMPARE(QImage(folder.filePath("a.png")).size(), QSize(300, 6));
    }

    void aTilesetIsNotReplacedUnasked()
    {
        const Folder folder;
        folder.write("a.tiles.png", "mine");
        Editor editor(example());
        editor.dialogs.expectFile(folder.filePath("a.tmx"));
        editor.dialogs.expectQuestion("Cancel");
        editor.command("Tiled Map");
        QTRY_VERIFY(editor.dialogs.areUsed());
        QCOMPARE(folder.read("a.tiles.png"), "mine");
        QVERIFY(!QFileInfo::exists(folder.filePath("a.tmx")));
    }

    void playRunsByItselfAndPausesWhenItLosesTheFocus()
    {
        Editor editor(level({"S" + QString(300, ' '), QString(301, '=')}));
        editor.key(Qt::Key_F5);
        auto &view = editor.child<PlayView>();
        QTest::keyPress(editor.window.windowHandle(), Qt::Key_Right);
        QTRY_VERIFY(view.timeline()->run().session().player().x() > 1);
        view.clearFocus();
        QVERIFY(view.isPaused());
        const QPointF stopped = view.timeline()->run().session().player();
        view.stepOnce();
        QCOMPARE(view.timeline()->run().session().player(), stopped);
    }

    void aRunIsRewoundSavedAndResumedAfterAnEdit()
    {
        const Folder folder;
        Editor editor(level({"S   £ ", "======"}));
        editor.key(Qt::Key_F5);
        QVERIFY(editor.playUntil(Qt::Key_Right, hasLost));
        QTest::keyPress(editor.window.windowHandle(), Qt::Key_Backspace);
        QTRY_VERIFY(!hasLost(editor.page().lastRun()->run()));
        QTest::keyRelease(editor.window.windowHandle(), Qt::Key_Backspace);
        const QPointF spot = editor.page().lastRun()->run().session().player();
        editor.key(Qt::Key_Escape);
        editor.dialogs.expectFile(folder.filePath("run.replay"));
        editor.command("save replay");
        QTRY_VERIFY(QFile::exists(folder.filePath("run.replay")));
        QCOMPARE(traceOf(editor.map(), folder.read("run.replay")).positions.last().player.x(), spot.x() * 64);

        editor.key(Qt::Key_8);
        editor.click({4, 0});
        editor.key(Qt::Key_F6);
        QCOMPARE(editor.page().lastRun()->run().session().player(), spot);
        QVERIFY(editor.playUntil(Qt::Key_Right, &Run::isOver));
    }

    void playStartsUnderThePointerWithoutChangingTheFile()
    {
        Editor editor(level({"S    ", "====="}));
        editor.moveTo(editor.pointAt({3, 0}));
        editor.key(Qt::Key_F5, Qt::ShiftModifier);
        QCOMPARE(editor.page().lastRun()->run().session().player().x(), 3.5);
        QVERIFY(!editor.window.isWindowModified());
    }

    void wideningAGapFlipsTheVerdictAndTheSolutionCanBeWatched()
    {
        Editor editor(level({"S     *", "==   =="}));
        QCOMPARE(editor.verdict(), Verdict::Yes);
        editor.key(Qt::Key_E);
        editor.click({5, 1});
        editor.click({1, 1});
        QCOMPARE(editor.verdict(), Verdict::No);
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.verdict(), Verdict::Yes);
        editor.key(Qt::Key_F7);
        QTRY_VERIFY_WITH_TIMEOUT(editor.page().lastRun()->run().isOver(), 30'000);
    }

    void badFilesAndFailedSavesAreExplainedAndLoseNothing()
    {
        const Folder folder;
        Editor editor;
        editor.dialogs.expectQuestion("OK");
        editor.window.workspace().open(folder.write("picture.txt", QByteArray("\x89PNG\0\0", 6)));
        QVERIFY(editor.dialogs.lastQuestion().contains("binary"));

        const QString path = folder.write("locked.txt", levelBytes({"S ", "=="}));
        QFile::setPermissions(path, QFile::ReadOwner);
        editor.window.workspace().open(path);
        editor.click({1, 0});
        editor.dialogs.expectQuestion("Cancel");
        editor.key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(editor.dialogs.lastQuestion().contains("read-only"));
        editor.dialogs.expectQuestion("Cancel");
        QVERIFY(!editor.window.close());
        QVERIFY(editor.window.isWindowModified());
    }

    void openFilesComeBackAtTheNextStart()
    {
        const Folder folder;
        const QStringList paths{folder.write("a.txt", levelBytes({"S"})), folder.write("b.lay", "%P.%\n")};
        {
            Editor editor;
            editor.window.begin(paths);
            QVERIFY(editor.window.close());
        }
        Editor editor;
        editor.window.begin({});
        QCOMPARE(editor.documents.documents().size(), 2);
        QCOMPARE(editor.map().path, paths.last());
    }

    void aFirstFileThatCannotBeOpenedLeavesTheWelcomePage()
    {
        const Folder folder;
        Editor editor;
        editor.dialogs.expectQuestion("OK");
        editor.window.begin({folder.write("binary.txt", QByteArray(100, '\0'))});
        QVERIFY(editor.dialogs.lastQuestion().contains("cannot be opened"));
        QVERIFY(editor.documents.documents().isEmpty());
        QCOMPARE(editor.window.workspace().screenShown(), Workspace::Screen::Welcome);
    }

    void everyCommandIsSafeWithNoMapOpen()
    {
        const Folder folder;
        folder.write("a.txt", levelBytes({"S*", "=="}));
        Editor editor;
        editor.dialogs.otherwise([](QWidget &dialog) { dialog.close(); });
        Workspace &workspace = editor.window.workspace();
        for (const bool hasProject : {false, true}) {
            for (const QMenu *menu : editor.window.findChildren<QMenu *>()) {
                for (const QPointer<QAction> command : menu->actions()) {
                    if (hasProject) {
                        workspace.open(folder.path());
                        QTRY_VERIFY(editor.documents.project().level(folder.filePath("a.txt")));
                    }
                    while (Document *open = editor.documents.current())
                        editor.documents.close(*open);
                    const bool outlastsTest =
                        menu->title() == u"&Language" || menu->title() == u"T&heme" || command->text() == u"&Quit";
                    if (!command->isEnabled() || !menu->menuAction()->isEnabled() || outlastsTest)
                        continue;
                    // The overview's selected level needs no tab to be trashed.
                    const bool trashes = command->text().contains("Trash");
                    command->trigger();
                    if (trashes)
                        workspace.history().take(History::Direction::Undo, workspace.historyScope());
                }
            }
        }
        QCOMPARE(folder.read("a.txt"), levelBytes({"S*", "=="}));
    }

    void everyControlHasAName()
    {
        const Editor editor(shipped("campaign/5-gates.txt"));
        for (const QWidget *widget : editor.window.findChildren<QWidget *>()) {
            const bool isPart = qobject_cast<const QComboBox *>(widget->parentWidget()) != nullptr;
            const auto *button = qobject_cast<const QAbstractButton *>(widget);
            if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 && !isPart && !widget->focusProxy()
                && !widget->inherits("QTabBar"))
                QVERIFY2(!widget->accessibleName().isEmpty() || (button && !button->text().isEmpty()),
                         widget->metaObject()->className());
        }
    }
};

TILEWRIGHT_SUITE(WindowTest);

} // namespace tw::test

#include "window_test.moc"
