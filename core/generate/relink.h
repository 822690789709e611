#pragma once

#include "core/generate/terms.h"

/// Keeps rooms linked to what they led to while they change shape or place:
///
///     const std::vector<Tie> ties = untie(draft, rooms);
///     ... move the rooms ...
///     const Result<> linked = relink(draft, ties, seed);
namespace undercroft {

/// A link that was taken up, to be made again.
struct Tie {
    RoomId room;
    RoomId other;
    /// What stood in the way, each facing from `room` to `other` unless it is reversed.
    struct Doorway {
        Passage passage;
        bool reversed = false;
    };
    std::vector<Doorway> doorways; ///< In order from `room`. Never empty.
    std::vector<Thing> things;     ///< What stood in the corridor.
    RoomId corridor;               ///< The id that the corridor had, if there was one.
};

/// Takes up the unpinned passages between the rooms and all other rooms, and with them each generated
/// corridor that led to one other room and holds nothing pinned. Passages among the rooms, pinned ones and
/// held ones, stay.
std::vector<Tie> untie(Layout& draft, std::span<const RoomHandle> rooms, const PassageTest& isHeld = {});

/// Makes each link again, with its passages' attributes and its things: a passage where the rooms touch, else
/// a corridor. It opens no other way. After a refusal the draft is of no use.
Result<> relink(Layout& draft, std::span<const Tie> ties, Seed seed);

} // namespace undercroft
