#pragma once

#include "ui/tools/edit_tool.h"

namespace undercroft {

/// Cuts a room in two along a grid line.
class SplitTool : public EditTool {
    Q_OBJECT

public:
    using EditTool::EditTool;

    QStringList hints() const override;

protected:
    Drag dragFrom(const Pointer& start) const override;
};

} // namespace undercroft
