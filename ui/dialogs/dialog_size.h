#pragma once

#include <QDialog>

namespace undercroft {

/// Smaller than the editor's window, so that its buttons are on a small screen too.
inline void resizeWithinWindow(QDialog& dialog, QSize wanted)
{
    const QWidget* window = &dialog;
    while (window->parentWidget())
        window = window->parentWidget();
    dialog.resize(window == &dialog ? wanted : wanted.boundedTo(window->size() * 0.95));
}

} // namespace undercroft
