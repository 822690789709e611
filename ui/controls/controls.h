#pragma once

#include <QStringList>

class QAbstractSpinBox;
class QComboBox;
class QDialog;
class QDialogButtonBox;
class QFormLayout;
class QLabel;
class QSpinBox;
class QWidget;

/// Standard widgets, set up the one way that the editor uses them. Labels here always show plain text.
namespace undercroft {

QLabel* plainLabel(const QString& text = {});
/// Dimmed, as beside a field.
QLabel* quietLabel(const QString& text = {});
/// Small capitals, as above a section.
QLabel* headingLabel(const QString& text = {});
/// Makes a designer's text safe as a tooltip, which Qt would otherwise read as HTML.
QString plainTip(const QString& text);
/// Makes a designer's text safe in a menu, tab or button, where "&" marks a key.
QString plainCaption(QString text);
/// A keyword as a title: "cave" becomes "Cave".
QString capitalised(const QString& word);

/// Without margins, its fields filling the width.
QFormLayout* formLayout(QWidget* parent = nullptr);
QSpinBox* numberBox(int minimum, int maximum);
QComboBox* choiceBox(const QStringList& choices = {});
/// It reports a typed number once, when it is entered, and not at each digit.
void tameSpinBox(QAbstractSpinBox& box);
/// So that scrolling a panel does not change the values that pass under the pointer.
void ignoreWheelUnlessFocused(QWidget& control);

/// Cancel, and a default button that accepts, named for what it does.
QDialogButtonBox* dialogButtons(QDialog& dialog, const QString& acceptText);
/// A modal message in plain text, for what cannot be said by the canvas.
void showProblem(QWidget* parent, const QString& title, const QString& text);

/// A modal question in plain text. Gives the index of the answer: the first is the default, and the last is
/// for Esc.
int ask(QWidget* parent, const QString& title, const QString& text, const QStringList& answers,
        const QStringList& details = {});

} // namespace undercroft
