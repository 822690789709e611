#pragma once

#include "core/formats/export/export_log.h"

/// The targets that a layout remembers, and the guards on writing them.
namespace undercroft {

/// With its paths made absolute, from the folder of the layout's file.
ExportTarget resolvedTarget(ExportTarget target, const QString& layoutPath);
/// With its paths made relative to that folder, as a layout stores them.
ExportTarget relativeTarget(ExportTarget target, const QString& layoutPath);
/// Adds a resolved target to those that the layout remembers, in place of any for the same file. Its paths
/// stay absolute while the layout has no file.
void rememberTarget(Layout& layout, const ExportTarget& target, const QString& layoutPath);

/// A resolved target on its way to being written.
struct PendingExport {
    ExportTarget target;
    /// The designer chose this path, or has agreed to it.
    bool confirmed = false;
    /// The fingerprint of a file there that the designer has agreed to replace.
    Fingerprint replaces;
};

/// An export that was not written, because the designer must be asked first.
struct HeldExport {
    enum class Reason {
        Unconfirmed, ///< The layout names it, and this user has never agreed to it.
        NotOurs,     ///< There is a file that no export here wrote.
        Changed,     ///< The file has changed since it was exported.
    };

    Reason reason = Reason::Unconfirmed;
    /// Run this if they agree. It is held again should the file change once more meanwhile.
    PendingExport agreed;

    /// The whole path, and what is at stake.
    QString description() const;
};

struct ExportRun {
    std::vector<ExportTarget> written;
    std::vector<HeldExport> held;
    std::vector<Error> errors;
    QStringList notes;
};

/// Writes each export that is safe to write; one that fails does not stop the rest. `layoutPath` is empty for
/// a layout that has no file.
ExportRun runExports(const Layout& layout, const QString& layoutPath, std::span<const PendingExport> exports,
                     Exporters exporters, const ExportLog& log, const Progress& progress = {});

} // namespace undercroft
