#pragma once

#include "core/base/result.h"

#include <QByteArrayView>

namespace undercroft {

/// The one writer of every file. Whatever fails, and even if the process is killed, the file holds all of its
/// old bytes or all of the new ones. A symbolic link is followed and permissions are kept. The folder must
/// exist. A failure is `BadInput`, and names the file and the cause.
Result<> writeFile(const QString& path, QByteArrayView bytes);

/// Makes a folder, and those above it, unless it exists.
Result<> makeFolder(const QString& path);

} // namespace undercroft
