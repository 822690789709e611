#pragma once

#include "ui/panels/panel.h"

class QFormLayout;
class QLabel;

namespace undercroft {

/// A part of the inspector: a heading over rows, shown again whenever the layout or the selection changes. A
/// large selection is read and edited in the background.
class Section : public Panel {
    Q_OBJECT

public:
    explicit Section(Workspace& workspace);

    void reload();

protected:
    /// Fills the rows, and returns the heading; an empty one hides the section.
    using Filler = std::function<QString()>;
    /// These two may run on another thread, so they capture by value and touch no widget.
    using Reader = std::function<Filler(const Layout&, const Selection&)>;
    using Edit = std::function<Result<Edited>(const Layout&, const Selection&)>;

    virtual Reader reader() = 0;

    QFormLayout& rows() { return *m_rows; }
    void addRow(const QString& label, QWidget* field);
    /// Applies an edit. If it is refused or changes nothing, the fields go back to what the layout says.
    void commit(const QString& name, Edit edit);

private:
    void documentSwitched() override { reload(); }
    void layoutChanged(const Diff& /*changes*/) override { reload(); }
    void selectionChanged() override { reload(); }

    QLabel* m_heading;
    QFormLayout* m_rows;
    Job m_reading;
};

} // namespace undercroft
