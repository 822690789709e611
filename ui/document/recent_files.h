#pragma once

#include <QObject>
#include <QStringList>

namespace undercroft {

/// The files last opened or saved, newest first, kept in the user's settings.
class RecentFiles : public QObject {
    Q_OBJECT

public:
    RecentFiles();

    const QStringList& paths() const { return m_paths; }
    void add(const QString& path);
    void clear();

signals:
    void changed();

private:
    void store(QStringList paths);

    QStringList m_paths;
};

} // namespace undercroft
