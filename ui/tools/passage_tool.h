#pragma once

#include "ui/tools/edit_tool.h"

namespace undercroft {

/// The labels of the passage kinds, in the order of the enum.
QStringList passageKindLabels();

/// Puts a passage on the nearest wall between two rooms. It retypes, moves, pins or removes one that is
/// there.
class PassageTool : public EditTool {
    Q_OBJECT

public:
    using EditTool::EditTool;

    QStringList hints() const override;
    QList<QWidget*> createOptions() override;

protected:
    Drag dragFrom(const Pointer& start) const override;

private:
    Passage chosenPassage() const;
    Proposal addProposal(const Pointer& pointer) const;
    PassageHandle passageNear(const Pointer& pointer) const;

    PassageKind m_kind = PassageKind::Door;
    int m_width = 1;
    bool m_oneWay = false;
    QString m_keys;
};

} // namespace undercroft
