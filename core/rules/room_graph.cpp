#include "core/rules/room_graph.h"

#include "core/rules/step.h"

#include <QVarLengthArray>

namespace undercroft {

RoomGraph::RoomGraph(const Layout& layout)
    : m_layout(layout), m_rooms(layout.roomsIn(layout.bounds())), m_nodes(layout.rooms().slotLimit(), -1)
{
    for (int node = 0; node < size(); ++node)
        m_nodes[m_rooms[node].slot] = node;

    Buckets<Arc>::Entries arcs;
    arcs.reserve(2 * std::size_t(layout.passages().size()));
    m_links.reserve(layout.passages().size());
    for (const PassageHandle handle : layout.passagesIn(layout.bounds())) {
        const Passage& passage = layout[handle];
        const Link link{handle, nodeAt(passage.from), nodeAt(passage.to), passage.kind};
        const int index = int(m_links.size());
        m_links.push_back(link);
        arcs.emplace_back(link.from, Arc{index, link.to, true, leads(passage, true)});
        arcs.emplace_back(link.to, Arc{index, link.from, false, leads(passage, false)});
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

int RoomGraph::neighbourCount(int node) const
{
    QVarLengthArray<int, 16> neighbours;
    for (const Arc& arc : arcs(node))
        neighbours.push_back(arc.to);
    std::sort(neighbours.begin(), neighbours.end());
    return int(std::unique(neighbours.begin(), neighbours.end()) - neighbours.begin());
}

} // namespace undercroft
