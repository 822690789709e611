#pragma once

#include "core/base/name.h"

namespace undercroft {

using RoomId = Name<struct RoomIdTag>;
using PassageId = Name<struct PassageIdTag>;
using ThingId = Name<struct ThingIdTag>;
using SubregionId = Name<struct SubregionIdTag>;
/// What locks, keys and gates name to match one another: "brass".
using KeyName = Name<struct KeyNameTag>;

} // namespace undercroft
