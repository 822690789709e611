#include "app/cli/batch.h"

#include "app/cli/console.h"
#include "core/base/text.h"

#include <QMutex>
#include <QThreadPool>

namespace undercroft::cli {

Result<> runBatch(int count, const std::function<Result<>(int)>& job)
{
    QMutex mutex;
    Tally tally;
    int started = 0;
    qint64 finished = 0;
    const auto work = [&] {
        QMutexLocker lock(&mutex);
        while (started < count && (tally.result() || tally.result().error().kind != Error::Kind::BadInput)) {
            const int index = started++;
            lock.unlock();
            const Result<> result = job(index);
            lock.relock();
            tally.add(result);
            // A line for each twentieth reads well both on a terminal and in a log.
            ++finished;
            if (finished * 20 / count != (finished - 1) * 20 / count)
                say(filled(Text::tr("%1 of %2 done"), finished, count));
        }
    };
    QThreadPool pool;
    for (int thread = 0; thread < std::min(count, pool.maxThreadCount()); ++thread)
        pool.start(work);
    pool.waitForDone();
    return tally.result();
}

} // namespace undercroft::cli
