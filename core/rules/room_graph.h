#pragma once

#include "core/base/disjoint_sets.h"
#include "core/model/layout.h"
#include "core/rules/buckets.h"

namespace undercroft {

/// A layout's rooms as nodes and its passages as links. Both are numbered from 0 in map order, so whatever
/// follows from the numbers follows from the layout's content alone.
class RoomGraph {
public:
    /// It repeats what searches ask of a passage, as they would otherwise spend their time fetching records.
    struct Link {
        PassageHandle passage;
        int from = 0;
        int to = 0;
        PassageKind kind = PassageKind::Open;
        bool twoWay = true;
        Cell fromCell;
        Cell toCell;
    };

    /// A link as one of its two rooms sees it.
    struct Arc {
        int link = 0;
        int to = 0;
        bool forward = true;
        bool legal = true; ///< False against a one-way passage.
    };

    explicit RoomGraph(const Layout& layout);

    const Layout& layout() const { return m_layout; }
    int size() const { return int(m_rooms.size()); }
    RoomHandle handle(int node) const { return m_rooms[node]; }
    const Room& room(int node) const { return m_layout[m_rooms[node]]; }
    /// -1 for none, and for rock.
    int nodeOf(RoomHandle room) const { return m_nodes[room.slot]; }
    int nodeAt(Cell cell) const { return nodeOf(m_layout.roomAt(cell)); }

    const std::vector<Link>& links() const { return m_links; }
    const Passage& passage(int link) const { return m_layout[m_links[link].passage]; }
    std::span<const Arc> arcs(int node) const { return m_arcs[node]; }

    /// The groups of rooms that passages of any kind join.
    DisjointSets groups() const;
    /// For each node.
    std::vector<bool> roomsWithAnExit() const;
    /// For each node, whether it is on a branch that has no loop and none of those nodes, so that no way
    /// between them need enter it.
    std::vector<bool> blindBranches(std::span<const int> wanted) const;
    /// How many different rooms a room has passages to. A dead end has one.
    int neighbourCount(int node) const;

private:
    Layout m_layout;
    std::vector<RoomHandle> m_rooms;
    std::vector<int> m_nodes;
    std::vector<Link> m_links;
    Buckets<Arc> m_arcs;
};

} // namespace undercroft
