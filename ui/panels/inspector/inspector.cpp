#include "ui/panels/inspector/inspector.h"

#include "ui/canvas/canvas.h"
#include "ui/panels/inspector/sections.h"
#include "ui/tools/workspace.h"

#include <QLineEdit>
#include <QVBoxLayout>

namespace undercroft {

Inspector::Inspector(Workspace& workspace)
    : m_column(new QVBoxLayout), m_properties(createPropertiesSection(workspace))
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

    connect(&workspace, &Workspace::renameRequested, this, &Inspector::focusName);
    // Enter hands the keys back to the canvas, where they are shortcuts again.
    for (const QLineEdit* name : findChildren<QLineEdit*>(QStringLiteral("name")))
        connect(name, &QLineEdit::returnPressed, this, [&workspace] { workspace.canvas()->setFocus(); });
}

void Inspector::addSection(QWidget* section)
{
    m_column->insertWidget(m_column->indexOf(m_properties), section);
}

void Inspector::focusName()
{
    parentWidget()->show();
    parentWidget()->raise();
    for (QLineEdit* name : findChildren<QLineEdit*>(QStringLiteral("name"))) {
        if (name->isVisibleTo(this)) {
            ensureWidgetVisible(name);
            name->setFocus();
            return name->selectAll();
        }
    }
}

} // namespace undercroft
