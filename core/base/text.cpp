#include "core/base/text.h"

namespace undercroft {

QString toText(Cell cell)
{
    return filled(QStringLiteral("%1,%2"), cell.x, cell.y);
}

QString toText(Size size)
{
    return filled(QStringLiteral("%1x%2"), size.width, size.height);
}

QString counted(qsizetype count, const QString& one, const QString& many)
{
    return filled(count == 1 ? one : many, count);
}

} // namespace undercroft
