#include "ui/controls/arranging.h"

#include <QFormLayout>
#include <QHBoxLayout>
#include <QWidget>

namespace undercroft {

QFormLayout* formLayout(QWidget* parent)
{
    auto* form = new QFormLayout(parent);
    form->setContentsMargins({});
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->setLabelAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    form->setHorizontalSpacing(12);
    form->setVerticalSpacing(5);
    return form;
}

QWidget* sideBySide(const QWidgetList& widgets, int spacing)
{
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (QWidget* widget : widgets)
        layout->addWidget(widget);
    return row;
}

QWidget* fieldWith(QWidget* field, const QWidgetList& buttons)
{
    field->setSizePolicy(QSizePolicy::Expanding, field->sizePolicy().verticalPolicy());
    QWidget* row = sideBySide(QWidgetList{field} + buttons);
    row->setFocusProxy(field);
    return row;
}

} // namespace undercroft
