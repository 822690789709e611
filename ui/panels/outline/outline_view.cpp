#include "ui/panels/outline/outline_view.h"

#include "ui/canvas/canvas.h"
#include "ui/panels/outline/outline_delegate.h"
#include "ui/tools/proposal.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>

namespace undercroft {
namespace {

constexpr std::size_t mostRowsChosenAtOnce = 2000;

Selection toggled(Selection selection, const Selection& chosen)
{
    return selection.contains(chosen) ? selection -= chosen : selection |= chosen;
}

} // namespace

OutlineView::OutlineView(OutlineModel& model, Workspace& workspace) : m_model(model), m_workspace(workspace)
{
    setObjectName("outlineView");
    setAccessibleName(tr("Outline"));
    setModel(&model);
    setItemDelegate(new OutlineDelegate(model, workspace, this));
    setSelectionMode(NoSelection);
    setFrameShape(NoFrame);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumHeight(48);
    viewport()->setAttribute(Qt::WA_Hover);
    viewport()->setBackgroundRole(QPalette::Window);
    horizontalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 7);
}

void OutlineView::followSelection()
{
    viewport()->update();
    if (m_choosing || !m_workspace.document())
        return;
    // A long range is selected a moment after it was chosen, and the list must not jump to its start then.
    const Selection& selection = m_workspace.document()->selection();
    if (isNumerous(selection) && currentIndex().isValid() &&
        m_model.tree().isIn(selection, m_model.entryAt(currentIndex().row())))
        return;
    if (const int position = m_model.tree().positionOf(selection); position >= 0) {
        m_anchorRow = m_model.uncover(position);
        executeDelayedItemsLayout();
        setCurrentIndex(m_model.index(m_anchorRow));
        scrollTo(currentIndex());
    }
}

void OutlineView::showTree(OutlineTree tree)
{
    const bool wasInView = viewport()->rect().intersects(visualRect(currentIndex()));
    m_model.setTree(std::move(tree));
    const int row = m_model.rowOf(m_model.tree().positionOf(m_workspace.document()->selection()));
    m_anchorRow = std::max(row, 0);
    setAutoScroll(false);
    setCurrentIndex(m_model.index(row));
    setAutoScroll(true);
    // A new name moves a room up the list.
    if (wasInView)
        scrollTo(currentIndex());
}

void OutlineView::choose(int row, Qt::KeyboardModifiers modifiers)
{
    Document* document = m_workspace.document();
    if (!document || row < 0 || row >= m_model.rowCount())
        return;
    const OutlineTree& tree = m_model.tree();
    if (!modifiers.testFlag(Qt::ShiftModifier) || m_anchorRow >= m_model.rowCount())
        m_anchorRow = row;
    OutlineTree range{tree.layout};
    for (int other = std::min(row, m_anchorRow); other <= std::max(row, m_anchorRow); ++other)
        range.entries.push_back(m_model.entryAt(other));
    const Selection base = modifiers.testFlag(Qt::ControlModifier) ? document->selection() : Selection();

    const QScopedValueRollback choosing(m_choosing, true);
    setCurrentIndex(m_model.index(row));
    Proposal{.name = tr("Select"),
             .edit = [range, base](
                         const Layout& layout) { return Edited({layout}, toggled(base, range.selection())); },
             .heavy = range.entries.size() > mostRowsChosenAtOnce || isNumerous(base)}
        .applyTo(*document);
    if (range.entries.size() == 1)
        m_workspace.canvas()->reveal(range.selection().bounds(range.layout));
}

bool OutlineView::event(QEvent* event)
{
    // The arrows move within the list while it has the focus, even where they are the window's shortcuts.
    if (event->type() == QEvent::ShortcutOverride) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key >= Qt::Key_Home && key <= Qt::Key_PageDown) {
            event->accept();
            return true;
        }
    }
    return QTableView::event(event);
}

void OutlineView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && !foldAt(event->pos()))
        choose(rowAt(event->pos().y()), event->modifiers());
}

void OutlineView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && !foldAt(event->pos()) && rowAt(event->pos().y()) >= 0)
        emit m_workspace.renameRequested();
}

void OutlineView::keyPressEvent(QKeyEvent* event)
{
    const int row = currentIndex().row();
    if (row >= 0 && (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right))
        return setOpen(row, event->key() == Qt::Key_Right);
    if (event->key() == Qt::Key_Space || event->key() == Qt::Key_Return)
        return choose(row, event->modifiers());
    // In a table of one column, Home and End would go nowhere.
    if (event->key() == Qt::Key_Home || event->key() == Qt::Key_End)
        return choose(event->key() == Qt::Key_Home ? 0 : m_model.rowCount() - 1,
                      event->modifiers() & Qt::ShiftModifier);
    QTableView::keyPressEvent(event);
    if (currentIndex().row() != row && !event->modifiers().testFlag(Qt::ControlModifier))
        choose(currentIndex().row(), event->modifiers());
}

void OutlineView::paintEvent(QPaintEvent* event)
{
    const Document* document = m_workspace.document();
    const bool awaited = document && !document->layout().rooms().empty() && !m_model.tree().filtered;
    if (m_model.rowCount() > 0 || awaited)
        return QTableView::paintEvent(event);
    QPainter painter(viewport());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
                     m_model.tree().filtered
                         ? tr("Nothing matches.")
                         : tr("No rooms yet. Generate some, or place one with a tool on the left."));
}

bool OutlineView::foldAt(QPoint point)
{
    const int row = rowAt(point.y());
    if (row < 0 || m_model.entryAt(row).descendants == 0 ||
        point.x() >= OutlineDelegate::foldWidth(m_model.entryAt(row)))
        return false;
    setOpen(row, !m_model.isOpen(m_model.entryAt(row)));
    return true;
}

void OutlineView::setOpen(int row, bool open)
{
    m_model.setOpen(row, open);
    setCurrentIndex(m_model.index(row));
}

} // namespace undercroft
