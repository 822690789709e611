#pragma once

#include "core/model/layout.h"

namespace undercroft {

/// A key, and a lock that names it.
struct KeyLink {
    KeyName key;
    Cell from;
    Edge lock;
};

/// Each lock is linked to every key of each name that it needs; to the nearest few, where there are many.
std::vector<KeyLink> keyLinks(const Layout& layout);

} // namespace undercroft
