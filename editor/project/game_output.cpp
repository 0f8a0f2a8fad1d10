#include "editor/project/game_output.h"

#include <QProcess>
#include <QSocketNotifier>

#ifdef Q_OS_UNIX
#include <cerrno>
#include <cstdlib>
#include <fcntl.h>
#include <unistd.h>
#endif

namespace tw {

GameOutput::GameOutput(QProcess &process) : m_process(process)
{
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setStandardInputFile(QProcess::nullDevice());
    connect(&process, &QProcess::readyRead, this, [this] { emit received(m_process.readAll()); });
}

GameOutput::~GameOutput()
{
    close();
}

#ifdef Q_OS_UNIX

void GameOutput::start()
{
    close();
    const int ours = ::posix_openpt(O_RDWR | O_NOCTTY);
    const bool isUsable = ours >= 0 && ::grantpt(ours) == 0 && ::unlockpt(ours) == 0;
    const int theirs = isUsable ? ::open(::ptsname(ours), O_WRONLY | O_NOCTTY | O_CLOEXEC) : -1;
    if (theirs >= 0) {
        ::fcntl(ours, F_SETFD, FD_CLOEXEC);
        ::fcntl(ours, F_SETFL, O_NONBLOCK);
        m_notifier = new QSocketNotifier(ours, QSocketNotifier::Read, this);
        connect(m_notifier, &QSocketNotifier::activated, this, &GameOutput::read);
    } else if (ours >= 0) {
        ::close(ours);
    }
    m_process.setChildProcessModifier([theirs] {
        ::setpgid(0, 0);
        if (theirs >= 0) {
            ::dup2(theirs, STDOUT_FILENO);
            ::dup2(theirs, STDERR_FILENO);
        }
    });
    m_process.start();
    if (theirs >= 0)
        ::close(theirs);
}

void GameOutput::read()
{
    // A flood must leave the window its turn.
    constexpr int mostChunks = 16;
    QByteArray chunk(4096, Qt::Uninitialized);
    for (int count = 0; m_notifier && count < mostChunks; ++count) {
        const ssize_t length = ::read(int(m_notifier->socket()), chunk.data(), size_t(chunk.size()));
        if (length > 0)
            emit received(chunk.first(length));
        else if (length < 0 && (errno == EAGAIN || errno == EINTR))
            return;
        else
            close();
    }
}

void GameOutput::close()
{
    if (QSocketNotifier *notifier = std::exchange(m_notifier, nullptr)) {
        notifier->setEnabled(false);
        ::close(int(notifier->socket()));
        notifier->deleteLater();
    }
}

#else

void GameOutput::start()
{
    m_process.start();
}

void GameOutput::read()
{
    emit received(m_process.readAll());
}

void GameOutput::close() {}

#endif

} // namespace tw
