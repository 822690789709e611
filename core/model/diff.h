#pragma once

#include "core/model/layout.h"

namespace undercroft {

/// What differs between two values of a layout: the one change notice for edits, undo, generation and
/// reloads.
struct Diff {
    bool resized = false;
    bool settings = false;
    bool subregions = false;
    bool gates = false;
    /// Handles whose record was added, removed or changed. Look each up in both layouts, with `Table::get`.
    std::vector<RoomHandle> rooms;
    std::vector<PassageHandle> passages;
    std::vector<ThingHandle> things;
    /// Covers every cell of the later layout whose room, passage, thing or subregion differs, with at most
    /// one rectangle for each chunk. Of a room that only gained or lost cells, it covers just those.
    std::vector<Rect> dirty;

    bool empty() const
    {
        return !resized && !settings && !subregions && !gates && rooms.empty() && passages.empty() &&
               things.empty();
    }
};

/// Shared parts are passed over, so the cost follows the change and not the map.
Diff diff(const Layout& before, const Layout& after);

} // namespace undercroft
