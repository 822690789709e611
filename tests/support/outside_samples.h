#pragma once

#include <QDir>

namespace undercroft {

/// Files that other programs made are not ours to keep in the checkout. UNDERCROFT_SAMPLES names a folder of
/// them; without it the path is empty.
inline QString outsideSample(const QString& name)
{
    const QString folder = qEnvironmentVariable("UNDERCROFT_SAMPLES");
    return folder.isEmpty() ? QString() : QDir(folder).absoluteFilePath(name);
}

inline constexpr const char* noOutsideSamples = "UNDERCROFT_SAMPLES names no folder of other programs' files";

} // namespace undercroft
