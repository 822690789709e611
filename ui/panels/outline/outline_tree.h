#pragma once

#include "core/base/progress.h"
#include "core/edit/selection.h"

namespace undercroft {

/// One line of the outline.
struct OutlineEntry {
    enum class Kind : std::uint8_t { Group, Room, Thing };

    Kind kind = Kind::Group;
    /// A handle's slot, or a subregion's position. The position past the last is the rooms in no subregion.
    std::uint32_t record = 0;
    int descendants = 0; ///< They are the entries that follow it.
    int rooms = 0;       ///< In a group, corridors aside.
};

/// A snapshot's subregions, their rooms and those rooms' things, in the order that they are listed.
struct OutlineTree {
    Layout layout;
    std::vector<OutlineEntry> entries;
    bool filtered = false;

    /// Each is null for an entry of another kind.
    const Subregion* subregion(const OutlineEntry& entry) const;
    const Room* room(const OutlineEntry& entry) const;
    const Thing* thing(const OutlineEntry& entry) const;

    /// The records of all its entries.
    Selection selection() const;
    bool isIn(const Selection& selection, const OutlineEntry& entry) const;
    /// The position of an entry that stands for the selection, or -1.
    int positionOf(const Selection& selection) const;
};

/// With a filter, it holds what matches each of its words, and whatever that is listed under. Named rooms
/// come first and corridors last. A cancelled tree is empty.
OutlineTree outlineTree(const Layout& layout, const QString& filter, const Progress& progress = {});

} // namespace undercroft
