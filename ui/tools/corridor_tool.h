#pragma once

#include "ui/tools/edit_tool.h"

namespace undercroft {

/// Digs a corridor from where the drag starts to where it ends, routed around what lies between.
class CorridorTool : public EditTool {
    Q_OBJECT

public:
    using EditTool::EditTool;

    QStringList hints() const override;
    QList<QWidget*> createOptions() override;

protected:
    Drag dragFrom(const Pointer& start) const override;

private:
    int m_width = 1;
    bool m_doors = false;
};

} // namespace undercroft
