#pragma once

#include "ui/tools/paint_tool.h"

namespace undercroft {

/// Drags out a rectangle of floor.
class RectangleTool : public PaintTool {
    Q_OBJECT

public:
    explicit RectangleTool(Workspace& workspace) : PaintTool(workspace, tr("Draw rectangle"), Ink::NewRoom) {}

    QStringList hints() const override;

protected:
    Drag dragFrom(const Pointer& start) const override;
};

} // namespace undercroft
