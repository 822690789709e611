#pragma once

#include "core/model/layout.h"

namespace undercroft {

/// A layout from a picture: each letter is the id of a drawn room, and anything else is rock.
Layout sketch(const QStringList& rows);

/// The picture of a layout, with the first letter of each room's id and '.' for rock.
QStringList pictureOf(const Layout& layout);

/// The room with this id. The test program ends if there is none.
const Room& roomNamed(const Layout& layout, const char* id);

} // namespace undercroft
