#pragma once

#include "core/base/geometry.h"

#include <QStringList>

#include <functional>

class QCheckBox;
class QComboBox;
class QSpinBox;
class QToolButton;
class QWidget;

/// Controls for a tool's options bar, each bound to a value that outlasts it. `name` is the object name.
/// Using one with the mouse leaves the keys with the canvas.
namespace undercroft {

class Workspace;

QCheckBox* checkOption(const QString& name, const QString& text, const QString& tip, bool& value);
QCheckBox* carveOption(bool& value);
/// What Alt does, while that option is on or off.
QString carveHint(bool carves);
QSpinBox* numberOption(const QString& name, const QString& tip, int minimum, int maximum, int& value);
/// `chosen` is called at each change.
QComboBox* choiceOption(const QString& name, const QString& tip, const QStringList& choices, int index,
                        std::function<void(int)> chosen);

/// A button for each choice, named "NAME.0" and so on. `chosen` is called at once, and at each click.
QWidget* buttonsOption(const QString& name, const QStringList& choices, int index,
                       const std::function<void(int)>& chosen);

/// A button that does something. If there is an icon of its name, it has that too.
QToolButton* actionOption(const QString& name, const QString& text, std::function<void()> action);

/// Buttons to flip and to rotate.
QWidget* orientButtons(const std::function<void(Orientation)>& orient);

/// A box to type a name in or pick one from. `known` is asked each time the list opens.
QComboBox* nameOption(const QString& name, const QString& tip, const QString& placeholder, QString& value,
                      std::function<QStringList()> known);

/// The same for a key's name, listing those of the current layout. Left empty, one is suggested.
QComboBox* keyOption(const QString& name, const QString& tip, QString& value, const Workspace& workspace);

/// The control with a label before it.
QWidget* labelled(const QString& label, QWidget* control);

} // namespace undercroft
