#include "ui/dialogs/shortcuts_dialog.h"

#include "core/base/text.h"
#include "ui/controls/inputs.h"
#include "ui/controls/labels.h"
#include "ui/dialogs/action_list.h"
#include "ui/dialogs/dialog_size.h"

#include <QAction>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace undercroft {

ShortcutsDialog::ShortcutsDialog(QWidget& window)
    : QDialog(&window),
      m_actions(window.actions()),
      m_list(new ActionList(m_actions)),
      m_keys(new QKeySequenceEdit),
      m_note(quietLabel())
{
    setWindowTitle(tr("Shortcuts"));
    resizeWithinWindow(*this, {600, 560});
    // Tab must pass it by, or it would take the next Tab for a shortcut: Enter on a command leads here.
    m_keys->setFocusPolicy(Qt::ClickFocus);
    auto* label = new QLabel(tr("&Keys"));
    label->setBuddy(m_keys);
    QPushButton* clear = actionButton(tr("&None"), "none", [this] { assign({}); });
    QPushButton* restore = actionButton(tr("&Default"), "default", [this] {
        assign(m_list->current() ? defaultShortcuts(*m_list->current()) : Shortcuts());
    });
    QPushButton* close = actionButton(tr("Close"), "close", [this] { accept(); });

    auto* row = new QHBoxLayout;
    row->addWidget(label);
    row->addWidget(m_keys, 1);
    for (QPushButton* button : {clear, restore, close})
        row->addWidget(button);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_list);
    column->addWidget(m_note);
    column->addLayout(row);

    connect(m_list, &ActionList::currentChanged, this, &ShortcutsDialog::showCurrent);
    connect(m_list, &ActionList::chosen, m_keys, [this] { m_keys->setFocus(); });
    connect(m_keys, &QKeySequenceEdit::editingFinished, this, [this] {
        const QKeySequence keys = m_keys->keySequence();
        if (m_list->current() && !keys.isEmpty() && keys != m_list->current()->shortcut())
            assign({keys});
    });
    showCurrent();
    m_list->setFocus();
}

void ShortcutsDialog::showCurrent()
{
    const QAction* action = m_list->current();
    const QSignalBlocker quiet(m_keys);
    m_keys->setEnabled(action != nullptr);
    m_keys->setKeySequence(action ? action->shortcut() : QKeySequence());
    m_note->setText(tr("Choose a command, press Enter, then press its new keys."));
}

void ShortcutsDialog::assign(const Shortcuts& shortcuts)
{
    QAction* chosen = m_list->current();
    if (!chosen)
        return;
    QStringList losers;
    for (QAction* other : std::as_const(m_actions)) {
        Shortcuts rest = other->shortcuts();
        if (other != chosen &&
            rest.removeIf([&](const QKeySequence& keys) { return shortcuts.contains(keys); }) > 0) {
            rebindShortcuts(*other, rest);
            losers << other->iconText();
        }
    }
    rebindShortcuts(*chosen, shortcuts);
    m_list->refresh();
    showCurrent();
    m_list->setFocus();
    if (!losers.isEmpty())
        m_note->setText(filled(tr("Taken from %1."), losers.join(QStringLiteral(", "))));
}

} // namespace undercroft
