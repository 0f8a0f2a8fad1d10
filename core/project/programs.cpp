#include "core/project/programs.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>

#ifdef Q_OS_UNIX
#include <csignal>
#endif

namespace tw {

namespace {

/// A program that the desktop starts lacks the folders that a shell's profile adds.
QStringList searchPath()
{
    QStringList folders = qEnvironmentVariable("PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    folders += {QDir::home().filePath(".local/bin"), QDir::home().filePath(".cargo/bin")};
#ifdef Q_OS_UNIX
    folders += {"/opt/homebrew/bin", "/usr/local/bin"};
#endif
    folders.removeDuplicates();
    return folders;
}

} // namespace

QProcessEnvironment environmentForGames()
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PYTHONUNBUFFERED", "1");
    environment.insert("PYTHONIOENCODING", "utf-8");
    environment.insert("TERM", "dumb");
    environment.insert("PATH", QDir::toNativeSeparators(searchPath().join(QDir::listSeparator())));
    return environment;
}

QString findProgram(const QString &word, const QString &folder)
{
    const QString program = QDir::fromNativeSeparators(word);
    if (program.contains('/'))
        return QDir(folder).absoluteFilePath(program);
    return QStandardPaths::findExecutable(program, searchPath());
}

void endProcessTree(qint64 process, [[maybe_unused]] Force force)
{
#ifdef Q_OS_UNIX
    ::kill(-pid_t(process), force == Force::Kill ? SIGKILL : SIGTERM);
#else
    // Windows finds the others only through the first process, so that must not end before they do.
    QProcess killer;
    killer.start("taskkill", {"/T", "/F", "/PID", QString::number(process)});
    killer.waitForFinished();
#endif
}

} // namespace tw
