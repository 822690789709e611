#include "ui/controls/confirm.h"

#include <QMessageBox>
#include <QPushButton>

namespace undercroft {

bool confirm(QWidget* parent, const QString& title, const QString& question, const QString& verb)
{
    QMessageBox box(QMessageBox::Question, title, question, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* yes = box.addButton(verb, QMessageBox::DestructiveRole);
    box.exec();
    return box.clickedButton() == yes;
}

} // namespace undercroft
