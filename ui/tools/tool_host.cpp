#include "ui/tools/tool_host.h"

#include "ui/canvas/canvas.h"

#include <QKeyEvent>
#include <QScopedValueRollback>

namespace undercroft {

ToolHost::ToolHost(Workspace& workspace) : m_workspace(workspace)
{
    for (const ToolEntry& entry : m_entries) {
        Tool* tool = m_tools.emplace_back(entry.create(workspace)).get();
        connect(tool, &Tool::changed, this, &ToolHost::refresh);
        connect(tool, &Tool::finished, this, [this] { choose(m_entries[m_previous].id); });
    }
    connect(&workspace, &Workspace::aboutToSwitch, this, [this] {
        endTakeover();
        detach();
        m_pointer.reset();
    });
    connect(&workspace, &Workspace::switched, this, &ToolHost::attach);
    connect(&workspace, &Workspace::layoutChanged, this, &ToolHost::followLayout);
    connect(&workspace, &Workspace::selectionChanged, this, &ToolHost::refresh);
}

ToolHost::~ToolHost() = default;

std::size_t ToolHost::indexOf(const QString& id) const
{
    const auto found = std::ranges::find(m_entries, id, &ToolEntry::id);
    Q_ASSERT(found != m_entries.end());
    return found - m_entries.begin();
}

Tool& ToolHost::tool(const QString& id) const
{
    return *m_tools[indexOf(id)];
}

void ToolHost::choose(const QString& id)
{
    const std::size_t index = indexOf(id);
    endTakeover();
    if (index != m_chosen)
        switchTool([&] { m_previous = std::exchange(m_chosen, index); });
}

void ToolHost::takeOver(std::unique_ptr<Tool> guest, const QString& title)
{
    endTakeover();
    connect(guest.get(), &Tool::changed, this, &ToolHost::refresh);
    connect(guest.get(), &Tool::finished, this, &ToolHost::endTakeover);
    switchTool([&] {
        m_guest = std::move(guest);
        m_guestTitle = title;
    });
    m_workspace.canvas()->setFocus();
}

void ToolHost::endTakeover()
{
    // The guest may be the one that is calling.
    if (m_guest)
        switchTool([this] { m_guest.release()->deleteLater(); });
}

void ToolHost::disableDuringTakeover(QWidget& panel) const
{
    connect(this, &ToolHost::activeChanged, &panel, [this, &panel] { panel.setDisabled(isTakenOver()); });
}

void ToolHost::escape()
{
    Document& document = *m_workspace.document();
    if (active().cancel())
        document.endPreview();
    else if (m_guest)
        endTakeover();
    else if (document.job().isRunning())
        document.cancelOperations();
    else
        document.setSelection({});
    refresh();
}

std::optional<Cell> ToolHost::pointerCell() const
{
    return m_pointer ? std::optional(m_pointer->cell) : std::nullopt;
}

void ToolHost::switchTool(const std::function<void()>& change)
{
    detach();
    change();
    attach();
    emit activeChanged();
}

void ToolHost::attach()
{
    if (Canvas* canvas = m_workspace.canvas()) {
        canvas->setInput(this);
        canvas->addOverlay(&active(), m_guest ? Overlay::Depth::Player : Overlay::Depth::OverLabels);
        active().activated();
        repeatMove();
    }
    refresh();
}

void ToolHost::detach()
{
    if (Canvas* canvas = m_workspace.canvas()) {
        active().cancel();
        active().leave();
        active().deactivated();
        m_workspace.document()->endPreview();
        canvas->removeOverlay(&active());
        canvas->setInput(nullptr);
    }
}

void ToolHost::followLayout()
{
    // A guest was working on a layout that is no more, as after a reload or a generator that was still
    // running.
    if (m_guest)
        return endTakeover();
    active().layoutChanged();
    // A gesture begun on another layout must not be finished on this one.
    if (!m_dispatching) {
        active().cancel();
        repeatMove();
    }
}

void ToolHost::dispatch(void (CanvasInput::*handler)(const Pointer&), const Pointer& pointer)
{
    const QScopedValueRollback dispatching(m_dispatching, true);
    m_pointer = pointer;
    (active().*handler)(pointer);
    refresh();
}

void ToolHost::press(const Pointer& pointer)
{
    dispatch(&CanvasInput::press, pointer);
}

void ToolHost::move(const Pointer& pointer)
{
    dispatch(&CanvasInput::move, pointer);
}

void ToolHost::release(const Pointer& pointer)
{
    dispatch(&CanvasInput::release, pointer);
    repeatMove();
}

void ToolHost::doubleClick(const Pointer& pointer)
{
    dispatch(&CanvasInput::doubleClick, pointer);
}

void ToolHost::leave()
{
    m_pointer.reset();
    active().leave();
    refresh();
}

bool ToolHost::keyPress(QKeyEvent& event)
{
    const QScopedValueRollback dispatching(m_dispatching, true);
    const bool used = active().keyPress(event);
    if (used)
        repeatMove();
    return used;
}

bool ToolHost::claimsKey(const QKeyEvent& event) const
{
    return active().claimsKey(event);
}

void ToolHost::repeatMove()
{
    if (!m_pointer)
        return refresh();
    Pointer pointer = *m_pointer;
    pointer.button = Qt::NoButton;
    move(pointer);
}

void ToolHost::refresh()
{
    if (Canvas* canvas = m_workspace.canvas()) {
        canvas->setInputCursor(active().cursor());
        canvas->updateOverlays();
    }
    emit hintsChanged();
}

} // namespace undercroft
