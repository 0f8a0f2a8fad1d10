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
    m_process.setProcessEnvironment(environmentForGames());
    m_polling.setInterval(100ms);
    m_flushing.setSingleShot(true);
    m_flushing.setInterval(50ms);
    m_patience.setSingleShot(true);
    m_patience.setInterval(1500ms);
    connect(&m_flushing, &QTimer::timeout, this, &GameProcess::flush);
    connect(&m_patience, &QTimer::timeout, this, [this] { signalAll(Force::Kill); });
    connect(&m_polling, &QTimer::timeout, this, &GameProcess::finishIfAllEnded);
    connect(&m_output, &GameOutput::received, this, &GameProcess::receive);
    connect(&m_process, &QProcess::finished, this, [this](int code, QProcess::ExitStatus status) {
        m_ending = status == QProcess::CrashExit ? tr("The game crashed.")
                                                 : tr("The game ended with exit status %1.").arg(code);
        // A script may have left the game itself running.
        m_polling.start();
        finishIfAllEnded();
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
    if (m_group != 0)
        finish(tr("Stopped."));
    m_isStopping = false;
    m_decoder.resetState();
    m_process.setWorkingDirectory(folder);
    const QString path = findProgram(words.first(), folder);
    m_process.setProgram(path.isEmpty() ? words.first() : path);
    m_process.setArguments(words.sliced(1));
    emit started(words);
    m_output.start();
    m_group = m_process.processId();
}

void GameProcess::stop()
{
    m_isStopping = true;
    signalAll(Force::Ask);
    m_patience.start();
}

void GameProcess::signalAll(Force force)
{
    if (m_group == 0)
        return;
    endProcessTree(m_group, force);
    if (force == Force::Kill)
        m_process.kill();
}

bool GameProcess::isAnyRunning() const
{
#ifdef Q_OS_UNIX
    // A process that has ended stays in its group until it is reaped, but it has closed the terminal by then.
    const bool isBeingEnded = m_isStopping && m_patience.isActive();
    return m_group != 0 && ::kill(-pid_t(m_group), 0) == 0 && (m_output.isOpen() || isBeingEnded);
#else
    return false;
#endif
}

void GameProcess::finishIfAllEnded()
{
    m_output.read();
    if (!isAnyRunning())
        finish(m_isStopping ? tr("Stopped.") : m_ending);
}

void GameProcess::receive(const QByteArray &bytes)
{
    constexpr qsizetype mostUnsent = 16'000;
    m_unsent = QString(m_unsent + m_decoder(bytes)).right(mostUnsent);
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
    m_group = 0;
    m_polling.stop();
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
