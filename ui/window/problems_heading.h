#pragma once

class QWidget;

namespace undercroft {

class ProblemsPanel;
class Shell;

/// The row above the problems: the level's figures, and a switch for each overlay. It adds the overlays'
/// commands to the window.
QWidget* createProblemsHeading(Shell& shell, ProblemsPanel& panel);

} // namespace undercroft
