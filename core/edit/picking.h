#pragma once

#include "core/edit/selection.h"

#include <QPointF>

#include <functional>

/// Ways to make a selection.
namespace undercroft {

/// The cell that holds a point given in cells.
Cell cellUnder(QPointF point);

/// Of the edges within `reach` of a point, the nearest that is accepted.
std::optional<Edge> nearestEdge(QPointF point, double reach, const std::function<bool(Edge)>& accepts);

/// What a click at a point (in cells) means: a passage within `reach` of it, else a thing on its cell, else
/// the room there. Nothing, on rock.
Selection pickAt(const Layout& layout, QPointF point, double reach);

/// The subregion whose border is within `reach` of a point, from inside if there are two. Null if none is.
const Subregion* subregionBorderAt(const SubregionList& subregions, QPointF point, double reach);

enum class BandTakes : std::uint8_t { Rooms, Passages, Things };

/// The records of one kind that a rubber band touches. With rooms come the subregions that it surrounds.
Selection pickIn(const Layout& layout, Rect band, BandTakes takes = BandTakes::Rooms);

/// The rooms, passages and things that are in a subregion.
Selection contentsOf(const Layout& layout, const Subregion& subregion);

/// Every subregion and room. Passages and things go wherever their rooms do.
Selection everything(const Layout& layout);

/// The cells of its rooms, passages and things.
CellSet cellsCoveredBy(const Layout& layout, const Selection& selection);

} // namespace undercroft
