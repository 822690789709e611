#pragma once

#include "core/formats/export/exporter.h"
#include "core/formats/fingerprint.h"

namespace undercroft {

/// What this user has exported: which layouts may write which files, and what each file last held. It is kept
/// apart from the layouts, so one that comes from elsewhere cannot vouch for itself. Any thread may use it.
class ExportLog {
public:
    explicit ExportLog(QString file) : m_file(std::move(file)) {}

    bool isConfirmed(const QString& layoutPath, const QString& exportPath) const;
    void confirm(const QString& layoutPath, const QString& exportPath) const;
    /// The fingerprint of what was last written there; empty if nothing was.
    Fingerprint lastWritten(const QString& exportPath) const;
    void recordWritten(const ExportFile& file) const;

private:
    QString m_file;
};

/// Empty where there is no file.
Fingerprint fingerprintOfFile(const QString& path);
/// The absolute path that writing to this one would reach, with links followed. It need not exist.
QString realPathOf(const QString& path);

} // namespace undercroft
