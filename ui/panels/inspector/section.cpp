#include "ui/panels/inspector/section.h"

#include "ui/controls/arranging.h"
#include "ui/controls/labels.h"

namespace undercroft {

Section::Section(Workspace& workspace) : Panel(workspace), m_heading(headingLabel()), m_rows(formLayout())
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_heading);
    column->addLayout(m_rows);
    hide();
}

void Section::addRow(const QString& label, QWidget* field)
{
    // One width for every section's labels keeps their fields in line.
    QLabel* caption = quietLabel(label);
    caption->setMinimumWidth(fontMetrics().averageCharWidth() * 10);
    caption->setBuddy(field);
    m_rows->addRow(caption, field);
}

void Section::commit(const QString& name, Result<Edited> result)
{
    const Revision before = document()->revision();
    document()->apply(name, std::move(result));
    if (document()->revision() == before)
        reload();
}

void Section::reload()
{
    const QString heading = document() ? load() : QString();
    m_heading->setText(heading);
    setVisible(!heading.isEmpty());
}

} // namespace undercroft
