#pragma once

#include <QString>

class QWidget;

namespace undercroft {

/// Asks, in plain text, before something that cannot be undone. `verb` is on the button that goes ahead.
bool confirm(QWidget* parent, const QString& title, const QString& question, const QString& verb);

} // namespace undercroft
