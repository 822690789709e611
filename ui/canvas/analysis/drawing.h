#pragma once

#include "ui/document/live_check.h"
#include "ui/render/map_style.h"

class QPainter;

/// What the check can show on the map. Each drawing is worked out in the background, and owns its data.
namespace undercroft {

struct DrawingView {
    Rect visible;
    double cellPixels = 16;
    const MapStyle& style;
};

using Drawing = std::function<void(QPainter&, const DrawingView&)>;

/// The solution, with its stops numbered.
Drawing drawSolution(const Checked& checked, const Progress& progress);
Drawing drawKeyLinks(const Checked& checked, const Progress& progress);
Drawing drawDistances(const Checked& checked, const Progress& progress);
Drawing drawKeyAreas(const Checked& checked, const Progress& progress);

/// A problem's place and records, and the walk that shows it.
struct Evidence {
    Drawing drawing;
    Rect bounds;
};

Evidence evidenceOf(const Layout& layout, const Problem& problem);
Evidence evidenceOfSolution(const Checked& checked);

} // namespace undercroft
