#include "ui/controls/shortcuts.h"

#include <QAction>
#include <QApplication>
#include <QSettings>
#include <QWidget>

namespace undercroft {
namespace {

constexpr auto defaultsProperty = "defaultShortcuts";

QString shortcutKey(const QAction& action)
{
    return QStringLiteral("shortcuts/") + action.objectName();
}

void assignShortcuts(QAction& action, const Shortcuts& shortcuts)
{
    action.setShortcuts(shortcuts);
    action.setToolTip(QStringLiteral("<nobr><b>%1</b> &nbsp; %2</nobr><br>%3")
                          .arg(action.iconText().toHtmlEscaped(), shortcutText(action).toHtmlEscaped(),
                               action.statusTip().toHtmlEscaped()));
}

} // namespace

void bindShortcuts(QAction& action, const Shortcuts& defaults)
{
    action.setProperty(defaultsProperty, QVariant::fromValue(defaults));
    const QVariant chosen = QSettings().value(shortcutKey(action));
    assignShortcuts(action, chosen.isValid() ? QKeySequence::listFromString(chosen.toString()) : defaults);
}

Shortcuts defaultShortcuts(const QAction& action)
{
    return action.property(defaultsProperty).value<Shortcuts>();
}

void rebindShortcuts(QAction& action, const Shortcuts& shortcuts)
{
    if (shortcuts == defaultShortcuts(action))
        QSettings().remove(shortcutKey(action));
    else
        QSettings().setValue(shortcutKey(action), QKeySequence::listToString(shortcuts));
    for (const QWidget* window : QApplication::topLevelWidgets()) {
        if (auto* twin = window->findChild<QAction*>(action.objectName(), Qt::FindDirectChildrenOnly))
            assignShortcuts(*twin, shortcuts);
    }
}

QString shortcutText(const QAction& action)
{
    return action.shortcut().toString(QKeySequence::NativeText);
}

Shortcuts standardShortcuts(QKeySequence::StandardKey key, const Shortcuts& more)
{
    // A sequence that is listed twice is ambiguous to Qt, and then does nothing.
    Shortcuts all = more;
    for (const QKeySequence& binding : QKeySequence::keyBindings(key)) {
        if (!all.contains(binding))
            all << binding;
    }
    return all;
}

} // namespace undercroft
