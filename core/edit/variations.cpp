#include "core/edit/variations.h"

#include "core/base/text.h"
#include "core/edit/wording.h"
#include "core/generate/generate.h"
#include "core/generate/reroll.h"
#include "core/generate/shapes/shape.h"

namespace undercroft {

namespace {

RerollRequest variedRoom(const Room& room, bool anyShape, Seed seed)
{
    // Successive seeds go through the table, so a gallery of them shows each shape in turn.
    const Shape* shape = anyShape || !room.isGrown()
                             ? &shapeTable()[std::uint32_t(seed) % shapeTable().size()]
                             : findShape(room.shape);
    if (!shape || (shape->name == room.shape && !shape->regular))
        return {.room = room.id, .seed = seed};

    const double change = shape->regular ? 0.4 + 0.25 * (std::uint32_t(seed) % 6) : 1;
    const Extent extent = shape->extentNear(room.cells.size() * (shape->name == room.shape ? change : 1));
    return {room.id, shape->name, extent.asParams(), seed};
}

} // namespace

Result<VariationSubject> VariationSubject::of(const Layout& layout, const Selection& selection)
{
    if (selection.empty())
        return VariationSubject{};
    if (selection.subregions.size() == 1)
        return VariationSubject{.subregion = *selection.subregions.begin()};
    if (selection.size() > 1 || selection.rooms.empty())
        return refusal(Text::tr("Select one room or one subregion, or nothing for the whole map."));
    const Room& room = *layout.rooms().get(*selection.rooms.begin());
    if (room.pinned)
        return refusal(filled(Text::tr("%1 is pinned."), room.title()));
    if (room.isCorridor())
        return refusal(Text::tr("A corridor follows its rooms: select one of those."));
    return VariationSubject{.room = room.id};
}

Rect VariationSubject::bounds(const Layout& layout) const
{
    if (room)
        return layout.rooms().get(*room)->cells.bounds();
    return subregion ? layout.subregions().find(*subregion)->area.cells().bounds() : layout.bounds();
}

QString VariationSubject::title(const Layout& layout) const
{
    if (room)
        return describe(*layout.rooms().get(*room));
    return subregion ? layout.subregions().find(*subregion)->title() : Text::tr("Whole map");
}

Result<Outcome> vary(const Layout& layout, const VariationSubject& subject, Seed seed,
                     const Progress& progress)
{
    if (!subject.room)
        return generate(layout, {.subregion = subject.subregion, .seed = seed}, progress);
    const Room* room = layout.rooms().get(*subject.room);
    if (!room)
        return badInput(filled(Text::tr("There is no room \"%1\""), *subject.room));
    return rerollRoom(layout, variedRoom(*room, subject.anyShape, seed));
}

} // namespace undercroft
