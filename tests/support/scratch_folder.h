#pragma once

#include <QJsonObject>
#include <QTemporaryDir>

namespace undercroft {

/// A temporary folder, whose files go by their names within it.
class ScratchFolder {
public:
    QString path(const QString& name = {}) const { return m_folder.filePath(name); }
    /// Writes a file, and the folders that lead to it.
    void put(const QString& name, const QByteArray& bytes) const;
    /// Empty if there is no such file.
    QByteArray bytes(const QString& name) const;
    QJsonObject json(const QString& name) const;
    /// Sorted, with those in the folders below.
    QStringList files() const;

private:
    QTemporaryDir m_folder;
};

} // namespace undercroft
