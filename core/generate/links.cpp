#include "core/generate/links.h"

#include "core/base/text.h"
#include "core/generate/linking/built_links.h"
#include "core/generate/linking/room_groups.h"
#include "core/generate/never_worse.h"
#include "core/generate/routing/linker.h"
#include "core/generate/terms.h"

namespace undercroft {

std::vector<Link> linksIn(const Layout& layout, Rect area)
{
    area = area & layout.bounds();
    std::vector<RoomHandle> rooms = layout.roomsIn(area);
    std::erase_if(rooms, [&](RoomHandle room) { return layout[room].isCorridor(); });
    BuiltLinks built(layout);
    std::vector<Link> links;
    for (const Neighbours& pair : findNeighbours(layout, CellSet(area), rooms, Seed{})) {
        const bool isBuilt = built.areLinked(pair.first, pair.second);
        if (isBuilt || pair.gap <= layout.recipeOf(layout.subregions().at(pair.meeting)).reach) {
            const Room& first = layout[pair.first];
            const Room& second = layout[pair.second];
            links.push_back({first.id, second.id, pair.shoreOf(first), pair.shoreOf(second), false, isBuilt});
        }
    }
    std::ranges::stable_partition(links, &Link::built);
    DisjointSets tree(int(layout.rooms().slotLimit()));
    for (Link& link : links)
        link.primary = tree.join(int(layout.roomAt(link.from).slot), int(layout.roomAt(link.to).slot));
    return links;
}

Result<Outcome> buildLink(const Layout& layout, const Link& link, Seed seed)
{
    const Result<RoomHandle> first = requestedRoom(layout, link.first);
    const Result<RoomHandle> second = requestedRoom(layout, link.second);
    if (!first || !second)
        return failure(first ? second : first);
    const auto refuse = [&](const QString& pattern) {
        return refusal(filled(pattern, layout[*first].title(), layout[*second].title(), link.from),
                       link.from);
    };
    if (*first == *second || BuiltLinks(layout).areLinked(*first, *second))
        return refuse(Text::tr("%1 and %2 at %3 are linked already"));
    const Subregion* home = layout.subregionOf(*first);
    const Subregion* away = layout.subregionOf(*second);
    if (RoomGroups(layout).together(*first, *second) &&
        !RoomGroups::zonesOf(layout).together(*first, *second))
        return refuse(
            Text::tr("A link from %1 to %2 at %3 would get around a lock, a secret or a one-way passage"));
    if (home != away && (isGated(layout, home) || isGated(layout, away)))
        return refuse(Text::tr("A link from %1 to %2 at %3 would get around a gate"));

    Layout draft = layout;
    const Ground ground = [&](const Subregion* other) {
        return other == home || other == away || (!other && home != away);
    };
    Linker linker(draft, ground, layout.recipeOf(home),
                  Random(seed, "build", link.first.utf8() + '\n' + link.second.utf8()));
    Path path = linker.doorBetween(*first, *second, Squeeze::Close);
    if (path.empty()) {
        path = linker.route({.sources = {&*first, 1},
                             .isTarget = [&](RoomHandle room) { return room == *second; },
                             .from = layout[*first].cells.nearestTo(link.from),
                             .to = layout[*second].cells.nearestTo(link.to),
                             .detour = 16},
                            Squeeze::Cramped);
    }
    if (path.empty())
        return refuse(Text::tr("There is no space for a corridor from %1 to %2 at %3"));
    linker.build(path);
    return unlessWorse(layout, {std::move(draft)});
}

} // namespace undercroft
