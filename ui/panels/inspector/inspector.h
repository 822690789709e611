#pragma once

#include <QScrollArea>

class QVBoxLayout;

namespace undercroft {

class Workspace;

/// The fields of whatever is selected, or the layout's own, as a column of sections.
class Inspector : public QScrollArea {
    Q_OBJECT

public:
    explicit Inspector(Workspace& workspace);
    /// Between the selection's own fields and its custom properties.
    void addSection(QWidget* section);

protected:
    bool focusNextPrevChild(bool next) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addRecordSectionsOnceNeeded();
    /// Null if no such field is showing.
    template <typename Field>
    Field* focusField(const QString& name);

    Workspace& m_workspace;
    QVBoxLayout* m_column;
    QWidget* m_properties;
    bool m_hasRecordSections = false;
};

} // namespace undercroft
