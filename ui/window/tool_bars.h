#pragma once

#include <QToolBar>

namespace undercroft {

class Shell;

/// The row of the commands that are used most. Both bars need every command to exist already.
QToolBar* createCommandBar(const Shell& shell);
/// A button for each tool, or for each group of tools.
QToolBar* createToolStrip(Shell& shell);

} // namespace undercroft
