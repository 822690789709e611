#pragma once

#include "core/model/layout.h"

#include <QByteArray>

namespace undercroft {

/// A layout from any file that Undercroft reads. The notes say what an import changed or could not carry.
struct Opened : Outcome {
    QString importedFrom; ///< The other format's name; empty for a layout file.

    /// An imported layout must not be saved over the file that it came from.
    bool imported() const { return !importedFrom.isEmpty(); }
};

/// Reads a layout file or imports another format, told apart by content. Failures are `BadInput`.
Result<Opened> readAnyLayout(const QByteArray& bytes, const QString& source = {});

/// Name filters for a dialog that opens such files, the widest first.
QStringList openFilters();

} // namespace undercroft
