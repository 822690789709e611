#include "ui/tools/place_tool.h"

#include "core/base/text.h"
#include "core/edit/assists.h"
#include "core/generate/shapes/shape.h"
#include "ui/document/weight.h"
#include "ui/tools/options.h"

#include <QCheckBox>
#include <QSlider>
#include <QSpinBox>

#include <cmath>

namespace undercroft {
namespace {

/// About where the room will lie.
Rect extentOf(const PlaceRequest& request)
{
    return Rect::of(request.at)
        .grown(std::max(request.params.radius, int(std::sqrt(request.params.cells) / 2)));
}

/// Carving goes over the whole of each room beneath, again and again, to keep it in one piece.
bool isSlowCarve(const Layout& layout, const PlaceRequest& request)
{
    constexpr std::size_t manyRooms = 40;
    if (!request.carve)
        return false;
    const std::vector<RoomHandle> beneath = layout.roomsIn(extentOf(request).grown(4));
    return beneath.size() > manyRooms ||
           std::ranges::any_of(beneath, [&](RoomHandle room) { return isHeavy(layout[room].cells.size()); });
}

} // namespace

// The room is grown again at every move of the mouse, so its size has a limit that the command line has not.
constexpr int largestPlacedRadius = 128;

PlaceTool::PlaceTool(Workspace& workspace, const Shape& shape)
    : EditTool(workspace),
      m_shape(shape),
      m_size(shape.usualLow +
             (shape.usualHigh - shape.usualLow + shape.usualStep) / shape.usualStep / 2 * shape.usualStep)
{
}

QStringList PlaceTool::hints() const
{
    return {tr("Click: place"), tr("Drag: set its size"), carveHint(m_carve), tr("R: reroll")};
}

QList<QWidget*> PlaceTool::createOptions()
{
    const bool byRadius = m_shape.measure == Shape::Measure::Radius;
    const ParameterSpec& spec = findParameter<RoomParams>(byRadius ? "radius" : "cells")->spec;
    const int largest = byRadius ? largestPlacedRadius : m_shape.cellsAtRadius(largestPlacedRadius);
    QSpinBox* size = numberOption(spec.name, spec.help, 1, largest, m_size);
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setRange(1, 3 * m_shape.usualHigh);
    slider->setValue(m_size);
    slider->setFixedWidth(120);
    slider->setFocusPolicy(Qt::NoFocus);
    connect(slider, &QSlider::valueChanged, size, &QSpinBox::setValue);
    connect(size, &QSpinBox::valueChanged, slider, [slider](int value) {
        // The box goes further than the slider, whose end must not come back as the size.
        const QSignalBlocker quiet(slider);
        slider->setValue(value);
    });
    return {labelled(spec.label, slider), size, carveOption(m_carve),
            checkOption(QStringLiteral("connect"), tr("Connect when placed"),
                        tr("Link the new room to the others."), m_connect)};
}

PlaceRequest PlaceTool::requestFor(Cell origin, const Pointer& now) const
{
    PlaceRequest request{.shape = m_shape.name,
                         .at = origin,
                         .carve = m_carve != now.modifiers.testFlag(Qt::AltModifier),
                         .seed = seed()};
    // A click that slips by a cell is still a click.
    const Cell drag = now.cell - origin;
    if (const int radius = qRound(std::hypot(drag.x, drag.y)); radius > 1)
        request.params.radius = std::min(radius, largestPlacedRadius);
    else
        (m_shape.measure == Shape::Measure::Radius ? request.params.radius : request.params.cells) = m_size;
    return request;
}

Drag PlaceTool::dragFrom(const Pointer& start) const
{
    if (start.button != Qt::LeftButton)
        return {};
    return [this, origin = start.cell](const Pointer& now, bool moved) {
        const PlaceRequest request = requestFor(origin, now);
        const bool slow = isSlowCarve(layout(), request);
        const Result<Outcome> placed = slow ? cancellation() : placeRoom(layout(), request);
        CellSet cells = placed ? placed->layout[placed->layout.roomAt(origin)].cells
                               : CellSet(Rect::of(origin) & layout().bounds());
        const int count = cells.size();
        return Proposal{.name =
                            filled(request.carve ? tr("Carve %1") : tr("Place %1"), m_shape.label.toLower()),
                        .edit = [request, link = m_connect](
                                    const Layout& before) { return placeAndSelect(before, request, link); },
                        .outline = std::move(cells),
                        .frame = slow ? extentOf(request) : Rect{},
                        .caption = moved && !slow ? counted(count, tr("%1 cell"), tr("%1 cells")) : QString(),
                        // Growing a cell costs many times what painting one does.
                        .heavy = slow || isHeavy(qint64(20) * count) || (m_connect && isCrowded(layout()))};
    };
}

} // namespace undercroft
