#include "ui/panels/panel.h"

namespace undercroft {

Panel::Panel(Workspace& workspace) : m_workspace(workspace)
{
    connect(&workspace, &Workspace::switched, this, &Panel::documentSwitched);
    connect(&workspace, &Workspace::layoutChanged, this, &Panel::layoutChanged);
    connect(&workspace, &Workspace::selectionChanged, this, &Panel::selectionChanged);
}

} // namespace undercroft
