#pragma once

#include "ui/panels/outline/outline_model.h"
#include "ui/tools/workspace.h"

#include <QIcon>
#include <QStyledItemDelegate>

namespace undercroft {

/// Draws a row of the outline: its fold, swatch or glyph, title, marks and detail.
class OutlineDelegate : public QStyledItemDelegate {
public:
    OutlineDelegate(const OutlineModel& model, const Workspace& workspace, QObject* parent);

    /// How much of the left of a row folds it when clicked.
    static int foldWidth(const OutlineEntry& entry);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

private:
    /// Each takes the room it needs from one end of `space`.
    void paintBadge(QPainter& painter, const OutlineEntry& entry, QRect& space) const;
    void paintMark(QPainter& painter, const OutlineEntry& entry, QRect& space) const;

    const OutlineModel& m_model;
    const Workspace& m_workspace;
    QIcon m_pinned;
    QIcon m_kept;
};

} // namespace undercroft
