#pragma once

#include "ui/tools/paint_tool.h"

namespace undercroft {

/// Fills a pocket of rock with floor. On a room it joins that room to the selected one, or erases it.
class FillTool : public PaintTool {
    Q_OBJECT

public:
    explicit FillTool(Workspace& workspace) : PaintTool(workspace, tr("Fill"), Ink::SelectedRoom) {}

    QStringList hints() const override;

protected:
    Drag dragFrom(const Pointer& start) const override;

private:
    Proposal fillRock(const Pointer& start, const Pointer& now) const;
    Proposal fillRoom(const Pointer& start, const Pointer& now, const Room& room) const;
};

} // namespace undercroft
