#pragma once

#include "core/model/layout.h"

namespace undercroft {

/// A layout's floor and doors in the formats that are imported, to make inputs as large as any layout.
QByteArray asTextGrid(const Layout& layout);
QByteArray asDonjonTsv(const Layout& layout);
QByteArray asDonjonJson(const Layout& layout);
/// Each rectangle of a room becomes a room of its own, and each thing a note.
QByteArray asWatabouJson(const Layout& layout);

} // namespace undercroft
