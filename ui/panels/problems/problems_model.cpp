#include "ui/panels/problems/problems_model.h"

#include "core/base/text.h"
#include "core/edit/quick_fixes.h"
#include "ui/controls/labels.h"
#include "ui/render/map_style.h"

#include <QApplication>
#include <QIcon>
#include <QPainter>
#include <QPalette>

namespace undercroft {

QIcon severityIcon(std::optional<Severity> severity)
{
    constexpr int side = 48;
    const QPalette palette = QApplication::palette();
    const MapStyle& style = MapStyle::matching(palette);
    QPixmap picture(side, side);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setWindow(-8, -8, 16, 16);
    painter.setPen(Qt::NoPen);
    painter.setBrush(!severity ? style.success : severity == Severity::Error ? style.danger : style.warning);
    painter.drawEllipse(QPointF(), 6.5, 6.5);
    painter.setPen(QPen(palette.window(), 1.7, Qt::SolidLine, Qt::RoundCap));
    if (!severity)
        painter.drawLines(QList<QLineF>{{-3, 0.3, -1, 2.4}, {-1, 2.4, 3, -2.2}});
    else if (severity == Severity::Error)
        painter.drawLines(QList<QLineF>{{-2.3, -2.3, 2.3, 2.3}, {-2.3, 2.3, 2.3, -2.3}});
    else
        painter.drawLines(QList<QLineF>{{0, -3.2, 0, 0.4}, {0, 3.1, 0, 3.2}});
    painter.end();
    QIcon dot(picture);
    dot.addPixmap(picture, QIcon::Selected);
    return dot;
}

void ProblemsModel::setChecked(std::shared_ptr<const Checked> checked)
{
    beginResetModel();
    const bool wasShowing = m_shownRow >= 0;
    const Problem* shown = wasShowing ? problemAt(m_shownRow) : nullptr;
    const auto previous = std::exchange(m_checked, std::move(checked));
    m_shownRow = -1;
    for (int row = 0; wasShowing && m_shownRow < 0 && row < rowCount(); ++row) {
        const Problem* problem = problemAt(row);
        const auto subject = [](const Problem& of) {
            return std::tie(of.code, of.rooms, of.passages, of.things, of.subregions);
        };
        if (problem && shown ? subject(*problem) == subject(*shown) : problem == shown)
            m_shownRow = row;
    }
    endResetModel();
}

const Problem* ProblemsModel::problemAt(int row) const
{
    const std::vector<Problem>& problems = m_checked->report.problems;
    return row < std::ssize(problems) ? &problems[row] : nullptr;
}

void ProblemsModel::setShownRow(int row)
{
    for (const int changed : {std::exchange(m_shownRow, row), row}) {
        if (changed >= 0)
            emit dataChanged(index(changed, Show), index(changed, Show));
    }
}

int ProblemsModel::rowCount(const QModelIndex& parent) const
{
    if (!m_checked || parent.isValid())
        return 0;
    return int(m_checked->report.problems.size()) + (m_checked->report.solvable.value_or(false) ? 1 : 0);
}

QVariant ProblemsModel::data(const QModelIndex& index, int role) const
{
    const Problem* problem = problemAt(index.row());
    if (role == Qt::DisplayRole)
        return textAt(index.row(), index.column());
    if (index.column() != Message)
        return role == Qt::ForegroundRole ? QApplication::palette().link() : QVariant();
    if (role == Qt::DecorationRole)
        return severityIcon(problem ? std::optional(problem->severity()) : std::nullopt);
    if (role == Qt::ToolTipRole)
        return plainTip(textAt(index.row(), Message));
    return {};
}

QString ProblemsModel::textAt(int row, int column) const
{
    const Problem* problem = problemAt(row);
    if (column == Fix)
        return problem && !m_checked->layout.rooms().empty() ? quickFixName(*problem) : QString();
    if (column == Show && problem && !problem->cell)
        return {};
    if (column == Show)
        return row == m_shownRow ? tr("Hide") : problem ? tr("Show") : tr("Show route");
    const auto described = [&](const Walk& walk) { return describeWalk(m_checked->layout, walk); };
    if (!problem)
        return filled(tr("Solvable: %1"), described(m_checked->report.solution)).simplified();
    if (problem->code == ProblemCode::SoftLock)
        return filled(tr("%1: %2"), problem->message, described(problem->evidence)).simplified();
    return problem->message.simplified();
}

} // namespace undercroft
