#pragma once

#include "core/formats/prefab_library.h"
#include "ui/panels/panel.h"

class QAbstractButton;
class QLabel;
class QLineEdit;
class QListWidget;

namespace undercroft {

/// The prefab library as thumbnails. It reads the library each time it is shown.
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

private:
    void reload();
    void applyFilter();
    void showMenu(QPoint at);
    void remove(const LibraryPrefab& entry);

    std::vector<LibraryPrefab> m_library; ///< In the order of the list's rows.
    QLineEdit* m_filter;
    QListWidget* m_list;
    QLabel* m_problems;
    QAbstractButton* m_save;
};

} // namespace undercroft
