#include "ui/panels/inspector/inspector.h"

#include "ui/canvas/canvas.h"
#include "ui/panels/inspector/fields.h"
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
    for (const auto create : {createLayoutSection, createSubregionSection, createRoomSection,
                              createPassageSection, createThingSection})
        addSection(create(workspace));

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
