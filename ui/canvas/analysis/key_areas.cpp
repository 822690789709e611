#include "core/base/text.h"
#include "core/rules/progression.h"
#include "ui/canvas/analysis/drawing.h"
#include "ui/canvas/marks.h"
#include "ui/render/outline.h"

#include <QPainter>

namespace undercroft {
namespace {

struct AreaLabel {
    Cell at;
    QString text;
    QColor colour;
    int cells = 0;
};

AreaLabel labelOf(const Layout& layout, const KeyArea& area)
{
    constexpr std::ptrdiff_t mostNamed = 3;
    AreaLabel label{area.middle, Text::tr("No keys"), MapStyle::dark().floor};
    for (const RoomHandle room : area.rooms)
        label.cells += layout[room].cells.size();
    if (area.keys.empty())
        return label;
    const std::ptrdiff_t unnamed = std::max<std::ptrdiff_t>(0, std::ssize(area.keys) - mostNamed);
    QStringList names;
    if (unnamed > 0)
        names << filled(Text::tr("%1 more"), unnamed);
    for (auto key = area.keys.begin() + unnamed; key != area.keys.end(); ++key)
        names << key->text();
    label.text = names.join(QStringLiteral(" + "));
    label.colour = keyColour(area.keys.back());
    return label;
}

} // namespace

Drawing drawKeyAreas(const Checked& checked, const Progress& progress)
{
    std::vector<QRgb> washes(checked.layout.rooms().slotLimit());
    std::vector<AreaLabel> labels;
    for (const KeyArea& area : keyAreas(checked.layout, progress)) {
        labels.push_back(labelOf(checked.layout, area));
        for (const RoomHandle room : area.rooms)
            washes[room.slot] = area.keys.empty() ? 0 : washOf(labels.back().colour, 0.65);
    }
    return [layout = checked.layout, washes, labels](QPainter& painter, const DrawingView& view) {
        constexpr double smallestLabelledPixels = 1500;
        paintWash(painter, view.visible & layout.bounds(), view.cellPixels,
                  [&](Cell cell) { return washes[layout.roomAt(cell).slot]; });
        for (const AreaLabel& label : labels) {
            if (view.visible.contains(label.at) &&
                label.cells * view.cellPixels * view.cellPixels >= smallestLabelledPixels)
                paintChip(painter, centreOf(label.at) + QPointF(0, legibleSize(view.cellPixels)), label.text,
                          label.colour, view.cellPixels);
        }
    };
}

} // namespace undercroft
