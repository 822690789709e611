#pragma once

#include "core/generate/place.h"
#include "ui/tools/tool.h"

namespace undercroft {

struct Shape;

/// Grows a room of one shape where the designer clicks. The ghost under the cursor is exactly what a click
/// gives.
class PlaceTool : public Tool {
    Q_OBJECT

public:
    PlaceTool(Workspace& workspace, const Shape& shape);

    QStringList hints() const override;
    QList<QWidget*> createOptions() override;
    bool cancel() override;

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void leave() override;
    void paint(QPainter& painter, Rect visible, double cellPixels) override;

private:
    PlaceRequest requestFor(const Pointer& pointer) const;

    const Shape& m_shape;
    int m_size; ///< In the shape's own measure.
    bool m_carve = false;
    bool m_connect = false;
    Seed m_seed = freshSeed();
    std::optional<Cell> m_origin; ///< While the button is down.
    CellSet m_ghost;
    bool m_blocked = false;
};

} // namespace undercroft
