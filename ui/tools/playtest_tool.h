#pragma once

#include "core/rules/playtest.h"
#include "ui/tools/tool.h"

#include <QTimer>

#include <deque>

namespace undercroft {

/// Lets the designer walk the level. The canvas shows it as the player knows it; the layout never changes.
class PlaytestTool : public Tool {
    Q_OBJECT

public:
    PlaytestTool(Workspace& workspace, Playtest playtest);

    const Playtest& playtest() const { return m_play; }
    /// Whether the player is still on the way to a clicked cell.
    bool isWalking() const { return m_pace.isActive(); }

    QStringList hints() const override;
    Qt::CursorShape cursor() const override { return Qt::ArrowCursor; }
    QList<QWidget*> createOptions() override;
    void activated() override;
    void deactivated() override;

    void press(const Pointer& pointer) override;
    bool keyPress(QKeyEvent& event) override;
    bool claimsKey(const QKeyEvent& event) const override;
    void paint(QPainter& painter, Rect visible, double cellPixels) override;

private:
    enum class Keys { Taken, Left };

    void restart();
    bool step(Cell direction, Keys keys);
    void walkOn();
    void stopWalking();
    void showLevel();
    void frameView();
    void setFog(bool on);
    void setOneRoom(bool on);

    Playtest m_beginning;
    Playtest m_play;
    bool m_fog;
    bool m_oneRoom;
    Cell m_facing{0, 1};
    std::deque<Cell> m_path;
    Keys m_keysOnPath = Keys::Taken;
    QTimer m_pace;
    RoomHandle m_framedRoom;
    Selection m_selectionBefore;
    QPointF m_centreBefore;
    double m_zoomBefore = 0;
};

} // namespace undercroft
