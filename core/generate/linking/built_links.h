#pragma once

#include "core/base/disjoint_sets.h"
#include "core/model/layout.h"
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

} // namespace undercroft
