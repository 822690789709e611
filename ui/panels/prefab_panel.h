#pragma once

#include "core/formats/prefab_library.h"
#include "ui/document/job.h"
#include "ui/panels/panel.h"

#include <QFileSystemWatcher>

class QAbstractButton;
class QLabel;
class QLineEdit;
class QListWidget;

namespace undercroft {

struct MapStyle;

/// The prefab library as thumbnails. It follows the folder, reading it in the background and only while on
/// screen.
class PrefabPanel : public Panel {
    Q_OBJECT

public:
    explicit PrefabPanel(Workspace& workspace);

    /// Asks for a name, and saves the selection under it.
    void saveSelection();

signals:
    void picked(const undercroft::Prefab& prefab);
    void openRequested(const QString& path);

protected:
    void documentSwitched() override { selectionChanged(); }
    void selectionChanged() override;
    void themeChanged() override { reload(); }
    void showEvent(QShowEvent* /*event*/) override { reload(); }
    void paintEvent(QPaintEvent* event) override;

private:
    struct Reading {
        std::vector<LibraryPrefab> library;
        std::vector<QImage> pictures;
        QStringList problems;
    };

    static Reading read(QSize pixels, const MapStyle& style, const Progress& progress);
    void reload();
    void list(Reading reading);
    void save(const QString& name, const Layout& prefab, const QString& path);
    void applyFilter();
    void showMenu(QPoint at);
    void remove(const LibraryPrefab& entry);

    std::vector<LibraryPrefab> m_library; ///< In the order of the list's rows.
    QLineEdit* m_filter;
    QListWidget* m_list;
    QLabel* m_problems;
    QAbstractButton* m_save;
    QFileSystemWatcher m_watcher;
    bool m_stale = true;
    QString m_currentName; ///< Of the prefab that was last picked or saved.
    Job m_reading;
};

} // namespace undercroft
