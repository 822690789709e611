#include "ui/tools/workspace.h"

namespace undercroft {

void Workspace::setCurrent(Document* document, Canvas* canvas)
{
    if (document == m_document)
        return;
    emit aboutToSwitch();
    if (m_document) {
        m_document->disconnect(this);
        m_document->job().disconnect(this);
    }
    m_document = document;
    m_canvas = canvas;
    if (document) {
        connect(document, &Document::changed, this, &Workspace::layoutChanged);
        connect(document, &Document::shownChanged, this, &Workspace::shownChanged);
        connect(document, &Document::selectionChanged, this, &Workspace::selectionChanged);
        connect(document, &Document::statusChanged, this, &Workspace::statusChanged);
        connect(&document->job(), &Job::runningChanged, this, &Workspace::jobChanged);
    }
    emit switched();
}

} // namespace undercroft
