#pragma once

#include "core/generate/place.h"
#include "ui/tools/edit_tool.h"

namespace undercroft {

struct Shape;

/// Grows a room of one shape where the designer clicks. A drag sets its radius.
class PlaceTool : public EditTool {
    Q_OBJECT

public:
    PlaceTool(Workspace& workspace, const Shape& shape);

    QStringList hints() const override;
    QList<QWidget*> createOptions() override;

protected:
    Drag dragFrom(const Pointer& start) const override;

private:
    PlaceRequest requestFor(Cell origin, const Pointer& now) const;

    const Shape& m_shape;
    int m_size; ///< In the shape's own measure.
    bool m_carve = false;
    bool m_connect = false;
};

} // namespace undercroft
