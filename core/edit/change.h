#pragma once

#include "core/edit/selection.h"

#include <functional>

/// Hand edits to the fields of selected records. Each applies a change to every selected record of its kind,
/// or refuses and changes none. A record that the change leaves as it was is not marked in any way. The
/// selection that comes back follows changed ids and edges.
namespace undercroft {

/// A changed room becomes kept, unless the change itself sets `kept` or `pinned`. An id must be unique and
/// not empty, and references follow it. Cells cannot be changed this way.
Result<Edited> changeRooms(const Layout& layout, const Selection& selection,
                           const std::function<void(Room&)>& change);

/// A changed passage becomes pinned, unless the change itself sets `pinned`. One that becomes a lock without
/// keys gets a suggested one, and one that stops being a lock loses its keys. A wider one slides back along
/// its wall if it must, and is refused if the wall is too short.
Result<Edited> changePassages(const Layout& layout, const Selection& selection,
                              const std::function<void(Passage&)>& change);

/// A changed thing becomes pinned, unless the change itself sets `pinned`. One that becomes a key without a
/// key name gets a suggested one, and one that stops being a key loses it. It must stand on floor.
Result<Edited> changeThings(const Layout& layout, const Selection& selection,
                            const std::function<void(Thing&)>& change);

/// An id must be unique and not empty, and gates follow it. An area must be on the map and overlap no other.
Result<Edited> changeSubregions(const Layout& layout, const Selection& selection,
                                const std::function<void(Subregion&)>& change);

/// The same for what belongs to the layout as a whole.
Result<Edited> changeSettings(const Layout& layout, const std::function<void(LayoutSettings&)>& change);

} // namespace undercroft
