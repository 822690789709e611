#pragma once

#include "core/formats/export/export_layout.h"
#include "core/formats/export/format_table.h"

#include <QJsonObject>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace undercroft {

/// A lopsided level far from the origin, with every kind of passage, a wide one, a one-way one, a room within
/// a room, two subregions, and a lock that needs two keys.
Layout vaultLayout();
/// Random small rooms that touch each other and the edge of the map, with random passages.
Layout jumbledLayout(int seed);
/// Text that some format would take for syntax, a formula or a path.
QStringList hostileTexts();
/// A row of rooms, with each hostile text as every id, name, kind and property that a designer can type.
Layout hostileLayout();

/// A folder to export into.
class ExportFolder {
public:
    QString path(const QString& name = {}) const { return m_folder.filePath(name); }
    /// The paths of the target start from the folder.
    Result<Export> write(const Layout& layout, ExportTarget target) const;
    void put(const QString& name, const QByteArray& bytes) const;
    QByteArray bytes(const QString& name) const;
    QJsonObject json(const QString& name) const;
    QStringList files() const;
    /// Runs a program in the folder with no display, and gives what it printed.
    Result<QByteArray> run(const QString& program, const QStringList& arguments) const;

private:
    QTemporaryDir m_folder;
};

} // namespace undercroft

/// Skips the test, saying so, unless a program is installed. scripts/test installs them all.
#define NEED_PROGRAM(name)                                                                                   \
    if (QStandardPaths::findExecutable(name).isEmpty())                                                      \
    QSKIP(name " is not installed")
