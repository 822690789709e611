#include "ui/document/job.h"

#include <QCoreApplication>
#include <QFutureWatcher>
#include <QPointer>
#include <QtConcurrentRun>

namespace undercroft {

Job::~Job()
{
    release();
}

QThreadPool& Job::pool()
{
    static auto* const threads = new QThreadPool(QCoreApplication::instance());
    return *threads;
}

void Job::cancel()
{
    if (!isRunning())
        return;
    release();
    emit runningChanged();
}

void Job::release()
{
    if (QFutureWatcherBase* watcher = std::exchange(m_watcher, nullptr)) {
        watcher->disconnect(this);
        watcher->cancel();
        watcher->deleteLater();
    }
}

void Job::startErased(std::function<Delivery(const Progress&)> work)
{
    constexpr int progressSteps = 1000;
    release();
    auto* watcher = new QFutureWatcher<Delivery>(this);
    m_watcher = watcher;
    connect(watcher, &QFutureWatcherBase::progressValueChanged, this,
            [this](int step) { emit progressed(double(step) / progressSteps); });
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher] {
        const Delivery deliver = watcher->future().takeResult();
        release();
        // The receiver may start the next piece of work, or destroy this job.
        const QPointer alive(this);
        deliver();
        if (alive)
            emit runningChanged();
    });
    watcher->setFuture(QtConcurrent::run(&pool(), [work = std::move(work)](QPromise<Delivery>& promise) {
        promise.setProgressRange(0, progressSteps);
        promise.addResult(work(Progress([&promise](double share) {
            promise.setProgressValue(int(share * progressSteps));
            return !promise.isCanceled();
        })));
    }));
    emit runningChanged();
}

} // namespace undercroft
