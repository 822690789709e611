#pragma once

#include "core/generate/routing/neighbours.h"
#include "core/generate/routing/router.h"

namespace undercroft {

Ground anywhere();
/// One subregion; null is what lies in none.
Ground within(const Subregion* subregion);

/// What a link is to be, beyond its line.
struct Fittings {
    /// May change the passages, which come in order along the path and face that way, before they are added.
    /// Their corridors are in the draft by then.
    std::function<void(std::span<Passage>)> dress;
    RoomId corridorId; ///< For the first corridor, if it is not in use.
    bool kept = false;
};

/// Adds links to a draft, in the style of a recipe: it finds their lines, digs them and hangs their doors.
class Linker {
public:
    /// The draft must outlive it.
    Linker(Layout& draft, Ground ground, const Recipe& recipe, Random random);

    Layout& draft() { return m_draft; }
    Random& random() { return m_random; }

    /// A place for a passage between rooms that touch, drawn evenly from the widest of those that are not
    /// crowded. Empty if there is none, or if only crowded ones are left and `squeeze` is Tidy.
    Path doorBetween(RoomHandle from, RoomHandle to, Squeeze squeeze);
    /// A door if they touch, else a corridor from the first to the second near where they are closest.
    Path pathBetween(const Neighbours& pair, Squeeze squeeze);
    /// Tries each squeeze in turn, from the request's up to `utmost`.
    Path route(RouteRequest request, Squeeze utmost);

    /// Digs a path as one corridor for each subregion it runs through, with a passage at each seam. Returns
    /// the corridors, which last until the next call.
    std::span<const RoomHandle> build(const Path& path, const Fittings& fittings = {});

private:
    void digCorridor(std::span<const Cell> line, const Fittings& fittings);
    void broaden(RoomHandle corridor);
    void chooseDoors(std::size_t pathLength);
    void openContacts(Cell cell);

    Layout& m_draft;
    Router m_router;
    Random m_random;
    CorridorStyle m_style;
    double m_doorShare;
    std::vector<RoomHandle> m_corridors;
    std::vector<Passage> m_seams;
};

} // namespace undercroft
