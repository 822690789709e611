#include "core/edit/delete.h"
#include "core/edit/fixes/fixes.h"
#include "core/generate/connect.h"
#include "core/rules/gate_locks.h"

#include <ranges>
#include <set>

namespace undercroft {
namespace {

/// Each try checks the whole level, so their number is bounded.
constexpr int mostWallsTried = 24;
constexpr int mostWallsBuilt = 256;

/// The same bypass in later findings, or null.
const Problem* findBypass(const Findings& findings, const Problem& bypass)
{
    const auto found = std::ranges::find_if(findings.problems, [&](const Problem& other) {
        return other.code == bypass.code && other.passages == bypass.passages &&
               other.subregions == bypass.subregions;
    });
    return found == findings.problems.end() ? nullptr : &*found;
}

/// The passages that a walk takes, the last first.
std::vector<Passage> passagesAlong(const Layout& layout, const Walk& walk)
{
    const Route route = traceWalk(RoomGraph(layout), walk);
    std::vector<Passage> passages;
    std::set<PassageHandle> listed;
    for (const Route::Crossing& crossing : std::views::reverse(route.crossings)) {
        if (listed.insert(crossing.passage).second)
            passages.push_back(layout[crossing.passage]);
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
bool didHarm(const Findings& before, const Findings& after)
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

struct CheckedLayout {
    Layout layout;
    Findings findings;
};

/// Walls up one passage of the way round a lock: on a border if it can, and else as near its end as it can.
std::optional<CheckedLayout> withOneMoreWall(const Layout& layout, const Problem& bypass,
                                             const Findings& before, const Progress& progress)
{
    std::vector<Passage> candidates = passagesAlong(layout, bypass.evidence);
    std::erase_if(candidates, [](const Passage& passage) { return passage.kind == PassageKind::Locked; });
    std::ranges::stable_partition(candidates,
                                  [&](const Passage& passage) { return crossesABorder(layout, passage); });
    candidates.resize(std::min<std::size_t>(candidates.size(), mostWallsTried));
    for (const Passage& passage : candidates) {
        const Result<Edited> walled = withWall(layout, passage);
        if (!walled)
            continue;
        if (Findings findings = findingsOf(walled->layout, progress); !didHarm(before, findings))
            return CheckedLayout{walled->layout, std::move(findings)};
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
    std::optional<CheckedLayout> now = CheckedLayout{request.layout, request.findings};
    for (int walls = 0; now && walls < mostWallsBuilt; ++walls) {
        const Problem* bypass = findBypass(now->findings, request.problem);
        if (!bypass)
            return walledUp(std::move(now->layout), walls);
        now = withOneMoreWall(now->layout, *bypass, request.findings, request.progress);
    }
    return refusal(Text::tr("Found no wall that closes the way round and cuts nothing off. If the lock is "
                            "meant to have one, mark it as a shortcut"),
                   request.problem.cell);
}

Result<Edited> wallUpGateBypass(const FixRequest& request)
{
    const Findings& before = request.findings;
    Layout layout = request.layout;
    Findings findings = before;
    int walls = 0;
    for (; const Problem* bypass = findBypass(findings, request.problem); ++walls) {
        const std::optional<Passage> entry = entryOf(layout, bypass->evidence, bypass->subregions.back());
        if (!entry)
            return refusal(Text::tr("The start is behind the gate: move it, or turn the gate round"),
                           bypass->cell);
        Result<Edited> walled = withWall(layout, *entry);
        if (!walled)
            return walled;
        layout = std::move(walled->layout);
        findings = findingsOf(layout, request.progress);
    }
    if (!didHarm(before, findings))
        return walledUp(std::move(layout), walls);

    // The walls have cut rooms off, or the gate has no lock yet: connecting mends both. It builds every gate,
    // and refuses one that is bypassed, so the others that wait for a lock are walled up too.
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
    findings = findingsOf(connected->layout, request.progress);
    if (didHarm(before, findings) || findBypass(findings, request.problem))
        return refusal(Text::tr("Walling up the bypass would cut off rooms or a key"), request.problem.cell);
    Edited edited = walledUp(std::move(connected->layout), walls);
    edited.notes << connected->notes;
    return edited;
}

} // namespace undercroft
