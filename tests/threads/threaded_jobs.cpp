// Runs what the editor's background jobs run, on snapshots, while edits go on: `threaded_jobs [ROUNDS]`.
// It uses core and std::thread alone, since ThreadSanitizer cannot see into Qt's own threads.

#include "core/base/text.h"
#include "core/edit/paint.h"
#include "core/edit/thing_edits.h"
#include "core/formats/check_json.h"
#include "core/formats/export/export_layout.h"
#include "core/formats/export/format_table.h"
#include "core/formats/layout_file.h"
#include "core/formats/read_file.h"
#include "core/generate/gated_layout.h"
#include "core/generate/generate.h"
#include "core/generate/reroll.h"
#include "core/model/invariants.h"

#include <QTemporaryDir>

#include <atomic>
#include <thread>

namespace undercroft {
namespace {

/// Gives what it made, as bytes to compare. It may write a file at the path.
using SnapshotJob = Result<QByteArray> (*)(const Layout&, const QString& path, int round);

Result<QByteArray> checkJob(const Layout& layout, const QString& /*path*/, int /*round*/)
{
    return checkJsonLine({}, layout, checkLayout(layout));
}

Result<QByteArray> saveJob(const Layout& layout, const QString& path, int /*round*/)
{
    return saveLayout(layout, path).and_then([&] { return loadLayout(path); }).transform(writeLayout);
}

Result<QByteArray> exportJob(const Layout& layout, const QString& path, int round)
{
    const Exporters exporters = formatTable();
    const ExportTarget target{.path = path, .format = exporters[round % exporters.size()].name};
    return exportLayout(layout, target, exporters).and_then([&](const Export&) { return readFile(path); });
}

Result<QByteArray> generateJob(const Layout& layout, const QString& /*path*/, int round)
{
    const SubregionId& subregion = layout.subregions()[round % layout.subregions().size()].id;
    const Result<Outcome> made = generate(layout, {.subregion = subregion, .seed = Seed(round)});
    // Random edits can leave a request that cannot be met; the refusal must repeat too.
    return made ? writeCheckedLayout(made->layout) : made.error().message.toUtf8();
}

Result<QByteArray> diffJob(const Layout& layout, const QString& /*path*/, int /*round*/)
{
    const Diff changes = diff(Layout(layout.size()), layout);
    const std::size_t count =
        changes.rooms.size() + changes.passages.size() + changes.things.size() + changes.dirty.size();
    return QByteArray::number(qulonglong(count));
}

constexpr std::array snapshotJobs{checkJob, saveJob, exportJob, generateJob, diffJob};

Result<Edited> randomEdit(const Layout& layout, Random& random)
{
    const std::vector<RoomHandle> rooms = layout.roomsIn(layout.bounds());
    const Room& room = layout[random.pick(rooms)];
    const Cell cell = room.cells.at(random.below(room.cells.size()));
    const Seed seed = random.seed();
    switch (random.below(4)) {
    case 0:
        return paintCells(layout, {CellSet(Rect::of(cell).grown(1) & layout.bounds()), room.id, false, seed});
    case 1:
        return eraseCells(layout, CellSet(Rect::of(cell)));
    case 2:
        return addThing(layout, {.kind = kinds::treasure, .at = cell}, seed);
    default:
        return rerollRoom(layout, {.room = room.id, .seed = seed}).transform([](Outcome outcome) {
            return Edited(std::move(outcome));
        });
    }
}

/// Each job must give what it gives for the same snapshot with no other thread running.
Result<> runRound(Layout& layout, const QTemporaryDir& folder, int round)
{
    // Read from bytes, the twin shares nothing with the layout that is edited.
    const Result<Layout> twin = readLayout(writeLayout(layout));
    const auto pathOf = [&](std::size_t job) { return folder.filePath(QString::number(job)); };
    std::array<Result<QByteArray>, 2 * snapshotJobs.size()> results;
    std::atomic<std::size_t> finished = 0;
    std::vector<std::thread> threads;
    threads.reserve(results.size());
    for (std::size_t job = 0; job < results.size(); ++job) {
        // Each job runs twice at once, as for two tabs, and drops its snapshot on its own thread.
        threads.emplace_back([&, job, snapshot = layout, path = pathOf(job)] {
            results[job] = snapshotJobs[job % snapshotJobs.size()](snapshot, path, round);
            finished.fetch_add(1, std::memory_order_relaxed);
        });
    }
    // Relaxed, so that counting orders nothing and hides no race.
    constexpr int mostEdits = 40;
    Random random(Seed(round), "edits");
    for (int edits = 0; edits < mostEdits && finished.load(std::memory_order_relaxed) < results.size();
         ++edits) {
        if (Result<Edited> edited = randomEdit(layout, random))
            layout = std::move(edited->layout);
        // A write in place, which must clone exactly what a snapshot still shares.
        layout.change(layout.roomsIn(layout.bounds()).front(),
                      [&](Room& room) { room.name = toText(edits); });
    }
    for (std::thread& thread : threads)
        thread.join();

    for (std::size_t job = 0; job < results.size(); ++job) {
        if (!results[job] || !twin)
            return twin ? failure(results[job]) : failure(twin);
        const Result<QByteArray> alone = snapshotJobs[job % snapshotJobs.size()](*twin, pathOf(job), round);
        if (!alone || *alone != *results[job])
            return refusal(filled("Job %1 gave another result in round %2 than it gives alone", job, round));
    }
    return checkInvariants(layout);
}

Result<> runRounds(int rounds)
{
    const QTemporaryDir folder;
    for (int round = 0; round < rounds; ++round) {
        const Seed seed = Seed(round);
        Result<> done = gatedLayout(Layout({72, 40}), 3, seed)
                            .and_then([&](const Layout& empty) { return generate(empty, {.seed = seed}); })
                            .and_then([&](Outcome level) { return runRound(level.layout, folder, round); });
        if (!done)
            return done;
    }
    return {};
}

} // namespace
} // namespace undercroft

int main(int argc, char** argv)
{
    const int rounds = argc > 1 ? QByteArray(argv[1]).toInt() : 8;
    const auto done = undercroft::runRounds(rounds);
    if (done)
        qInfo("%d rounds passed", rounds);
    else
        qCritical("%s", qUtf8Printable(done.error().message));
    return done ? 0 : 1;
}
