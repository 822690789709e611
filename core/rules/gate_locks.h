#pragma once

#include "core/model/layout.h"

#include <map>

namespace undercroft {

/// Tells which locked passages stand for which gate. A file does not say: it follows from keys and places.
class GateLocks {
public:
    /// The layout must outlive it.
    explicit GateLocks(const Layout& layout);

    /// The locks that name the gate's key and touch no third subregion, in map order. Locks that lie wholly
    /// within one of its two subregions count only if there is no other. Empty for a gate not yet built.
    std::vector<PassageHandle> of(const Gate& gate) const;

private:
    struct Lock {
        PassageHandle handle;
        std::array<const Subregion*, 2> sides;
    };

    std::map<KeyName, std::vector<Lock>> m_locks;
};

} // namespace undercroft
