#pragma once

#include "core/formats/export/exporter.h"

namespace undercroft {

/// The formats that need no painting, each described in a file of its own.
Exporters formatTable();

} // namespace undercroft
