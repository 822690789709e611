#pragma once

#include <QKeySequence>
#include <QList>

class QAction;

/// Shortcuts that the user can change. An action is known in the settings by its object name.
namespace undercroft {

using Shortcuts = QList<QKeySequence>;

/// Gives an action the user's shortcuts, or else these defaults, and a tooltip that shows them.
void bindShortcuts(QAction& action, const Shortcuts& defaults);
Shortcuts defaultShortcuts(const QAction& action);
/// Changes an action's shortcuts, in every window and for later runs.
void rebindShortcuts(QAction& action, const Shortcuts& shortcuts);
/// Its first shortcut, as the platform writes it.
QString shortcutText(const QAction& action);
/// The platform's keys for something, with more that hold everywhere.
Shortcuts standardShortcuts(QKeySequence::StandardKey key, const Shortcuts& more = {});

} // namespace undercroft
