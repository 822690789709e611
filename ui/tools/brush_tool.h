#pragma once

#include "ui/tools/paint_tool.h"

#include <QPointer>
#include <QSpinBox>

namespace undercroft {

/// The brush, the eraser and the line: a tip of some size, drawn along the mouse's path or straight.
class BrushTool : public PaintTool {
    Q_OBJECT

public:
    enum class Path { Freehand, Straight };

    BrushTool(Workspace& workspace, QString name, Ink ink, Path path);

    QStringList hints() const override;
    QList<QWidget*> createOptions() override;
    bool keyPress(QKeyEvent& event) override;
    void deactivated() override { m_lastCell.reset(); }

protected:
    Drag dragFrom(const Pointer& start) const override;
    void applied(const Pointer& pointer) override { m_lastCell = pointer.cell; }

private:
    Path m_path;
    int m_size = 1;
    bool m_round = false;
    std::optional<Cell> m_lastCell; ///< Where a Shift+click draws from.
    QPointer<QSpinBox> m_sizeBox;
};

} // namespace undercroft
