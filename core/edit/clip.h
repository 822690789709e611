#pragma once

#include "core/edit/selected_records.h"

#include <functional>

namespace undercroft {

inline constexpr Orientation flipAcross{.mirrored = true};
inline constexpr Orientation flipUpsideDown{.mirrored = true, .quarterTurns = 2};
inline constexpr Orientation turnClockwise{.quarterTurns = 1};
inline constexpr Orientation turnAnticlockwise{.quarterTurns = 3};

/// Where and which way round to put something: it is flipped and turned, and then its box starts at
/// `topLeft`.
struct Placement {
    Cell topLeft;
    Orientation orientation;

    /// Flips or turns a box about its middle. Doing the opposite brings it back exactly.
    static Placement about(Rect box, Orientation orientation);
    bool operator==(const Placement&) const = default;
};

/// Records lifted off a map, to be put down again: what moving, pasting, stamping and resizing share.
struct Clip {
    Rect box; ///< Around all of it.
    std::vector<Subregion> subregions;
    std::vector<Gate> gates;
    std::vector<Room> rooms;
    std::vector<Passage> passages;
    std::vector<Thing> things;
    std::vector<Prefab> prefabs; ///< Those that its rooms and recipes name.

    /// The selected records and what belongs to them: the things in the rooms, the passages between two of
    /// the rooms, and the gates between two of the subregions.
    static Clip of(const Layout& layout, const Selection& selection);
    /// Just these records, in their order, and the gates between two of the subregions.
    static Clip ofRecords(const Layout& layout, const Records& records);

    bool empty() const { return box.empty(); }
    CellSet floor() const;
    Clip placed(Placement placement) const&;
    Clip placed(Placement placement) &&;

    /// Gives each room the id `idFor(room)`. One that is carved from another follows its host, or becomes a
    /// room of its own if the host was left behind.
    void renameRooms(const std::function<RoomId(const Room&)>& idFor);
    /// The same, with the ids as they are.
    void forgetAbsentHosts();

    /// Refuses, naming what is in the way, unless every room lands on rock, every thing on floor and every
    /// subregion clear of the others, with no thin wall where the layout forbids them.
    Result<> validateLanding(const Layout& layout) const;

    struct Added {
        Records records;         ///< In the clip's order.
        int passagesLeftOut = 0; ///< Those that did not come to lie between two rooms.
    };

    /// Moves the records into a draft as they are, so they must fit and their ids must be free.
    Added addTo(Layout& draft) &&;
};

} // namespace undercroft
