#pragma once

#include "core/text/result.h"

#include <QProcess>

#include <chrono>
#include <functional>

namespace tw::probe {

/// A process that answers each line with a line. It ends with this object, and so does all that it has started.
class LineProcess
{
public:
    enum class Silence { Cancelled, TimedOut, Ended, Garbled };

    explicit LineProcess(std::function<bool()> isCancelled) : m_isCancelled(std::move(isCancelled)) {}
    ~LineProcess();
    Q_DISABLE_COPY_MOVE(LineProcess)

    bool start(const QString &program, const QStringList &arguments, const QString &folder,
               const QProcessEnvironment &environment);
    void writeLine(const QByteArray &line);

    /// Blocks.
    Result<QByteArray, Silence> readLine(std::chrono::milliseconds patience);

    /// The last line on its standard error that is not blank. However much it prints, little is kept.
    QString lastWords() const;
    void forgetWords() { m_printed.clear(); }

private:
    void drainErrors();

    std::function<bool()> m_isCancelled;
    QProcess m_process;
    qint64 m_group = 0;
    QByteArray m_printed;
};

} // namespace tw::probe
