#pragma once

#include "core/edit/history.h"
#include "ui/document/job.h"

#include <deque>

namespace undercroft {

/// An open layout: its history, what is selected, the draft being previewed, and its background edits.
class Document : public QObject {
    Q_OBJECT

public:
    /// Runs on another thread, so it must capture by value. A function that gives a Result<Outcome> fits too.
    using Operation = std::function<Result<Edited>(const Layout&, const Progress&)>;

    /// With no path it is untitled.
    explicit Document(Layout layout, QString path = {}, QObject* parent = nullptr);
    ~Document() override;

    /// The reference lasts until the next change.
    const Layout& layout() const { return m_history.current().layout; }
    const History& history() const { return m_history; }
    Revision revision() const { return m_history.current().revision; }

    /// Makes a result one named undo step and returns true, or reports its error and changes nothing. A
    /// result equal to the layout makes no step. Either way the preview ends.
    bool apply(const QString& name, Result<Edited> result);
    /// The same from a background job. Operations queue; one whose layout was edited meanwhile is dropped.
    void run(const QString& name, Operation operation);
    /// Cancels those running and queued.
    void cancelOperations();
    /// The name of the operation that is running, or empty.
    QString runningOperation() const { return m_operations.empty() ? QString() : m_operations.front().name; }
    const Job& job() const { return m_job; }

    void undo();
    void redo();
    void goTo(int historyPosition);

    /// Shows a draft in the layout's place, until `endPreview` or the next change.
    void preview(Layout draft);
    void endPreview();
    const Layout& shownLayout() const { return m_preview ? *m_preview : layout(); }

    /// It never names a record that `layout()` lacks; `shownLayout()` may lack some.
    const Selection& selection() const { return m_selection; }
    void setSelection(const Selection& selection);

    const QString& path() const { return m_path; }
    /// The file's name, or the layout's, or "Untitled".
    QString title() const;
    bool hasUnsavedEdits() const { return m_savedRevision != revision(); }
    /// Whether closing it would lose anything.
    bool isModified() const { return hasUnsavedEdits() || m_fileLost; }
    /// Records that a revision, perhaps no longer the current one, is what the file holds.
    void markSaved(const QString& path, Revision revision);
    /// For a layout that exists nowhere else, such as one just generated or imported.
    void markUnsaved();
    /// The layout as it is now has just been read from the file.
    void markLoaded();
    /// Whether another program has removed or replaced what was saved.
    void setFileLost(bool lost);

    /// Short messages by the canvas.
    void note(const QString& text) { emit noted(text); }
    void refuse(const Error& error);

signals:
    void changed(const undercroft::Diff& changes);
    void shownChanged(const undercroft::Diff& changes);
    void selectionChanged();
    /// The path, or whether it is modified, may have changed.
    void statusChanged();
    void saved();
    void noted(const QString& text);
    void refused(const undercroft::Error& error);

private:
    struct NamedOperation {
        QString name;
        Operation operation;
    };

    struct Change;

    bool accept(const QString& name, Result<Change> change);
    void replacePreview(std::optional<Layout> draft);
    void select(Selection selection);
    void startNextOperation();
    void announce(const Diff& changes, Selection selection);

    History m_history;
    Selection m_selection;
    std::optional<Layout> m_preview;
    QString m_path;
    std::optional<Revision> m_savedRevision;
    bool m_fileLost = false;
    std::deque<NamedOperation> m_operations;
    Job m_job;
};

} // namespace undercroft
