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
#include "core/generate/corridor.h"
#include "core/generate/generate.h"
#include "core/generate/loops.h"
#include "core/generate/place.h"
#include "core/generate/populate.h"
#include "core/generate/reroll.h"
#include "core/generate/shapes/shape.h"
#include "core/rules/check.h"

namespace undercroft {
namespace {

Cell anyCell(const Layout& layout, Random& random)
{
    return {random.below(layout.size().width), random.below(layout.size().height)};
}

/// It may reach off the map.
Rect anyRect(const Layout& layout, Random& random, int longest)
{
    const Cell corner = anyCell(layout, random) - Cell{2, 2};
    return {corner.x, corner.y, random.between(1, longest), random.between(1, longest)};
}

Cell anyFloor(const Layout& layout, Random& random)
{
    const std::vector<RoomHandle> rooms = layout.roomsIn(layout.bounds());
    if (rooms.empty())
        return {};
    const CellSet& cells = layout[random.pick(rooms)].cells;
    return cells.at(random.below(cells.size()));
}

RoomId anyRoom(const Layout& layout, Random& random)
{
    const RoomHandle room = layout.roomAt(anyFloor(layout, random));
    return room ? layout[room].id : RoomId();
}

SubregionId anySubregion(const Layout& layout, Random& random)
{
    return layout.subregions().empty() ? SubregionId() : random.pick(layout.subregions()).id;
}

std::optional<SubregionId> anyScope(const Layout& layout, Random& random)
{
    const SubregionId id = anySubregion(layout, random);
    return id.empty() || random.chance(0.4) ? std::nullopt : std::optional(id);
}

Selection anySelection(const Layout& layout, Random& random)
{
    const int margin = random.below(6);
    const Rect area = Rect::of(anyFloor(layout, random)).grown(margin);
    Selection selection;
    for (const RoomHandle room : random.chance(0.8) ? layout.roomsIn(area) : std::vector<RoomHandle>())
        selection.rooms.insert(layout[room].id);
    for (const PassageHandle passage : layout.passagesIn(area))
        selection.passages.insert(layout[passage].edge());
    for (const ThingHandle thing : layout.thingsIn(area))
        selection.things.insert(layout[thing].id);
    if (!layout.subregions().empty() && random.chance(0.15))
        selection.subregions.insert(anySubregion(layout, random));
    return selection;
}

QString anyText(Random& random)
{
    static const QStringList awkward{"a/b",
                                     "a,\"b\"\\",
                                     "<b>&",
                                     "%1",
                                     "two\nlines\t",
                                     "Склеп",
                                     "\U0001f5dd",
                                     QString(QChar(0xfeff)) + 'x',
                                     QString(QChar(0))};
    return random.pick(awkward);
}

Orientation anyOrientation(Random& random)
{
    return {random.chance(0.3), random.below(4)};
}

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
    const std::array ends{anyFloor(layout, random), anyCell(layout, random)};
    const int width = random.between(1, 3);
    return routeCorridor(layout, ends[0], ends[1], width, random.seed());
}

Result<Outcome> doPaint(const Layout& layout, Random& random)
{
    return paintCells(layout, {CellSet(anyRect(layout, random, 9)),
                               random.chance(0.5) ? anyRoom(layout, random) : RoomId(), random.chance(0.3),
                               random.seed()});
}

Result<Outcome> doAddPassage(const Layout& layout, Random& random)
{
    const Cell near = anyFloor(layout, random);
    const std::optional<PassageSite> site = nearestPassageSite(layout, QPointF(near.x, near.y), 8);
    if (!site)
        return refusal("no wall");
    return addPassage(layout, *site,
                      {.kind = PassageKind(random.below(4)),
                       .width = random.between(1, 2),
                       .oneWay = random.chance(0.2),
                       .type = anyText(random)});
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
             return eraseCells(layout, CellSet(anyRect(layout, random, 12)));
         }},
        {"split",
         [](const Layout& layout, Random& random) -> Made {
             return splitRoom(layout, {anyFloor(layout, random), Edge::Side(random.below(2))});
         }},
        {"merge", onSelection<mergeRooms>},
        {"passage", doAddPassage},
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
