#pragma once

#include "core/formats/export/exporter.h"

namespace undercroft {

// The formats that need no painting, each in a file of its own. docs/exporting.md describes them.
Exporter tmxExporter();
Exporter tmjExporter();
Exporter godot4Exporter();
Exporter godot3Exporter();
Exporter ldtkExporter();
Exporter gameExporter();
Exporter csvExporter();
Exporter txtExporter();

} // namespace undercroft
