#pragma once

#include "core/edit/selection.h"
#include "ui/document/job.h"

#include <QDialog>

class QButtonGroup;
class QDialogButtonBox;
class QLabel;

namespace undercroft {

class Document;

/// Resizes a map from an anchor, or crops it, saying what would be cut before anything is.
class ResizeDialog : public QDialog {
    Q_OBJECT

public:
    static void resize(Document& document, QWidget* parent);
    static void crop(Document& document, QWidget* parent);

private:
    using Trial = std::function<Result<Edited>(const Layout&)>;

    ResizeDialog(Document& document, const QString& title, QWidget* parent);
    QWidget* createAnchors();
    void tryOut(const Trial& trial);
    void ask();

    Document& m_document;
    QButtonGroup* m_anchors = nullptr;
    QLabel* m_report;
    QDialogButtonBox* m_buttons;
    Job m_job;
    Trial m_trial;
};

} // namespace undercroft
