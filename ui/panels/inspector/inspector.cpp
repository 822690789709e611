#include "ui/panels/inspector/inspector.h"

#include "ui/canvas/canvas.h"
#include "ui/panels/inspector/fields.h"
#include "ui/panels/inspector/section.h"
#include "ui/panels/inspector/sections.h"
#include "ui/tools/workspace.h"

#include <QLineEdit>
#include <QVBoxLayout>

namespace undercroft {

Inspector::Inspector(Workspace& workspace)
    : m_workspace(workspace), m_column(new QVBoxLayout), m_properties(createPropertiesSection(workspace))
{
    setWidgetResizable(true);
    setWidget(new QWidget);
    widget()->setLayout(m_column);
    m_column->setContentsMargins(12, 4, 12, 10);
    m_column->setSpacing(14);
    m_column->addWidget(m_properties);
    m_column->addStretch();
    addSection(createLayoutSection(workspace));

    for (const auto signal : {&Workspace::switched, &Workspace::selectionChanged})
        connect(&workspace, signal, this, &Inspector::addRecordSectionsOnceNeeded);
    connect(&workspace, &Workspace::renameRequested, this, [this] {
        if (auto* name = focusField<QLineEdit>(QStringLiteral("name")))
            name->selectAll();
    });
    connect(&workspace, &Workspace::textRequested, this,
            [this] { focusField<QPlainTextEdit>(QStringLiteral("text")); });
}

void Inspector::addSection(QWidget* section)
{
    m_column->insertWidget(m_column->indexOf(m_properties), section);
}

// They are a quarter of the window's widgets, and a launch need not wait for them.
void Inspector::addRecordSectionsOnceNeeded()
{
    const Document* document = m_workspace.document();
    if (!document || document->selection().empty() || std::exchange(m_hasRecordSections, true))
        return;
    for (const auto create :
         {createThingSection, createPassageSection, createRoomSection, createSubregionSection}) {
        Section* section = create(m_workspace);
        m_column->insertWidget(0, section);
        section->reload();
    }
}

// Tab would otherwise visit the sections in the order that they were made.
bool Inspector::focusNextPrevChild(bool next)
{
    QWidget* previous = this;
    for (int row = 0; const QWidget* section = m_column->itemAt(row)->widget(); ++row) {
        for (QWidget* field : section->findChildren<QWidget*>()) {
            if (field->isVisible() && !field->focusProxy() && (field->focusPolicy() & Qt::TabFocus) != 0)
                setTabOrder(std::exchange(previous, field), field);
        }
    }
    return QScrollArea::focusNextPrevChild(next);
}

void Inspector::keyPressEvent(QKeyEvent* event)
{
    // A field passes Enter on once it has taken its entry. Back on the canvas, keys are shortcuts again.
    if (isEnter(*event) && m_workspace.canvas())
        m_workspace.canvas()->setFocus();
    else
        QScrollArea::keyPressEvent(event);
}

template <typename Field>
Field* Inspector::focusField(const QString& name)
{
    parentWidget()->show();
    parentWidget()->raise();
    for (Field* field : findChildren<Field*>(name)) {
        if (field->isVisibleTo(this)) {
            ensureWidgetVisible(field);
            field->setFocus();
            return field;
        }
    }
    return nullptr;
}

} // namespace undercroft
