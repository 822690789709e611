#pragma once

#include <QBoxLayout>
#include <QPushButton>

namespace undercroft {

/// Widgets side by side, the first taking the spare width.
inline QWidget* rowOf(std::initializer_list<QWidget*> widgets)
{
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    for (QWidget* widget : widgets)
        layout->addWidget(widget, layout->count() == 0 ? 1 : 0);
    return row;
}

/// A button in a dialog that Enter does not press.
inline QPushButton* actionButton(const QString& text, const char* name, std::function<void()> action)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, std::move(action));
    return button;
}

} // namespace undercroft
