#pragma once

#include "core/formats/export/export_layout.h"
#include "core/formats/export/format_table.h"
#include "tests/support/scratch_folder.h"

namespace undercroft {

/// A folder to export into.
class ExportFolder : public ScratchFolder {
public:
    /// The paths of the target start from the folder.
    Result<Export> write(const Layout& layout, ExportTarget target) const;
    /// Runs a program in the folder with no display, and gives what it printed.
    Result<QByteArray> run(const QString& program, const QStringList& arguments) const;
};

} // namespace undercroft
