#pragma once

#include "core/base/progress.h"
#include "core/edit/selection.h"
#include "core/generate/place.h"

/// The generators, applied to a selection. Each works on all of it or refuses.
namespace undercroft {

/// Places a room and selects it. `connect` also links it to the nearest room, where there is one.
Result<Edited> placeAndSelect(const Layout& layout, const PlaceRequest& request, bool connect);

/// What a reroll changes; the rest stays as each room has it.
struct RerollChange {
    std::optional<ShapeName> shape;
    std::optional<RoomParams> params;
    std::optional<Seed> seed;
};

/// Grows each selected room again. Of several, those that are pinned or have no shape to grow are passed
/// over.
Result<Outcome> rerollRooms(const Layout& layout, const Selection& selection, const RerollChange& change,
                            const Progress& progress = {});

/// Regenerates the selected subregions, and rerolls the selected rooms that are not in one of them.
Result<Outcome> rollAgain(const Layout& layout, const Selection& selection, Seed seed,
                          const Progress& progress = {});

/// Connects each selected subregion or, with none selected, the whole map.
Result<Outcome> connectSelection(const Layout& layout, const Selection& selection, Seed seed,
                                 const Progress& progress = {});

/// Populates each selected subregion or, with none selected, the whole map.
Result<Outcome> populateSelection(const Layout& layout, const Selection& selection, Seed seed,
                                  const Progress& progress = {});

} // namespace undercroft
