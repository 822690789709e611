#include "core/generate/linking/gate_building.h"

#include "core/base/progress_steps.h"
#include "core/base/text.h"
#include "core/generate/linking/wards.h"
#include "core/generate/terms.h"
#include "core/rules/step.h"

#include <map>
#include <set>

namespace undercroft {
namespace {

class GateBuilder {
public:
    GateBuilder(Layout& draft, RoomGroups& groups, District& map, Seed seed)
        : m_draft(draft),
          m_groups(groups),
          m_map(map),
          m_seed(seed),
          m_locks(draft),
          m_homes(draft.rooms().slotLimit())
    {
        for (const RoomHandle room : map.rooms()) {
            m_homes[room.slot] = draft.subregionOf(room);
            m_rooms[m_homes[room.slot]].push_back(room);
        }
    }

    bool isBuilt(const Gate& gate)
    {
        if (!borderLocksOf(m_draft, m_locks, gate).empty())
            return true;
        // A lock inside one of the two stands for the gate only if the way between them is there.
        const std::vector<RoomHandle>& beyond = m_rooms[m_draft.subregions().find(gate.to)];
        return std::ranges::any_of(m_locks.of(gate), [&](PassageHandle lock) {
            const RoomHandle room = m_draft.roomAt(m_draft[lock].from);
            const auto joined = [&](RoomHandle other) { return m_groups.together(room, other); };
            return !isOnBorder(m_draft, m_draft[lock]) && std::ranges::any_of(beyond, joined) &&
                   std::ranges::any_of(m_rooms[m_draft.subregions().find(gate.from)], joined);
        });
    }

    Result<> build(const Gate& gate, const Passage* former)
    {
        const Subregion* from = m_draft.subregions().find(gate.from);
        const Subregion* to = m_draft.subregions().find(gate.to);
        for (const Subregion* end : {from, to}) {
            if (m_rooms[end].empty()) {
                return refusal(filled(Text::tr("The gate from %1 to %2 needs a room in %3"), from->title(),
                                      to->title(), end->title()),
                               end->area.cells().first());
            }
        }
        const std::string name = gate.from.utf8() + '\n' + gate.to.utf8() + '\n' + gate.key.utf8();
        Linker linker(
            m_draft, [=](const Subregion* other) { return !other || other == from || other == to; },
            m_draft.recipeOf(from), Random(m_seed, "gate", name));
        const Path path = findWay(linker, from, to);
        if (path.empty()) {
            const Cell cell = to->area.cells().nearestTo(from->area.cells().bounds().centre());
            return refusal(filled(Text::tr("The gate from %1 to %2 finds no way to %3 that does not cross a "
                                           "third subregion or another room"),
                                  from->title(), to->title(), cell),
                           cell);
        }

        // The id follows from the gate alone, so that it outlasts any regeneration.
        Random ids(Seed{}, "gate lock", name);
        const auto lockUp = [&](std::span<Passage> seams) {
            for (Passage& seam : seams)
                seam.kind = PassageKind::Open;
            Passage& lock = *wayInto(m_draft, seams, to);
            const bool keepsId = former && !former->id.empty() && !m_draft.passages().find(former->id);
            lock.id = keepsId ? former->id : m_draft.passages().unusedId(ids);
            lock.kind = PassageKind::Locked;
            lock.keys = {gate.key};
            lock.type = former ? former->type : QString();
            lock.properties = former ? former->properties : Properties();
        };
        const RoomHandle first = m_draft.roomAt(path.front());
        m_groups.adopt(linker.build(path, {.dress = lockUp}), first);
        m_groups.join(first, m_draft.roomAt(path.back()));
        return {};
    }

private:
    Path findWay(Linker& linker, const Subregion* from, const Subregion* to)
    {
        for (const Neighbours& pair : pairsBetween(from, to)) {
            if (Path path = linker.pathBetween(pair, Squeeze::Close); !path.empty())
                return path;
        }
        return linker.route({.sources = m_rooms[from],
                             .isTarget = [&](RoomHandle room) { return m_draft.subregionOf(room) == to; }},
                            Squeeze::Cramped);
    }

    /// Facing from `from` to `to`, with pairs of rooms proper before those with a corridor.
    std::vector<Neighbours> pairsBetween(const Subregion* from, const Subregion* to)
    {
        if (m_pairs.empty()) {
            for (const Neighbours& pair : m_map.neighbours()) {
                const Subregion* first = m_homes[pair.first.slot];
                const Subregion* second = m_homes[pair.second.slot];
                if (first == second)
                    continue;
                m_pairs[{first, second}].push_back(pair);
                m_pairs[{second, first}].push_back({pair.second, pair.first, pair.gap, pair.meeting});
            }
        }
        std::vector<Neighbours> pairs = m_pairs[{from, to}];
        std::ranges::stable_sort(pairs, {}, [&](const Neighbours& pair) {
            return m_draft[pair.first].isCorridor() || m_draft[pair.second].isCorridor();
        });
        return pairs;
    }

