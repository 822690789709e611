#pragma once

#include "ui/panels/outline/outline_tree.h"

#include <QAbstractListModel>

namespace undercroft {

/// The unfolded entries of an outline, as a flat list: QTreeView lays out every open row after each change,
/// which is too slow for 80,000 rooms, and a table of equal rows does not.
class OutlineModel : public QAbstractListModel {
    Q_OBJECT

public:
    /// The quiet text at the right of a row.
    static constexpr int detailRole = Qt::UserRole;

    using QAbstractListModel::QAbstractListModel;

    const OutlineTree& tree() const { return m_tree; }
    /// What was folded stays folded, except in a filtered tree, which shows everything.
    void setTree(OutlineTree tree);
    void clear();

    const OutlineEntry& entryAt(int row) const { return m_tree.entries[m_rows[row]]; }
    bool isOpen(const OutlineEntry& entry) const;
    void setOpen(int row, bool open);
    /// The row of an entry, after unfolding what it is listed under.
    int uncover(int position);
    /// -1 while it is folded away.
    int rowOf(int position) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    void remember(const OutlineEntry& entry, bool open);
    void listRows();
    QString title(const OutlineEntry& entry) const;
    QString detail(const OutlineEntry& entry) const;
    QString description(const OutlineEntry& entry) const;

    OutlineTree m_tree;
    std::vector<int> m_rows; ///< Positions in the tree, ascending.
    std::set<SubregionId> m_foldedGroups;
    std::set<RoomId> m_openRooms;
};

} // namespace undercroft
