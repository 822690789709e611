#pragma once

#include "core/model/layout.h"

namespace undercroft {

/// Something a walk does on purpose. Between its stops it takes only free passages and locks it has opened.
struct Stop {
    enum class Kind {
        Start,
        Take,   ///< Picks up `key`.
        Unlock, ///< Opens a lock from `at`, and steps through to `beyond`.
        Drop,   ///< Takes a one-way passage from `at` to `beyond`.
        Arrive,
    };

    Kind kind = Kind::Arrive;
    Cell at;
    Cell beyond;
    ThingId key;

    bool crosses() const { return kind == Kind::Unlock || kind == Kind::Drop; }
    bool operator==(const Stop&) const = default;
};

/// A legal walk in brief. It picks up no key but those of its stops.
struct Walk {
    std::vector<Stop> stops;
    bool avoidsSecrets = false;
    bool avoidsExits = false; ///< It enters no room that has an exit.

    bool empty() const { return stops.empty(); }
    bool operator==(const Walk&) const = default;
};

/// "Mouth → Den (brass key) → brass lock → Stair". The middle of a long walk is left out.
QString describeWalk(const Layout& layout, const Walk& walk);

} // namespace undercroft
