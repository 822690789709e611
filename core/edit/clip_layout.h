#pragma once

#include "core/edit/clip.h"

namespace undercroft {

/// A clip as an ordinary layout of its own size, for the clipboard and the prefab library. A thing or passage
/// that was picked without its room stands on a footing of floor there, which `clipFromLayout` leaves out.
Layout layoutFromClip(Clip clip);
Clip clipFromLayout(const Layout& layout);

} // namespace undercroft
