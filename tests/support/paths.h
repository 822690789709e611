#pragma once

#include <QString>

namespace undercroft {

/// The absolute path of a file in the checkout.
QString sourcePath(const QString& relative);
/// The bytes of a file in tests/samples.
QByteArray sampleBytes(const QString& name);

} // namespace undercroft
