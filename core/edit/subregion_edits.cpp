#include "core/edit/subregion_edits.h"

#include "core/base/text.h"
#include "core/edit/change.h"

namespace undercroft {
namespace {

QString unusedSubregionName(const SubregionList& subregions)
{
    for (int number = subregions.size() + 1;; ++number) {
        QString name = filled(Text::tr("Subregion %1"), number);
        if (!std::ranges::contains(subregions.all(), name, &Subregion::name))
            return name;
    }
}

Colour leastUsedColour(const SubregionList& subregions)
{
    return std::ranges::min(subregionColours, {}, [&](Colour colour) {
        return std::ranges::count(subregions.all(), colour, &Subregion::shownColour);
    });
}

} // namespace

Result<Edited> addSubregion(const Layout& layout, Rect rect, Seed seed)
{
    CellSet cells = unclaimedCells(layout, rect);
    if (cells.empty())
        return refusal(Text::tr("A subregion needs cells of the map that no other subregion holds"),
                       rect.topLeft());
    Random random(seed, "subregion");
    const SubregionId id = unusedSubregionId(layout, random);
    Layout draft = layout;
    draft.putSubregion({.id = id,
                        .name = unusedSubregionName(layout.subregions()),
                        .area = Area(std::move(cells)),
                        .colour = leastUsedColour(layout.subregions())});
    return Edited({std::move(draft)}, Selection{.subregions = {id}});
}

Result<Edited> combineSubregion(const Layout& layout, const SubregionId& id, Rect rect,
                                AreaOperation operation)
{
    const Subregion* subregion = layout.subregions().find(id);
    if (!subregion)
        return missingSubregion(id);
    const CellSet& cells = subregion->area.cells();
    if (operation == AreaOperation::Add)
        return setSubregionArea(layout, id, cells | unclaimedCells(layout, rect));
    const CellSet other(rect & layout.bounds());
    return setSubregionArea(layout, id, operation == AreaOperation::Subtract ? cells - other : cells & other);
}

CellSet stretchedArea(const CellSet& area, Rect bounds)
{
    const Rect old = area.bounds();
    const Rect outer = old | bounds;
    std::vector<Rect> rects = area.rects();
    for (Rect& rect : rects) {
        rect =
            bounds & Rect::fromSides(rect.x == old.x ? outer.x : rect.x, rect.y == old.y ? outer.y : rect.y,
                                     rect.right() == old.right() ? outer.right() : rect.right(),
                                     rect.bottom() == old.bottom() ? outer.bottom() : rect.bottom());
    }
    return Area(std::move(rects)).cells();
}

Result<Edited> setSubregionArea(const Layout& layout, const SubregionId& id, const CellSet& area)
{
    if (!layout.subregions().find(id))
        return missingSubregion(id);
    return changeSubregions(layout, {.subregions = {id}}, [&](Subregion& subregion) {
        if (area != subregion.area.cells())
            subregion.area = Area(area);
    });
}

CellSet unclaimedCells(const Layout& layout, Rect rect)
{
    rect = rect & layout.bounds();
    std::vector<Run> claimed;
    for (int y = rect.y; y < rect.bottom(); ++y) {
        for (const SubregionList::HeldRun& held : layout.subregions().row(y))
            claimed.push_back(held.run);
    }
    return CellSet(rect) - CellSet::fromRuns(std::move(claimed));
}

Result<> validateArea(const Layout& layout, const CellSet& area, const SubregionId& id)
{
    if (area.empty())
        return refusal(Text::tr("That would leave the subregion with no cells"));
    if (!layout.bounds().contains(area.bounds()))
        return refusal(Text::tr("The subregion would reach off the map"),
                       (area - CellSet(layout.bounds())).first());
    for (const Run run : area.runs()) {
        for (const SubregionList::HeldRun& held : layout.subregions().row(run.y)) {
            const Subregion& other = layout.subregions()[held.position];
            if (const Rect common = run.rect() & held.run.rect(); !common.empty() && other.id != id)
                return refusal(
                    filled(Text::tr("Subregion \"%1\" is in the way at %2"), other.title(), common.topLeft()),
                    common.topLeft());
        }
    }
    return {};
}

QStringList removeSubregions(Layout& draft, const std::set<SubregionId>& ids)
{
    std::vector<Subregion> rest = draft.subregions().all();
    std::erase_if(rest, [&](const Subregion& subregion) { return ids.contains(subregion.id); });
    draft.setSubregions(std::move(rest));

    std::vector<Gate> gates = draft.gates();
    const auto removed = std::erase_if(
        gates, [&](const Gate& gate) { return ids.contains(gate.from) || ids.contains(gate.to); });
    if (removed == 0)
        return {};
    draft.setGates(std::move(gates));
    return {counted(qsizetype(removed), Text::tr("Removed %1 gate."), Text::tr("Removed %1 gates."))};
}

Failure missingSubregion(const SubregionId& id)
{
    return badInput(filled(Text::tr("There is no subregion \"%1\""), id));
}

SubregionId unusedSubregionId(const Layout& layout, Random& random)
{
    SubregionId id(random.id());
    while (layout.subregions().find(id))
        id = SubregionId(random.id());
    return id;
}

} // namespace undercroft
