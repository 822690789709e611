#pragma once

#include "core/base/progress.h"
#include "core/edit/selection.h"

namespace undercroft {

/// What a gallery of variations rolls again: a room, else a subregion, else the whole map.
struct VariationSubject {
    std::optional<RoomId> room;
    std::optional<SubregionId> subregion;
    bool anyShape = false; ///< A room may take other shapes, at about its size.

    /// One grown or drawn room that is not pinned, one subregion, or nothing at all; else it says what to
    /// select.
    static Result<VariationSubject> of(const Layout& layout, const Selection& selection);

    /// Where it is in a layout that has it.
    Rect bounds(const Layout& layout) const;
    QString title(const Layout& layout) const;
    bool operator==(const VariationSubject&) const = default;
};

/// The candidate of a seed, so that a gallery need keep only seeds. It is a reroll or a generate, with their
/// promises. A room whose shape has one form for each size varies in size too.
Result<Outcome> vary(const Layout& layout, const VariationSubject& subject, Seed seed,
                     const Progress& progress = {});

} // namespace undercroft
