#pragma once

#include "core/model/layout.h"

#include <QTextDocument>

#include <memory>

class QPainter;

/// The words of a printed page. Lengths are in the page's own units, eight to a millimetre.
namespace undercroft {

/// The layout's name and, for the referee, its introduction.
std::unique_ptr<QTextDocument> pageHeading(const Layout& layout, bool forReferee);

/// The room key. Each of the document's pages is a column on paper.
std::unique_ptr<QTextDocument> keyColumns(const Layout& layout);

/// One line, from the painter's origin, that names each kind of badge and door on the map.
void paintLegend(QPainter& painter, const Layout& layout, QSizeF size);

} // namespace undercroft
