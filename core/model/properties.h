#pragma once

#include <QMap>
#include <QString>

#include <cmath>
#include <variant>

namespace undercroft {

/// A whole number is always held as one, however it was spelled: make numbers with `numberProperty`.
using PropertyValue = std::variant<bool, qint64, double, QString>;
/// The designer's own data on a record.
using Properties = QMap<QString, PropertyValue>;

inline PropertyValue numberProperty(double number)
{
    if (number == std::floor(number) && std::abs(number) < 0x1p63)
        return qint64(number);
    return number;
}

} // namespace undercroft
