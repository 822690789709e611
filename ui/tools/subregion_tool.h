#pragma once

#include "ui/tools/edit_tool.h"

namespace undercroft {

/// Drags out subregions, moves and resizes them, and shapes the selected one with more rectangles.
class SubregionTool : public EditTool {
    Q_OBJECT

public:
    using EditTool::EditTool;

    QStringList hints() const override;
    Qt::CursorShape cursor() const override;
    QList<QWidget*> createOptions() override;
    void doubleClick(const Pointer& pointer) override;
    void paint(QPainter& painter, Rect visible, double cellPixels) override;

protected:
    Drag dragFrom(const Pointer& start) const override;
    void pressed(const Pointer& pointer) override;

private:
    /// The selected subregion, if there is just one.
    const Subregion* selected() const;
    bool combines(const Pointer& pointer) const;
    Drag combineDrag(const Pointer& start) const;

    bool m_carriesRooms = false;
};

} // namespace undercroft
