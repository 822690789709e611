#pragma once

#include "core/formats/export/exporter.h"

namespace undercroft {

/// The format that a target names, or else the one that its extension means.
Result<const Exporter*> exporterFor(const ExportTarget& target, Exporters exporters);

/// Makes a target's files without writing them. Its paths are absolute, or start from the working folder.
Result<Export> makeExport(const Layout& layout, const ExportTarget& target, Exporters exporters,
                          const Progress& progress = {});

/// Sees the files before any is written, and stops the export by failing.
using ExportGuard = std::function<Result<>(const Export&)>;

/// Makes a target's files and writes them, each atomically. Art that is already there is never replaced.
/// The path "-" writes nothing: the caller prints the first file's bytes.
Result<Export> exportLayout(const Layout& layout, const ExportTarget& target, Exporters exporters,
                            const Progress& progress = {}, const ExportGuard& guard = {});

} // namespace undercroft
