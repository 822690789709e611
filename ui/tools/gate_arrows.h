#pragma once

#include "core/model/layout.h"

#include <QLineF>

class QColor;
class QPainter;

/// Gates as the gate tool shows them. The painter's unit is one cell.
namespace undercroft {

struct MapStyle;

/// From one subregion to the other, with a badge at its middle.
struct GateArrow {
    Gate gate;
    QLineF line;
    bool built = false;
};

inline constexpr double gateBadgePixels = 17; ///< Its radius.

std::vector<GateArrow> gateArrowsOf(const Layout& layout);
/// Where a subregion's arrows meet.
QPointF gateAnchor(const Subregion& subregion);

void paintGateArrow(QPainter& painter, const QLineF& line, const QColor& colour, Qt::PenStyle dashes,
                    double cellPixels);

enum class GateMark { None, Hovered, Chosen };
/// Its lock, and its key's name.
void paintGateBadge(QPainter& painter, const GateArrow& arrow, GateMark mark, const MapStyle& style,
                    double cellPixels);

} // namespace undercroft
