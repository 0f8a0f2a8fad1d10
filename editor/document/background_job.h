#pragma once

#include <QMutex>
#include <QObject>
#include <QTimer>

#include <atomic>
#include <functional>
#include <memory>
#include <thread>

namespace tw {

/// Runs the latest piece of work on a thread of its own, a moment after it is asked for.
/// Asking again cancels the work before, whose result is never delivered.
class BackgroundJob : public QObject
{
    Q_OBJECT

public:
    /// Runs on this object's thread once the work is done.
    using Delivery = std::function<void()>;
    /// Runs on the worker, so it must own all that it reads.
    using Work = std::function<Delivery(const std::atomic_bool &cancelled)>;

    explicit BackgroundJob(std::chrono::milliseconds delay, QObject *parent = nullptr);
    ~BackgroundJob() override;
    Q_DISABLE_COPY_MOVE(BackgroundJob)

    void request(Work work);
    void cancel();
    bool isBusy() const { return m_waiting || m_worker.joinable(); }

private:
    void startIfDue();
    void finish();

    QTimer m_delay;
    Work m_waiting;
    std::thread m_worker;
    Delivery m_delivery; ///< the worker's until it is joined
    std::atomic_bool m_cancelled = false;
};

} // namespace tw
