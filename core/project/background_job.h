#pragma once

#include <QFutureWatcher>
#include <QThreadPool>
#include <QTimer>

#include <functional>

namespace tw {

/// Runs the latest piece of work on a thread of its own, a moment after it is asked for.
/// Asking again cancels the work before, whose results are never delivered.
class BackgroundJob : public QObject
{
    Q_OBJECT

public:
    /// A result of the work: it is called on this object's thread.
    using Delivery = std::function<void()>;

    /// Runs on the worker, so it must own all that it reads. It may deliver any number of results.
    using Work = std::function<void(QPromise<Delivery> &)>;

    explicit BackgroundJob(std::chrono::milliseconds delay, QObject *parent = nullptr);
    ~BackgroundJob() override { cancel(); }
    Q_DISABLE_COPY_MOVE(BackgroundJob)

    void request(Work work);

    /// Starts the work that has been asked for without the usual wait.
    void hurry();
    void cancel();
    bool isBusy() const { return m_delay.isActive() || m_watcher; }

private:
    void start();

    QThreadPool m_thread;
    QTimer m_delay;
    Work m_waiting;
    QFutureWatcher<Delivery> *m_watcher = nullptr;
};

} // namespace tw
