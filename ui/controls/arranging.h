#pragma once

#include <QWidgetList>

class QFormLayout;

/// Widgets in rows and columns, without margins of their own.
namespace undercroft {

/// Its fields fill the width.
QFormLayout* formLayout(QWidget* parent = nullptr);

/// Without a spacing they have the style's.
QWidget* sideBySide(const QWidgetList& widgets, int spacing = -1);

/// A field with its buttons after it. The field takes the spare width, and the focus from a label's key.
QWidget* fieldWith(QWidget* field, const QWidgetList& buttons);

} // namespace undercroft
