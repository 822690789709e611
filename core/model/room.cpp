#include "core/model/room.h"

#include "core/base/text.h"
#include "core/model/limits.h"

namespace undercroft {

std::span<const Parameter<RoomParams>> RoomParams::parameters()
{
    static const std::vector<Parameter<RoomParams>> all{
        {{"cells", Text::tr("Cells"), Text::tr("How many cells to grow."), 1, maxSide * maxSide},
         &RoomParams::cells},
        {{"radius", Text::tr("Radius"), Text::tr("How far to grow from the origin."), 1, maxSide},
         &RoomParams::radius},
        {{"prefab", Text::tr("Prefab"), Text::tr("The embedded prefab that gives the shape.")},
         &RoomParams::prefab},
    };
    return all;
}

} // namespace undercroft
