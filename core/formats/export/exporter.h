#pragma once

#include "core/base/progress.h"
#include "core/model/layout.h"

#include <QByteArray>

namespace undercroft {

struct ExportFile {
    enum class Role {
        Level, ///< Made from the layout, and replaced by each export.
        Art,   ///< Written only where there is no such file, since someone may have repainted it.
    };

    QString path;
    QByteArray bytes;
    Role role = Role::Level;
};

/// Everything that one export consists of.
struct Export {
    std::vector<ExportFile> files; ///< The target's own file comes first.
    QStringList notes;             ///< What was chosen for the designer or left out, a sentence each.
    QString walls; ///< For a format of tiles, "thin" or "thick": the ones that it was made with.
};

/// One format. It makes its files in memory and writes none, so they are all known before any is replaced.
struct Exporter {
    /// What its files hold, and so how they are previewed.
    enum class Kind {
        Tiles,
        Text,
        Picture, ///< Making one needs a QGuiApplication.
    };

    QString name; ///< As `--format` takes it.
    QString label;
    QStringList extensions; ///< Without the dot, the usual one first.
    QStringList options;    ///< The parameters of ExportTarget that it heeds, beside path and format.
    ExportTarget defaults;  ///< What it takes for an option that is left open, where that never varies.
    Kind kind = Kind::Tiles;
    /// The target's values are valid, and empty or zero asks for the format's default. Any thread may call
    /// it. Told to stop, it may return a file that is cut short, which `makeExport` drops.
    Result<Export> (*make)(const Layout&, const ExportTarget&, const Progress&) = nullptr;
};

/// Where two formats share an extension, it means the earlier.
using Exporters = std::span<const Exporter>;

} // namespace undercroft
