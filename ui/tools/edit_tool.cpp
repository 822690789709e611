#include "ui/tools/edit_tool.h"

#include "ui/canvas/canvas.h"
#include "ui/canvas/marks.h"
#include "ui/controls/keys.h"
#include "ui/render/map_style.h"
#include "ui/render/outline.h"
#include "ui/tools/selection_edits.h"

#include <QPainter>

namespace undercroft {
namespace {

constexpr double dragThresholdPixels = 4;

/// A line of text on a plate beside a point, kept inside the view.
void paintTag(QPainter& painter, const QString& text, QPointF at, QRectF view, double cellPixels,
              const QColor& colour)
{
    painter.scale(1 / cellPixels, 1 / cellPixels);
    view = QRectF(view.topLeft() * cellPixels, view.size() * cellPixels);
    QRectF plate(at * cellPixels + QPointF(16, 18),
                 QFontMetricsF(painter.font()).size(Qt::TextSingleLine, text) + QSizeF(14, 6));
    plate.moveLeft(std::max(view.left(), std::min(plate.left(), view.right() - plate.width() - 4)));
    if (plate.bottom() > view.bottom())
        plate.moveBottom(at.y() * cellPixels - 12);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour.darker(170));
    painter.drawRoundedRect(plate, 4, 4);
    painter.setPen(Qt::white);
    painter.drawText(plate, Qt::AlignCenter, text);
}

} // namespace

EditTool::EditTool(Workspace& workspace) : Tool(workspace)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(120);
    connect(&m_pause, &QTimer::timeout, this, &EditTool::judgeInBackground);
}

void EditTool::press(const Pointer& pointer)
{
    // The other button is the usual way to back out of a drag.
    if (cancel())
        return;
    pressed(pointer);
    m_drag = dragFrom(pointer);
    m_start = pointer;
    m_moved = false;
    move(pointer);
}

void EditTool::move(const Pointer& pointer)
{
    const std::optional<Pointer> last = std::exchange(m_pointer, pointer);
    if (m_drag) {
        const bool sameCell = last && last->cell == pointer.cell && last->modifiers == pointer.modifiers;
        if (m_moved && sameCell && !m_proposal.withinCell)
            return;
        const double threshold = std::min(0.7, inCells(dragThresholdPixels, pointer));
        m_moved = m_moved || QLineF(m_start.position, pointer.position).length() > threshold;
        return show(m_drag(pointer, m_moved));
    }
    Pointer click = pointer;
    click.button = Qt::LeftButton;
    const Drag drag = pointer.buttons ? Drag() : dragFrom(click);
    show(drag ? drag(click, false) : Proposal{});
    // What was just put down is in the way of another, and saying so would look like a failure.
    if (m_lastApplied != pointer.cell)
        m_lastApplied.reset();
    else if (m_blocked)
        withdraw();
}

void EditTool::release(const Pointer& pointer)
{
    if (!m_drag || pointer.button != m_start.button)
        return;
    move(pointer);
    const Proposal proposal = std::exchange(m_proposal, {});
    m_drag = {};
    m_seed = freshSeed();
    const bool done = proposal.applyTo(document());
    withdraw();
    if (done) {
        m_lastApplied = pointer.cell;
        applied(pointer);
    }
}

void EditTool::leave()
{
    if (!m_drag) {
        m_pointer.reset();
        withdraw();
    }
}

bool EditTool::cancel()
{
    withdraw();
    return bool(std::exchange(m_drag, {}));
}

bool EditTool::keyPress(QKeyEvent& event)
{
    const std::optional<Cell> step = stepOfKey(event);
    if (!step || m_drag || document().selection().empty())
        return false;
    const int distance = event.modifiers().testFlag(Qt::ShiftModifier) ? 5 : 1;
    nudgeSelection(document(), *step * distance);
    return true;
}

void EditTool::paint(QPainter& painter, Rect visible, double cellPixels)
{
    const MapStyle& style = canvas().mapStyle();
    const QColor colour = m_blocked ? style.danger : style.accent;
    painter.setPen(pixelPen(colour, 1.5, cellPixels));
    painter.setBrush(translucent(colour, m_blocked ? 0.4 : 0.1));
    paintCellSet(painter, m_proposal.outline, visible, cellPixels);
    if (!m_proposal.frame.empty()) {
        painter.setPen(pixelPen(colour, 1.5, cellPixels, Qt::DashLine));
        painter.setBrush(translucent(colour, 0.08));
        painter.drawRect(toQRectF(m_proposal.frame));
    }
    if (!m_proposal.line.isNull()) {
        painter.setPen(pixelPen(translucent(colour, 0.6), 4, cellPixels));
        painter.drawLine(m_proposal.line);
    }

    // A mere hover over the wrong place is told by its colour alone; words would follow the mouse everywhere.
    const bool explains = m_blocked && (m_drag || !m_proposal.frame.empty());
    if (explains && m_blocked->cell)
        painter.fillRect(toQRectF(Rect::of(*m_blocked->cell)), style.danger);
    if (const QString text = explains ? m_blocked->message : m_proposal.caption; m_pointer && !text.isEmpty())
        paintTag(painter, text, m_pointer->position, canvas().visibleArea(), cellPixels, colour);
}

void EditTool::reconsider()
{
    if (const std::optional<Pointer> last = std::exchange(m_pointer, {}))
        move(*last);
    emit changed();
}

void EditTool::show(Proposal proposal)
{
    m_proposal = std::move(proposal);
    m_blocked.reset();
    m_pause.stop();
    if (m_proposal.edit && m_proposal.previewed) {
        if (m_proposal.heavy)
            m_pause.start();
        else if (Result<Edited> result = m_proposal.edit(layout()))
            return document().preview(std::move(result->layout));
        else
            m_blocked = result.error();
    }
    document().endPreview();
}

void EditTool::judgeInBackground()
{
    // One at a time: edits cannot be cancelled, and a drag would pile them up.
    if (m_judge.isRunning())
        return m_pause.start();
    m_judge.start([edit = m_proposal.edit, before = layout()](
                      const Progress&) { return edit(before).transform([](const Edited&) {}); },
                  [this](const Result<>& verdict) {
                      if (verdict || m_pause.isActive() || !m_proposal.heavy)
                          return;
                      m_blocked = verdict.error();
                      emit changed();
                  });
}

void EditTool::withdraw()
{
    show({});
}

} // namespace undercroft
