#pragma once

#include "core/edit/picking.h"
#include "ui/tools/edit_tool.h"

namespace undercroft {

/// Picks by click and by rubber band, moves what is picked, and resizes a selected subregion.
class SelectTool : public EditTool {
    Q_OBJECT

public:
    using EditTool::EditTool;

    QStringList hints() const override;
    Qt::CursorShape cursor() const override;
    QList<QWidget*> createOptions() override;
    void release(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    void paint(QPainter& painter, Rect visible, double cellPixels) override;

signals:
    /// After a right click, which has selected what was under it.
    void menuRequested(QPointF cells);

protected:
    Drag dragFrom(const Pointer& start) const override;
    void pressed(const Pointer& pointer) override;

private:
    Selection pick(const Pointer& pointer) const;
    Proposal clickProposal(const Selection& picked, Qt::KeyboardModifiers modifiers) const;
    Drag bandDrag(const Pointer& start) const;

    BandTakes m_takes = BandTakes::Rooms;
    bool m_wantsMenu = false; ///< Not after a right click that only cancelled a drag.
};

} // namespace undercroft
