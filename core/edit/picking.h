#pragma once

#include "core/edit/selection.h"

#include <QPointF>

/// Ways to make a selection.
namespace undercroft {

/// What a click at a point (in cells) means: a passage within `reach` of it, else a thing on its cell, else
/// the room there. Nothing, on rock.
Selection pickAt(const Layout& layout, QPointF point, double reach);

/// What a rubber band takes: the rooms that it touches, and the subregions that it surrounds.
Selection pickIn(const Layout& layout, Rect band);

/// The rooms, passages and things that are in a subregion.
Selection contentsOf(const Layout& layout, const Subregion& subregion);

/// Every subregion and room. Passages and things go wherever their rooms do.
Selection everything(const Layout& layout);

} // namespace undercroft
