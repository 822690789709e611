#pragma once

#include <QIcon>

namespace undercroft {

/// The line icon resources/icons/NAME.svg, drawn in the application palette's text colour at any scale.
/// Null if there is no such file.
QIcon icon(const QString& name);

/// The same for a button that is filled with the highlight colour while it is checked.
QIcon toggleIcon(const QString& name);

} // namespace undercroft
