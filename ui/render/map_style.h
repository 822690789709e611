#pragma once

#include "core/model/subregion.h"
#include "core/model/thing.h"

#include <QColor>

class QPalette;

namespace undercroft {

/// The colours of a map and of what is drawn over it.
struct MapStyle {
    QColor backdrop; ///< Beyond the map's edge.
    QColor rock;
    QColor rim; ///< The rock just behind a wall.
    QColor floor;
    QColor ink; ///< Walls, and the outlines of glyphs.
    QColor door;
    QColor secret;
    QColor label; ///< Text on floor.
    QColor selection;
    QColor accent; ///< A preview that would be accepted.
    QColor danger; ///< A refusal, a blocked drop, an error.
    QColor warning;
    QColor success;
    /// Ink alone, hatched rock and numbered rooms, with no subregions.
    bool forPrint = false;
    /// Pins are the designer's own marks, and stay out of exported pictures.
    bool showsPins = true;
    /// Floor in its subregion's full colour on tinted rock, and nothing else at any scale.
    bool silhouette = false;

    static const MapStyle& dark();
    static const MapStyle& light();
    static const MapStyle& print();
    /// The dark style, for an exported picture.
    static const MapStyle& exported();
    /// Dark or light, whichever suits the palette's window colour.
    static const MapStyle& matching(const QPalette& palette);

    /// Tinted by a subregion, which may be null.
    QColor rockIn(const Subregion* subregion) const;
    QColor floorIn(const Subregion* subregion) const;
    QColor corridorIn(const Subregion* subregion) const;
};

/// `base` with a share, 0 to 1, of `other` mixed in.
QColor mixed(const QColor& base, const QColor& other, double share);
/// With an opacity of 0 to 1.
QColor translucent(QColor colour, double opacity);

/// Ink or white, whichever can be read on it.
QColor textColourOn(const QColor& ground);
QColor toQColor(Colour colour);
/// A key named after a colour or a metal has that colour; any other has one that follows from its name.
QColor keyColour(const KeyName& key);
QColor thingColour(const Thing& thing);

} // namespace undercroft
