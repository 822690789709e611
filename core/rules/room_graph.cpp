#include "core/rules/room_graph.h"

#include "core/model/map_order.h"
#include "core/rules/step.h"

#include <QVarLengthArray>

namespace undercroft {
namespace {

/// Twice the middle of its first edge, as one number: quick to compare.
int placeInMapOrder(const RoomGraph::Link& link)
{
    const Cell middle = link.fromCell + link.toCell;
    return middle.y * 2 * maxSide + middle.x;
}

} // namespace

RoomGraph::RoomGraph(const Layout& layout)
    : m_layout(layout), m_rooms(layout.roomsIn(layout.bounds())), m_nodes(layout.rooms().slotLimit(), -1)
{
    for (int node = 0; node < size(); ++node)
        m_nodes[m_rooms[node].slot] = node;

    m_links.reserve(layout.passages().size());
    for (const auto& [handle, passage] : layout.passages())
        m_links.push_back({handle, 0, 0, passage.kind, leads(passage, false), passage.from, passage.to});
    sortByRank(
        m_links, [](const Link& link) { return placeInMapOrder(link); },
        [](const Link& a, const Link& b) { return a.passage < b.passage; });

    // A loop of its own, in which the processor can wait for many cells of the grid at once.
    for (Link& link : m_links) {
        link.from = nodeAt(link.fromCell);
        link.to = nodeAt(link.toCell);
    }
    Buckets<Arc>::Entries arcs;
    arcs.reserve(2 * m_links.size());
    for (int index = 0; const Link& link : m_links) {
        arcs.emplace_back(link.from, Arc{index, link.to, true, true});
        arcs.emplace_back(link.to, Arc{index++, link.from, false, link.twoWay});
    }
    m_arcs = Buckets<Arc>(size(), arcs);
}

DisjointSets RoomGraph::groups() const
{
    DisjointSets groups(size());
    for (const Link& link : m_links)
        groups.join(link.from, link.to);
    return groups;
}

std::vector<bool> RoomGraph::roomsWithAnExit() const
{
    std::vector<bool> hasExit(size());
    for (const ThingHandle exit : m_layout.exits())
        hasExit[nodeAt(m_layout[exit].at)] = true;
    return hasExit;
}

std::vector<bool> RoomGraph::blindBranches(std::span<const int> wanted) const
{
    // Rooms are pruned from the tips inward. With one neighbour left, the XOR of them all names it.
    struct Neighbours {
        int count = 0;
        int combined = 0;
    };
    std::vector<Neighbours> left(size());
    for (int node = 0; node < size(); ++node) {
        for (const Arc& arc : arcs(node))
            left[node] = {left[node].count + 1, left[node].combined ^ arc.to};
    }
    for (const int node : wanted)
        left[node].count += 2;
    std::vector<bool> blind(size());
    for (int tip = 0; tip < size(); ++tip) {
        for (int node = tip; left[node].count == 1;) {
            blind[node] = true;
            const int stem = std::exchange(left[node], {}).combined;
            left[stem] = {left[stem].count - 1, left[stem].combined ^ node};
            node = stem;
        }
    }
    return blind;
}

int RoomGraph::neighbourCount(int node) const
{
    QVarLengthArray<int, 16> neighbours;
    for (const Arc& arc : arcs(node))
        neighbours.push_back(arc.to);
    std::sort(neighbours.begin(), neighbours.end());
    return int(std::unique(neighbours.begin(), neighbours.end()) - neighbours.begin());
}

} // namespace undercroft
