#include "core/project/history/history.h"
#include "tests/support/suite.h"

#include <QTest>

#include <csignal>

#ifdef Q_OS_UNIX
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace tw::test {

class HistoryTest : public QObject
{
    Q_OBJECT

    using enum History::Direction;

    static History::Scope everyWrite()
    {
        return {.includesPath = [](const QString &) { return true; }};
    }

    /// Moves and rewrites one file, rewrites another, deletes a third and creates a fourth.
    static FileChanges changesIn(const Folder &folder)
    {
        return *rebased({{folder.write("a", "1\n"), folder.filePath("sub/z"), textOf("1\n"), textOf("2\n")},
                         {folder.write("b", "3\n"), folder.filePath("b"), textOf("3\n"), textOf("4\n")},
                         {.from = folder.write("c", "5\n"), .before = textOf("5\n")},
                         {.to = folder.filePath("d"), .after = textOf("6\n")}});
    }
    static constexpr int writeCount = 5;

    static QByteArray listOf(const Folder &folder)
    {
        QByteArray list;
        for (const auto &[path, bytes] : snapshotOf(folder.path()).asKeyValueRange())
            list += QDir(folder.path()).relativeFilePath(path).toUtf8() + '=' + bytes.trimmed() + ' ';
        return list.trimmed();
    }

    static bool change(History &history, const QString &path, const QByteArray &bytes,
                       const StepLabel &label = {"Write"})
    {
        return !history.write({{path, path, textOf(contentOf(path)), textOf(bytes)}}, label);
    }

private slots:
    void aStepWhoseWriteFailsChangesNothing()
    {
        for (int failing = 0; failing < 2 * writeCount; ++failing) {
            const Folder folder;
            const Folder state;
            int writes = 0;
            History history(Journal(state.filePath("note"), [&](const FileChange &change) {
                return writes++ == failing ? Message::verbatim("The disk is full.") : writeToDisk(change);
            }));
            const bool failsInUndo = failing >= writeCount;
            QCOMPARE(!history.write(changesIn(folder), {"Step"}), failsInUndo);
            if (failsInUndo) {
                QVERIFY(history.take(Undo, everyWrite()));
                QCOMPARE(listOf(folder), "b=4 d=6 sub/z=2");
            }
            QCOMPARE(history.nextName(Undo, everyWrite()).has_value(), failsInUndo);
            QVERIFY(!history.take(Undo, everyWrite()));
            QCOMPARE(listOf(folder), "a=1 b=3 c=5");
            QVERIFY(!QFile::exists(state.filePath("note")));
        }
    }

    void aStepThatCannotBeTakenBackStaysNoted()
    {
        const Folder folder;
        const Folder state;
        int writes = 0;
        const Journal journal(state.filePath("note"), [&](const FileChange &change) {
            return writes++ >= 2 ? Message::verbatim("The drive has gone.") : writeToDisk(change);
        });
        QVERIFY(journal.apply({"Step", changesIn(folder)}));
        QVERIFY(!applyChanges(remainderOf(inverseOf(journal.interrupted().value().changes)).changes));
        QCOMPARE(listOf(folder), "a=1 b=3 c=5");
    }

    void aStepThatIsKilledAtAnyWriteCanBeFinishedOrTakenBack()
    {
#ifdef Q_OS_UNIX
        for (int run = 0; run < 2 * writeCount; ++run) {
            const Folder folder;
            const Folder state;
            const FileChanges changes = changesIn(folder);
            int writesLeft = run / 2 + 1;
            const Journal journal(state.filePath("note"), [&](const FileChange &change) {
                std::optional<Message> failure = writeToDisk(change);
                if (--writesLeft == 0)
                    std::ignore = std::raise(SIGKILL);
                return failure;
            });
            const pid_t child = fork();
            if (child == 0)
                std::_Exit(History(journal).write(changes, {"Step"}) ? 1 : 0);
            int status = 0;
            QVERIFY(waitpid(child, &status, 0) == child && WIFSIGNALED(status));

            const std::optional<JournalEntry> entry = journal.interrupted();
            QVERIFY(entry && entry->name == u"Step");
            const bool isFinished = run % 2 == 0;
            const Remainder rest = remainderOf(isFinished ? entry->changes : inverseOf(entry->changes));
            QVERIFY(rest.changedSince.isEmpty() && !applyChanges(rest.changes));
            QCOMPARE(listOf(folder), isFinished ? "b=4 d=6 sub/z=2" : "a=1 b=3 c=5");
        }
#else
        QSKIP("This needs fork().");
#endif
    }

    void aFileChangedAfterTheKillIsLeftAlone()
    {
        const Folder folder;
        const FileChanges changes = changesIn(folder);
        folder.write("b", "mine\n");
        const Remainder rest = remainderOf(changes);
        QCOMPARE(rest.changedSince, QStringList{folder.filePath("b")});
        QVERIFY(!applyChanges(rest.changes));
        QCOMPARE(listOf(folder), "b=mine d=6 sub/z=2");
    }

    void aLaterEditIsInTheWayOnlyOnTheSameLines()
    {
        const Folder folder;
        History history;
        const QString path = folder.write("a", "1\n2\n3\n");
        const FileId file = history.open(path, textOf("1\n2\n3\n"));
        QVERIFY(change(history, path, "one\n2\n3\n"));
        history.edit(file, textOf("one\n2\nthree\n"), {"Far"});
        history.edit(file, textOf("uno\n2\nthree\n"), {"Near"});
        const std::optional<History::Obstacle> obstacle = history.take(Undo, everyWrite());
        QVERIFY(obstacle && obstacle->message.toString().contains("Near") && obstacle->editedPath == path);

        QVERIFY(!history.take(Undo, {file}) && !history.take(Undo, everyWrite()));
        QCOMPARE(history.textOf(file).bytes(), "1\n2\nthree\n");
        QCOMPARE(folder.read("a"), "1\n2\n3\n");
        QCOMPARE(history.nextName(Undo, {file}), "Far");
    }

    void aLaterChangeOfLinksIsInTheWayOfItsOwnProjectOnly()
    {
        const Folder folder;
        History history;
        QVERIFY(change(history, folder.write("game/a", "1\n"), "2\n", {"Rename", folder.filePath("game")}));
        const FileId other = history.open(folder.write("other/a", ""), {});
        history.edit(other, textOf("link\n"), {"Typing", folder.filePath("other")});
        QVERIFY(!history.take(Undo, everyWrite()) && !history.take(Redo, everyWrite()));
        const FileId own = history.open(folder.write("game/sub/b", ""), {});
        history.edit(own, textOf("link\n"), {"Typing", folder.filePath("game/sub")});
        QVERIFY(history.take(Undo, everyWrite()));
    }

    void anotherProgramsWorkOutlastsUndoAndRedoAndASkippedStepBarsNothing()
    {
        const Folder folder;
        History history;
        const QString path = folder.write("a", "1\n2\n3\n");
        QVERIFY(change(history, path, "one\n2\n3\n") && change(history, path, "one\n2\nthree\n"));
        folder.write("a", "one\n2\ntheirs\n");
        QVERIFY(history.take(Undo, everyWrite()));
        history.skip(Undo, everyWrite());
        QVERIFY(!history.take(Undo, everyWrite()));
        QCOMPARE(folder.read("a"), "1\n2\ntheirs\n");
        folder.write("a", "0\n1\n2\ntheirs\n");
        QVERIFY(!history.take(Redo, everyWrite()));
        QCOMPARE(folder.read("a"), "0\none\n2\ntheirs\n");
    }

    void aCopyTakesTheLatestEditsAndLeavesTheOldFileItsSteps()
    {
        const Folder folder;
        History history;
        const QString path = folder.write("a", "1\n2\n");
        const FileId old = history.open(path, textOf("1\n2\n"));
        QVERIFY(change(history, path, "one\n2\n"));
        history.edit(old, textOf("one\ntwo\n"), {"Paint"});
        const FileId copy = history.openCopy(old, folder.write("b", "one\ntwo\n"));
        QVERIFY(!history.take(Undo, everyWrite()) && !history.take(Undo, {copy}));
        QCOMPARE(folder.read("a"), "1\n2\n");
        QCOMPARE(history.textOf(copy).bytes(), "one\n2\n");
        QVERIFY(!history.nextName(Undo, {copy}));
    }

    void quickStepsOfOneNameAreOne()
    {
        History history;
        const FileId file = history.open({}, {});
        for (const char *typed : {"a", "ab", "abc"})
            history.edit(file, textOf(typed), {.name = "Typing", .merging = StepLabel::Merging::WithSameName});
        QVERIFY(!history.take(Undo, {file}));
        QCOMPARE(history.textOf(file).bytes(), "");
    }

    void anExampleIsNeverWrittenTo()
    {
        const Result<FileChanges> changes = rebased({{.to = ":/maps/ghost/tilewright.yaml"}});
        QVERIFY(!changes);
        QVERIFY(changes.failure().toString().contains("example"));
    }
};

TILEWRIGHT_SUITE(HistoryTest);

} // namespace tw::test

#include "history_test.moc"
