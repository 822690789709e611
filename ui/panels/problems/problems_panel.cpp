#include "ui/panels/problems/problems_panel.h"

#include "core/edit/quick_fixes.h"

#include <QApplication>
#include <QHeaderView>
#include <QStyledItemDelegate>
#include <QTreeView>
#include <QVBoxLayout>

namespace undercroft {
namespace {

/// Gives rows some air, and keeps a chosen row quiet enough for its links to stay legible.
class ProblemDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(14, 8);
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (option->state.testFlag(QStyle::State_Selected))
            option->backgroundBrush = QApplication::palette().button();
        option->state &= ~(QStyle::State_Selected | QStyle::State_HasFocus);
        if (index.column() != ProblemsModel::Message)
            option->displayAlignment = Qt::AlignCenter;
    }
};

} // namespace

ProblemsPanel::ProblemsPanel(Workspace& workspace) : Panel(workspace), m_list(new QTreeView)
{
    m_list->setObjectName(QStringLiteral("problems"));
    m_list->setAccessibleName(tr("Problems"));
    m_list->setModel(&m_model);
    m_list->setItemDelegate(new ProblemDelegate(m_list));
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setMouseTracking(true);
    m_list->setMinimumHeight(fontMetrics().height() * 2);
    // A click leaves the keyboard with the canvas, so that the tools' keys go on working.
    m_list->setFocusPolicy(Qt::TabFocus);
    QHeaderView& header = *m_list->header();
    header.setStretchLastSection(false);
    header.setMinimumSectionSize(0);
    header.setResizeContentsPrecision(50);
    header.setSectionResizeMode(QHeaderView::ResizeToContents);
    header.setSectionResizeMode(ProblemsModel::Message, QHeaderView::Stretch);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 0, 8, 4);
    column->addWidget(m_list);

    connect(m_list, &QTreeView::clicked, this, &ProblemsPanel::onClick);
    connect(m_list, &QTreeView::activated, this, [this](const QModelIndex& index) { showRow(index.row()); });
    connect(m_list, &QTreeView::entered, this, [this](const QModelIndex& index) {
        const bool isLink = index.column() != ProblemsModel::Message && !index.data().toString().isEmpty();
        m_list->viewport()->setCursor(isLink ? Qt::PointingHandCursor : Qt::ArrowCursor);
    });
    connect(&workspace, &Workspace::aboutToSwitch, this, [this] {
        disconnect(m_following);
        setChecked(nullptr);
    });
}

void ProblemsPanel::showNext(int step)
{
    const int rows = m_model.rowCount();
    const int from = m_model.shownRow() < 0 && step < 0 ? 0 : m_model.shownRow();
    if (rows > 0)
        showRow((from + step + rows) % rows);
}

bool ProblemsPanel::canFix() const
{
    return m_fixesEnabled &&
           !m_model.index(m_model.shownRow(), ProblemsModel::Fix).data().toString().isEmpty();
}

void ProblemsPanel::fix()
{
    const Problem& problem = *m_model.problemAt(m_model.shownRow());
    document()->run(quickFixName(problem),
                    [problem, seed = freshSeed()](const Layout& layout, const Progress& progress) {
                        return applyQuickFix(layout, problem, seed, progress);
                    });
}

void ProblemsPanel::documentSwitched()
{
    if (!document())
        return;
    LiveCheck& check = LiveCheck::of(*document());
    m_following = connect(&check, &LiveCheck::finished, this, [this, &check] { setChecked(check.latest()); });
    setChecked(check.latest());
}

void ProblemsPanel::setChecked(std::shared_ptr<const Checked> checked)
{
    m_model.setChecked(std::move(checked));
    drawEvidence(View::Stays);
    emit checkedChanged();
}

void ProblemsPanel::onClick(const QModelIndex& index)
{
    const bool hides = index.column() == ProblemsModel::Show && index.row() == m_model.shownRow();
    showRow(hides ? -1 : index.row());
    if (index.column() == ProblemsModel::Fix && canFix())
        fix();
}

void ProblemsPanel::showRow(int row)
{
    m_model.setShownRow(row);
    drawEvidence(View::MovesToIt);
    emit shownRowChanged();
}

void ProblemsPanel::drawEvidence(View view)
{
    const int row = m_model.shownRow();
    m_list->setCurrentIndex(m_model.index(row, ProblemsModel::Message));
    if (row < 0) {
        m_tracing.cancel();
        m_evidence.clear();
        return;
    }
    m_tracing.start(
        [checked = checked(), problem = m_model.problemAt(row)](const Progress&) {
            return problem ? evidenceOf(checked->layout, *problem) : evidenceOfSolution(*checked);
        },
        [this, view](Evidence evidence) {
            m_evidence.show(*canvas(), std::move(evidence.drawing));
            if (view == View::MovesToIt)
                canvas()->reveal(evidence.bounds);
        });
}

} // namespace undercroft
