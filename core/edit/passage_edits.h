#pragma once

#include "core/edit/selection.h"

#include <QPointF>

namespace undercroft {

/// Where a passage could go: from a floor cell, one step across a wall. Beyond it is another room, or else a
/// single cell of rock and then another room; a passage there digs that cell out as a doorway.
struct PassageSite {
    Cell from;
    Cell to;

    Edge edge() const { return Edge::between(from, to); }
    bool operator==(const PassageSite&) const = default;
};

/// The nearest site within `reach` cells of a point. It faces away from the point's side of the wall.
std::optional<PassageSite> nearestPassageSite(const Layout& layout, QPointF point, double reach);

/// Adds a pinned passage with the attributes of `like`, and selects it. One that is there already takes the
/// kind, the direction, and any keys or width above 1 instead, and keeps the rest.
Result<Edited> addPassage(const Layout& layout, PassageSite site, const Passage& like);

/// Moves the passage over an edge, and pins it. A one-way passage goes on leading out of the same room, or
/// into the same room, if the new site is on one of them.
Result<Edited> movePassage(const Layout& layout, Edge edge, PassageSite site);

/// Adds a passage that covers the edge it names, sliding back along the wall if it is too wide to start
/// there. A lock without keys gets a suggested one, and any other kind loses its keys.
Result<PassageHandle> putPassage(Layout& draft, Passage passage);

} // namespace undercroft
