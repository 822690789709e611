#include "ui/panels/panel.h"

#include <QEvent>

namespace undercroft {

Panel::Panel(Workspace& workspace) : m_workspace(workspace)
{
    connect(&workspace, &Workspace::switched, this, &Panel::documentSwitched);
    connect(&workspace, &Workspace::layoutChanged, this, &Panel::layoutChanged);
    connect(&workspace, &Workspace::selectionChanged, this, &Panel::selectionChanged);
}

void Panel::changeEvent(QEvent* event)
{
    QWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && isVisible())
        themeChanged();
}

} // namespace undercroft
