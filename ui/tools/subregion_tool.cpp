#include "ui/tools/subregion_tool.h"

#include "core/edit/picking.h"
#include "core/edit/subregion_edits.h"
#include "ui/canvas/canvas.h"
#include "ui/tools/drags.h"
#include "ui/tools/options.h"
#include "ui/tools/subregion_handles.h"

#include <QCheckBox>

namespace undercroft {

QStringList SubregionTool::hints() const
{
    if (!selected())
        return {tr("Drag: new subregion"), tr("Click one: select it")};
    return {tr("Drag: new, move or resize"), tr("Shift: add"), tr("Ctrl: subtract"), tr("Both: intersect"),
            tr("Double-click: name")};
}

Qt::CursorShape SubregionTool::cursor() const
{
    if (!lastPointer() || combines(*lastPointer()))
        return Qt::CrossCursor;
    const Layout& shown = document().shownLayout();
    const bool overOne = !isDragging() && shown.subregions().at(lastPointer()->cell);
    return SubregionHandles(shown, document().selection())
        .cursorAt(*lastPointer())
        .value_or(overOne ? Qt::SizeAllCursor : Qt::CrossCursor);
}

QList<QWidget*> SubregionTool::createOptions()
{
    return {checkOption(QStringLiteral("carryRooms"), tr("Move its rooms too"),
                        tr("A subregion that is dragged takes the rooms in it along."), m_carriesRooms)};
}

void SubregionTool::doubleClick(const Pointer& pointer)
{
    if (pointer.button == Qt::LeftButton && selected() &&
        selected() == layout().subregions().at(pointer.cell))
        emit workspace().renameRequested();
    else
        press(pointer);
}

void SubregionTool::paint(QPainter& painter, Rect visible, double cellPixels)
{
    SubregionHandles(document().shownLayout(), document().selection())
        .paint(painter, canvas().mapStyle(), cellPixels);
    EditTool::paint(painter, visible, cellPixels);
}

Drag SubregionTool::dragFrom(const Pointer& start) const
{
    if (start.button != Qt::LeftButton)
        return {};
    if (combines(start))
        return combineDrag(start);
    if (Drag resize = SubregionHandles(layout(), document().selection()).dragFrom(start))
        return resize;
    if (const Subregion* under = layout().subregions().at(start.cell)) {
        return onceMoved({}, [this, under, start] {
            Selection moving = m_carriesRooms ? contentsOf(layout(), *under) : Selection{};
            moving.subregions = {under->id};
            return moveDrag(layout(), std::move(moving), start.cell);
        });
    }
    return [this, start](const Pointer& now, bool moved) {
        const Rect rect = Rect::spanning(start.cell, now.cell) & layout().bounds();
        if (!moved)
            return Proposal{.outline = CellSet(rect)};
        return Proposal{
            .name = tr("Add subregion"),
            .edit = [rect, id = seed()](const Layout& before) { return addSubregion(before, rect, id); },
            .frame = rect,
            .caption = sizeCaption(rect.size())};
    };
}

void SubregionTool::pressed(const Pointer& pointer)
{
    if (combines(pointer) || SubregionHandles(layout(), document().selection()).cursorAt(pointer))
        return;
    const Subregion* under = layout().subregions().at(pointer.cell);
    document().setSelection(under ? Selection{.subregions = {under->id}} : Selection{});
}

const Subregion* SubregionTool::selected() const
{
    const std::set<SubregionId>& ids = document().selection().subregions;
    return ids.size() == 1 ? layout().subregions().find(*ids.begin()) : nullptr;
}

bool SubregionTool::combines(const Pointer& pointer) const
{
    return selected() && pointer.modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
}

Drag SubregionTool::combineDrag(const Pointer& start) const
{
    AreaOperation operation = AreaOperation::Intersect;
    QString name = tr("Intersect subregion");
    if (!start.modifiers.testFlag(Qt::ControlModifier)) {
        operation = AreaOperation::Add;
        name = tr("Add to subregion");
    } else if (!start.modifiers.testFlag(Qt::ShiftModifier)) {
        operation = AreaOperation::Subtract;
        name = tr("Subtract from subregion");
    }
    return [name, operation, start, id = selected()->id](const Pointer& now, bool moved) {
        const Rect rect = Rect::spanning(start.cell, now.cell);
        // A stray click would shrink the subregion to one cell.
        if (!moved && operation == AreaOperation::Intersect)
            return Proposal{.outline = CellSet(rect)};
        return Proposal{
            .name = name,
            .edit = [=](const Layout& before) { return combineSubregion(before, id, rect, operation); },
            .frame = rect,
            .caption = moved ? sizeCaption(rect.size()) : QString()};
    };
}

} // namespace undercroft
