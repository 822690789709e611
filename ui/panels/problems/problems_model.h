#pragma once

#include "ui/document/live_check.h"

#include <QAbstractTableModel>

namespace undercroft {

/// A row for each problem of a report, and then one for the solution if there is one.
class ProblemsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Message, Show, Fix, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    /// May be null.
    void setChecked(std::shared_ptr<const Checked> checked);
    const std::shared_ptr<const Checked>& checked() const { return m_checked; }
    /// Null for the solution's row.
    const Problem* problemAt(int row) const;

    /// The row that is marked on the map, or -1. It follows its problem from one report to the next.
    int shownRow() const { return m_shownRow; }
    void setShownRow(int row);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    QString textAt(int row, int column) const;

    std::shared_ptr<const Checked> m_checked;
    int m_shownRow = -1;
};

/// The dot that stands for a severity, or with none for a sound level. Each has its own sign too.
QIcon severityIcon(std::optional<Severity> severity);

} // namespace undercroft
