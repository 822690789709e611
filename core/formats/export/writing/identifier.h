#pragma once

#include <string>
#include <string_view>

namespace undercroft {

/// A name of ASCII letters, digits, '_' and the characters in `alsoAllowed`, for formats that take no others.
/// Text that is one already stays as it is. Other text gains a hash of itself, so that different texts keep
/// different names, and no name depends on what else is in the layout.
std::string identifierFor(std::string_view text, std::string_view alsoAllowed = {});

} // namespace undercroft
