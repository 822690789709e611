#include "core/generate/linking/wards.h"

#include "core/base/text.h"
#include "core/generate/terms.h"
#include "core/rules/step.h"

#include <set>

namespace undercroft {
namespace {

RoomGroups partsBetweenGates(const Layout& layout, const GateLocks& locks)
{
    std::set<Edge> gateEdges;
    for (const Gate& gate : layout.gates()) {
        for (const PassageHandle lock : locks.of(gate))
            gateEdges.insert(layout[lock].edge());
    }
    return RoomGroups(layout, [&](const Passage& passage) {
        return passage.kind != PassageKind::Locked || !gateEdges.contains(passage.edge());
    });
}

Failure bypassedGate(const Layout& layout, const Gate& gate, Cell cell)
{
    return refusal(filled(Text::tr("The gate from %1 to %2 is bypassed: %3 can be reached without its lock"),
                          layout.subregions().find(gate.from)->title(),
                          layout.subregions().find(gate.to)->title(), cell),
                   cell);
}

} // namespace

std::vector<PassageHandle> borderLocksOf(const Layout& layout, const GateLocks& locks, const Gate& gate)
{
    const auto opensFrom = [&](const Gate& other) { return other.to == gate.from && other.key == gate.key; };
    std::vector<PassageHandle> found = locks.of(gate);
    std::erase_if(found, [&](PassageHandle lock) {
        const Subregion* a = subregionOfRoomAt(layout, layout[lock].from);
        const Subregion* b = subregionOfRoomAt(layout, layout[lock].to);
        const Subregion* to = layout.subregions().find(gate.to);
        return (a && a == b) || (a != to && b != to && std::ranges::any_of(layout.gates(), opensFrom));
    });
    return found;
}

Wards::Wards(const Layout& layout)
    : m_layout(layout), m_locks(layout), m_parts(partsBetweenGates(layout, m_locks))
{
    const SubregionList& subregions = layout.subregions();
    std::vector<int> labels(subregions.size());
    for (const Gate& gate : layout.gates()) {
        const int position = subregions.positionOf(*subregions.find(gate.to));
        labels[position] = position + 1;
    }
    const auto labelOf = [&](const Subregion* held) {
        return held ? labels[subregions.positionOf(*held)] : 0;
    };

    // A corridor outside any subregion, at a gate's lock, belongs with the subregion on its side of the lock.
    for (const Gate& gate : layout.gates()) {
        const Subregion* to = subregions.find(gate.to);
        for (const PassageHandle lock : borderLocksOf(layout, m_locks, gate)) {
            const Passage& passage = layout[lock];
            for (const auto& [near, far] :
                 {std::pair(passage.from, passage.to), {passage.to, passage.from}}) {
                const Subregion* beyond = subregionOfRoomAt(layout, far);
                if (beyond && !subregionOfRoomAt(layout, near))
                    m_parts.setLabel(layout.roomAt(near),
                                     labelOf(beyond == to ? subregions.find(gate.from) : to));
            }
        }
    }
    // A corridor may dip into a subregion on its way, so the rooms proper have the last word.
    std::vector<RoomHandle> rooms = layout.roomsIn(layout.bounds());
    std::ranges::stable_sort(rooms, {}, [&](RoomHandle room) { return !layout[room].isCorridor(); });
    for (const RoomHandle room : rooms) {
        if (const int label = labelOf(layout.subregionOf(room)))
            m_parts.setLabel(room, label);
    }
}

const Subregion* Wards::of(RoomHandle room)
{
    const int label = m_parts.labelOf(room);
    return label == 0 ? nullptr : &m_layout.subregions()[label - 1];
}

Result<> Wards::refuseBypass()
{
    // Where a lock stands inside a subregion, only a walk can tell what it guards; that is the check's work.
    std::set<SubregionId> gatedOrGating;
    std::set<SubregionId> lockedWithin;
    for (const Gate& gate : m_layout.gates()) {
        gatedOrGating.insert({gate.from, gate.to});
        if (!m_locks.of(gate).empty() && borderLocksOf(m_layout, m_locks, gate).empty())
            lockedWithin.insert(gate.to);
    }
    const ThingHandle start = startOf(m_layout);
    for (const RoomHandle room : m_layout.roomsIn(m_layout.bounds())) {
        const Subregion* ward = of(room);
        if (!ward || lockedWithin.contains(ward->id))
            continue;
        const Subregion* home = m_layout[room].isCorridor() ? nullptr : m_layout.subregionOf(room);
        const bool holdsStart = start && m_layout.roomAt(m_layout[start].at) == room;
        if (!holdsStart && !(home && home != ward && gatedOrGating.contains(home->id)))
            continue;
        const std::vector<RoomHandle> inside = m_layout.roomsIn(ward->area.cells());
        const auto reached =
            std::ranges::find_if(inside, [&](RoomHandle other) { return m_parts.together(room, other); });
        return bypassedGate(m_layout, *std::ranges::find(m_layout.gates(), ward->id, &Gate::to),
                            m_layout[reached == inside.end() ? room : *reached].cells.first());
    }
    return {};
}

} // namespace undercroft
