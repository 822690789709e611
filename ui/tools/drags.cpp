#include "ui/tools/drags.h"

#include "core/base/text.h"
#include "core/edit/clip.h"
#include "core/edit/move.h"
#include "core/edit/passage_edits.h"
#include "ui/document/weight.h"
#include "ui/tools/selection_edits.h"

namespace undercroft {
namespace {

constexpr int mostRecordsFramed = 50'000;

Drag passageDrag(const Layout& layout, Edge edge)
{
    return [&layout, edge](const Pointer& now, bool /*moved*/) {
        const std::optional<PassageSite> site = nearestPassageSite(layout, now.position, wallReach(now));
        return Proposal{.name = Text::tr("Move passage"),
                        .edit = [edge, site, cell = now.cell](const Layout& before) -> Result<Edited> {
                            if (!site)
                                return refusal(Text::tr("A passage needs a wall between two rooms"), cell);
                            return movePassage(before, edge, *site);
                        },
                        .withinCell = true};
    };
}

} // namespace

Drag moveDrag(const Layout& layout, Selection selection, Cell start)
{
    if (selection.size() == 1 && !selection.passages.empty())
        return passageDrag(layout, *selection.passages.begin());

    const bool heavy = isHeavy(layout, selection);
    // Finding where each of many records lies would stall the first step of the drag.
    const bool framed = selection.size() <= mostRecordsFramed;
    const Rect box = framed ? selection.bounds(layout) : layout.bounds();
    CellSet ghost;
    if (!heavy)
        ghost = selection.rooms.empty() ? CellSet(box) : Clip::of(layout, selection).floor();
    const auto moving = std::make_shared<const Selection>(std::move(selection));
    return [moving, ghost, box, heavy, start](const Pointer& now, bool /*moved*/) {
        const Cell by = now.cell - start;
        return Proposal{
            .name = Text::tr("Move"),
            .edit = [moving, by](
                        const Layout& before) { return moveSelection(before, *moving, {by}, reroutingSeed); },
            .outline = ghost.translated(by),
            .frame = heavy ? box.translated(by) : Rect{},
            .heavy = heavy || (!moving->rooms.empty() && isHeavyToRelink(stepsBetween(start, now.cell)))};
    };
}

Drag onceMoved(Proposal click, std::function<Drag()> prepare)
{
    return [click = std::move(click), prepare = std::move(prepare), drag = Drag()](const Pointer& now,
                                                                                   bool moved) mutable {
        if (!moved)
            return click;
        if (!drag)
            drag = prepare();
        return drag(now, moved);
    };
}

double wallReach(const Pointer& pointer)
{
    return std::clamp(inCells(24, pointer), 1.5, 6.0);
}

} // namespace undercroft
