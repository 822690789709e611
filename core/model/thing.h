#pragma once

#include "core/base/geometry.h"
#include "core/model/ids.h"
#include "core/model/properties.h"

#include <array>

namespace undercroft {

/// One of the kinds below, or any other that the designer names.
using ThingKind = Name<struct ThingKindTag>;

namespace kinds {
inline const ThingKind start{"start"};
inline const ThingKind exit{"exit"};
inline const ThingKind key{"key"};
inline const ThingKind treasure{"treasure"};
inline const ThingKind monster{"monster"};
inline const ThingKind trap{"trap"};
inline const ThingKind note{"note"};
inline const std::array builtIn{start, exit, key, treasure, monster, trap, note};
} // namespace kinds

/// What stands on a floor cell. Several may share one.
struct Thing {
    ThingId id;
    ThingKind kind;
    Cell at;
    QString name;
    QString text; ///< What a note says, or the referee should know.
    KeyName key;  ///< A key has one, and nothing else does.
    bool singleUse = false;
    bool pinned = false;
    Properties properties;

    Rect bounds() const { return Rect::of(at); }
    bool operator==(const Thing&) const = default;
};

} // namespace undercroft
