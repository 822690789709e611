#pragma once

#include "core/formats/export/exporter.h"
#include "ui/document/recent_files.h"
#include "ui/document/recovery_place.h"

#include <memory>

namespace undercroft {

/// What the program hands to its windows.
struct Services {
    Exporters exporters;
    RecoveryPlace recovery;
    QString claimFolder; ///< Where editors mark the files that they have open.
    std::shared_ptr<RecentFiles> recentFiles = std::make_shared<RecentFiles>(); ///< One for all windows.
};

} // namespace undercroft
