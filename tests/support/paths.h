#pragma once

#include <QString>

namespace undercroft {

/// The absolute path of a file in the checkout.
QString sourcePath(const QString& relative);

} // namespace undercroft
