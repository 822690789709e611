#include "core/generate/placement/regrow.h"

#include "core/base/text.h"
#include "core/generate/placement/stubs.h"
#include "core/generate/shapes/margins.h"
#include "core/generate/terms.h"
#include "core/generate/things/spots.h"

#include <set>

namespace undercroft {
namespace {

/// Works out a room's new cells, and its host's, without changing the layout.
class Regrower {
public:
    Regrower(const Layout& layout, RoomHandle handle, const Regrowth& regrowth)
        : m_layout(layout),
          m_handle(handle),
          m_room(layout[handle]),
          m_regrowth(regrowth),
          m_host(layout.rooms().find(m_room.carvedFrom)),
          m_subregion(layout.subregionOf(handle)),
          m_wall(layout.settings().thinWalls ? 0 : 1)
    {
        // A room that a recipe made keeps the rim of rock that the recipe left round the map.
        m_limits = isKept(m_room) ? layout.bounds() : layout.bounds().grown(-1) | m_room.cells.bounds();
        if (!m_subregion) {
            for (const Run run : m_room.cells.runs()) {
                for (const SubregionList::HeldRun& held : layout.subregions().row(run.y)) {
                    if (held.run.rect().intersects(run.rect()))
                        m_straddled.insert(&layout.subregions()[held.position]);
                }
            }
        }
        for (const RoomHandle other : layout.roomsIn(widened(m_room.cells, 1 + m_wall))) {
            if (layout[other].carvedFrom == m_room.id)
                m_guests = m_guests | widened(layout[other].cells, m_wall);
        }
        if (m_host)
            shareWithHost();
    }

    Result<Fit> grow()
    {
        Result<Fit> fit = growAroundGuests();
        if (!fit)
            return fit;
        const auto isPath = [&](Cell cell) {
            return (m_regrowth.cautious && m_room.cells.contains(cell)) || isFree(cell);
        };
        const Rect window = (m_room.cells.bounds() | cells.bounds()).grown(2);
        std::optional<CellSet> whole = withStubs(cells, anchorsOf(m_layout, m_handle), window, isPath);
        if (!whole)
            return misfit(Text::tr("%1 at %2 cannot reach all that is pinned or painted in it"));
        cells = std::move(*whole);
        if (m_host && !settleWithHost())
            return misfit(Text::tr("%1 at %2 would cut the room around it in two"));
        // A room that straddles a border must not slip behind a gate, or out of a subregion's own passages.
        if (m_layout.subregions().holding(cells) != m_subregion &&
            isGated(m_layout, m_layout.subregions().holding(cells)))
            return misfit(Text::tr("%1 at %2 would end up behind a gate"));
        return fit;
    }

    RoomHandle host() const { return m_host; }

    CellSet cells;
    CellSet hostCells;

private:
    Failure misfit(const QString& pattern) const
    {
        return refusal(filled(pattern, m_room.title(), m_room.cells.first()), m_room.cells.first());
    }

    bool isConfined(Cell cell) const
    {
        const Subregion* subregion = m_layout.subregions().at(cell);
        return m_limits.contains(cell) && !m_room.paintedOut.contains(cell) &&
               (m_subregion ? subregion == m_subregion : !subregion || m_straddled.contains(subregion));
    }

    /// Rock or the floor that is being shared out, and clear of other rooms if walls are thick.
    bool isUnclaimed(Cell cell) const
    {
        const auto isOurs = [&](Cell step) {
            const RoomHandle room = m_layout.roomAt(cell + step);
            return !room || room == m_handle || room == m_host;
        };
        return isOurs({}) && (m_wall == 0 || std::ranges::all_of(sideSteps, isOurs));
    }

    bool isFree(Cell cell) const
    {
        return isUnclaimed(cell) && isConfined(cell) && (!m_host || m_takeable.contains(cell));
    }

    void shareWithHost()
    {
        const Room& host = m_layout[m_host];
        std::vector<Cell> given;
        const Subregion* home = m_layout.subregionOf(m_host);
        for (const Cell cell : widened(m_room.cells, m_wall) - host.paintedOut) {
            if (m_layout.bounds().contains(cell) && isUnclaimed(cell) &&
                (!home || m_layout.subregions().at(cell) == home))
                given.push_back(cell);
        }
        m_shared = host.cells | CellSet::fromCells(given);
        m_hostAnchors = anchorsOf(m_layout, m_host);
        if (m_regrowth.cautious) {
            const Cell centre = m_room.cells.bounds().centre();
            const Cell outermost = *std::ranges::max_element(
                host.cells, {}, [&](Cell cell) { return stepsBetween(cell, centre); });
            m_hostAnchors = *withStubs(CellSet(Rect::of(outermost)), m_hostAnchors, host.cells.bounds(),
                                       [&](Cell cell) { return host.cells.contains(cell); });
        }
        const CellSet inner = m_regrowth.cautious ? narrowed(m_shared, 1 + m_wall) : m_shared;
        m_takeable = (inner | m_room.cells) - widened(m_hostAnchors, m_wall);
    }

