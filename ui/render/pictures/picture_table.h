#pragma once

#include "core/formats/export/exporter.h"

namespace undercroft {

/// The formats that paint the map, each described in a file of its own.
Exporters pictureTable();

} // namespace undercroft
