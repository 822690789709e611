#pragma once

#include "core/formats/export/exporter.h"

namespace undercroft {

/// Every format that the editor and the command line export, in the order they are offered.
Exporters exporterTable();

} // namespace undercroft
