#include "core/generate/placement/fit.h"

#include "core/base/text.h"
#include "core/generate/terms.h"

namespace undercroft {

Failure Fit::noSpace(const ShapeName& shape, const Subregion* subregion, Cell origin) const
{
    return refusal(filled(Text::tr("%1 has %2 at %3; this %4 room needs %5"), titleOf(subregion),
                          counted(grown, Text::tr("%1 free cell"), Text::tr("%1 free cells")), origin, shape,
                          asked),
                   origin);
}

QStringList Fit::notes() const
{
    if (grown >= asked)
        return {};
    return {filled(Text::tr("Boxed in: the room has %1 of its %2 cells."), grown, asked)};
}

} // namespace undercroft
