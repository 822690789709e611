#pragma once

#include <QStringList>

#include <functional>

class QObject;
class QWidget;

/// Modal boxes, for what cannot be said by the canvas. Their text is plain.
namespace undercroft {

struct Question {
    QString title;
    QString text;
    QStringList answers; ///< Enter gives the first, and Esc the last.
    QStringList details; ///< Listed below the text, and folded away if there are many.
    bool risky = false;  ///< The first answer loses something, so Enter gives the last as well.
};

/// Waits, and gives the index of the answer.
int ask(QWidget* parent, const Question& question);

/// Asks before something that cannot be undone. `verb` is on the button that goes ahead.
bool confirm(QWidget* parent, const QString& title, const QString& text, const QString& verb);
/// The same without waiting. `goAhead` is dropped if `context` is gone by then.
void confirmLater(QWidget* parent, const QString& title, const QString& text, const QString& verb,
                  const QObject& context, std::function<void()> goAhead);

/// Does not wait.
void showProblem(QWidget* parent, const QString& title, const QString& text);

/// A name to save something under, trimmed. Empty if the user cancels.
QString askForName(QWidget* parent, const QString& title, const QString& suggested);

} // namespace undercroft
