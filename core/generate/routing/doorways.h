#pragma once

#include "core/model/layout.h"

namespace undercroft {

/// Two side-by-side cells, where a passage could be.
struct Doorstep {
    Cell from;
    Cell to;

    Edge edge() const { return Edge::between(from, to); }
    bool operator==(const Doorstep&) const = default;
};

/// The places for a passage between two rooms: all pairs of side-by-side cells, one in each.
std::vector<Doorstep> passageCandidates(const Layout& layout, RoomHandle from, RoomHandle to);

/// Whether a passage here would share a cell with another or with a thing, or stand in a row with another.
bool isCrowded(const Layout& layout, Doorstep place);

/// The cells of a corridor or door of some width, as offsets from its centre line; both ends included.
struct Breadth {
    explicit constexpr Breadth(int width) : low(-(width - 1) / 2), high(width / 2) {}
    int low;
    int high;
};

/// A passage of width 1, made as wide as asked about its edge, or as the wall between its two rooms allows.
Passage widenedPassage(const Layout& layout, Passage passage, int width);

} // namespace undercroft
