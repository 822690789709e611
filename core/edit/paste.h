#pragma once

#include "core/edit/clip.h"

namespace undercroft {

enum class PastedIds {
    New,
    KeptIfFree, ///< So that what is cut and pasted keeps the ids that a game's scripts know it by.
};

/// Adds a copy and selects it. Its rooms become kept, and its passages and things pinned. A level has one
/// start, so a second is left out.
Result<Edited> pasteClip(const Layout& layout, const Clip& clip, Placement placement, Seed seed,
                         PastedIds ids = PastedIds::New);

/// Pastes a copy of the selection at the nearest place where it fits.
Result<Edited> duplicateSelection(const Layout& layout, const Selection& selection, Seed seed);

} // namespace undercroft
