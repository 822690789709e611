#include "ui/tools/gate_arrows.h"

#include "core/base/text.h"
#include "core/rules/gate_locks.h"
#include "ui/canvas/marks.h"
#include "ui/render/glyphs.h"
#include "ui/render/map_style.h"
#include "ui/render/outline.h"

#include <QPainter>

namespace undercroft {

std::vector<GateArrow> gateArrowsOf(const Layout& layout)
{
    std::vector<GateArrow> arrows;
    const GateLocks locks(layout);
    const SubregionList& subregions = layout.subregions();
    for (const Gate& gate : layout.gates()) {
        const QLineF line(gateAnchor(*subregions.find(gate.from)), gateAnchor(*subregions.find(gate.to)));
        // Short of both middles, so that the arrows of a chain or a hub do not run together.
        arrows.push_back({gate, {line.pointAt(0.12), line.pointAt(0.88)}, !locks.of(gate).empty()});
    }
    return arrows;
}

QPointF gateAnchor(const Subregion& subregion)
{
    const CellSet& cells = subregion.area.cells();
    return cells.empty() ? QPointF() : centreOf(cells.middle());
}

void paintGateArrow(QPainter& painter, const QLineF& line, const QColor& colour, Qt::PenStyle dashes,
                    double cellPixels)
{
    const double head = 16 / cellPixels;
    if (line.length() <= head)
        return;
    const QLineF shaft(line.p1(), line.pointAt(1 - head / line.length()));
    const QColor ink = MapStyle::dark().ink;
    painter.setPen(pixelPen(ink, 6, cellPixels));
    painter.drawLine(shaft);
    painter.setPen(pixelPen(colour, 3, cellPixels, dashes));
    painter.drawLine(shaft);
    painter.setPen(pixelPen(ink, 1.5, cellPixels));
    painter.setBrush(colour);
    painter.drawEllipse(line.p1(), head / 3, head / 3);
    paintArrowhead(painter, line, head);
}

void paintGateBadge(QPainter& painter, const GateArrow& arrow, GateMark mark, const MapStyle& style,
                    double cellPixels)
{
    const KeyName& key = arrow.gate.key;
    const QPointF centre = arrow.line.center();
    const double radius = gateBadgePixels / cellPixels;
    painter.setPen(pixelPen(mark == GateMark::None ? keyColour(key) : style.selection,
                            mark == GateMark::Chosen ? 3.5 : 1.5, cellPixels));
    painter.setBrush(style.backdrop);
    painter.drawEllipse(centre, radius, radius);
    paintLock(painter, key, centre, radius * 1.2, style);
    const QString text = arrow.built ? key.text() : filled(Text::tr("%1, not built"), key);
    paintChip(painter, centre + QPointF(0, radius * 1.65), text, keyColour(key), cellPixels);
}

} // namespace undercroft
