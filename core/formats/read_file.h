#pragma once

#include "core/base/result.h"

#include <QByteArray>

namespace undercroft {

inline constexpr qsizetype maxFileBytes = qsizetype{256} << 20;

/// Refuses a size over `maxFileBytes`, naming the limit.
Result<> validateFileSize(qint64 bytes, const QString& source);

/// For a reader that has caught `std::bad_alloc`.
Failure tooLargeForMemory(const QString& source);

/// All of a file or a pipe. A failure is `BadInput`, and names the file and the cause.
Result<QByteArray> readFile(const QString& path);
/// The same for standard input, which messages call `source`.
Result<QByteArray> readStandardInput(const QString& source);

/// Text as UTF-8 with no byte-order mark. A mark says which encoding it was in.
QByteArray asUtf8(const QByteArray& bytes);

/// "source:line:column: message", for a byte of some UTF-8 text. Lines and characters count from 1.
QString locatedMessage(const QString& source, QByteArrayView text, qsizetype offset, const QString& message);

} // namespace undercroft
