#pragma once

#include <QString>

#include <chrono>

namespace undercroft {

/// Where copies of unsaved work are kept, and how soon after an edit one is written.
struct RecoveryPlace {
    QString folder;
    std::chrono::milliseconds delay{3000};
};

} // namespace undercroft
