#pragma once

#include <QObject>

#include <memory>

class QProcess;
class QSocketNotifier;

namespace tw {

/// What a process and its children print. On Unix they write to a pseudo-terminal, since C's stdio holds back what goes
/// to a pipe, and loses it in a crash.
class GameOutput final : public QObject
{
    Q_OBJECT

public:
    explicit GameOutput(QProcess &process);
    ~GameOutput() override;
    Q_DISABLE_COPY_MOVE(GameOutput)

    /// Starts the process, on Unix in a group of its own.
    void start();

    /// Passes on what has been printed by now.
    void read();

    /// Whether some process may still write to the terminal.
    bool isOpen() const { return m_notifier != nullptr; }

signals:
    void received(const QByteArray &bytes);

private:
    void close();

    QProcess &m_process;
    QSocketNotifier *m_notifier = nullptr;
};

} // namespace tw
