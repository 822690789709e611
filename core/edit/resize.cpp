#include "core/edit/resize.h"

#include "core/base/text.h"
#include "core/edit/clip.h"
#include "core/edit/subregion_edits.h"
#include "core/edit/walls.h"
#include "core/model/limits.h"

namespace undercroft {
namespace {

QStringList cutRooms(Layout& draft, const CellSet& outside)
{
    const Layout before = draft;
    int lost = 0;
    int trimmed = 0;
    for (const RoomHandle room : draft.roomsIn(outside))
        ++(outside.contains(draft[room].cells) ? lost : trimmed);
    Fallout fallout = clearCells(draft, outside);
    fallout += settle(draft, before, outside);

    QStringList notes;
    const auto report = [&](int count, const QString& one, const QString& many) {
        if (count > 0)
            notes << counted(count, one, many);
    };
    report(lost, Text::tr("%1 room is cut off."), Text::tr("%1 rooms are cut off."));
    report(trimmed, Text::tr("%1 room loses cells."), Text::tr("%1 rooms lose cells."));
    report(fallout.removedPassages, Text::tr("%1 passage is cut off."), Text::tr("%1 passages are cut off."));
    report(fallout.removedThings, Text::tr("%1 thing is cut off."), Text::tr("%1 things are cut off."));
    return notes;
}

QStringList cutSubregions(Layout& draft, const CellSet& outside)
{
    QStringList notes;
    std::vector<Subregion> all = draft.subregions().all();
    std::set<SubregionId> lost;
    for (Subregion& subregion : all) {
        CellSet rest = subregion.area.cells() - outside;
        if (rest.empty()) {
            lost.insert(subregion.id);
            notes << filled(Text::tr("Subregion \"%1\" is cut off."), subregion.title());
        } else if (rest != subregion.area.cells()) {
            subregion.area = Area(std::move(rest));
            notes << filled(Text::tr("Subregion \"%1\" loses cells."), subregion.title());
        }
    }
    constexpr qsizetype mostNamed = 4;
    if (notes.size() > mostNamed)
        notes = {filled(Text::tr("%1 subregions lose cells, and %2 of them are cut off."), notes.size(),
                        lost.size())};
    draft.setSubregions(std::move(all));
    const qsizetype gatesBefore = std::ssize(draft.gates());
    removeSubregions(draft, lost);
    if (const qsizetype gates = gatesBefore - std::ssize(draft.gates()); gates > 0)
        notes << counted(gates, Text::tr("%1 gate is cut off."), Text::tr("%1 gates are cut off."));
    return notes;
}

/// The layout seen through a window, which may reach off the map.
Edited reframed(const Layout& layout, Rect window)
{
    if (window == layout.bounds())
        return Edited({layout});
    Layout draft = layout;
    const CellSet outside = CellSet(layout.bounds()) - CellSet(window);
    QStringList notes = cutRooms(draft, outside);
    notes << cutSubregions(draft, outside);

    Clip all = Clip::ofRecords(draft, Records::all(draft));
    const Placement placement{all.box.topLeft() - window.topLeft()};
    Layout resized(window.size());
    resized.editSettings() = layout.settings();
    std::move(all).placed(placement).addTo(resized);
    return Edited({std::move(resized), notes});
}

} // namespace

Result<Edited> resizeLayout(const Layout& layout, Size size, Anchor anchor)
{
    if (const Result<> valid = validateSize(size); !valid)
        return failure(valid);
    const int column = int(anchor) % 3;
    const int row = int(anchor) / 3;
    return reframed(layout, {(layout.size().width - size.width) * column / 2,
                             (layout.size().height - size.height) * row / 2, size.width, size.height});
}

Result<Edited> cropToContent(const Layout& layout, int margin)
{
    Rect content;
    for (const auto& [handle, room] : layout.rooms())
        content = content | room.cells.bounds().grown(std::max(0, margin));
    if (content.empty())
        content = Records::all(layout).bounds(layout);
    if (content.empty())
        return refusal(Text::tr("The map is empty, so there is nothing to crop to"));
    return reframed(layout, content & layout.bounds());
}

} // namespace undercroft
