#pragma once

#include "core/model/diff.h"

#include <set>

namespace undercroft {

/// Records picked out by what outlasts an edit: their ids, and a passage's first edge.
struct Selection {
    std::set<SubregionId> subregions;
    std::set<RoomId> rooms;
    std::set<Edge> passages;
    std::set<ThingId> things;

    /// The records that a change brought in.
    static Selection addedBy(const Layout& before, const Layout& after);

    int size() const { return int(subregions.size() + rooms.size() + passages.size() + things.size()); }
    bool empty() const { return size() == 0; }
    bool contains(const Selection& other) const;
    /// Without what the layout no longer has.
    Selection within(const Layout& layout) const;
    /// The smallest rectangle around all of it. Everything selected must be in the layout.
    Rect bounds(const Layout& layout) const;

    Selection& operator|=(const Selection& other);
    Selection& operator-=(const Selection& other);
    bool operator==(const Selection&) const = default;
};

/// What a hand edit gives back.
struct Edited : Outcome {
    std::optional<Selection> selection; ///< What to select now, if that changes.

    Edited() = default;
    Edited(Outcome outcome, std::optional<Selection> selected = {})
        : Outcome(std::move(outcome)), selection(std::move(selected))
    {
    }
};

} // namespace undercroft
