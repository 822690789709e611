#include "core/generate/ways_back.h"

#include "core/generate/things/depths.h"

namespace undercroft {
namespace {

/// Without a start there are no walks, so that is all of them.
std::set<Edge> strandingOneWays(const Layout& layout)
{
    const RoomGraph graph(layout);
    const auto nodesOf = [&](const std::vector<ThingHandle>& things) {
        std::vector<int> nodes;
        nodes.reserve(things.size());
        for (const ThingHandle thing : things)
            nodes.push_back(graph.nodeAt(layout[thing].at));
        return nodes;
    };
    const std::vector<int> exits = nodesOf(layout.exits());
    const std::vector<int> fromStart =
        depthsAlong(graph, nodesOf(layout.starts()), [](const RoomGraph::Arc& arc) { return arc.legal; });
    const std::vector<int> toExit = depthsAlong(graph, exits, [&](const RoomGraph::Arc& arc) {
        return !arc.forward || graph.links()[arc.link].twoWay;
    });
    std::set<Edge> stranding;
    for (const RoomGraph::Link& link : graph.links()) {
        const bool isTrap = !exits.empty() && toExit[link.to] == unreached;
        if (!link.twoWay && (fromStart[link.from] == unreached || isTrap))
            stranding.insert(layout[link.passage].edge());
    }
    return stranding;
}

} // namespace

bool WaysBack::learnFrom(const Layout& refused)
{
    constexpr int rollsOnLuck = 4;
    std::set<Edge> stranding = strandingOneWays(refused);
    std::erase_if(stranding, [&](Edge edge) { return isNeededAt(edge); });
    if (stranding.empty())
        return false;
    if (!m_strandedBefore)
        m_strandedBefore = strandingOneWays(m_before);
    const bool isBadLuck =
        std::ranges::none_of(stranding, [&](Edge edge) { return m_strandedBefore->contains(edge); });
    if (isBadLuck && ++m_unluckyRolls < rollsOnLuck)
        return false;
    m_needed.merge(stranding);
    return true;
}

} // namespace undercroft
