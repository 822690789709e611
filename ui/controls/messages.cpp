#include "ui/controls/messages.h"

#include "core/base/text.h"
#include "ui/controls/icons.h"

#include <QInputDialog>
#include <QMessageBox>
#include <QPushButton>

namespace undercroft {
namespace {

/// Gives the buttons, in the order of the answers.
QList<QAbstractButton*> pose(QMessageBox& box, const Question& question)
{
    constexpr int shownDetails = 8;
    box.setWindowTitle(question.title);
    box.setIconPixmap(icon(QStringLiteral("warning")).pixmap({36, 36}, box.devicePixelRatio()));
    box.setTextFormat(Qt::PlainText);
    QStringList listed = question.details.mid(0, shownDetails);
    if (question.details.size() > shownDetails) {
        listed << QStringLiteral("…");
        box.setDetailedText(question.details.join(u'\n'));
    }
    box.setText((question.text + "\n\n" + listed.join(u'\n')).trimmed());

    QList<QAbstractButton*> buttons;
    for (const QString& answer : question.answers) {
        const bool isFirst = buttons.isEmpty();
        const bool isLast = buttons.size() + 1 == question.answers.size();
        const QMessageBox::ButtonRole role = isFirst ? QMessageBox::AcceptRole : QMessageBox::DestructiveRole;
        QPushButton* button = box.addButton(answer, isLast ? QMessageBox::RejectRole : role);
        if (question.risky ? isLast : isFirst)
            box.setDefaultButton(button);
        buttons << button;
    }
    box.setEscapeButton(buttons.back());
    return buttons;
}

QList<QAbstractButton*> askLater(QWidget* parent, const Question& question)
{
    auto* box = new QMessageBox(parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    QList<QAbstractButton*> buttons = pose(*box, question);
    box->open();
    return buttons;
}

Question confirmation(const QString& title, const QString& text, const QString& verb)
{
    return {.title = title, .text = text, .answers = {verb, Text::tr("Cancel")}, .risky = true};
}

} // namespace

int ask(QWidget* parent, const Question& question)
{
    QMessageBox box(parent);
    const QList<QAbstractButton*> buttons = pose(box, question);
    box.exec();
    return int(box.clickedButton() ? buttons.indexOf(box.clickedButton()) : buttons.size() - 1);
}

bool confirm(QWidget* parent, const QString& title, const QString& text, const QString& verb)
{
    return ask(parent, confirmation(title, text, verb)) == 0;
}

void confirmLater(QWidget* parent, const QString& title, const QString& text, const QString& verb,
                  const QObject& context, std::function<void()> goAhead)
{
    QObject::connect(askLater(parent, confirmation(title, text, verb)).constFirst(),
                     &QAbstractButton::clicked, &context, std::move(goAhead));
}

void showProblem(QWidget* parent, const QString& title, const QString& text)
{
    askLater(parent, {title, text, {Text::tr("OK")}});
}

QString askForName(QWidget* parent, const QString& title, const QString& suggested)
{
    QInputDialog dialog(parent);
    dialog.setWindowTitle(title);
    dialog.setLabelText(Text::tr("&Name"));
    dialog.setTextValue(suggested);
    dialog.setOkButtonText(Text::tr("Save"));
    dialog.resize(380, 0);
    return dialog.exec() == QDialog::Accepted ? dialog.textValue().trimmed() : QString();
}

} // namespace undercroft
