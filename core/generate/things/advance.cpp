#include "core/generate/things/advance.h"

namespace undercroft {

Advance::Advance(const RoomGraph& graph, const Layout& draft, int origin)
    : m_graph(graph), m_visits(graph.size())
{
    for (const ThingHandle key : draft.keys())
        m_keys.emplace(graph.nodeAt(draft[key].at), draft[key]);
    enterStage(origin, -1);
}

void Advance::enterStage(int node, int parent)
{
    m_stageStarts.push_back(int(m_order.size()));
    const auto visit = [&](int room, int from) {
        m_visits[room] = {lastStage(), int(m_order.size()), from};
        m_order.push_back(room);
    };
    visit(node, parent);
    for (int next = m_stageStarts.back(); next < std::ssize(m_order); ++next) {
        const int room = m_order[next];
        for (auto [key, end] = m_keys.equal_range(room); key != end; ++key)
            take(key->second);
        for (const RoomGraph::Arc& arc : m_graph.arcs(room)) {
            if (!arc.legal || hasReached(arc.to))
                continue;
            if (m_graph.links()[arc.link].kind == PassageKind::Locked)
                m_shut.push_back(arc);
            else
                visit(arc.to, room);
        }
    }
}

void Advance::goOn()
{
    while (true) {
        const auto open = std::ranges::find_if(
            m_shut, [&](const RoomGraph::Arc& lock) { return keysLacking(lock).empty(); });
        if (open == m_shut.end())
            return;
        const RoomGraph::Arc lock = *open;
        m_shut.erase(open);
        for (const auto& [key, entries] : keysNeeded(m_graph.passage(lock.link)))
            m_held[key].spend(entries);
        if (!hasReached(lock.to))
            enterStage(lock.to, roomBefore(lock));
    }
}

int Advance::roomBefore(const RoomGraph::Arc& lock) const
{
    const RoomGraph::Link& link = m_graph.links()[lock.link];
    return lock.forward ? link.from : link.to;
}

std::vector<KeyName> Advance::keysLacking(const RoomGraph::Arc& lock) const
{
    std::vector<KeyName> lacking;
    for (const auto& [key, entries] : keysNeeded(m_graph.passage(lock.link))) {
        const Holding held = m_held.contains(key) ? m_held.at(key) : Holding{};
        if (!held.serves(entries))
            lacking.insert(lacking.end(), entries - held.singleUse, key);
    }
    return lacking;
}

std::span<const int> Advance::roomsOf(int stage) const
{
    const int end = stage == lastStage() ? int(m_order.size()) : m_stageStarts[stage + 1];
    return std::span(m_order).subspan(m_stageStarts[stage], end - m_stageStarts[stage]);
}

std::vector<int> Advance::detours(int stage, int destination) const
{
    const std::span<const int> rooms = roomsOf(stage);

    std::vector<int> steps(rooms.size(), -1);
    steps.front() = 0;
    for (int node = destination; node >= 0 && stageOf(node) == stage; node = m_visits[node].parent)
        steps[placeInStage(node)] = 0;
    for (const int node : rooms) {
        if (steps[placeInStage(node)] < 0)
            steps[placeInStage(node)] = steps[placeInStage(m_visits[node].parent)] + 1;
    }
    return steps;
}

} // namespace undercroft
