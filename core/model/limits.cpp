#include "core/model/limits.h"

#include "core/base/text.h"

namespace undercroft {

Result<> validateSize(Size size)
{
    if (std::min(size.width, size.height) >= 1 && std::max(size.width, size.height) <= maxSide)
        return {};
    return badInput(
        filled(Text::tr("A layout has 1 to %1 cells a side; %2 is outside that limit"), maxSide, size));
}

} // namespace undercroft
