#pragma once

#include "core/formats/export/exporter.h"
#include "ui/document/recovery_place.h"

namespace undercroft {

/// What the program hands to its windows.
struct Services {
    Exporters exporters;
    RecoveryPlace recovery;
    QString claimFolder; ///< Where editors mark the files that they have open.
};

} // namespace undercroft
