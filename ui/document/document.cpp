#include "ui/document/document.h"

#include "core/base/text.h"

#include <QFileInfo>

namespace undercroft {

namespace {

Result<Edited> withSoundSelection(Result<Edited> result)
{
    if (result && result->selection)
        result->selection = result->selection->within(result->layout);
    return result;
}

} // namespace

Document::Document(Layout layout, QString path, QObject* parent)
    : QObject(parent), m_history(std::move(layout)), m_path(std::move(path)), m_savedRevision(revision())
{
}

bool Document::apply(const QString& name, Result<Edited> result)
{
    return accept(name, withSoundSelection(std::move(result)));
}

bool Document::accept(const QString& name, Result<Edited> result)
{
    if (!result) {
        endPreview();
        refuse(result.error());
        return false;
    }
    const Diff changes = diff(layout(), result->layout);
    Selection selection =
        result->selection ? std::move(*result->selection) : m_selection.within(result->layout);
    if (changes.empty() || result->layout == layout()) {
        endPreview();
        select(std::move(selection));
    } else {
        m_history.record(name, std::move(result->layout), changes, m_selection, selection);
        announce(changes, std::move(selection));
    }
    if (!result->notes.isEmpty())
        note(result->notes.join(u' '));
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
    m_job.start([operation = m_operations.front().operation, snapshot = layout()](
                    const Progress& progress) { return withSoundSelection(operation(snapshot, progress)); },
                [this, startedAt = revision()](Result<Edited> result) {
                    const QString name = m_operations.front().name;
                    m_operations.pop_front();
                    if (startedAt == revision())
                        accept(name, std::move(result));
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
    const Diff changes = diff(layout(), m_history.steps()[historyPosition].layout);
    announce(changes, m_history.goTo(historyPosition));
}

void Document::announce(const Diff& changes, Selection selection)
{
    // Everything is in place before the first signal, so no listener sees a stale selection.
    const bool selectionDiffers = selection != m_selection;
    m_selection = std::move(selection);
    const std::optional<Layout> draft = std::exchange(m_preview, std::nullopt);
    emit shownChanged(draft ? diff(*draft, layout()) : changes);
    emit changed(changes);
    if (selectionDiffers)
        emit selectionChanged();
    emit statusChanged();
}

void Document::preview(Layout draft)
{
    const Diff changes = diff(shownLayout(), draft);
    m_preview = std::move(draft);
    emit shownChanged(changes);
}

void Document::endPreview()
{
    if (const std::optional<Layout> draft = std::exchange(m_preview, std::nullopt))
        emit shownChanged(diff(*draft, layout()));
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
