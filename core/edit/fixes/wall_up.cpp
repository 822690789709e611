#include "core/edit/delete.h"
#include "core/edit/fixes/fixes.h"
#include "core/generate/connect.h"
#include "core/rules/gate_locks.h"
#include "core/rules/step.h"

namespace undercroft {
namespace {

/// Each try checks the whole level, so their number is bounded.
constexpr int mostWallsTried = 24;
constexpr int mostWallsBuilt = 256;

/// The same bypass in a later report, or null.
const Problem* findBypass(const CheckReport& report, const Problem& bypass)
{
    const auto found = std::ranges::find_if(report.problems, [&](const Problem& other) {
        return other.code == bypass.code && other.passages == bypass.passages &&
               other.subregions == bypass.subregions;
    });
    return found == report.problems.end() ? nullptr : &*found;
}

/// The passages that a walk takes, the last first.
std::vector<Passage> passagesAlong(const Layout& layout, const Walk& walk)
{
    const std::vector<Cell> cells = traceWalk(RoomGraph(layout), walk).cells;
    std::vector<Passage> passages;
    std::set<PassageHandle> listed;
    for (auto index = std::ssize(cells) - 1; index > 0; --index) {
        const PassageHandle handle = stepBetween(layout, cells[index - 1], cells[index]).passage;
        if (handle && listed.insert(handle).second)
            passages.push_back(layout[handle]);
    }
    return passages;
}

bool crossesABorder(const Layout& layout, const Passage& passage)
{
    return layout.subregionOf(layout.roomAt(passage.from)) != layout.subregionOf(layout.roomAt(passage.to));
}

Result<Edited> withWall(const Layout& layout, const Passage& passage)
{
    return deleteSelection(layout, {.passages = {passage.edge()}});
}

/// Whether a change has left the level worse than it was, bypasses aside.
bool didHarm(const CheckReport& before, const CheckReport& after)
{
    return std::ranges::any_of(std::array{ProblemCode::UnreachableRoom, ProblemCode::KeyBehindLock,
                                          ProblemCode::SoftLock, ProblemCode::Undecided},
                               [&](ProblemCode code) { return after.count(code) > before.count(code); });
}

Edited walledUp(Layout layout, int walls)
{
    return Edited({std::move(layout),
                   {counted(walls, Text::tr("Walled up %1 passage."), Text::tr("Walled up %1 passages."))}});
}

/// Walls up one passage of the way round a lock: on a border if it can, and else as near its end as it can.
std::optional<Layout> withOneMoreWall(const Layout& layout, const Problem& bypass, const CheckReport& before,
                                      const Progress& progress)
{
    std::vector<Passage> candidates = passagesAlong(layout, bypass.evidence);
    std::erase_if(candidates, [](const Passage& passage) { return passage.kind == PassageKind::Locked; });
    std::ranges::stable_partition(candidates,
                                  [&](const Passage& passage) { return crossesABorder(layout, passage); });
    candidates.resize(std::min<std::size_t>(candidates.size(), mostWallsTried));
    for (const Passage& passage : candidates) {
        if (const Result<Edited> walled = withWall(layout, passage);
            walled && !didHarm(before, checkLayout(walled->layout, progress)))
            return walled->layout;
    }
    return {};
}

/// The passages without a lock that lead into a subregion whose gate is not built.
Selection openingsOfUnbuiltGates(const Layout& layout)
{
    const GateLocks locks(layout);
    std::set<const Subregion*> unguarded;
    for (const Gate& gate : layout.gates()) {
        if (locks.of(gate).empty())
            unguarded.insert(layout.subregions().find(gate.to));
    }
    const auto isUnguarded = [&](Cell cell) {
        return unguarded.contains(layout.subregionOf(layout.roomAt(cell)));
    };
    Selection openings;
    for (const auto& [handle, passage] : layout.passages()) {
        if (passage.keys.empty() && crossesABorder(layout, passage) &&
            (isUnguarded(passage.from) || isUnguarded(passage.to)))
            openings.passages.insert(passage.edge());
    }
    return openings;
}

/// The passage by which a walk first enters a subregion.
std::optional<Passage> entryOf(const Layout& layout, const Walk& walk, const SubregionId& subregion)
{
    const auto isInside = [&](Cell cell) {
        const Subregion* home = layout.subregionOf(layout.roomAt(cell));
        return home && home->id == subregion;
    };
    std::optional<Passage> entry;
    for (const Passage& passage : passagesAlong(layout, walk)) {
        if (isInside(passage.from) != isInside(passage.to))
            entry = passage;
    }
    return isInside(walk.stops.front().at) ? std::nullopt : entry;
}

} // namespace

Result<Edited> wallUpLockBypass(const FixRequest& request)
{
    const CheckReport before = checkLayout(request.layout, request.progress);
    Layout layout = request.layout;
    CheckReport report = before;
    for (int walls = 0; walls < mostWallsBuilt; ++walls) {
        const Problem* bypass = findBypass(report, request.problem);
        if (!bypass)
            return walledUp(std::move(layout), walls);
        std::optional<Layout> walled = withOneMoreWall(layout, *bypass, before, request.progress);
        if (!walled)
            break;
        layout = std::move(*walled);
        report = checkLayout(layout, request.progress);
    }
    return refusal(Text::tr("Found no wall that closes the way round and cuts nothing off. If the lock is "
                            "meant to have one, mark it as a shortcut"),
                   request.problem.cell);
}

Result<Edited> wallUpGateBypass(const FixRequest& request)
{
    const CheckReport before = checkLayout(request.layout, request.progress);
    Layout layout = request.layout;
    CheckReport report = before;
    int walls = 0;
    for (; const Problem* bypass = findBypass(report, request.problem); ++walls) {
        const std::optional<Passage> entry = entryOf(layout, bypass->evidence, bypass->subregions.back());
        if (!entry)
            return refusal(Text::tr("The start is behind the gate: move it, or turn the gate round"),
                           bypass->cell);
        Result<Edited> walled = withWall(layout, *entry);
        if (!walled)
            return walled;
        layout = std::move(walled->layout);
        report = checkLayout(layout, request.progress);
    }
    if (!didHarm(before, report))
        return walledUp(std::move(layout), walls);

    // The walls have cut rooms off, or the gate has no lock yet: connecting mends both. It builds every gate,
    // and
    // refuses one that is bypassed, so the others that wait for a lock are walled up too.
    if (const Selection openings = openingsOfUnbuiltGates(layout); !openings.empty()) {
        Result<Edited> walled = deleteSelection(layout, openings);
        if (!walled)
            return walled;
        layout = std::move(walled->layout);
        walls += openings.size();
    }
    Result<Outcome> connected = connectRooms(layout, {.seed = request.seed}, request.progress);
    if (!connected)
        return failure(connected);
    report = checkLayout(connected->layout, request.progress);
    if (didHarm(before, report) || findBypass(report, request.problem))
        return refusal(Text::tr("Walling up the bypass would cut off rooms or a key"), request.problem.cell);
    Edited edited = walledUp(std::move(connected->layout), walls);
    edited.notes << connected->notes;
    return edited;
}

} // namespace undercroft
