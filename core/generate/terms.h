#pragma once

#include "core/model/layout.h"

#include <functional>
#include <set>

/// The distinctions that the generators' promises are written in.
namespace undercroft {

using PassageTest = std::function<bool(const Passage&)>;

/// Whether the designer has a hand in a room, so that no generator may discard it.
bool isKept(const Room& room);

/// A lock, a secret or a one-way passage: what no generated link may get around.
inline bool isBarrier(const Passage& passage)
{
    return passage.kind == PassageKind::Locked || passage.kind == PassageKind::Secret || passage.oneWay;
}

/// A start, an exit or a key: what decides whether a level can be finished.
inline bool isGoal(const Thing& thing)
{
    return thing.kind == kinds::start || thing.kind == kinds::exit || thing.kind == kinds::key;
}

/// The subregion of the room that holds a floor cell, or null.
const Subregion* subregionOfRoomAt(const Layout& layout, Cell cell);
/// Whether a passage has one room in a subregion and the other out of it.
bool isOnBorder(const Layout& layout, const Passage& passage);
/// Whether a gate leads into a subregion, which may be null.
bool isGated(const Layout& layout, const Subregion* subregion);

/// All that a gate leads into, for asking many times.
std::set<const Subregion*> gatedSubregions(const Layout& layout);

/// The subject of a subregion's random streams; empty for null.
inline std::string_view streamOf(const Subregion* subregion)
{
    return subregion ? std::string_view(subregion->id.utf8()) : std::string_view();
}

/// A subregion's name in a message, or for null "The map".
QString titleOf(const Subregion* subregion);
/// A subregion's cells, or for null the whole map's.
CellSet cellsOf(const Layout& layout, const Subregion* subregion);

/// The subregion that a request names; null if it names none.
Result<const Subregion*> requestedSubregion(const Layout& layout, const std::optional<SubregionId>& id);
/// The areas that work covers: one subregion, or with null all of them, or for a map that has none just null.
std::vector<const Subregion*> areasOf(const Layout& layout, const Subregion* only);
Result<RoomHandle> requestedRoom(const Layout& layout, const RoomId& id);

/// The same on every platform, for choices that must follow from a place and not from an order of work.
constexpr std::uint32_t cellHash(Cell cell, Seed seed)
{
    std::uint32_t hash = std::uint32_t(cell.x) * 0x9e3779b1 + std::uint32_t(cell.y) * 0x85ebca77;
    hash ^= std::uint32_t(seed);
    hash = (hash ^ (hash >> 16)) * 0x7feb352d;
    hash = (hash ^ (hash >> 15)) * 0x846ca68b;
    return hash ^ (hash >> 16);
}

} // namespace undercroft
