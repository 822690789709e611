#include "core/edit/passage_edits.h"

#include "core/base/text.h"
#include "core/edit/key_names.h"
#include "core/edit/picking.h"
#include "core/edit/walls.h"
#include "core/model/floor.h"
#include "core/model/limits.h"

namespace undercroft {
namespace {

Passage slid(Passage passage, int edges)
{
    const Cell by = passage.edge().along() * edges;
    passage.from = passage.from + by;
    passage.to = passage.to + by;
    return passage;
}

/// Whether the site's `to` is one cell of rock between two rooms, and may become floor of the first.
bool canDigDoorway(const Layout& layout, PassageSite site)
{
    const RoomHandle near = layout.roomAt(site.from);
    const RoomHandle far = layout.roomAt(site.to * 2 - site.from);
    if (!near || !far || near == far || layout.roomAt(site.to))
        return false;
    const Cell along = site.edge().along();
    const auto isHarmless = [&](Cell cell) { return !layout.roomAt(cell) || layout.roomAt(cell) == near; };
    return layout.settings().thinWalls || (isHarmless(site.to + along) && isHarmless(site.to - along));
}

/// Digs as many cells as the passage is wide, and moves the passage to their far side.
Result<> digDoorway(Layout& draft, Passage& passage)
{
    const Cell step = passage.to - passage.from;
    const RoomHandle near = draft.roomAt(passage.from);
    const RoomHandle far = draft.roomAt(passage.to + step);
    for (int back = 0; back < passage.width; ++back) {
        const Passage tried = slid(passage, -back);
        const CellSet doorway(Rect::spanning(tried.to, slid(tried, passage.width - 1).to));
        if (std::ranges::all_of(doorway, [&](Cell cell) {
                return canDigDoorway(draft, {cell - step, cell}) && draft.roomAt(cell - step) == near &&
                       draft.roomAt(cell + step) == far;
            })) {
            addCells(draft, near, doorway);
            passage.from = tried.to;
            passage.to = tried.to + step;
            return {};
        }
    }
    return refusal(filled(Text::tr("There is no wall between two rooms at %1 for a passage %2 wide"),
                          passage.to, passage.width),
                   passage.to);
}

/// `passage` faces the way that the site does, unless it is to be `reversed`.
Result<Edited> putAtSite(Layout draft, PassageSite site, Passage passage, bool reversed, Fallout fallout = {})
{
    passage.from = site.from;
    passage.to = site.to;
    passage.pinned = true;
    if (!draft.roomAt(site.to)) {
        if (const Result<> dug = digDoorway(draft, passage); !dug)
            return failure(dug);
    }
    if (reversed)
        std::swap(passage.from, passage.to);
    const Result<PassageHandle> put = putPassage(draft, std::move(passage));
    if (!put)
        return failure(put);
    Selection selected{.passages = {draft[*put].edge()}};
    return Edited({std::move(draft), fallout.notes()}, std::move(selected));
}

/// Walls up what a passage of `before` no longer covers, if the layout asks for that.
Edited settled(Edited edited, const Layout& before, const Passage& old)
{
    edited.notes << settle(edited.layout, before, CellSet(old.bounds())).notes();
    return edited;
}

} // namespace

std::optional<PassageSite> nearestPassageSite(const Layout& layout, QPointF point, double reach)
{
    const auto isSite = [&](PassageSite site) {
        return liesBetweenRooms(layout, site.edge()) || canDigDoorway(layout, site);
    };
    const std::optional<Edge> edge = nearestEdge(point, reach, [&](Edge tried) {
        return isSite({tried.cell, tried.otherCell()}) || isSite({tried.otherCell(), tried.cell});
    });
    if (!edge)
        return {};
    const Cell second = edge->otherCell();
    const bool beyond = edge->side == Edge::Side::East ? point.x() >= second.x : point.y() >= second.y;
    const PassageSite away = beyond ? PassageSite{second, edge->cell} : PassageSite{edge->cell, second};
    return isSite(away) ? away : PassageSite{away.to, away.from};
}

Result<Edited> addPassage(const Layout& layout, PassageSite site, const Passage& like)
{
    const PassageHandle existing = layout.passageAt(site.edge());
    if (!existing)
        return putAtSite(layout, site, like, false);

    const Passage& old = layout[existing];
    Passage retyped = old;
    retyped.kind = like.kind;
    retyped.oneWay = like.oneWay;
    // Retyping at the usual width must not narrow a wide passage.
    retyped.width = like.width > 1 ? like.width : old.width;
    if (!like.keys.empty())
        retyped.keys = like.keys;
    if (retyped.width >= old.width) {
        const Cell back = old.edge().cell - site.edge().cell;
        site = {site.from + back, site.to + back};
    }
    Layout draft = layout;
    draft.remove(existing);
    const bool reversed = !like.oneWay && site.to - site.from != old.to - old.from;
    return putAtSite(std::move(draft), site, std::move(retyped), reversed)
        .transform([&](const Edited& edited) { return settled(edited, layout, old); });
}

Result<Edited> movePassage(const Layout& layout, Edge edge, PassageSite site)
{
    const PassageHandle handle = layout.passageAt(edge);
    if (!handle)
        return badInput(filled(Text::tr("There is no passage at %1"), edge.cell), edge.cell);
    const Passage& old = layout[handle];
    if (site.edge() == old.edge())
        return Edited({layout}, Selection{.passages = {old.edge()}});

    const RoomHandle near = layout.roomAt(site.from);
    const RoomHandle far = layout.roomAt(layout.roomAt(site.to) ? site.to : site.to * 2 - site.from);
    const bool reversed = near == layout.roomAt(old.to) || far == layout.roomAt(old.from);
    Layout draft = layout;
    draft.remove(handle);
    // A doorway that is left behind is walled up first, as it may stand beside the new one.
    const Fallout fallout = draft.roomAt(site.to) ? Fallout{} : settle(draft, layout, CellSet(old.bounds()));
    return putAtSite(std::move(draft), site, old, reversed, fallout).transform([&](const Edited& edited) {
        return settled(edited, layout, old);
    });
}

Result<PassageHandle> putPassage(Layout& draft, Passage passage)
{
    if (passage.width < 1 || passage.width > maxSide)
        return badInput(filled(Text::tr("A passage is 1 to %1 edges wide"), maxSide), passage.from);
    if (stepsBetween(passage.from, passage.to) != 1 || !liesBetweenRooms(draft, passage.edge()))
        return refusal(
            filled(Text::tr("A passage needs a wall between two rooms, and %1 has none"), passage.from),
            passage.from);
    if (draft.passageAt(passage.edge()))
        return refusal(filled(Text::tr("There is already a passage at %1"), passage.from), passage.from);

    std::erase(passage.keys, KeyName{});
    passage.setKind(passage.kind);
    if (passage.kind == PassageKind::Locked && passage.keys.empty())
        passage.keys = {KeySuggestions(draft, KeySuggestions::For::Locks).next()};

    for (int back = 0; back < passage.width; ++back) {
        if (Passage tried = slid(passage, -back); passageFits(draft, tried))
            return draft.add(std::move(tried));
    }
    return refusal(
        filled(Text::tr("The wall at %1 is too short for a passage %2 wide"), passage.from, passage.width),
        passage.from);
}

} // namespace undercroft
