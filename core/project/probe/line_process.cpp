#include "core/project/probe/line_process.h"

#include "core/project/programs.h"

#include <QDeadlineTimer>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace tw::probe {

LineProcess::~LineProcess()
{
    if (m_group != 0)
        endProcessTree(m_group, Force::Kill);
    m_process.kill();
    m_process.waitForFinished();
}

bool LineProcess::start(const QString &program, const QStringList &arguments, const QString &folder,
                        const QProcessEnvironment &environment)
{
#ifdef Q_OS_UNIX
    m_process.setChildProcessModifier([] { ::setpgid(0, 0); });
#endif
    m_process.setWorkingDirectory(folder);
    m_process.setProcessEnvironment(environment);
    m_process.start(program, arguments);
    const bool hasStarted = m_process.waitForStarted();
    m_group = m_process.processId();
    return hasStarted;
}

void LineProcess::writeLine(const QByteArray &line)
{
    m_process.write(line + '\n');
}

Result<QByteArray, LineProcess::Silence> LineProcess::readLine(std::chrono::milliseconds patience)
{
    constexpr qint64 longestLine = qint64(256) << 20;
    constexpr int glanceMilliseconds = 30;
    const QDeadlineTimer deadline(patience);
    for (;;) {
        if (m_isCancelled())
            return Silence::Cancelled;
        if (m_process.canReadLine())
            return m_process.readLine();
        if (m_process.state() == QProcess::NotRunning)
            return Silence::Ended;
        if (m_process.bytesAvailable() > longestLine)
            return Silence::Garbled;
        if (deadline.hasExpired())
            return Silence::TimedOut;
        m_process.waitForReadyRead(glanceMilliseconds);
        drainErrors();
    }
}

void LineProcess::drainErrors()
{
    constexpr qsizetype keptBytes = 2000;
    m_printed = QByteArray(m_printed + m_process.readAllStandardError().right(keptBytes)).right(keptBytes);
}

QString LineProcess::lastWords() const
{
    constexpr qsizetype longest = 300;
    return QString::fromUtf8(m_printed).trimmed().section('\n', -1).trimmed().left(longest);
}

} // namespace tw::probe
