#include "ui/document/document.h"

#include "core/base/text.h"
#include "ui/document/weight.h"

#include <QFileInfo>

namespace undercroft {

/// An edit with all that takes time to work out about it, which a job does off the interface thread.
struct Document::Change {
    Change(const Layout& before, const Selection& selected, Edited result)
        : edited(std::move(result)),
          changes(diff(before, edited.layout)),
          isReal(!changes.empty() && edited.layout != before),
          selectedBefore(selected),
          selection(edited.selection.value_or(selected).within(edited.layout))
    {
    }

    static Result<Change> of(const Layout& before, const Selection& selected, Result<Edited> result)
    {
        return std::move(result).transform(
            [&](Edited&& made) { return Change(before, selected, std::move(made)); });
    }

    Edited edited;
    Diff changes;
    bool isReal; ///< Records that only changed their slots make no undo step.
    Selection selectedBefore;
    Selection selection;
};

Document::Document(Layout layout, QString path, QObject* parent)
    : QObject(parent), m_history(std::move(layout)), m_path(std::move(path)), m_savedRevision(revision())
{
}

Document::~Document()
{
    dropInBackground(std::move(m_history));
}

bool Document::apply(const QString& name, Result<Edited> result)
{
    return accept(name, Change::of(layout(), m_selection, std::move(result)));
}

bool Document::accept(const QString& name, Result<Change> change)
{
    if (!change) {
        endPreview();
        refuse(change.error());
        return false;
    }
    Edited& edited = change->edited;
    if (!edited.selection && change->selectedBefore != m_selection)
        change->selection = m_selection.within(edited.layout);
    if (change->isReal) {
        const auto& steps = m_history.steps();
        std::vector undone(steps.begin() + m_history.position() + 1, steps.end());
        m_history.record(name, std::move(edited.layout), change->changes, m_selection, change->selection);
        if (!undone.empty())
            dropInBackground(std::move(undone));
        announce(change->changes, std::move(change->selection));
    } else {
        endPreview();
        select(std::move(change->selection));
    }
    if (!edited.notes.isEmpty())
        note(edited.notes.join(u' '));
    return true;
}

void Document::run(const QString& name, Operation operation)
{
    m_operations.push_back({name, std::move(operation)});
    if (!m_job.isRunning())
        startNextOperation();
}

void Document::startNextOperation()
{
    if (m_operations.empty())
        return;
    auto work = [operation = m_operations.front().operation, before = layout(),
                 selected = m_selection](const Progress& progress) {
        return Change::of(before, selected, operation(before, progress));
    };
    m_job.start(std::move(work), [this, startedAt = revision()](Result<Change> change) {
        const QString name = m_operations.front().name;
        m_operations.pop_front();
        if (startedAt == revision())
            accept(name, std::move(change));
        else
            note(filled(tr("%1 was dropped: the layout changed while it ran."), name));
        if (!m_job.isRunning())
            startNextOperation();
    });
}

void Document::cancelOperations()
{
    m_operations.clear();
    m_job.cancel();
}

void Document::undo()
{
    goTo(m_history.position() - 1);
}

void Document::redo()
{
    goTo(m_history.position() + 1);
}

void Document::goTo(int historyPosition)
{
    if (historyPosition == m_history.position() || historyPosition < 0 ||
        historyPosition >= std::ssize(m_history.steps()))
        return;
    cancelOperations();
    const Diff changes = m_history.changesTo(historyPosition);
    announce(changes, m_history.goTo(historyPosition));
}

void Document::announce(const Diff& changes, Selection selection)
{
    // Everything is in place before the first signal, so no listener sees a stale selection.
    const bool selectionDiffers = selection != m_selection;
    m_selection = std::move(selection);
    if (m_preview)
        endPreview();
    else
        emit shownChanged(changes);
    emit changed(changes);
    if (selectionDiffers)
        emit selectionChanged();
    emit statusChanged();
}

void Document::preview(Layout draft)
{
    replacePreview(std::move(draft));
}

void Document::endPreview()
{
    if (m_preview)
        replacePreview(std::nullopt);
}

void Document::replacePreview(std::optional<Layout> draft)
{
    std::optional<Layout> replaced = std::exchange(m_preview, std::move(draft));
    const Diff changes = diff(replaced ? *replaced : layout(), shownLayout());
    emit shownChanged(changes);
    if (replaced && isNumerous(changes))
        dropInBackground(std::move(replaced));
}

void Document::setSelection(const Selection& selection)
{
    select(selection.within(layout()));
}

void Document::select(Selection selection)
{
    if (selection == m_selection)
        return;
    m_selection = std::move(selection);
    emit selectionChanged();
}

QString Document::title() const
{
    if (!m_path.isEmpty())
        return QFileInfo(m_path).fileName();
    return layout().settings().name.isEmpty() ? tr("Untitled") : layout().settings().name;
}

void Document::markSaved(const QString& path, Revision revision)
{
    m_path = path;
    m_savedRevision = revision;
    setFileLost(false);
    emit saved();
}

void Document::markUnsaved()
{
    m_savedRevision.reset();
    emit statusChanged();
}

void Document::markLoaded()
{
    m_savedRevision = revision();
    setFileLost(false);
}

void Document::setFileLost(bool lost)
{
    m_fileLost = lost;
    emit statusChanged();
}

void Document::refuse(const Error& error)
{
    if (error.kind != Error::Kind::Cancelled)
        emit refused(error);
}

} // namespace undercroft
