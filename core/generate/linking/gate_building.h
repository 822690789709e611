#pragma once

#include "core/generate/linking/district.h"

namespace undercroft {

/// A lock that stood for a gate, whose id, type and properties the gate's next lock takes over.
struct FormerLock {
    Gate gate;
    Passage passage;
};

/// Links a map whose subregions are each connected: builds each gate that has no lock yet, as one locked
/// passage into its `to`, then joins what is left without opening a way round any of them. It places no keys.
///
/// It refuses a gate that is bypassed or cannot be built, and gives false if several groups are left. The
/// former locks are in the order of the layout's gates.
Result<bool> linkSubregions(Layout& draft, RoomGroups& groups, Seed seed,
                            std::span<const FormerLock> formerLocks, const Progress& progress);

/// The first of a link's passages that leads into a room of a subregion, which is where its lock belongs.
Passage* wayInto(const Layout& layout, std::span<Passage> seams, const Subregion* subregion);

} // namespace undercroft
