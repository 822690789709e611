#pragma once

#include "core/base/parameter.h"

namespace undercroft {

/// A file to export and how. Empty or zero leaves a choice to the format.
struct ExportTarget {
    QString path;
    QString format;
    QString walls;
    QString skin;
    QString style;
    QString audience;
    int scale = 0;
    QString paper;

    static std::span<const Parameter<ExportTarget>> parameters();
    bool operator==(const ExportTarget&) const = default;
};

} // namespace undercroft
