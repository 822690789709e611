#include "ui/dialogs/command_palette.h"

#include "ui/dialogs/action_list.h"

#include <QAction>
#include <QFrame>
#include <QVBoxLayout>

namespace undercroft {

void showCommandPalette(QWidget& window)
{
    QList<QAction*> available = window.actions();
    available.removeIf([](const QAction* action) { return !action->isEnabled(); });

    auto* palette = new QFrame(&window, Qt::Popup);
    palette->setObjectName(QStringLiteral("commandPalette"));
    palette->setAttribute(Qt::WA_DeleteOnClose);
    auto* list = new ActionList(available);
    (new QVBoxLayout(palette))->addWidget(list);
    QObject::connect(list, &ActionList::chosen, &window, [palette](QAction* action) {
        palette->close();
        QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection);
    });
    palette->resize(560, 400);
    palette->move(window.mapToGlobal(QPoint((window.width() - palette->width()) / 2, 70)));
    palette->show();
    list->setFocus();
}

} // namespace undercroft
