#pragma once

#include "core/rules/check.h"

#include <QByteArray>

namespace undercroft {

/// The line that `check --json` prints for a file, without its line break.
QByteArray checkJsonLine(const QString& file, const Layout& layout, const CheckReport& report);

} // namespace undercroft
