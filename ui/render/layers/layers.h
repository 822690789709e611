#pragma once

#include "ui/render/layers/frame.h"

#include <set>

/// The layers of a picture of the map, from the bottom up. MapPainter chooses among them by the scale.
namespace undercroft {

/// Rock and floor as sampled colours, for scales too small for walls. It costs the same at any of them.
void paintOverview(QPainter& painter, const Frame& frame);

void paintRock(QPainter& painter, const Frame& frame);

/// A strip of a subregion's cells that lie along its border on one side.
struct BorderStrip {
    Rect cells;
    Cell outward;
    int subregion = 0; ///< Its position in the list.
};
std::vector<BorderStrip> subregionBorders(const SubregionList& subregions);
/// Dashed, or solid for a subregion that is selected.
void paintBorders(QPainter& painter, const Frame& frame, std::span<const BorderStrip> borders,
                  const std::set<SubregionId>& selected);

/// `rooms` covers the frame's cells and two more on every side.
void paintHatching(QPainter& painter, const Frame& frame, const Field<RoomHandle>& rooms);
void paintFloor(QPainter& painter, const Frame& frame, const Field<RoomHandle>& rooms, bool withGrid);
void paintSelectionOutline(QPainter& painter, const Frame& frame, const Field<RoomHandle>& rooms);

struct WallRun;
/// The lighter rock behind walls, which goes under the floor.
void paintRims(QPainter& painter, const Frame& frame, std::span<const WallRun> walls);
void paintWalls(QPainter& painter, const Frame& frame, std::span<const WallRun> walls);

class GlyphCache;
/// Passages, things and their pins.
void paintFixtures(QPainter& painter, const Frame& frame, GlyphCache& glyphs);

} // namespace undercroft
