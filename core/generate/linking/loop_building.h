#pragma once

#include "core/generate/linking/built_links.h"
#include "core/generate/linking/district.h"

namespace undercroft {

/// Adds loops to one district after another.
class LoopBuilder {
public:
    /// `groups` must be those of the draft, through any passage; it is kept up to date.
    LoopBuilder(Layout& draft, RoomGroups& groups);

    /// Links a share of the unlinked pairs within reach, and returns how many. It ends early if told to stop.
    int addTo(District& district, double share, int reach, const Progress& progress);

private:
    bool getsAroundNothing(const Neighbours& pair);
    bool link(District& district, const Neighbours& pair, Squeeze squeeze);

    Layout& m_draft;
    RoomGroups& m_groups;
    RoomGroups m_zones;
    BuiltLinks m_built;
};

} // namespace undercroft
