#pragma once

#include "core/base/parameter.h"
#include "ui/document/draft_preview.h"
#include "ui/tools/tool.h"

namespace undercroft {

/// Takes over the canvas for a command with a few settings: they sit in the options bar, the canvas previews
/// the result as they change, and Apply or Enter makes it one undo step.
class TuningTool : public Tool {
    Q_OBJECT

public:
    struct Setting {
        ParameterSpec spec;
        ParameterValue value;
    };
    /// Makes the operation for the settings as they stand.
    using Plan = std::function<Document::Operation(const std::vector<Setting>&)>;

    TuningTool(Workspace& workspace, QString stepName, std::vector<Setting> settings, Plan plan);

    QStringList hints() const override;
    Qt::CursorShape cursor() const override { return Qt::ArrowCursor; }
    QList<QWidget*> createOptions() override;
    void activated() override { showPreview(); }
    void deactivated() override { m_preview.end(); }
    bool keyPress(QKeyEvent& event) override;

private:
    void showPreview();
    void apply();

    QString m_stepName;
    std::vector<Setting> m_settings;
    Plan m_plan;
    DraftPreview m_preview;
};

} // namespace undercroft
