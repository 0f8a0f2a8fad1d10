#include "editor/document/background_job.h"

namespace tw {

BackgroundJob::BackgroundJob(std::chrono::milliseconds delay, QObject *parent) : QObject(parent)
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(delay);
    connect(&m_delay, &QTimer::timeout, this, &BackgroundJob::startIfDue);
}

BackgroundJob::~BackgroundJob()
{
    m_cancelled = true;
    if (m_worker.joinable())
        m_worker.join();
}

void BackgroundJob::request(Work work)
{
    m_cancelled = true;
    m_waiting = std::move(work);
    m_delay.start();
}

void BackgroundJob::cancel()
{
    m_cancelled = true;
    m_waiting = nullptr;
}

void BackgroundJob::startIfDue()
{
    if (m_worker.joinable() || m_delay.isActive() || !m_waiting)
        return;
    m_cancelled = false;
    m_worker = std::thread([this, work = std::exchange(m_waiting, nullptr)] {
        m_delivery = work(m_cancelled);
        QMetaObject::invokeMethod(this, &BackgroundJob::finish, Qt::QueuedConnection);
    });
}

void BackgroundJob::finish()
{
    m_worker.join();
    if (const Delivery delivery = std::exchange(m_delivery, nullptr); delivery && !m_cancelled)
        delivery();
    startIfDue();
}

} // namespace tw
