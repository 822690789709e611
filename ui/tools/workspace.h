#pragma once

#include "ui/document/document.h"

namespace undercroft {

class Canvas;

/// The document and canvas of the current tab. Tools, panels and commands connect to it once, and so follow
/// whichever tab is in front.
class Workspace : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Both are null on the start page.
    Document* document() const { return m_document; }
    Canvas* canvas() const { return m_canvas; }
    void setCurrent(Document* document, Canvas* canvas);

signals:
    /// The tab that is leaving is still current: take overlays and previews off it now.
    void aboutToSwitch();
    void switched();

    // The current document's signals.
    void layoutChanged(const undercroft::Diff& changes);
    void shownChanged(const undercroft::Diff& changes);
    void selectionChanged();
    void statusChanged();
    void jobChanged();

    /// A document was opened or made: the moment to give it children of one's own.
    void opened(undercroft::Document& document, undercroft::Canvas& canvas);
    /// Asks for the selection's name field, as after a new subregion or a double click.
    void renameRequested();
    /// Asks for the selected thing's text field, as after a new note.
    void textRequested();

private:
    Document* m_document = nullptr;
    Canvas* m_canvas = nullptr;
};

} // namespace undercroft
