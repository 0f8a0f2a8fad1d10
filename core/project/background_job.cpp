#include "core/project/background_job.h"

#include <QtConcurrentRun>

namespace tw {

BackgroundJob::BackgroundJob(std::chrono::milliseconds delay, QObject *parent) : QObject(parent)
{
    m_thread.setMaxThreadCount(1);
    m_thread.setThreadPriority(QThread::LowPriority);
    m_delay.setSingleShot(true);
    m_delay.setInterval(delay);
    connect(&m_delay, &QTimer::timeout, this, &BackgroundJob::start);
}

void BackgroundJob::request(Work work)
{
    cancel();
    m_waiting = std::move(work);
    m_delay.start();
}

void BackgroundJob::hurry()
{
    if (m_delay.isActive()) {
        m_delay.stop();
        start();
    }
}

void BackgroundJob::cancel()
{
    m_delay.stop();
    if (auto *watcher = std::exchange(m_watcher, nullptr)) {
        watcher->disconnect(this);
        watcher->cancel();
        watcher->deleteLater();
    }
}

void BackgroundJob::start()
{
    m_watcher = new QFutureWatcher<Delivery>(this);
    connect(m_watcher, &QFutureWatcherBase::resultReadyAt, this, [this](int index) { m_watcher->resultAt(index)(); });
    connect(m_watcher, &QFutureWatcherBase::finished, this,
            [this] { std::exchange(m_watcher, nullptr)->deleteLater(); });
    m_watcher->setFuture(QtConcurrent::run(&m_thread, std::exchange(m_waiting, nullptr)));
}

} // namespace tw
