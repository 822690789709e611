#include "ui/controls/progress_box.h"

#include "ui/controls/labels.h"

#include <QLabel>

namespace undercroft {

QProgressDialog* progressBox(QWidget* parent, const QString& title, const QString& text, int steps)
{
    constexpr int patienceMs = 500;
    auto* box = new QProgressDialog(parent);
    box->setWindowTitle(title);
    box->setLabel(plainLabel(text));
    box->setRange(0, steps);
    box->setAutoReset(false);
    box->setMinimumWidth(340);
    box->setAttribute(Qt::WA_ShowWithoutActivating);
    box->setMinimumDuration(patienceMs);
    box->setValue(0);
    return box;
}

} // namespace undercroft
