#pragma once

#include "ui/tools/edit_tool.h"

class QComboBox;

namespace undercroft {

/// Puts a thing on the floor. It selects, moves or removes one that is there.
class ThingTool : public EditTool {
    Q_OBJECT

public:
    using EditTool::EditTool;

    QStringList hints() const override;
    QList<QWidget*> createOptions() override;

protected:
    Drag dragFrom(const Pointer& start) const override;
    void pressed(const Pointer& pointer) override;
    void applied(const Pointer& pointer) override;

private:
    /// Shift passes over what is there, to put several things on one cell.
    Selection thingUnder(const Pointer& pointer) const;
    QWidget* createKindButtons(QComboBox& kindBox);

    QString m_kind = kinds::start.text();
    QString m_key;
    bool m_singleUse = false;
};

} // namespace undercroft
