#pragma once

#include "core/generate/fill/fill.h"
#include "core/generate/fill/room_mix.h"

namespace undercroft {

/// An area while it is filled: which cells are still free, and how much is still wanted. A method chooses
/// where rooms go; the site grows them, nests them and adds them to the draft.
class Site {
public:
    /// Keeps new rooms `gap` cells from all other floor. The arguments must outlive it.
    Site(Layout& draft, const CellSet& area, const FillRequest& request, int gap);

    Layout& draft() { return m_draft; }
    const FillRequest& request() const { return m_request; }
    const Recipe& recipe() const { return m_request.recipe; }
    Random& random() { return m_random; }
    const RoomMix& mix() const { return m_mix; }
    int gap() const { return m_gap; }

    /// The area, less a rim of rock where it is large enough to spare one.
    const CellSet& ground() const { return m_ground; }
    Rect bounds() const { return m_free.bounds(); }
    bool isFree(Cell cell) const { return m_free.valueOr(cell, 0) != 0; }
    bool isFree(Rect cells) const { return freeCellsIn(cells) == cells.size().area(); }
    int freeCellsIn(Rect cells) const;

    /// How much of the recipe's room count or floor share there is; 1 or more is all of it.
    double shareDone() const;
    /// The rooms that the recipe means for the area, and how many of them are still to come.
    double roomsInAll() const;
    int roomsToCome() const;
    int floorInAll() const { return m_floorWanted; }
    bool hasRooms() const { return m_roomCount > 0; }
    const std::vector<RoomHandle>& added() const { return m_added; }

    Grown grow(const RoomPlan& plan, Cell origin) const;
    /// From the middle of a box, which a rectangular room fills and other regular shapes stay within.
    Grown growIn(const RoomPlan& plan, Rect box) const;
    void add(const RoomPlan& plan, Cell origin, CellSet cells);

private:
    Grown growWithin(const RoomPlan& plan, Cell origin, Rect limits) const;
    void occupy(const CellSet& cells);
    void addRoom(Room room);

    Layout& m_draft;
    const FillRequest& m_request;
    int m_gap;
    Random m_random;
    RoomMix m_mix;
    CellSet m_ground;
    Field<std::uint8_t> m_free;
    int m_floorWanted;
    int m_floor = 0;
    int m_roomCount = 0;
    std::vector<RoomHandle> m_added;
};

} // namespace undercroft
