#pragma once

#include "ui/tools/edit_tool.h"

namespace undercroft {

/// What the drawing tools share: each makes a set of cells, and this turns them to floor or, with the right
/// button, to rock.
class PaintTool : public EditTool {
    Q_OBJECT

public:
    enum class Ink { SelectedRoom, NewRoom, Rock };

    /// `name` is that of its undo steps.
    PaintTool(Workspace& workspace, QString name, Ink ink);

    QList<QWidget*> createOptions() override;

protected:
    Proposal paintProposal(const Pointer& start, const Pointer& now, CellSet cells) const;
    /// The edit that a gesture makes of any cells.
    std::function<Result<Edited>(const Layout&, const CellSet&)> inkFor(const Pointer& start,
                                                                        const Pointer& now) const;
    /// The hints for the modifiers that all drawing tools have.
    QStringList inkHints() const;
    bool erases(const Pointer& start) const;

private:
    QString m_name;
    Ink m_ink;
    bool m_carve = false;
};

} // namespace undercroft
