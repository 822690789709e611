#pragma once

#include "core/base/geometry.h"
#include "core/base/name.h"

#include <QCoreApplication>
#include <QString>

#include <concepts>

namespace undercroft {

/// The translation context of messages made outside a QObject: `Text::tr("...")`.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

inline QString toText(const QString& text)
{
    return text;
}

template <typename Number>
    requires std::integral<Number> || std::floating_point<Number>
QString toText(Number number)
{
    return QString::number(number);
}

template <typename Tag>
QString toText(const Name<Tag>& name)
{
    return name.text();
}

/// "12,7", as the command line takes it.
QString toText(Cell cell);
/// "64x56", as the command line takes it.
QString toText(Size size);

/// Fills in %1, %2... in one pass. Chained `arg()` calls would also fill in a "%2" in a designer's text.
template <typename... Arguments>
QString filled(const QString& pattern, const Arguments&... arguments)
{
    return pattern.arg(toText(arguments)...);
}

/// "1 room" or "3 rooms", from two patterns with %1.
QString counted(qsizetype count, const QString& one, const QString& many);

} // namespace undercroft
