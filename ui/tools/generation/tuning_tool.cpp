#include "ui/tools/generation/tuning_tool.h"

#include "ui/controls/keys.h"
#include "ui/controls/labels.h"
#include "ui/controls/parameter_form.h"
#include "ui/tools/options.h"

#include <QLabel>
#include <QPushButton>

namespace undercroft {

TuningTool::TuningTool(Workspace& workspace, QString stepName, std::vector<Setting> settings, Plan plan)
    : Tool(workspace),
      m_stepName(std::move(stepName)),
      m_settings(std::move(settings)),
      m_plan(std::move(plan))
{
}

QStringList TuningTool::hints() const
{
    return {tr("Enter: apply"), tr("Esc: cancel")};
}

QList<QWidget*> TuningTool::createOptions()
{
    QList<QWidget*> options;
    for (Setting& setting : m_settings) {
        auto* editor = new ParameterEditor(setting.spec, setting.value);
        editor->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Preferred);
        const auto take = [this, editor, &setting] {
            setting.value = editor->value();
            showPreview();
        };
        connect(editor, &ParameterEditor::edited, this, take);
        connect(editor, &ParameterEditor::committed, this, take);
        options << labelled(setting.spec.label, editor);
    }

    auto* accept = new QPushButton(tr("Apply"));
    accept->setObjectName("apply");
    accept->setDefault(true);
    connect(accept, &QPushButton::clicked, this, &TuningTool::apply);
    auto* reject = new QPushButton(tr("Cancel"));
    connect(reject, &QPushButton::clicked, this, &Tool::finished);

    QLabel* verdict = quietLabel();
    verdict->setObjectName("verdict");
    verdict->setMinimumWidth(1);
    connect(&m_preview, &DraftPreview::shown, verdict,
            [verdict](const Layout&, const QStringList& notes) { verdict->setText(notes.join(u' ')); });
    connect(&m_preview, &DraftPreview::refused, verdict,
            [verdict](const Error& error) { verdict->setText(error.message); });
    return options << accept << reject << verdict;
}

bool TuningTool::keyPress(QKeyEvent& event)
{
    if (isEnter(event))
        apply();
    return isEnter(event);
}

void TuningTool::showPreview()
{
    m_preview.show(document(), m_plan(m_settings));
}

void TuningTool::apply()
{
    document().run(m_stepName, m_plan(m_settings));
    emit finished();
}

} // namespace undercroft
