#include "core/rules/checks/checks.h"
#include "core/rules/gate_locks.h"

#include <set>

namespace undercroft {
namespace {

/// A subregion that gates lead into.
struct Guarded {
    const Gate* gate = nullptr; ///< The first of them.
    std::vector<int> locks;     ///< The doors of all of them.
    std::vector<int> rooms;
};

std::map<const Subregion*, Guarded> guardedSubregions(const Survey& survey)
{
    const ZoneGraph& zones = survey.walks->zones;
    std::map<PassageHandle, int> doorOf;
    for (int door = 0; door < std::ssize(zones.doors); ++door)
        doorOf[survey.graph.links()[zones.doors[door].link].passage] = door;

    std::map<const Subregion*, Guarded> guarded;
    const GateLocks locks(survey.layout);
    for (const Gate& gate : survey.layout.gates()) {
        Guarded& target =
            guarded.try_emplace(survey.layout.subregions().find(gate.to), Guarded{&gate}).first->second;
        for (const PassageHandle lock : locks.of(gate))
            target.locks.push_back(doorOf.at(lock));
    }
    for (int node = 0; node < survey.graph.size(); ++node) {
        if (const auto target = guarded.find(survey.subregionOf[node]); target != guarded.end())
            target->second.rooms.push_back(node);
    }
    return guarded;
}

/// The cell where a walk can first set foot in a room of the subregion.
Cell wayIn(const Survey& survey, const Guarded& target, const Reach& reach)
{
    const ZoneGraph& zones = survey.walks->zones;
    const auto isReached = [&](int node) { return reach.reaches(zones.zoneOf[node]); };
    for (const int node : target.rooms) {
        for (const RoomGraph::Arc& arc : survey.graph.arcs(node)) {
            const Passage& passage = survey.graph.passage(arc.link);
            if (isReached(node) && isReached(arc.to) &&
                survey.subregionOf[arc.to] != survey.subregionOf[node] &&
                passage.kind != PassageKind::Locked && leads(passage, !arc.forward))
                return arc.forward ? passage.from : passage.to;
        }
    }
    return survey.graph.room(*std::ranges::find_if(target.rooms, isReached)).cells.first();
}

Problem bypassOf(const Survey& survey, const Guarded& target, const Reach& reach)
{
    const Gate& gate = *target.gate;
    const Subregion& to = *survey.layout.subregions().find(gate.to);
    const Cell start = survey.walks->zones.start;
    const bool startsInside = survey.subregionOf[survey.graph.nodeAt(start)] == &to;
    const Cell cell = startsInside ? start : wayIn(survey, target, reach);
    QString pattern = Text::tr("%1 can be entered at %2 without opening its %3 gate");
    if (startsInside)
        pattern = Text::tr("The start at %2 is already inside %1, past its %3 gate");
    else if (target.locks.empty())
        pattern = Text::tr("%1 can be entered at %2, and its %3 gate has no lock yet");
    return {.code = ProblemCode::GateBypassed,
            .message = filled(pattern, to.title(), cell, gate.key),
            .cell = cell,
            .subregions = {gate.from, gate.to},
            .keys = {gate.key},
            .evidence = reach.walkTo({cell})};
}

} // namespace

Problems findBypassedGates(const Survey& survey)
{
    if (!survey.walks || survey.layout.gates().empty())
        return {};
    const Survey::Walks& walks = *survey.walks;
    Problems problems;
    for (const auto& [subregion, target] : guardedSubregions(survey)) {
        std::set<int> exposed;
        for (const int node : target.rooms) {
            const int zone = walks.zones.zoneOf[node];
            if (std::ranges::none_of(target.locks,
                                     [&](int door) { return walks.bridges.guards(door, zone); }))
                exposed.insert(zone);
        }
        if (exposed.empty())
            continue;
        const auto getsIn = [&](const Reach& found) {
            return std::ranges::any_of(exposed, [&](int zone) { return found.reaches(zone); });
        };
        if (const Reach reach(walks.zones, survey.budget, target.locks, getsIn); getsIn(reach))
            problems.push_back(bypassOf(survey, target, reach));
    }
    return problems;
}

} // namespace undercroft
