#pragma once

class QWidget;

namespace undercroft {

/// Pops up a list of the window's available actions, and runs the one that is chosen.
void showCommandPalette(QWidget& window);

} // namespace undercroft
