#include "core/files/file_io.h"
#include "tests/support/suite.h"

#include <QProcess>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace tw::test {

class FileIoTest : public QObject
{
    Q_OBJECT

private slots:
    void savingKeepsPermissionsAndFollowsLinks()
    {
#ifdef Q_OS_WIN
        QSKIP("There QFile::link() makes a shortcut.");
#endif
        const Folder folder;
        const QString real = folder.write("real.txt", "old");
        QFile::setPermissions(real, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner | QFile::ReadGroup);
        const QFile::Permissions permissions = QFile::permissions(real);
        QVERIFY(QFile::link(real, folder.filePath("link.txt")));
        QVERIFY(!writeAtomically(folder.filePath("link.txt"), "new"));
        QCOMPARE(folder.read("real.txt"), "new");
        QCOMPARE(QFile::permissions(real), permissions);
        QVERIFY(QFileInfo(folder.filePath("link.txt")).isSymLink());
    }

    void failuresNameTheirCause()
    {
        const Folder folder;
        const QString locked = folder.write("locked.txt", "old");
        QFile::setPermissions(locked, QFile::ReadOwner);
        QVERIFY(writeAtomically(locked, "new")->message.toString().contains("read-only"));
        QCOMPARE(folder.read("locked.txt"), "old");
        QVERIFY(writeAtomically(folder.filePath("gone/a.txt"), "new")
                    ->message.toString()
                    .contains("folder does not exist"));
        QVERIFY(readBytes(folder.path()).failure().message.toString().contains("it is a folder"));
    }

    void writingInPlaceShortensTheFile()
    {
        const Folder folder;
        QVERIFY(!writeInPlace(folder.write("a.txt", "a long text"), "short"));
        QCOMPARE(folder.read("a.txt"), "short");
    }

#ifdef Q_OS_UNIX
    void aPipeIsRefusedRatherThanWaitedFor()
    {
#ifdef Q_OS_UNIX
        const Folder folder;
        QCOMPARE(mkfifo(qPrintable(folder.filePath("pipe")), 0600), 0);
        QVERIFY(readBytes(folder.filePath("pipe")).failure().message.toString().contains("not a regular file"));
#else
        QSKIP("This needs the calls of Unix.");
#endif
    }

    void savingKeepsTheOwner()
    {
#ifdef Q_OS_UNIX
        constexpr uint someone = 4321;
        const Folder folder;
        const QString path = folder.write("a.txt", "old");
        if (chown(qPrintable(path), someone, someone) != 0)
            QSKIP("Only root can give a file away.");
        QVERIFY(!writeAtomically(path, "new"));
        QCOMPARE(QFileInfo(path).ownerId(), someone);
        QCOMPARE(QFileInfo(path).groupId(), someone);
#else
        QSKIP("This needs the calls of Unix.");
#endif
    }

    void aFullDiskLeavesTheOldFile()
    {
#ifdef Q_OS_UNIX
        const Folder folder;
        const QString path = folder.write("a.txt", "old");
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tiny{100, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tiny);
        const std::optional<WriteFailure> failure = writeAtomically(path, QByteArray(1000, 'x'));
        setrlimit(RLIMIT_FSIZE, &usual);
        QVERIFY(failure);
        QCOMPARE(failure->cause, WriteFailure::Cause::Unwritable);
        QVERIFY2(failure->message.toString().contains(qt_error_string(EFBIG)), qPrintable(failure->message.toString()));
        QCOMPARE(folder.read("a.txt"), "old");
#else
        QSKIP("This needs the calls of Unix.");
#endif
    }

    /// The system kills the program at the very moment that it has written half of the file.
    void aSaveKilledMidwayLeavesTheOldFile()
    {
#ifdef Q_OS_UNIX
        const Folder folder;
        const QByteArray old = levelBytes(QStringList(300, QString(300, '='))).replace("height: 300", "height: 1");
        const QString path = folder.write("a.txt", old);
        QProcess fix;
        fix.setChildProcessModifier([&] {
            const rlimit half{rlim_t(old.size() / 2), rlim_t(old.size() / 2)};
            const rlimit none{0, 0};
            std::signal(SIGXFSZ, SIG_DFL);
            setrlimit(RLIMIT_CORE, &none);
            setrlimit(RLIMIT_FSIZE, &half);
        });
        fix.start(PROGRAM_PATH, {"fix", path});
        QVERIFY(fix.waitForFinished());
        QCOMPARE(fix.exitStatus(), QProcess::CrashExit);
        QCOMPARE(folder.read("a.txt"), old);
#else
        QSKIP("This needs the calls of Unix.");
#endif
    }
#endif
};

TILEWRIGHT_SUITE(FileIoTest);

} // namespace tw::test

#include "file_io_test.moc"
