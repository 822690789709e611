#pragma once

#include "core/base/geometry.h"

#include <QStatusBar>

#include <optional>

class QLabel;
class QProgressBar;

namespace undercroft {

class ToolHost;
class Workspace;

/// What the mouse does now, the background work, what is under the cursor, and the zoom.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(Workspace& workspace, ToolHost& tools);

private:
    void showHints();
    void showPlace();
    void showZoom();
    void showWork();

    Workspace& m_workspace;
    ToolHost& m_tools;
    QLabel* m_hints;
    QWidget* m_work;
    QLabel* m_workName;
    QProgressBar* m_progress;
    QLabel* m_place;
    QLabel* m_zoom;
    std::optional<Cell> m_hovered;
};

} // namespace undercroft
