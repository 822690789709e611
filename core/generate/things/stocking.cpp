#include "core/generate/things/stocking.h"

#include "core/base/progress_steps.h"
#include "core/generate/terms.h"
#include "core/generate/things/depths.h"
#include "core/generate/things/spots.h"
#include "core/rules/step.h"

namespace undercroft {
namespace {

constexpr double treasureShare = 0.3;
constexpr double trapShareOfDanger = 0.25;

/// The rooms proper of one subregion, or those in none.
struct SubregionRooms {
    const Subregion* subregion = nullptr;
    std::vector<int> nodes;

    Random random(Seed seed, std::string_view purpose) const { return {seed, purpose, streamOf(subregion)}; }
};

std::vector<SubregionRooms> roomsBySubregion(const Layout& draft, const RoomGraph& graph,
                                             const Subregion* only)
{
    const SubregionList& subregions = draft.subregions();
    std::vector<SubregionRooms> parts(subregions.size() + 1);
    for (int node = 0; node < graph.size(); ++node) {
        const Subregion* subregion = draft.subregionOf(graph.handle(node));
        if (graph.room(node).isCorridor() || (only && subregion != only))
            continue;
        SubregionRooms& part = parts[subregion ? subregions.positionOf(*subregion) + 1 : 0];
        part.subregion = subregion;
        part.nodes.push_back(node);
    }
    std::erase_if(parts, [](const SubregionRooms& part) { return part.nodes.empty(); });
    return parts;
}

class Stocker {
public:
    Stocker(Layout& draft, const RoomGraph& graph) : m_draft(draft), m_graph(graph)
    {
        const ThingHandle start = startOf(draft);
        if (!start)
            return;
        const int origin = graph.nodeAt(draft[start].at);
        m_depths = depthsFrom(graph, origin);
        m_openDepths = depthsFrom(graph, origin, [&](int link) { return !isSecret(link); });
        double rooms = 0;
        for (const int depth : m_depths) {
            m_meanDepth += std::max(depth, 0);
            rooms += depth == unreached ? 0 : 1;
        }
        m_meanDepth /= rooms;
    }

    void stock(const SubregionRooms& part, Random random, const Progress& progress)
    {
        const double density = m_draft.recipeOf(part.subregion).things;
        if (density == 0)
            return;
        std::vector<int> hoards;
        for (const int node : part.nodes) {
            if (isHidden(node) || (isDeadEnd(node) && dangerAt(node) > 0))
                hoards.push_back(node);
        }
        forEachStep(hoards, progress.stage(0, treasureShare), [&](int node) {
            const double fairShare =
                density * treasureShare * double(part.nodes.size()) / double(hoards.size());
            // Whoever finds a secret room is owed something.
            const double least = isHidden(node) && isDeadEnd(node) ? 1 : 0;
            for (int count = int(std::max(least, fairShare) + random.unit()); count > 0; --count)
                put(kinds::treasure, node, random);
        });
        forEachStep(part.nodes, progress.stage(treasureShare, 1), [&](int node) {
            for (int count = int(density * (1 - treasureShare) * dangerAt(node) + random.unit()); count > 0;
                 --count)
                put(random.chance(trapShareOfDanger) ? kinds::trap : kinds::monster, node, random);
        });
    }

    int added() const { return m_added; }

private:
    bool isSecret(int link) const
    {
        return m_draft[m_graph.links()[link].passage].kind == PassageKind::Secret;
    }
    bool isDeadEnd(int node) const { return m_graph.neighbourCount(node) == 1; }

    bool isHidden(int node) const
    {
        if (!m_depths.empty())
            return m_depths[node] != unreached && m_openDepths[node] == unreached;
        return isDeadEnd(node) && isSecret(m_graph.arcs(node).front().link);
    }

    /// 0 at the start and 1 on average.
    double dangerAt(int node) const
    {
        if (m_depths.empty() || m_depths[node] == unreached)
            return 1;
        return m_depths[node] == 0 ? 0 : m_depths[node] / m_meanDepth;
    }

    void put(const ThingKind& kind, int node, Random& random)
    {
        if (const std::optional<Cell> spot = freeSpot(m_draft, m_graph.handle(node), random)) {
            m_draft.add(Thing{.id = m_draft.things().unusedId(random), .kind = kind, .at = *spot});
            ++m_added;
        }
    }

    Layout& m_draft;
    const RoomGraph& m_graph;
    std::vector<int> m_depths;     ///< Empty without a start.
    std::vector<int> m_openDepths; ///< The same, finding no secrets.
    double m_meanDepth = 0;
    int m_added = 0;
};

} // namespace

void hideDeadEnds(Layout& draft, const RoomGraph& graph, const Subregion* subregion, Seed seed)
{
    for (const SubregionRooms& part : roomsBySubregion(draft, graph, subregion)) {
        Random random = part.random(seed, "secrets");
        for (const int node : part.nodes) {
            if (graph.arcs(node).size() != 1 || !random.chance(draft.recipeOf(part.subregion).secrets))
                continue;
            const PassageHandle handle = graph.links()[graph.arcs(node).front().link].passage;
            const Passage& passage = draft[handle];
            if (!isKept(graph.room(node)) && !passage.pinned && !isBarrier(passage) &&
                !isOnBorder(draft, passage) && draft.thingsIn(graph.room(node).cells).empty())
                draft.change(handle, [](Passage& hidden) { hidden.kind = PassageKind::Secret; });
        }
    }
}

int stockRooms(Layout& draft, const RoomGraph& graph, const Subregion* subregion, Seed seed,
               const Progress& progress)
{
    Stocker stocker(draft, graph);
    const std::vector<SubregionRooms> parts = roomsBySubregion(draft, graph, subregion);
    for (std::size_t done = 0; const SubregionRooms& part : parts)
        stocker.stock(part, part.random(seed, "things"), partOf(progress, done++, parts.size()));
    return stocker.added();
}

} // namespace undercroft
