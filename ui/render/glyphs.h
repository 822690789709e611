#pragma once

#include "core/model/passage.h"
#include "ui/render/map_style.h"

#include <QPointF>

class QPainter;

/// The small drawings on a map. `size` is a glyph's width in the painter's units, which may be cells or
/// pixels. Each function leaves the painter as it found it.
namespace undercroft {

/// A thing's badge. Where it stands, and its pin, are left to the caller.
void paintThing(QPainter& painter, const Thing& thing, QPointF centre, double size,
                const MapStyle& style = MapStyle::dark());
void paintKey(QPainter& painter, const KeyName& key, QPointF centre, double size,
              const MapStyle& style = MapStyle::dark());
/// A padlock. It and its key share a colour and, when large or in print, a tag with the key's first letters.
void paintLock(QPainter& painter, const KeyName& key, QPointF centre, double size,
               const MapStyle& style = MapStyle::dark());
void paintPin(QPainter& painter, QPointF centre, double size);

/// A passage's plank, lock, dashes and arrow, in its place. The painter's unit must be one cell.
void paintPassage(QPainter& painter, const Passage& passage, const MapStyle& style = MapStyle::dark(),
                  double lockSize = 1);

} // namespace undercroft
