#pragma once

#include "core/edit/selection.h"
#include "ui/canvas/canvas_input.h"
#include "ui/document/weight.h"

#include <QLineF>

#include <functional>

namespace undercroft {

class Document;

/// What would happen if the button were let go now.
struct Proposal {
    /// May run on another thread, so it captures by value.
    using Edit = std::function<Result<Edited>(const Layout&)>;

    QString name; ///< Of the undo step.
    Edit edit;    ///< Without one, nothing happens.
    CellSet outline;
    Rect frame; ///< Dashed: a rubber band, or the extent of something dragged.
    QLineF line;
    QString caption; ///< Beside the pointer: a size, a distance.
    bool previewed = true;
    /// Whether a drag's proposal can change while the pointer stays in one cell.
    bool withinCell = false;
    /// Too slow for every mouse move: it is judged and applied in the background, and not previewed.
    bool heavy = false;

    /// Makes it an undo step. False if there is no edit, or it was refused at once.
    bool applyTo(Document& document) const;
};

/// One gesture, asked at each position of the mouse. `moved` stays false while it is still a click.
using Drag = std::function<Proposal(const Pointer& now, bool moved)>;

/// A reach in pixels, in cells.
inline double inCells(double pixels, const Pointer& pointer)
{
    return pixels / pointer.cellPixels;
}

/// "12 × 8", as a caption.
QString sizeCaption(Size size);

} // namespace undercroft
