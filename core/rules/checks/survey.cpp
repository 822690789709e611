#include "core/rules/checks/survey.h"

#include "core/base/text.h"

namespace undercroft {
namespace {

Arrows doorEnds(const ZoneGraph& zones)
{
    Arrows ends;
    for (const ZoneGraph::Door& door : zones.doors)
        ends.emplace_back(door.from, door.to);
    return ends;
}

Walk walkToAnExit(const Survey& survey, const ZoneGraph& zones, const Reach& reach)
{
    const auto zone =
        std::ranges::find_if(reach.zonesReached(), [&](int each) { return zones.hasExit[each]; });
    if (zone == reach.zonesReached().end())
        return {};
    const auto exit = std::ranges::find(
        survey.exits, *zone, [&](ThingHandle each) { return zones.zoneAt(survey.layout[each].at); });
    return reach.walkTo({survey.layout[*exit].at});
}

void preferASolutionWithoutSecrets(Survey& survey)
{
    const ZoneGraph zones(survey.graph, ZoneGraph::Secrets::Walled);
    const Reach reach(zones, survey.budget, {}, [&](const Reach& found) {
        return std::ranges::any_of(found.zonesReached(), [&](int zone) { return zones.hasExit[zone]; });
    });
    if (Walk plain = walkToAnExit(survey, zones, reach); !plain.empty())
        survey.solution = std::move(plain);
    else
        survey.needsSecret = reach.isDecided();
}

} // namespace

Survey::Walks::Walks(const RoomGraph& graph, Budget& budget)
    : zones(graph, ZoneGraph::Secrets::Passable),
      reach(zones, budget),
      bridges(zones.zoneCount, doorEnds(zones), zones.zoneAt(zones.start))
{
}

Survey::Survey(const Layout& surveyed, Budget& steps)
    : layout(surveyed), budget(steps), graph(surveyed), exits(surveyed.exits())
{
    subregionOf.resize(graph.size());
    if (!layout.subregions().empty()) {
        for (const auto& [handle, room] : layout.rooms())
            subregionOf[graph.nodeOf(handle)] = layout.subregions().holding(room.cells);
    }
    for (const ThingHandle key : layout.keys())
        keys[layout[key].key].push_back(key);
    for (auto& [name, handles] : keys)
        std::ranges::sort(handles, {}, [&](ThingHandle key) { return std::tie(layout[key].id); });

    if (!startOf(layout))
        return;
    walks.emplace(graph, budget);
    solution = walkToAnExit(*this, walks->zones, walks->reach);
    if (!solution.empty() &&
        std::ranges::contains(graph.links(), PassageKind::Secret, &RoomGraph::Link::kind))
        preferASolutionWithoutSecrets(*this);
}

QString lockPhrase(const Passage& lock)
{
    return filled(Text::tr("the %1 lock at %2"), keysText(lock), lock.from);
}

QString roomPhrase(const Room& room)
{
    if (!room.name.isEmpty())
        return room.name;
    return filled(room.isCorridor() ? Text::tr("the corridor at %1") : Text::tr("the room at %1"),
                  room.cells.middle());
}

} // namespace undercroft
