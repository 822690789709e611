#pragma once

#include "core/formats/export/exporter.h"

namespace undercroft {

Exporter pngExporter();
Exporter svgExporter();
/// Universal VTT: a picture, with the walls and doors that a virtual tabletop needs for line of sight.
Exporter uvttExporter();

} // namespace undercroft
