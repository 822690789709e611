#include "ui/dialogs/size_fields.h"

#include "core/model/limits.h"
#include "ui/controls/inputs.h"
#include "ui/controls/labels.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QSpinBox>

namespace undercroft {

SizeFields::SizeFields(Size initial) : m_width(numberBox(1, maxSide)), m_height(numberBox(1, maxSide))
{
    m_width->setObjectName(QStringLiteral("width"));
    m_width->setAccessibleName(tr("Width"));
    m_width->setValue(initial.width);
    m_height->setObjectName(QStringLiteral("height"));
    m_height->setAccessibleName(tr("Height"));
    m_height->setValue(initial.height);
    for (QSpinBox* box : {m_width, m_height}) {
        box->setKeyboardTracking(true);
        // A spin box repeats its value on Enter.
        connect(box, &QSpinBox::valueChanged, this, [this, last = box->value()](int value) mutable {
            if (std::exchange(last, value) != value)
                emit changed();
        });
    }
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_width, 1);
    row->addWidget(quietLabel(QStringLiteral("×")));
    row->addWidget(m_height, 1);
    row->addWidget(quietLabel(tr("cells")));
    setFocusProxy(m_width);
}

Size SizeFields::value() const
{
    return {m_width->value(), m_height->value()};
}

} // namespace undercroft
