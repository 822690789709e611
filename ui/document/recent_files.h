#pragma once

#include <QObject>
#include <QStringList>

namespace undercroft {

/// The files last opened or saved, newest first, kept in the user's settings.
class RecentFiles : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    static QStringList paths();
    void add(const QString& path);
    void clear();

signals:
    void changed();
};

} // namespace undercroft
