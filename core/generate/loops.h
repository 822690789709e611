#pragma once

#include "core/base/progress.h"
#include "core/model/layout.h"

namespace undercroft {

struct LoopsRequest {
    std::optional<SubregionId> subregion; ///< None for the whole map.
    double share = 0;                     ///< 0 to 1.
    std::optional<int> reach;             ///< None follows each subregion's recipe.
    Seed seed{};
};

/// Links a share of the neighbouring rooms that have no link: only within one subregion, and only where no
/// lock, secret or one-way passage is got around. It only adds.
Result<Outcome> addLoops(const Layout& layout, const LoopsRequest& request, const Progress& progress = {});

/// Two rooms that touch or lie within reach of each other.
struct Link {
    RoomId first;
    RoomId second;
    Cell from; ///< Where `first` comes nearest to `second`.
    Cell to;
    bool primary = false; ///< Part of the spanning tree; every other link is secondary.
    bool built = false;   ///< A passage or a corridor joins the two already.

    bool operator==(const Link&) const = default;
};

/// Each neighbouring pair of rooms in an area once, corridors aside. The spanning tree takes built links
/// first, then the shortest. The cost is linear in the area and in the passages.
std::vector<Link> linksIn(const Layout& layout, Rect area);

/// Builds a link. It is refused if it would get around a lock, a secret or a one-way passage.
Result<Outcome> buildLink(const Layout& layout, const Link& link, Seed seed);

} // namespace undercroft