    Layout& m_draft;
    RoomGroups& m_groups;
    District& m_map;
    Seed m_seed;
    GateLocks m_locks;
    std::vector<const Subregion*> m_homes; ///< Of the rooms that were there at first, by slot.
    std::map<const Subregion*, std::vector<RoomHandle>> m_rooms;
    std::map<std::pair<const Subregion*, const Subregion*>, std::vector<Neighbours>> m_pairs;
};

const Passage* formerLockOf(const Gate& gate, std::span<const FormerLock> locks)
{
    const auto alike = std::ranges::equal_range(
        locks, gate.from, {}, [](const FormerLock& lock) -> const SubregionId& { return lock.gate.from; });
    const auto former = std::ranges::find(alike, gate, &FormerLock::gate);
    return former == alike.end() ? nullptr : &former->passage;
}

Result<> buildGates(Layout& draft, RoomGroups& groups, District& map, Seed seed,
                    std::span<const FormerLock> formerLocks, const Progress& progress)
{
    if (Result<> sealed = Wards(draft).refuseBypass(); !sealed)
        return sealed;
    GateBuilder builder(draft, groups, map, seed);
    std::vector<Gate> unbuilt = draft.gates();
    std::erase_if(unbuilt, [&](const Gate& gate) { return builder.isBuilt(gate); });
    if (!unbuilt.empty())
        map.neighbours(progress.stage(0.2, 0.7));
    Result<> built;
    const bool finished = forEachStep(unbuilt, progress.stage(0.7, 1), [&](const Gate& gate) {
        built = built.and_then([&] { return builder.build(gate, formerLockOf(gate, formerLocks)); });
    });
    return finished ? built : cancellation();
}

/// Joins the rooms of one ward, or those behind no gate, to each other and to the groups that hold neither a
/// gate nor the start: those are on no side yet.
void joinWard(Layout& draft, RoomGroups& groups, District& map, const Subregion* ward, Seed seed)
{
    Wards wards(draft);
    std::vector<RoomHandle> rooms = draft.roomsIn(draft.bounds());
    std::set<int> committed;
    for (const RoomHandle room : rooms) {
        if (wards.of(room))
            committed.insert(groups.of(room));
    }
    if (const ThingHandle start = startOf(draft))
        committed.insert(groups.of(draft.roomAt(draft[start].at)));
    const auto isOutsider = [&](RoomHandle room) {
        return wards.of(room) != ward && committed.contains(groups.of(room));
    };
    std::erase_if(rooms, isOutsider);
    if (groups.allTogether(rooms))
        return;
    std::vector<Neighbours> pairs = map.neighbours();
    std::erase_if(pairs,
                  [&](const Neighbours& pair) { return isOutsider(pair.first) || isOutsider(pair.second); });

    std::set<const Subregion*> closed = gatedSubregions(draft);
    closed.erase(ward);
    Linker linker(
        draft, [&](const Subregion* subregion) { return !closed.contains(subregion); }, draft.recipeOf(ward),
        Random(seed, "ward", streamOf(ward)));
    joinGroups(linker, groups, rooms, pairs, {});
}

/// Null for what is behind no gate; then the wards that are in several groups, which are what is usually left
/// to do; then the others, for a stray room that only one of them can reach.
std::vector<const Subregion*> wardsByNeed(const Layout& draft, RoomGroups& groups)
{
    std::vector<const Subregion*> broken{nullptr};
    std::vector<const Subregion*> whole;
    // Subregions lie in one array, so their addresses are in the order of their ids.
    for (const Subregion* subregion : gatedSubregions(draft))
        (groups.allTogether(draft.roomsIn(subregion->area.cells())) ? whole : broken).push_back(subregion);
    broken.append_range(whole);
    return broken;
}

} // namespace

Result<bool> linkSubregions(Layout& draft, RoomGroups& groups, Seed seed,
                            std::span<const FormerLock> formerLocks, const Progress& progress)
{
    District map(draft, nullptr, seed);
    if (draft.gates().empty())
        return map.join(groups, progress);
    if (const Result<> built = buildGates(draft, groups, map, seed, formerLocks, progress); !built)
        return failure(built);
    if (groups.allTogether(map.rooms()))
        return true;
    for (const Subregion* ward : wardsByNeed(draft, groups)) {
        if (!progress.advanceTo(1))
            return cancellation();
        joinWard(draft, groups, map, ward, seed);
        if (groups.allTogether(map.rooms()))
            return true;
    }
    return false;
}

Passage* wayInto(const Layout& layout, std::span<Passage> seams, const Subregion* subregion)
{
    const auto found = std::ranges::find_if(
        seams, [&](const Passage& seam) { return subregionOfRoomAt(layout, seam.to) == subregion; });
    return found == seams.end() ? nullptr : &*found;
}

} // namespace undercroft
