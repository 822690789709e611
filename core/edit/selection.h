#pragma once

#include "core/edit/id_set.h"
#include "core/model/diff.h"

namespace undercroft {

/// Records picked out by what outlasts an edit: their ids, and a passage's first edge.
struct Selection {
    IdSet<SubregionId> subregions;
    IdSet<RoomId> rooms;
    IdSet<Edge> passages;
    IdSet<ThingId> things;

    /// The records that a change brought in.
    static Selection addedBy(const Layout& before, const Layout& after);

    int size() const { return int(subregions.size() + rooms.size() + passages.size() + things.size()); }
    bool empty() const { return size() == 0; }
    bool contains(const Selection& other) const;
    /// Without what the layout no longer has.
    Selection within(const Layout& layout) const;
    /// The smallest rectangle around all of it.
    Rect bounds(const Layout& layout) const;

    Selection& operator|=(const Selection& other);
    Selection& operator-=(const Selection& other);
    bool operator==(const Selection&) const = default;
};

/// What a selection holds for each of some records.
IdSet<RoomId> idsOf(const Layout& layout, std::span<const RoomHandle> rooms);
IdSet<Edge> idsOf(const Layout& layout, std::span<const PassageHandle> passages);
IdSet<ThingId> idsOf(const Layout& layout, std::span<const ThingHandle> things);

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
