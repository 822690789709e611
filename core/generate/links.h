#pragma once

#include "core/model/layout.h"

namespace undercroft {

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
