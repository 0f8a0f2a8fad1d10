#include "editor/project/game_process.h"

#include <QDir>

#ifdef Q_OS_UNIX
#include <csignal>
#include <unistd.h>
#endif

namespace tw {

using namespace std::chrono_literals;

GameProcess::GameProcess(QObject *parent) : QObject(parent)
{
    // Python would otherwise hold its output back until it ends.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PYTHONUNBUFFERED", "1");
    environment.insert("PYTHONIOENCODING", "utf-8");
    m_process.setProcessEnvironment(environment);
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    m_process.setStandardInputFile(QProcess::nullDevice());
#ifdef Q_OS_UNIX
    // A group of its own, since a launcher such as uv starts the game as another process.
    m_process.setChildProcessModifier([] { ::setpgid(0, 0); });
#endif
    m_flushing.setSingleShot(true);
    m_flushing.setInterval(50ms);
    m_patience.setSingleShot(true);
    m_patience.setInterval(1500ms);
    connect(&m_flushing, &QTimer::timeout, this, &GameProcess::flush);
    connect(&m_patience, &QTimer::timeout, this, [this] { signalAll(Force::Kill); });
    connect(&m_process, &QProcess::readyRead, this, &GameProcess::read);
    connect(&m_process, &QProcess::finished, this, [this](int code, QProcess::ExitStatus status) {
        if (m_isStopping)
            finish(tr("Stopped."));
        else
            finish(status == QProcess::CrashExit ? tr("The game crashed.")
                                                 : tr("The game ended with exit status %1.").arg(code));
    });
    connect(&m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            finish(tr("“%1” could not be started. Is it installed? The command is in Game Settings.")
                       .arg(m_process.program()));
    });
}

GameProcess::~GameProcess()
{
    m_process.disconnect(this);
    signalAll(Force::Kill);
    m_process.waitForFinished();
}

QStringList GameProcess::wordsFor(QStringList command, const QString &folder, const QString &mapPath)
{
    const QString relative = QDir(folder).relativeFilePath(mapPath);
    return command.replaceInStrings("{map}", relative.startsWith('-') ? "./" + relative : relative);
}

void GameProcess::start(const QStringList &words, const QString &folder)
{
    m_isStopping = true;
    signalAll(Force::Kill);
    m_process.waitForFinished();
    m_isStopping = false;
    m_decoder.resetState();
    const QString program = QDir::fromNativeSeparators(words.first());
    m_process.setWorkingDirectory(folder);
    emit started(words);
    m_process.start(program.contains('/') ? QDir(folder).absoluteFilePath(program) : program, words.sliced(1));
}

void GameProcess::stop()
{
    m_isStopping = true;
    signalAll(Force::Ask);
    m_patience.start();
}

void GameProcess::signalAll(Force force)
{
    if (m_process.processId() == 0)
        return;
#ifdef Q_OS_UNIX
    ::kill(-pid_t(m_process.processId()), force == Force::Kill ? SIGKILL : SIGTERM);
#else
    QStringList arguments{"/T", "/PID", QString::number(m_process.processId())};
    QProcess::execute("taskkill", force == Force::Kill ? arguments << "/F" : arguments);
#endif
    if (force == Force::Kill)
        m_process.kill();
}

void GameProcess::read()
{
    constexpr qsizetype mostUnsent = 16'000;
    m_unsent = QString(m_unsent + m_decoder(m_process.readAll())).right(mostUnsent);
    if (!m_flushing.isActive())
        m_flushing.start();
}

void GameProcess::flush()
{
    if (!m_unsent.isEmpty())
        emit printed(std::exchange(m_unsent, {}));
}

void GameProcess::finish(const QString &how)
{
    m_patience.stop();
    flush();
    emit ended(how);
}

QString commandLineOf(const QStringList &words)
{
    QStringList quoted;
    for (QString word : words) {
        word.replace('"', R"(""")");
        quoted.append(word.isEmpty() || word.contains(' ') ? '"' + word + '"' : word);
    }
    return quoted.join(' ');
}

} // namespace tw
