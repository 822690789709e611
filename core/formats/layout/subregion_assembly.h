#pragma once

#include "core/formats/layout/assembly.h"

namespace undercroft {

/// The part of `assemble` that takes the subregions and the gates between them.
void assembleSubregions(Layout& layout, ListedRecords& records, Faults& faults);

} // namespace undercroft
