#include "app/cli/batch.h"

#include "app/cli/console.h"
#include "core/base/text.h"

#include <QDeadlineTimer>
#include <QMutex>
#include <QThreadPool>

namespace undercroft::cli {

Result<> runBatch(int count, const std::function<Result<>(int)>& job)
{
    QMutex mutex;
    Tally tally;
    int started = 0;
    int finished = 0;
    // A line now and then reads well both on a terminal and in a log.
    constexpr std::chrono::seconds betweenLines(1);
    QDeadlineTimer quiet(betweenLines);
    const auto work = [&] {
        QMutexLocker lock(&mutex);
        while (started < count && (tally.result() || tally.result().error().kind != Error::Kind::BadInput)) {
            const int index = started++;
            lock.unlock();
            const Result<> result = job(index);
            lock.relock();
            tally.add(result);
            if (++finished == count || quiet.hasExpired()) {
                say(filled(Text::tr("%1 of %2 done"), finished, count));
                quiet.setRemainingTime(betweenLines);
            }
        }
    };
    QThreadPool pool;
    for (int thread = 0; thread < std::min(count, pool.maxThreadCount()); ++thread)
        pool.start(work);
    pool.waitForDone();
    return tally.result();
}

} // namespace undercroft::cli
