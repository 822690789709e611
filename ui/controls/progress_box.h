#pragma once

#include <QProgressDialog>

namespace undercroft {

/// A box with Cancel, for work that belongs to no open layout's status bar. It shows itself only if the work
/// lasts, and leaves the window usable. With no steps it shows only that the work goes on. Delete it to close
/// it.
QProgressDialog* progressBox(QWidget* parent, const QString& title, const QString& text, int steps = 0);

} // namespace undercroft
