#pragma once

#include "core/base/progress.h"

#include <QObject>

#include <functional>

class QFutureWatcherBase;
class QThreadPool;

namespace undercroft {

/// Runs one piece of work at a time off the interface thread. Starting another, cancelling, or destroying the
/// job drops the result of the one before, so a stale result is never delivered.
class Job : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;
    ~Job() override;

    /// Where all jobs run. QPainter shares its fills out to Qt's global pool and waits for them, so long work
    /// there would stall the window.
    static QThreadPool& pool();

    /// `work(const Progress&)` runs on another thread and may outlive the job: it must own all that it reads.
    /// `done(result)` runs on this thread.
    template <typename Work, typename Done>
    void start(Work work, Done done)
    {
        startErased([work = std::move(work), done = std::move(done)](const Progress& progress) -> Delivery {
            return [result = work(progress), done]() mutable { done(std::move(result)); };
        });
    }

    /// `start`, but light work is done at once, so that its result never lags a turn behind.
    template <typename Work, typename Done>
    void startIf(bool heavy, Work work, Done done)
    {
        if (heavy)
            return start(std::move(work), std::move(done));
        cancel();
        done(work(Progress()));
    }

    void cancel();
    bool isRunning() const { return m_watcher != nullptr; }

signals:
    void runningChanged();
    void progressed(double share);

private:
    using Delivery = std::function<void()>;
    void startErased(std::function<Delivery(const Progress&)> work);
    void release();

    QFutureWatcherBase* m_watcher = nullptr;
};

} // namespace undercroft