    /// The host takes what the room leaves. False if that is not one piece, crumbs aside.
    bool settleWithHost()
    {
        const CellSet& before = m_layout[m_host].cells;
        const CellSet left =
            (m_shared - widened(cells, m_wall)) | (before - widened(cells - m_room.cells, m_wall));
        hostCells = left.largestPiece();
        if (hostCells.empty() || !hostCells.contains(m_hostAnchors))
            return false;
        const CellSet crumbs = left - hostCells;
        if (!m_regrowth.cautious && (crumbs & before).size() > std::max(8, cells.size() / 4))
            return false;
        for (const CellSet& crumb : crumbs.pieces()) {
            if (m_wall == 0 && std::ranges::all_of(crumb, [&](Cell cell) { return isConfined(cell); }))
                cells = cells | crumb;
        }
        return cells.isOnePiece() && m_layout.subregions().holding(hostCells) == m_layout.subregionOf(m_host);
    }

    /// A host grows as if its guests were not there, and leaves them their cells, unless they take nearly
    /// all.
    Result<Fit> growAroundGuests()
    {
        const FreeTest overGuests = [&](Cell cell) {
            return isFree(cell) || (m_guests.contains(cell) && isConfined(cell));
        };
        Result<Fit> fit = growOver(overGuests);
        if (!fit || m_guests.empty())
            return fit;
        cells = (cells - m_guests).largestPiece();
        if (4 * cells.size() >= fit->grown)
            return fit;
        return growOver([&](Cell cell) { return isFree(cell); });
    }

    Result<Fit> growOver(const FreeTest& mayTake)
    {
        Cell origin = m_room.origin.value_or(m_room.cells.bounds().centre());
        const bool isOwn = m_room.cells.contains(origin) || m_guests.contains(origin);
        if (!mayTake(origin) || (!isOwn && (m_regrowth.cautious || !m_room.origin))) {
            std::vector<Cell> own;
            std::ranges::copy_if(m_room.cells, std::back_inserter(own), mayTake);
            if (own.empty())
                return misfit(Text::tr("%1 at %2 has no free cell to grow from"));
            origin = CellSet::fromCells(own).nearestTo(origin);
        }
        Result<Grown> grown = growShape({.shape = m_regrowth.shape,
                                         .origin = origin,
                                         .params = m_regrowth.params,
                                         .seed = m_regrowth.seed,
                                         .scale = m_layout.recipeOf(m_subregion).roomSize,
                                         .prefabs = m_layout.settings().prefabs},
                                        mayTake);
        if (!grown)
            return failure(grown);
        cells = std::move(grown->cells);
        return Fit{cells.size(), grown->asked};
    }

    const Layout& m_layout;
    RoomHandle m_handle;
    const Room& m_room;
    const Regrowth& m_regrowth;
    RoomHandle m_host;
    const Subregion* m_subregion;
    int m_wall; ///< The rock that must lie between a carved room and its host.
    Rect m_limits;
    std::set<const Subregion*> m_straddled;
    CellSet m_guests; ///< The rooms carved from this one, with their walls.
    CellSet m_shared; ///< What the host would have without this room.
    CellSet m_takeable;
    CellSet m_hostAnchors;
};

void moveThingsInto(Layout& draft, RoomHandle room, std::vector<ThingHandle> things)
{
    std::erase_if(things, [&](ThingHandle thing) { return draft.roomAt(draft[thing].at) == room; });
    if (things.empty())
        return;
    Spots spots(draft, room);
    for (const ThingHandle handle : things)
        draft.change(handle, [&](Thing& thing) { thing.at = spots.takeNear(thing.at); });
}

} // namespace

CellSet anchorsOf(const Layout& layout, RoomHandle room)
{
    const CellSet& cells = layout[room].cells;
    std::vector<ThingHandle> pinned = layout.thingsIn(cells);
    std::erase_if(pinned, [&](ThingHandle thing) { return !layout[thing].pinned; });
    return layout[room].paintedIn | (cellsOfRecords(layout, layout.passagesIn(cells)) & cells) |
           cellsOfRecords(layout, pinned);
}

Result<Fit> regrowRoom(Layout& draft, RoomHandle room, const Regrowth& regrowth)
{
    const Room before = draft[room];
    Regrower regrower(draft, room, regrowth);
    const RoomHandle host = regrower.host();
    if (host && draft[host].pinned) {
        return refusal(filled(Text::tr("%1 at %2 is carved from %3, which is pinned and cannot trade cells"),
                              before.title(), before.cells.first(), draft[host].title()),
                       before.cells.first());
    }
    Result<Fit> fit = regrower.grow();
    if (!fit)
        return fit;

    const std::vector<ThingHandle> things = draft.thingsIn(before.cells);
    const std::vector<ThingHandle> hostThings =
        host ? draft.thingsIn(draft[host].cells) : std::vector<ThingHandle>();
    // No cell may be in two rooms even for a moment, so the host gives before it takes.
    if (host)
        draft.change(host, [&](Room& changed) { changed.cells = changed.cells & regrower.hostCells; });
    draft.change(room, [&](Room& changed) {
        changed.kept = changed.kept || changed.shape == drawnShape;
        changed.origin = changed.origin.value_or(before.cells.middle());
        changed.shape = regrowth.shape;
        changed.params = regrowth.params;
        changed.seed = regrowth.seed;
        changed.cells = std::move(regrower.cells);
    });
    if (host)
        draft.change(host, [&](Room& changed) { changed.cells = std::move(regrower.hostCells); });
    moveThingsInto(draft, room, things);
    moveThingsInto(draft, host, hostThings);
    return fit;
}

} // namespace undercroft
