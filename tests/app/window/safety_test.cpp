#include "core/project/order/level_planner.h"
#include "tests/support/editor_fixture.h"
#include "tests/support/project_fixture.h"

#include <QDirIterator>
#include <QLineEdit>
#include <QProcess>
#include <QStandardPaths>

namespace tw::test {

/// Work is never lost: not to a crash, and not to another program.
class SafetyTest : public QObject
{
    Q_OBJECT

    static QString recoveryRoot()
    {
        return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/tilewright/recovery";
    }
    static bool hasCopy()
    {
        return QDirIterator(recoveryRoot(), {"*.recovery"}, QDir::Files, QDirIterator::Subdirectories).hasNext();
    }

    static void keepCopyAsIfCrashed()
    {
        const QString crashed = recoveryRoot() + "/crashed";
        QTRY_VERIFY_WITH_TIMEOUT(hasCopy(), 30'000);
        QDirIterator copies(recoveryRoot(), {"*.recovery"}, QDir::Files, QDirIterator::Subdirectories);
        const QString copy = copies.next();
        QVERIFY(QDir().mkpath(crashed) && QFile::copy(copy, crashed + "/a.recovery"));
    }

private slots:
    void aKilledEditorsWorkIsRecoveredButARunningOnesIsNot()
    {
#ifndef Q_OS_LINUX
        QSKIP("The other editor would use the user's own folders.");
#endif
        const Folder folder;
        QProcess other;
        // An import is unsaved work from the start.
        other.start(PROGRAM_PATH, {folder.write("game.py", "bits = 3\nterrain = [7, 5, 7]\n")});
        QTRY_VERIFY_WITH_TIMEOUT(hasCopy(), 30'000);
        QVERIFY(Recovery(recoveryRoot()).claim().files.isEmpty());
        other.kill();
        QVERIFY(other.waitForFinished());

        Editor editor;
        editor.dialogs.expectQuestion("Recover");
        editor.window.begin({});
        QCOMPARE(editor.rows(), (QStringList{"%%%", "%P%", "%%%"}));
        QVERIFY(editor.window.isWindowModified());
        QVERIFY(Recovery(recoveryRoot()).claim().files.isEmpty());
    }

    void workPaintedBeforeARenameIsRecoveredUnderTheNewName()
    {
        const Folder folder;
        writeGame(folder);
        {
            Editor editor(folder.open("b.txt"));
            editor.click({1, 0});
            QTRY_VERIFY_WITH_TIMEOUT(hasCopy(), 30'000);
            expectName(editor, "cave");
            editor.key(Qt::Key_F2);
            keepCopyAsIfCrashed();
        }
        Editor editor;
        editor.dialogs.expectQuestion("Recover");
        editor.window.begin({});
        QCOMPARE(editor.map().path, folder.filePath("cave.txt"));
        QCOMPARE(editor.rows().first(), "S=*E");
        QCOMPARE(editor.notices(), QString());
    }

    void aStepThatWasCutShortIsFinishedOrTakenBackAtTheNextStart()
    {
        for (const bool isFinished : {false, true}) {
            const Folder folder;
            writeGame(folder);
            const auto before = snapshotOf(folder.path());
            const QString note = recoveryRoot() + "/crashed/step.journal";
            QVERIFY(QDir().mkpath(QFileInfo(note).path()));
            const FileChanges rename =
                *LevelPlanner(folder.path(), {}).move(folder.filePath("b.txt"), folder.filePath("cave.txt"));
            const FileWriter keepNoteAndWriteNothing = [&](const FileChange &) {
                QFile::copy(note + ".live", note);
                return std::nullopt;
            };
            QVERIFY(!Journal(note + ".live", keepNoteAndWriteNothing).apply({"Rename b.txt", rename}));
            QVERIFY(!writeToDisk(rename.first()));

            Editor editor;
            editor.dialogs.expectQuestion(isFinished ? "Finish It" : "Take It Back");
            editor.window.begin({});
            QVERIFY(editor.dialogs.lastQuestion().contains("1 of 2") && !QFile::exists(note));
            QCOMPARE(snapshotOf(folder.path()) == before, !isFinished);
            QCOMPARE(folder.read("a.txt").contains("cave.txt") && QFile::exists(folder.filePath("cave.txt")),
                     isFinished);
        }
    }

    void aCopyExistsOnlyWhileThereAreUnsavedChanges()
    {
        Editor editor(level({"S ", "=="}));
        QVERIFY(!hasCopy());
        editor.click({1, 0});
        QTRY_VERIFY_WITH_TIMEOUT(hasCopy(), 30'000);
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!hasCopy());
    }

    void copiesOfVersion1AreRead()
    {
        const Folder root;
        root.write("crashed/a.recovery", contentOf(sourcePath("tests/data/stored/version-1.recovery")));
        const QList<RecoveredFile> recoveredFiles = Recovery(root.path()).claim().files;
        QCOMPARE(recoveredFiles.size(), 1);
        QCOMPARE(recoveredFiles.first().text.bytes(), "%%%%%\n%P..%\n%%%%%\n");
    }

    void claimedWorkStaysIfItCanGetNoNewCopy()
    {
#ifdef Q_OS_WIN
        QSKIP("Windows does not let a locked folder be removed.");
#endif
        const Folder root;
        const QString old =
            root.write("crashed/a.recovery", contentOf(sourcePath("tests/data/stored/version-1.recovery")));
        Editor editor(level({"S ", "=="}));
        editor.click({1, 0});
        Recovery recovery(root.path());
        QCOMPARE(recovery.claim().files.size(), 1);
        recovery.protect(editor.page().document());
        for (const QFileInfo &folder : QDir(root.path()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
            QVERIFY(folder.fileName() == u"crashed" || QDir(folder.filePath()).removeRecursively());
        recovery.discardClaimed();
        QVERIFY(QFile::exists(old));
    }

    void aPropertyStillBeingTypedIsSaved()
    {
        const Folder folder;
        folder.write("a.txt", "width: 1\nheight: 1\nauthor: A\n---\nS\n---\n");
        Editor editor(folder.open("a.txt"));
        const QList<QLineEdit *> fields = editor.window.findChildren<QLineEdit *>();
        const auto author =
            std::ranges::find_if(fields, [](QLineEdit *field) { return field->accessibleName() == u"author"; });
        QVERIFY(author != fields.end());
        (*author)->setFocus();
        editor.key(Qt::Key_End);
        editor.key(Qt::Key_D);
        editor.key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(folder.read("a.txt").contains("author: Ad\n"));

        QCOMPARE(editor.problems(), QStringList());
        editor.key(Qt::Key_X);
        editor.key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(folder.read("a.txt").contains("author: Adx\n"));
    }

    void saveAsDoesNotTakeTheFileOfAnotherTab()
    {
        const Folder folder;
        const QString taken = folder.write("a.txt", levelBytes({"S"}));
        Editor editor(folder.open("a.txt"));
        editor.window.workspace().add(level({"S*"}));
        editor.dialogs.expectFile(taken);
        editor.dialogs.expectQuestion("Yes");
        editor.dialogs.expectQuestion("Cancel");
        editor.key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(editor.dialogs.lastQuestion().contains("another tab"));
        QCOMPARE(folder.read("a.txt"), levelBytes({"S"}));
    }

    void recoveredWorkDoesNotReplaceAFileChangedSince()
    {
        const Folder folder;
        folder.write("a.txt", levelBytes({"S "}));
        {
            Editor editor(folder.open("a.txt"));
            editor.click({1, 0});
            keepCopyAsIfCrashed();
        }
        folder.write("a.txt", levelBytes({"S*"}));
        Editor editor;
        editor.dialogs.expectQuestion("Recover");
        editor.window.begin({});
        QCOMPARE(editor.rows().first(), "S=");
        QVERIFY(editor.notices().contains("changed by another program"));
    }

    void aRecoveredUntitledMapKeepsItsProjectsTiles()
    {
        const Folder folder;
        folder.write("tilewright.yaml", "tiles: {H: {is: ladder}}");
        folder.write("a.txt", levelBytes({"S*", "=="}));
        {
            Editor editor(folder.open("a.txt"));
            editor.dialogs.expect([](QWidget &dialog) { clickButton(dialog, "OK"); });
            editor.key(Qt::Key_N, Qt::ControlModifier);
            editor.click({1, 0});
            keepCopyAsIfCrashed();
        }
        Editor editor;
        editor.dialogs.expectQuestion("Recover");
        editor.window.begin({});
        QVERIFY(editor.map().path.isEmpty() && editor.map().tiles().find(U'H'));
    }

    void aFileReplacedManyTimesIsReloadedUndoably()
    {
        const Folder folder;
        folder.write("a.txt", levelBytes({"S"}));
        Editor editor(folder.open("a.txt"));
        for (const char *row : {"S=", "S==", "S==="}) {
            folder.write("a.txt", levelBytes({row}));
            QTRY_COMPARE(editor.rows().first(), row);
            QVERIFY(!editor.window.isWindowModified());
        }
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.rows().first(), "S==");
    }

    void theOtherVersionIsNeverOverwrittenUnasked()
    {
        const Folder folder;
        folder.write("a.txt", levelBytes({"S "}));
        Editor editor(folder.open("a.txt"));
        editor.click({1, 0});
        folder.write("a.txt", levelBytes({"S*"}));
        editor.dialogs.expectQuestion("Cancel");
        editor.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(folder.read("a.txt"), levelBytes({"S*"}));
        QCOMPARE(editor.rows().first(), "S=");
        clickButton(editor.window, "See Theirs");
        QCOMPARE(editor.page().document().title(), "a.txt (theirs)");
        QCOMPARE(editor.rows().first(), "S*");
        editor.key(Qt::Key_W, Qt::ControlModifier);
        clickButton(editor.window, "Take Theirs");
        QCOMPARE(editor.rows().first(), "S*");
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.rows().first(), "S=");
    }

    void theOtherVersionIsShownWithTheProjectsTiles()
    {
        const Folder folder;
        folder.write("tilewright.yaml", "tiles: {H: {is: ladder}}");
        folder.write("a.txt", levelBytes({"S *", "==="}));
        Editor editor(folder.open("a.txt"));
        editor.click({1, 0});
        folder.write("a.txt", levelBytes({"SH*", "==="}));
        QTRY_VERIFY(!editor.notices().isEmpty());
        clickButton(editor.window, "See Theirs");
        QCOMPARE(editor.rows().first(), "SH*");
        QCOMPARE(editor.problems(), QStringList());
    }

    void aFileDeletedAndMadeAgainHasNoUnsavedChanges()
    {
        const Folder folder;
        const QString path = folder.write("a.txt", levelBytes({"S"}));
        Editor editor(folder.open("a.txt"));
        QFile::remove(path);
        QTRY_VERIFY(editor.window.isWindowModified());
        folder.write("a.txt", levelBytes({"S*"}));
        QTRY_COMPARE(editor.rows().first(), "S*");
        QVERIFY(!editor.window.isWindowModified());
        QCOMPARE(editor.notices(), QString());
    }

    void aDeletedFileStaysOpen()
    {
        const Folder folder;
        const QString path = folder.write("a.txt", levelBytes({"S"}));
        Editor editor(folder.open("a.txt"));
        QFile::remove(path);
        QTRY_VERIFY(editor.window.isWindowModified());
        QVERIFY(editor.notices().contains("deleted"));
        editor.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(folder.read("a.txt"), levelBytes({"S"}));
    }
};

TILEWRIGHT_SUITE(SafetyTest);

} // namespace tw::test

#include "safety_test.moc"
