#pragma once

#include "core/formats/export/exporter.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace undercroft {

class Document;

/// The fields of an export target. It shows only the options that the chosen format heeds, and keeps the
/// format and the file's extension in step. Each field's object name is its parameter's.
class TargetForm : public QWidget {
    Q_OBJECT

public:
    TargetForm(const Document& document, Exporters exporters, QWidget* parent = nullptr);

    /// With absolute paths.
    ExportTarget target() const;
    void setTarget(const ExportTarget& target);

signals:
    void changed();

private:
    const Exporter& exporter() const;
    void addOption(const Parameter<ExportTarget>& option);
    QWidget* createSkinRow();
    void showOptions();
    void followFormat();
    void followExtension();
    void followAudience();
    void chooseFile();
    void chooseSkin();
    void editSkin();

    const Document& m_document;
    Exporters m_exporters;
    QFormLayout* m_form;
    QComboBox* m_format;
    QLineEdit* m_path;
    QLineEdit* m_skin;
    QSpinBox* m_scale;
    QMap<QString, QWidget*> m_options;
};

} // namespace undercroft
