#pragma once

#include "core/formats/presets.h"

#include <QWidget>

class QComboBox;
class QToolButton;

namespace undercroft {

/// Chooses a preset, and saves or removes the designer's own.
class PresetBar : public QWidget {
    Q_OBJECT

public:
    explicit PresetBar(QString folder, QWidget* parent = nullptr);

    /// What would be saved. The list shows the preset that its recipe began as, and whether it has changed
    /// since.
    void setCurrent(Preset current);

signals:
    /// Also after saving, with the new preset.
    void chosen(const undercroft::Preset& preset);
    void failed(const undercroft::Error& error);

private:
    void reload();
    void showCurrent();
    void save();
    void remove();

    bool isOwn(const QString& name) const;

    QString m_folder;
    QComboBox* m_list;
    QToolButton* m_remove;
    std::vector<Preset> m_presets;
    Preset m_current;
};

} // namespace undercroft
