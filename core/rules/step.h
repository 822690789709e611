#pragma once

#include "core/model/layout.h"

#include <map>

/// The one definition of a legal step. The check and playtest both go by it.
namespace undercroft {

/// What a walker holds of one key name.
struct Holding {
    bool reusable = false;
    int singleUse = 0;

    /// Whether it serves a lock that names the key this many times.
    constexpr bool serves(int entries) const { return reusable || singleUse >= entries; }
    /// A reusable key serves first, so nothing is spent while one is held.
    constexpr void spend(int entries) { singleUse -= reusable ? 0 : entries; }
    constexpr void add(bool isSingleUse)
    {
        singleUse += isSingleUse ? 1 : 0;
        reusable = reusable || !isSingleUse;
    }
    constexpr bool empty() const { return !serves(1); }
};

/// How many times a lock names each key.
std::map<KeyName, int> keysNeeded(const Passage& lock);

/// "brass", or "brass + small ×2".
QString keysText(const Passage& lock);

/// Whether a passage may be crossed in this direction, keys aside. Forward is from `from` to `to`.
inline bool leads(const Passage& passage, bool forward)
{
    return forward || !passage.oneWay;
}

/// What lies between a floor cell and one beside it, keys aside.
struct Step {
    enum class Kind { Wall, Floor, Passage, WrongWay };

    Kind kind = Kind::Wall;
    PassageHandle passage; ///< For Passage and WrongWay.

    bool isLegal() const { return kind == Kind::Floor || kind == Kind::Passage; }
};

/// The cells must be in two rooms.
Step stepThroughThinWall(const Layout& layout, Cell from, Cell to);

inline Step stepBetween(const Layout& layout, Cell from, Cell to)
{
    const RoomHandle ahead = layout.roomAt(to);
    if (!ahead)
        return {};
    return ahead == layout.roomAt(from) ? Step{Step::Kind::Floor} : stepThroughThinWall(layout, from, to);
}

/// Where a legal walk begins: the first start by id. None if there is no start.
ThingHandle startOf(const Layout& layout);

bool isExitAt(const Layout& layout, Cell cell);

} // namespace undercroft
