#pragma once

#include "core/formats/export/exporter.h"

namespace undercroft {

/// What the program hands to its windows.
struct Services {
    Exporters exporters;
};

} // namespace undercroft
