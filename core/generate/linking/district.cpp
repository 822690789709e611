#include "core/generate/linking/district.h"

#include "core/base/progress_steps.h"
#include "core/base/text.h"
#include "core/generate/linking/trails.h"

#include <map>

namespace undercroft {
namespace {

class Joiner {
public:
    Joiner(Linker& linker, RoomGroups& groups, std::vector<RoomHandle>& rooms)
        : m_linker(linker), m_groups(groups), m_rooms(rooms)
    {
    }

    void joinPairs(std::span<const Neighbours> pairs, const Progress& progress)
    {
        const auto link = [&](const Neighbours& pair) {
            const Path path = m_linker.pathBetween(pair, Squeeze::Close);
            build(path);
            return !path.empty();
        };
        layTrails(m_linker.draft(), m_groups, m_rooms, pairs, link, progress.stage(0, 0));
        forEachStep(pairs, progress, [&](const Neighbours& pair) {
            if (m_groups.mayJoin(pair.first, pair.second))
                link(pair);
        });
    }

    /// Sends out each group once, but for the largest of each label. False if none of them found another.
    bool joinStragglers(const Progress& progress)
    {
        std::vector<bool> isMember;
        const auto admit = [&](std::span<const RoomHandle> rooms) {
            isMember.resize(m_linker.draft().rooms().slotLimit());
            for (const RoomHandle room : rooms)
                isMember[room.slot] = true;
        };
        admit(m_rooms);
        std::vector<std::vector<RoomHandle>> groups = m_groups.sorted(m_rooms);
        std::map<int, std::size_t> withLabel;
        for (const std::vector<RoomHandle>& group : groups)
            ++withLabel[m_groups.labelOf(group.front())];
        const bool anyLabel = withLabel.rbegin()->first != 0;

        bool joinedAny = false;
        for (const std::vector<RoomHandle>& group : groups) {
            if (!progress.advanceTo(1))
                return false;
            const int label = m_groups.labelOf(group.front());
            if (--withLabel[label] == 0 && (label != 0 || !anyLabel))
                continue;
            if (m_walledOff.contains(group.front()))
                continue;
            const auto isTarget = [&](RoomHandle room) {
                return isMember[room.slot] && m_groups.mayJoin(group.front(), room);
            };
            RouteRequest request{.sources = group, .isTarget = isTarget};
            if (label != 0)
                request.stepLimit = stepsForALabel;
            Path path = m_linker.route(request, Squeeze::Breach);
            if (path.size() == 2)
                path = m_linker.doorBetween(roomAt(path.front()), roomAt(path.back()), Squeeze::Close);
            if (path.empty() && label != 0)
                m_walledOff.insert(group.front());
            joinedAny = joinedAny || !path.empty();
            admit(build(path));
        }
        return joinedAny;
    }

private:
    /// No trail reached a labelled group that is left, so it is likely walled off from the few that it may
    /// join, and would search the whole map to learn that.
    static constexpr std::size_t stepsForALabel = 30'000;

    RoomHandle roomAt(Cell cell) const { return m_linker.draft().roomAt(cell); }

    std::span<const RoomHandle> build(const Path& path)
    {
        if (path.empty())
            return {};
        const std::span<const RoomHandle> corridors = m_linker.build(path);
        m_groups.join(roomAt(path.front()), roomAt(path.back()));
        m_groups.adopt(corridors, roomAt(path.front()));
        m_rooms.append_range(corridors);
        return corridors;
    }

    Linker& m_linker;
    RoomGroups& m_groups;
    std::vector<RoomHandle>& m_rooms;
    std::set<RoomHandle> m_walledOff; ///< The first room of each labelled group that has searched in vain.
};

} // namespace

District::District(Layout& draft, const Subregion* subregion, Seed seed)
    : m_draft(draft),
      m_subregion(subregion),
      m_seed(Random(seed, "neighbours", streamOf(subregion)).seed()),
      m_linker(draft, subregion ? within(subregion) : anywhere(), draft.recipeOf(subregion),
               Random(seed, "link", streamOf(subregion))),
      m_present(subregion ? draft.roomsIn(subregion->area.cells()) : draft.roomsIn(draft.bounds()))
{
    for (const RoomHandle room : m_present) {
        if (!subregion || draft.subregionOf(room) == subregion)
            m_rooms.push_back(room);
        else
            m_straddlers.insert(room);
    }
}

const std::vector<Neighbours>& District::neighbours(const Progress& progress)
{
    if (m_neighbours)
        return *m_neighbours;
    m_neighbours = findNeighbours(m_draft, cellsOf(m_draft, m_subregion), m_present, m_seed, progress);
    std::erase_if(*m_neighbours, [&](const Neighbours& pair) {
        return m_straddlers.contains(pair.first) || m_straddlers.contains(pair.second);
    });
    return *m_neighbours;
}

bool District::join(RoomGroups& groups, const Progress& progress)
{
    if (groups.allTogether(m_rooms))
        return true;
    const std::vector<Neighbours>& pairs = neighbours(progress.stage(0, 0.35));
    return joinGroups(m_linker, groups, m_rooms, pairs, progress.stage(0.35, 1));
}

bool joinGroups(Linker& linker, RoomGroups& groups, std::vector<RoomHandle>& rooms,
                std::span<const Neighbours> pairs, const Progress& progress)
{
    Joiner joiner(linker, groups, rooms);
    joiner.joinPairs(pairs, progress);
    while (!groups.allTogether(rooms)) {
        if (!joiner.joinStragglers(progress))
            return false;
    }
    return true;
}

Failure cutOff(const Layout& layout, RoomHandle handle, const Subregion* subregion)
{
    const Room& room = layout[handle];
    const Cell cell = room.cells.first();
    if (subregion) {
        return refusal(filled(Text::tr("No corridor within %1 can reach %2 at %3; connect the whole map"),
                              subregion->title(), room.title(), cell),
                       cell);
    }
    const QString pattern = layout.gates().empty()
                                ? Text::tr("There is no space for a corridor to %1 at %2")
                                : Text::tr("No corridor can reach %1 at %2 without getting around a gate");
    return refusal(filled(pattern, room.title(), cell), cell);
}

} // namespace undercroft
