#pragma once

#include <QStringList>

#include <functional>

class QAbstractSpinBox;
class QComboBox;
class QDialog;
class QDialogButtonBox;
class QPushButton;
class QSpinBox;
class QWidget;

/// Qt's boxes and buttons, set up the one way that the editor uses them.
namespace undercroft {

QSpinBox* numberBox(int minimum, int maximum);
QComboBox* choiceBox(const QStringList& choices = {});
/// It reports a typed number once, when it is entered, and not at each digit.
void tameSpinBox(QAbstractSpinBox& box);
/// So that scrolling a panel does not change the values that pass under the pointer.
void ignoreWheelUnlessFocused(QWidget& control);

/// Cancel, and a default button that accepts, named for what it does.
QDialogButtonBox* dialogButtons(QDialog& dialog, const QString& acceptText);
/// Any other button of a dialog: Enter does not press it. `name` is the object name.
QPushButton* actionButton(const QString& text, const char* name, std::function<void()> action);

} // namespace undercroft
