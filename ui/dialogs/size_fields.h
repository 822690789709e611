#pragma once

#include "core/base/geometry.h"

#include <QWidget>

class QSpinBox;

namespace undercroft {

/// A map's width and height, side by side.
class SizeFields : public QWidget {
    Q_OBJECT

public:
    explicit SizeFields(Size initial);
    Size value() const;

signals:
    void changed();

private:
    QSpinBox* m_width;
    QSpinBox* m_height;
};

} // namespace undercroft
