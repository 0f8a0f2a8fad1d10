#include "core/project/background_job.h"
#include "tests/support/suite.h"

#include <QSemaphore>
#include <QTest>
#include <QThread>

namespace tw::test {

class BackgroundJobTest : public QObject
{
    Q_OBJECT

private slots:
    void onlyTheLatestWorkRunsAndItsResultsArriveHereInOrder()
    {
        BackgroundJob job(std::chrono::hours(1));
        QList<int> results;
        QSet<const QThread *> receivers;
        for (const int number : {10, 20}) {
            job.request([&, number](QPromise<BackgroundJob::Delivery> &promise) {
                for (const int part : {1, 2})
                    promise.addResult([&, number, part] {
                        results.append(number + part);
                        receivers.insert(QThread::currentThread());
                    });
            });
        }
        QVERIFY(job.isBusy());
        job.hurry();
        QTRY_VERIFY(!job.isBusy());
        QCOMPARE(results, (QList{21, 22}));
        QCOMPARE(receivers, QSet<const QThread *>{QThread::currentThread()});
    }

    void workUnderWayIsToldToStopAndNeverDelivers()
    {
        QSemaphore started;
        bool isDelivered = false;
        std::atomic<int> stopped = 0;
        const auto untilCancelled = [&](QPromise<BackgroundJob::Delivery> &promise) {
            promise.addResult([&] { isDelivered = true; });
            started.release();
            while (!promise.isCanceled())
                QThread::yieldCurrentThread();
            ++stopped;
        };
        {
            BackgroundJob job(std::chrono::hours(1));
            for (int request = 0; request < 2; ++request) {
                job.request(untilCancelled);
                job.hurry();
                started.acquire();
            }
        }
        QCoreApplication::processEvents();
        QCOMPARE(stopped.load(), 2);
        QVERIFY(!isDelivered);
    }
};

TILEWRIGHT_SUITE(BackgroundJobTest);

} // namespace tw::test

#include "background_job_test.moc"
