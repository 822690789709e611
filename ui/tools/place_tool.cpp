#include "ui/tools/place_tool.h"

#include "core/base/text.h"
#include "core/edit/assists.h"
#include "core/generate/shapes/shape.h"
#include "ui/controls/inputs.h"
#include "ui/controls/labels.h"
#include "ui/tools/ghost.h"

#include <QCheckBox>
#include <QLabel>
#include <QSlider>
#include <QSpinBox>

#include <cmath>

namespace undercroft {

// The ghost is grown again at every move of the mouse, so its size has a limit that the command line has not.
constexpr int largestPlacedRadius = 128;

PlaceTool::PlaceTool(Workspace& workspace, const Shape& shape)
    : Tool(workspace),
      m_shape(shape),
      m_size(shape.usualLow +
             (shape.usualHigh - shape.usualLow + shape.usualStep) / shape.usualStep / 2 * shape.usualStep)
{
}

QStringList PlaceTool::hints() const
{
    if (m_origin)
        return {counted(m_ghost.size(), tr("Release: place %1 cell"), tr("Release: place %1 cells")),
                tr("Alt: carve"), tr("Esc: cancel")};
    return {tr("Click: place"), tr("Drag: set its size"), tr("Alt: carve"), tr("R: reroll")};
}

QList<QWidget*> PlaceTool::createOptions()
{
    const bool byRadius = m_shape.measure == Shape::Measure::Radius;
    const ParameterSpec& spec = findParameter<RoomParams>(byRadius ? "radius" : "cells")->spec;
    QSpinBox* size =
        numberBox(1, byRadius ? largestPlacedRadius : m_shape.cellsAtRadius(largestPlacedRadius));
    size->setObjectName(spec.name);
    size->setToolTip(spec.help);
    size->setValue(m_size);
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setRange(1, 3 * m_shape.usualHigh);
    slider->setValue(m_size);
    slider->setFixedWidth(120);
    slider->setFocusPolicy(Qt::NoFocus);
    connect(slider, &QSlider::valueChanged, size, &QSpinBox::setValue);
    connect(size, &QSpinBox::valueChanged, this, [this, slider](int value) {
        const QSignalBlocker quiet(slider);
        slider->setValue(m_size = value);
    });

    const auto option = [this](const QString& text, bool& flag) {
        auto* box = new QCheckBox(text);
        box->setFocusPolicy(Qt::TabFocus);
        connect(box, &QCheckBox::toggled, this, [&flag](bool on) { flag = on; });
        return box;
    };
    return {quietLabel(spec.label), slider, size, option(tr("Carve into rooms"), m_carve),
            option(tr("Connect when placed"), m_connect)};
}

PlaceRequest PlaceTool::requestFor(const Pointer& pointer) const
{
    PlaceRequest request{.shape = m_shape.name,
                         .at = m_origin.value_or(pointer.cell),
                         .carve = m_carve || pointer.modifiers.testFlag(Qt::AltModifier),
                         .seed = m_seed};
    // A click that slips by a cell is still a click.
    const Cell drag = pointer.cell - request.at;
    if (const int radius = qRound(std::hypot(drag.x, drag.y)); radius > 1)
        request.params.radius = std::min(radius, largestPlacedRadius);
    else
        (m_shape.measure == Shape::Measure::Radius ? request.params.radius : request.params.cells) = m_size;
    return request;
}

bool PlaceTool::cancel()
{
    m_ghost = {};
    return std::exchange(m_origin, std::nullopt).has_value();
}

void PlaceTool::press(const Pointer& pointer)
{
    if (pointer.button == Qt::LeftButton)
        m_origin = pointer.cell;
    move(pointer);
}

void PlaceTool::move(const Pointer& pointer)
{
    const PlaceRequest request = requestFor(pointer);
    const Result<Outcome> placed = placeRoom(layout(), request);
    m_blocked = !placed;
    m_ghost = placed ? placed->layout[placed->layout.roomAt(request.at)].cells
                     : CellSet(Rect::of(request.at) & layout().bounds());
}

void PlaceTool::release(const Pointer& pointer)
{
    if (!m_origin || pointer.button != Qt::LeftButton)
        return;
    const PlaceRequest request = requestFor(pointer);
    cancel();
    const QString name = request.carve ? tr("Carve %1") : tr("Place %1");
    if (document().apply(filled(name, m_shape.label.toLower()), placeAndSelect(layout(), request, m_connect)))
        m_seed = freshSeed();
}

void PlaceTool::leave()
{
    if (!m_origin)
        m_ghost = {};
}

void PlaceTool::paint(QPainter& painter, Rect visible, double cellPixels)
{
    paintGhost(painter, m_ghost, m_blocked, visible, cellPixels);
}

} // namespace undercroft
