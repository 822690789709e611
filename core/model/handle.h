#pragma once

#include <compare>
#include <cstdint>

namespace undercroft {

/// A record's place in its table: quick to follow, and dense enough to index an array. The default is none.
///
/// Places are reused, and depend on a layout's history rather than its content. Keep an id to remember a
/// record across edits, and never let their order decide a generator's or a writer's result.
template <typename Record>
struct Handle {
    std::uint32_t slot = 0;

    explicit constexpr operator bool() const { return slot != 0; }
    friend constexpr auto operator<=>(Handle, Handle) = default;
};

} // namespace undercroft
