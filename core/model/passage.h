#pragma once

#include "core/base/geometry.h"
#include "core/model/ids.h"
#include "core/model/properties.h"

#include <array>
#include <string_view>
#include <vector>

namespace undercroft {

enum class PassageKind : std::uint8_t { Open, Door, Locked, Secret };

/// The kinds' names in files, in the order of the enum.
inline constexpr std::array<std::string_view, 4> passageKindNames{"open", "door", "locked", "secret"};

constexpr std::string_view nameOf(PassageKind kind)
{
    return passageKindNames[std::size_t(kind)];
}

/// An opening in a thin wall. It is known by its first edge; the id is optional.
struct Passage {
    PassageId id;
    Cell from;
    Cell to;
    PassageKind kind = PassageKind::Open;
    std::vector<KeyName> keys; ///< A lock needs every entry, and only a lock has any.
    int width = 1;             ///< Edges in a line, going on toward +x or +y.
    bool oneWay = false;       ///< From `from` to `to` only.
    bool shortcut = false;     ///< A lock that is meant to have a way round.
    bool pinned = false;
    QString type; ///< Free text for the game: "lever", "rubble".
    Properties properties;

    /// One of its `width` edges.
    Edge edge(int index = 0) const
    {
        const Edge first = Edge::between(from, to);
        return first.translated(first.along() * index);
    }
    /// The cells on both sides of all its edges.
    Rect bounds() const { return Rect::spanning(edge().cell, edge(width - 1).otherCell()); }
    bool covers(Edge other) const
    {
        return other.side == edge().side && bounds().contains(other.cell) &&
               bounds().contains(other.otherCell());
    }

    bool limitsWalks() const { return kind == PassageKind::Locked || oneWay; }

    /// Makes it another kind. What only a lock has goes with the lock.
    void setKind(PassageKind other)
    {
        kind = other;
        if (kind != PassageKind::Locked) {
            keys.clear();
            shortcut = false;
        }
    }

    bool operator==(const Passage&) const = default;
};

} // namespace undercroft
