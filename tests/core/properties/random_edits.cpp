#include "tests/core/properties/random_edits.h"

#include "core/edit/change.h"
#include "core/edit/clip_layout.h"
#include "core/edit/delete.h"
#include "core/edit/gate_edits.h"
#include "core/edit/move.h"
#include "core/edit/paint.h"
#include "core/edit/passage_edits.h"
#include "core/edit/paste.h"
#include "core/edit/pins.h"
#include "core/edit/property_edits.h"
#include "core/edit/quick_fixes.h"
#include "core/edit/recipe_edits.h"
#include "core/edit/resize.h"
#include "core/edit/room_edits.h"
#include "core/edit/subregion_edits.h"
#include "core/edit/thing_edits.h"
#include "core/formats/presets.h"
#include "core/generate/connect.h"
#include "core/generate/generate.h"
#include "core/generate/loops.h"
#include "core/generate/place.h"
#include "core/generate/populate.h"
#include "core/generate/reroll.h"
#include "core/generate/shapes/shape.h"
#include "core/rules/check.h"
#include "tests/core/properties/random_picks.h"

namespace undercroft {
namespace {

// Requests are braced lists, whose members, unlike arguments, are evaluated in order. Each other draw has a
// statement of its own.

Result<Outcome> doPlace(const Layout& layout, Random& random)
{
    return placeRoom(layout, {.shape = random.pick(shapeTable()).name,
                              .at = anyCell(layout, random),
                              .params = {.cells = random.between(1, 50)},
                              .carve = random.chance(0.5),
                              .seed = random.seed()});
}

Result<Outcome> doReroll(const Layout& layout, Random& random)
{
    return rerollRoom(
        layout, {.room = anyRoom(layout, random),
                 .shape = random.chance(0.5) ? std::optional(random.pick(shapeTable()).name) : std::nullopt,
                 .seed = random.seed()});
}

Result<Outcome> doCorridor(const Layout& layout, Random& random)
{
    return digCorridor(layout,
                       {random.chance(0.7) ? anyFloor(layout, random) : anyCell(layout, random),
                        anyCell(layout, random), random.between(1, 3), random.chance(0.3), random.seed()});
}

Result<Outcome> doPaint(const Layout& layout, Random& random)
{
    return paintCells(layout,
                      {anyStroke(layout, random), random.chance(0.5) ? anyRoom(layout, random) : RoomId(),
                       random.chance(0.3), random.seed()});
}

Result<Outcome> doAddPassage(const Layout& layout, Random& random)
{
    const std::optional<PassageSite> site = anyPassageSite(layout, random);
    if (!site)
        return refusal("no wall");
    return addPassage(layout, *site,
                      {.kind = PassageKind(random.below(4)),
                       .width = random.between(1, 3),
                       .oneWay = random.chance(0.2),
                       .type = anyText(random)});
}

Result<Outcome> doMovePassage(const Layout& layout, Random& random)
{
    const std::optional<PassageSite> site = anyPassageSite(layout, random);
    if (!site || layout.passages().empty())
        return refusal("no passage, or no wall");
    return movePassage(layout, layout[random.pick(layout.passagesIn(layout.bounds()))].edge(), *site);
}

Result<Outcome> doSetWidth(const Layout& layout, Random& random)
{
    const int width = random.between(1, 3);
    return changePassages(layout, anySelection(layout, random),
                          [&](Passage& passage) { passage.width = width; });
}

Result<Outcome> doAddThing(const Layout& layout, Random& random)
{
    const Thing thing{.kind = random.pick(kinds::builtIn),
                      .at = anyFloor(layout, random),
                      .text = anyText(random),
                      .singleUse = random.chance(0.3)};
    return addThing(layout, thing, random.seed());
}

Result<Outcome> doMove(const Layout& layout, Random& random)
{
    const Selection selection = anySelection(layout, random);
    const Motion motion{{random.between(-3, 3), random.between(-3, 3)}, anyOrientation(random)};
    return moveSelection(layout, selection, motion, random.seed());
}

Result<Outcome> doPaste(const Layout& layout, Random& random)
{
    const Clip clip = Clip::of(layout, anySelection(layout, random));
    const Placement placement{anyCell(layout, random), anyOrientation(random)};
    return pasteClip(layout, clipFromLayout(layoutFromClip(clip)), placement, random.seed());
}

Result<Outcome> doRename(const Layout& layout, Random& random)
{
    const Selection selection{.rooms = {anyRoom(layout, random)}};
    return changeRooms(layout, selection.within(layout), [&](Room& room) {
        room.id = RoomId::fromText(anyText(random));
        room.name = anyText(random);
    });
}

Result<Outcome> doSetProperty(const Layout& layout, Random& random)
{
    const std::array<PropertyValue, 4> values{true, numberProperty(random.unit() * 1e-9),
                                              numberProperty(-3e18), anyText(random)};
    const Selection selection = anySelection(layout, random);
    const QString name = anyText(random);
    return setProperty(layout, selection, name, random.pick(values));
}

Result<Outcome> doCombine(const Layout& layout, Random& random)
{
    const SubregionId id = anySubregion(layout, random);
    const Rect rect = anyRect(layout, random, 24);
    return combineSubregion(layout, id, rect, AreaOperation(random.below(3)));
}

Result<Outcome> doSetRecipe(const Layout& layout, Random& random)
{
    const Preset& preset = random.pick(builtInPresets());
    return setRecipe(layout, anyScope(layout, random), preset.recipe, preset.prefabs);
}

Result<Outcome> doResize(const Layout& layout, Random& random)
{
    const Size size{random.between(20, 70), random.between(20, 40)};
    return resizeLayout(layout, size, Anchor(random.below(9)));
}

Result<Outcome> doQuickFix(const Layout& layout, Random& random)
{
    const std::vector<Problem> problems = checkLayout(layout).problems;
    if (problems.empty())
        return refusal("nothing to fix");
    const Problem& problem = random.pick(problems);
    return applyQuickFix(layout, problem, random.seed());
}

/// For an edit that takes a selection and a seed or a flag.
template <auto edit>
Result<Outcome> onSelection(const Layout& layout, Random& random)
{
    const Selection selection = anySelection(layout, random);
    if constexpr (std::invocable<decltype(edit), Layout, Selection, Seed>)
        return edit(layout, selection, random.seed());
    else if constexpr (std::invocable<decltype(edit), Layout, Selection, bool>)
        return edit(layout, selection, random.chance(0.6));
    else
        return edit(layout, selection);
}

using Made = Result<Outcome>;

} // namespace

std::span<const RandomEdit> randomEdits()
{
    static const std::vector<RandomEdit> all{
        {"place", doPlace},
        {"reroll", doReroll},
        {"generate",
         [](const Layout& layout, Random& random) {
             return generate(layout, {anyScope(layout, random), random.seed()});
         }},
        {"connect",
         [](const Layout& layout, Random& random) {
             return connectRooms(layout, {anyScope(layout, random), random.seed()});
         }},
        {"loops",
         [](const Layout& layout, Random& random) {
             return addLoops(layout, {anyScope(layout, random), random.unit(), {}, random.seed()});
         }},
        {"populate",
         [](const Layout& layout, Random& random) {
             return populate(layout, {anyScope(layout, random), random.seed()});
         }},
        {"corridor", doCorridor},
        {"paint", doPaint},
        {"erase",
         [](const Layout& layout, Random& random) -> Made {
             return eraseCells(layout, anyStroke(layout, random));
         }},
        {"split",
         [](const Layout& layout, Random& random) -> Made {
             return splitRoom(layout, {anyFloor(layout, random), Edge::Side(random.below(2))});
         }},
        {"merge", onSelection<mergeRooms>},
        {"passage", doAddPassage},
        {"move passage", doMovePassage},
        {"passage width", doSetWidth},
        {"thing", doAddThing},
        {"move", doMove},
        {"paste", doPaste},
        {"duplicate", onSelection<duplicateSelection>},
        {"delete", onSelection<deleteSelection>},
        {"pin", onSelection<setPinned>},
        {"rename", doRename},
        {"property", doSetProperty},
        {"subregion",
         [](const Layout& layout, Random& random) -> Made {
             return addSubregion(layout, anyRect(layout, random, 24), Seed{1});
         }},
        {"combine", doCombine},
        {"gate",
         [](const Layout& layout, Random& random) -> Made {
             return addGate(layout, {anySubregion(layout, random), anySubregion(layout, random)});
         }},
        {"recipe", doSetRecipe},
        {"resize", doResize},
        {"crop",
         [](const Layout& layout, Random& random) -> Made { return cropToContent(layout, random.below(3)); }},
        {"quick fix", doQuickFix},
    };
    return all;
}

} // namespace undercroft
