#pragma once

#include "core/generate/linking/district.h"
#include "core/rules/buckets.h"

namespace undercroft {

/// Which rooms of a layout have a link of their own, as it stood when this was made.
class BuiltLinks {
public:
    explicit BuiltLinks(const Layout& layout);

    bool sharePassage(RoomHandle a, RoomHandle b) const;
    /// A passage, or one corridor, which may be cut at borders.
    bool areLinked(RoomHandle a, RoomHandle b);

private:
    const Layout& m_layout;
    Buckets<RoomHandle> m_beyond;
    DisjointSets m_wholeCorridors;
};

/// Adds loops to one district after another.
class LoopBuilder {
public:
    /// `groups` must be those of the draft, through any passage; it is kept up to date.
    LoopBuilder(Layout& draft, RoomGroups& groups);

    /// Links a share of the unlinked pairs within reach, and returns how many.
    int addTo(District& district, double share, int reach);

private:
    bool getsAroundNothing(const Neighbours& pair);
    bool link(District& district, const Neighbours& pair, Squeeze squeeze);

    Layout& m_draft;
    RoomGroups& m_groups;
    RoomGroups m_zones;
    BuiltLinks m_built;
};

} // namespace undercroft
