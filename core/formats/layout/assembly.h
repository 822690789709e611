#pragma once

#include "core/formats/layout/faults.h"
#include "core/formats/layout/records.h"

#include <deque>

namespace undercroft {

/// A record, and where in the file it stands.
template <typename Record>
struct Listed {
    Record record;
    qsizetype place = 0;
};

/// What a file lists, before anyone has checked that it fits together.
struct ListedRecords {
    std::deque<Listed<SubregionRecord>> subregions;
    std::deque<Listed<Gate>> gates;
    std::deque<Listed<Room>> rooms;
    std::deque<Listed<Passage>> passages;
    std::deque<Listed<Thing>> things;
};

/// Hands over and drops each record in turn, until the faults stop the reading.
template <typename Record, typename Take>
void takeEach(std::deque<Listed<Record>>& list, Faults& faults, Take take)
{
    for (; !list.empty() && !faults.stopped(); list.pop_front()) {
        faults.turnTo(list.front().place);
        take(list.front().record);
    }
}

/// Puts the records into an empty layout. Unless the faults have stopped, it then keeps every invariant.
void assemble(Layout& layout, ListedRecords records, Faults& faults);

} // namespace undercroft
