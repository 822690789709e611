#pragma once

#include "core/model/layout.h"

namespace undercroft {

/// Some rooms of one layout, for asking quickly whether a room or a cell is among them.
class RoomSet {
public:
    /// The layout must outlive it, and gain no room.
    RoomSet(const Layout& layout, std::span<const RoomHandle> rooms)
        : m_layout(layout), m_members(layout.rooms().slotLimit())
    {
        for (const RoomHandle room : rooms)
            m_members[room.slot] = true;
    }

    bool contains(RoomHandle room) const { return m_members[room.slot]; }
    bool holds(Cell cell) const { return contains(m_layout.roomAt(cell)); }
    /// Two for a passage between two of the rooms, and one for a passage on their border.
    int sidesHeld(const Passage& passage) const { return int(holds(passage.from)) + int(holds(passage.to)); }

private:
    const Layout& m_layout;
    std::vector<bool> m_members;
};

} // namespace undercroft
