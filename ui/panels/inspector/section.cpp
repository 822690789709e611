#include "ui/panels/inspector/section.h"

#include "ui/controls/arranging.h"
#include "ui/controls/labels.h"
#include "ui/document/weight.h"
#include "ui/tools/selection_edits.h"

#include <QFormLayout>
#include <QLabel>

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

void Section::commit(const QString& name, Edit edit)
{
    if (!document())
        return;
    const Revision before = document()->revision();
    editSelection(*document(), name, std::move(edit));
    if (document()->revision() == before)
        reload();
}

void Section::reload()
{
    if (!document()) {
        m_reading.cancel();
        return hide();
    }
    m_reading.startIf(
        isNumerous(document()->selection()),
        [read = reader(), shown = document()->layout(),
         selection = document()->selection()](const Progress&) { return read(shown, selection); },
        [this](const Filler& fill) {
            const QString heading = fill();
            m_heading->setText(heading);
            setVisible(!heading.isEmpty());
        });
}

} // namespace undercroft
