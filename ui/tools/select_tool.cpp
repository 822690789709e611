#include "ui/tools/select_tool.h"

#include "core/edit/picking.h"
#include "ui/canvas/canvas.h"
#include "ui/render/outline.h"
#include "ui/tools/drags.h"
#include "ui/tools/options.h"
#include "ui/tools/selection_edits.h"
#include "ui/tools/subregion_handles.h"

#include <QWidget>

namespace undercroft {
namespace {

bool amendsSelection(Qt::KeyboardModifiers modifiers)
{
    return modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
}

Selection amended(Selection selection, const Selection& picked, Qt::KeyboardModifiers modifiers)
{
    if (modifiers.testFlag(Qt::ControlModifier))
        selection -= picked;
    else
        selection |= picked;
    return selection;
}

} // namespace

QStringList SelectTool::hints() const
{
    if (document().selection().empty())
        return {tr("Click: select"), tr("Drag on rock: rubber band"),
                tr("Double-click a subregion: all in it"), tr("Right-click: menu")};
    return {tr("Drag: move"), tr("Shift: add"), tr("Ctrl: subtract"), tr("Arrows: nudge"),
            tr("Right-click: menu")};
}

Qt::CursorShape SelectTool::cursor() const
{
    const SubregionHandles handles(document().shownLayout(), document().selection());
    return lastPointer() ? handles.cursorAt(*lastPointer()).value_or(Qt::ArrowCursor) : Qt::ArrowCursor;
}

QList<QWidget*> SelectTool::createOptions()
{
    QWidget* takes = buttonsOption(QStringLiteral("bandTakes"), {tr("Rooms"), tr("Passages"), tr("Things")},
                                   int(m_takes), [this](int index) { m_takes = BandTakes(index); });
    QWidget* turns =
        orientButtons([this](Orientation orientation) { orientSelection(document(), orientation); });
    const auto follow = [this, turns] {
        turns->setEnabled(workspace().document() && !document().selection().empty());
    };
    connect(&workspace(), &Workspace::selectionChanged, turns, follow);
    connect(&workspace(), &Workspace::switched, turns, follow);
    follow();
    return {labelled(tr("Rubber band takes"), takes), turns};
}

void SelectTool::release(const Pointer& pointer)
{
    EditTool::release(pointer);
    if (pointer.button == Qt::RightButton && std::exchange(m_wantsMenu, false))
        emit menuRequested(pointer.position);
}

void SelectTool::doubleClick(const Pointer& pointer)
{
    const Subregion* subregion = layout().subregions().at(pointer.cell);
    const bool onRock = pick(pointer).empty();
    if (pointer.button == Qt::LeftButton && onRock && subregion) {
        const Selection base = amendsSelection(pointer.modifiers) ? document().selection() : Selection{};
        document().setSelection(amended(base, contentsOf(layout(), *subregion), pointer.modifiers));
    } else if (pointer.button == Qt::LeftButton && !onRock && !amendsSelection(pointer.modifiers)) {
        emit workspace().renameRequested();
    } else {
        press(pointer);
    }
}

void SelectTool::paint(QPainter& painter, Rect visible, double cellPixels)
{
    SubregionHandles(document().shownLayout(), document().selection())
        .paint(painter, canvas().mapStyle(), cellPixels);
    EditTool::paint(painter, visible, cellPixels);
}

Drag SelectTool::dragFrom(const Pointer& start) const
{
    if (start.button != Qt::LeftButton)
        return {};
    const bool amends = amendsSelection(start.modifiers);
    if (Drag resize = SubregionHandles(layout(), document().selection()).dragFrom(start); resize && !amends)
        return resize;
    const Selection picked = pick(start);
    return onceMoved(clickProposal(picked, start.modifiers), [this, start, band = amends || picked.empty()] {
        return band ? bandDrag(start) : moveDrag(layout(), document().selection(), start.cell);
    });
}

void SelectTool::pressed(const Pointer& pointer)
{
    m_wantsMenu = pointer.button == Qt::RightButton;
    if (amendsSelection(pointer.modifiers) ||
        SubregionHandles(layout(), document().selection()).cursorAt(pointer))
        return;
    Selection picked = pick(pointer);
    if (const Subregion* under = layout().subregions().at(pointer.cell);
        under && picked.empty() && pointer.button == Qt::RightButton)
        picked.subregions = {under->id};
    if (picked.empty() || !document().selection().contains(picked))
        document().setSelection(picked);
}

Selection SelectTool::pick(const Pointer& pointer) const
{
    Selection picked = pickAt(layout(), pointer.position, std::min(0.3, inCells(7, pointer)));
    if (!picked.empty())
        return picked;
    // Far enough to take in the name chip, which sits astride the border.
    const double reach = std::min(4.0, inCells(9, pointer));
    if (const Subregion* subregion = subregionBorderAt(layout().subregions(), pointer.position, reach))
        picked.subregions = {subregion->id};
    return picked;
}

Proposal SelectTool::clickProposal(const Selection& picked, Qt::KeyboardModifiers modifiers) const
{
    const Selection base = amendsSelection(modifiers) ? document().selection() : Selection{};
    Proposal click{.name = tr("Select"),
                   .edit =
                       [base, picked, modifiers](const Layout& before) {
                           return Edited({before}, amended(base, picked, modifiers));
                       },
                   .previewed = false,
                   .heavy = isNumerous(base)};
    if (!picked.subregions.empty()) {
        click.outline = layout().subregions().find(*picked.subregions.begin())->area.cells();
    } else if (!picked.passages.empty()) {
        const Edge edge = *picked.passages.begin();
        click.line = lineOf(edge, layout()[layout().passageAt(edge)].width);
    } else {
        click.outline = cellsCoveredBy(layout(), picked);
    }
    return click;
}

Drag SelectTool::bandDrag(const Pointer& start) const
{
    const auto base = std::make_shared<const Selection>(
        amendsSelection(start.modifiers) ? document().selection() : Selection{});
    return [this, base, start](const Pointer& now, bool /*moved*/) {
        const Rect band = Rect::spanning(start.cell, now.cell);
        // A wide band looks at no room until it is let go, so it costs the same on any map.
        const bool wide = isHeavy(qint64(4) * (band & layout().bounds()).size().area());
        return Proposal{
            .name = tr("Select"),
            .edit =
                [base, band, takes = m_takes, modifiers = start.modifiers](const Layout& before) {
                    return Edited({before}, amended(*base, pickIn(before, band, takes), modifiers));
                },
            .outline = wide ? CellSet() : cellsCoveredBy(layout(), pickIn(layout(), band, m_takes)),
            .frame = band,
            .previewed = false,
            .heavy = wide};
    };
}

} // namespace undercroft
