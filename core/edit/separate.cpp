#include "core/edit/separate.h"

#include "core/base/disjoint_sets.h"
#include "core/base/text.h"
#include "core/edit/clip.h"
#include "core/edit/push_apart.h"
#include "core/generate/relink.h"
#include "core/model/floor.h"

#include <map>
#include <ranges>

namespace undercroft {
namespace {

/// Rooms that move as one.
struct Cluster {
    std::vector<RoomHandle> rooms;
    CellSet cells;
    Clip lifted;
};

/// By id.
std::vector<RoomHandle> roomsToSeparate(const Layout& layout, const Selection& selection)
{
    std::vector<RoomHandle> rooms = selectedHandles<Room>(layout, selection);
    for (const Subregion* subregion : selectedRecords<Subregion>(layout, selection))
        rooms.append_range(Records::in(layout, *subregion).rooms);
    Selection found;
    while (!rooms.empty()) {
        const RoomId& id = layout[rooms.back()].id;
        rooms.pop_back();
        if (!found.rooms.contains(id))
            rooms.append_range(layout.roomsCarvedFrom(id));
        found.rooms.insert(id);
    }
    rooms = selectedHandles<Room>(layout, found);
    std::erase_if(rooms, [&](RoomHandle room) { return layout[room].pinned || layout[room].isCorridor(); });
    return rooms;
}

/// Those of the rooms that are not tied to anything that stays.
std::vector<Cluster> clustersOf(const Layout& layout, std::span<const RoomHandle> rooms)
{
    constexpr int staying = 0;
    std::map<RoomHandle, int> numbers;
    for (const RoomHandle room : rooms)
        numbers.emplace(room, int(numbers.size()) + 1);
    const auto numberOf = [&](RoomHandle room) {
        return numbers.contains(room) ? numbers.at(room) : staying;
    };

    DisjointSets tied(int(rooms.size()) + 1);
    for (const RoomHandle room : rooms) {
        if (const RoomHandle host = layout.rooms().find(layout[room].carvedFrom))
            tied.join(numberOf(room), numberOf(host));
        for (const RoomHandle carved : layout.roomsCarvedFrom(layout[room].id))
            tied.join(numberOf(room), numberOf(carved));
    }
    for (const PassageHandle handle : layout.passagesOf(rooms)) {
        if (const Passage& passage = layout[handle]; passage.pinned)
            tied.join(numberOf(layout.roomAt(passage.from)), numberOf(layout.roomAt(passage.to)));
    }

    std::vector<Cluster> clusters(rooms.size() + 1);
    for (const RoomHandle room : rooms) {
        if (const int group = tied.find(numberOf(room)); group != staying)
            clusters[group].rooms.push_back(room);
    }
    std::erase_if(clusters, [](const Cluster& cluster) { return cluster.rooms.empty(); });
    for (Cluster& cluster : clusters)
        cluster.cells = floorOf(layout, cluster.rooms);
    return clusters;
}

/// Puts lifted clusters down again with the widest gap, up to the one asked for, that there is space for.
/// Returns how many rooms moved.
Result<int> landApart(Outcome& outcome, std::span<const Cluster> clusters, const SubregionId& subregion,
                      int gap, Seed seed, const Progress& progress)
{
    Layout& draft = outcome.layout;
    const auto pieces = clusters | std::views::transform(&Cluster::cells) | std::ranges::to<std::vector>();
    const auto push = [&](int width) {
        return pushApart(draft, pieces, draft.subregions().find(subregion), width, seed, progress);
    };
    int reached = gap;
    Result<std::vector<Cell>> shifts = push(reached);
    while (!shifts && shifts.error().kind == Error::Kind::Refused && reached > 1)
        shifts = push(reached = std::min(reached - 1, reached * 3 / 4 + 1));
    if (!shifts)
        return failure(shifts);
    if (reached < gap)
        outcome.notes << filled(Text::tr("There is space only for a gap of %1."), reached);

    int moved = 0;
    for (std::size_t index = 0; index < clusters.size(); ++index) {
        const Cell shift = (*shifts)[index];
        Clip clip = clusters[index].lifted.placed({clusters[index].lifted.box.topLeft() + shift});
        for (Room& room : clip.rooms) {
            room.kept |= shift != Cell{};
            moved += shift != Cell{};
        }
        std::move(clip).addTo(draft);
    }
    return moved;
}

/// From each other as well as from the rest.
std::vector<Tie> untieClusters(Layout& draft, std::span<const Cluster> clusters)
{
    std::vector<Tie> ties;
    std::set<RoomId> awaited;
    for (const Cluster& cluster : clusters) {
        // Holding its far passage keeps a corridor that an earlier tie leads to from being taken up.
        const auto isHeld = [&](const Passage& passage) {
            const auto isOwn = [&](Cell cell) { return cluster.cells.contains(cell); };
            const auto isAwaited = [&](Cell cell) {
                const Room& room = draft[draft.roomAt(cell)];
                return room.isCorridor() && awaited.contains(room.id);
            };
            const std::array sides{passage.from, passage.to};
            return std::ranges::none_of(sides, isOwn) && std::ranges::any_of(sides, isAwaited);
        };
        for (Tie& tie : untie(draft, cluster.rooms, isHeld)) {
            awaited.insert(tie.other);
            ties.push_back(std::move(tie));
        }
    }
    return ties;
}

Clip liftCluster(Layout& draft, const Cluster& cluster)
{
    Records records{.rooms = cluster.rooms};
    records.takeContentsOfRooms(draft);
    Clip clip = Clip::ofRecords(draft, records);
    for (const PassageHandle passage : draft.passagesIn(cluster.cells))
        draft.remove(passage);
    for (const ThingHandle thing : draft.thingsIn(cluster.cells))
        draft.remove(thing);
    for (const RoomHandle room : cluster.rooms)
        draft.remove(room);
    return clip;
}

/// A layout whose rooms have moved, and the links that they are still to get back.
struct Parted {
    Outcome outcome;
    std::vector<Tie> ties;
};

Result<Parted> partClusters(const Layout& layout, std::vector<Cluster> clusters, int gap, Seed seed,
                            const Progress& progress)
{
    const bool anyTied =
        std::ranges::any_of(clusters, [](const Cluster& cluster) { return cluster.rooms.size() > 1; });
    Outcome outcome{layout};
    std::vector<Tie> ties = untieClusters(outcome.layout, clusters);
    std::map<SubregionId, std::vector<Cluster>> bySubregion;
    for (Cluster& cluster : clusters) {
        cluster.lifted = liftCluster(outcome.layout, cluster);
        const Subregion* subregion = layout.subregions().holding(cluster.cells);
        bySubregion[subregion ? subregion->id : SubregionId()].push_back(std::move(cluster));
    }

    int moved = 0;
    for (const auto& [subregion, lifted] : bySubregion) {
        const Result<int> landed = landApart(outcome, lifted, subregion, gap, seed, progress);
        if (!landed)
            return failure(landed);
        moved += *landed;
    }
    if (moved == 0) {
        outcome.notes << Text::tr("The rooms are that far apart already.");
        if (anyTied)
            outcome.notes << Text::tr("Those joined by a pinned passage or by carving count as one.");
        return Parted{{layout, outcome.notes}};
    }
    outcome.notes.prepend(counted(moved, Text::tr("Moved %1 room."), Text::tr("Moved %1 rooms.")));
    outcome.notes.removeDuplicates();
    return Parted{std::move(outcome), std::move(ties)};
}

} // namespace

Result<Edited> separateRooms(const Layout& layout, const Selection& selection, int gap, Seed seed,
                             const Progress& progress)
{
    constexpr int separationTries = 4;
    std::vector<Cluster> clusters = clustersOf(layout, roomsToSeparate(layout, selection));
    if (clusters.empty())
        return refusal(Text::tr("Select rooms that can move: not corridors, and not held by a pin"));

    // In another order the rooms part differently, and an early corridor may no longer block a later one.
    // No order makes space where there is none.
    Random random(seed, "separation order");
    for (int tried = 1;; ++tried) {
        const Seed own = random.seed();
        Result<Parted> parted = partClusters(layout, clusters, gap, own, progress);
        if (!parted)
            return failure(parted);
        const Result<> linked = relink(parted->outcome.layout, parted->ties, own);
        if (linked)
            return Edited(std::move(parted->outcome));
        if (tried == separationTries)
            return failure(linked);
        random.shuffle(clusters);
    }
}

} // namespace undercroft
