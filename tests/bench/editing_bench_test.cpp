#include "core/edit/assists.h"
#include "core/edit/change.h"
#include "core/edit/clip_layout.h"
#include "core/edit/delete.h"
#include "core/edit/gate_edits.h"
#include "core/edit/history.h"
#include "core/edit/key_names.h"
#include "core/edit/move.h"
#include "core/edit/paint.h"
#include "core/edit/passage_edits.h"
#include "core/edit/paste.h"
#include "core/edit/picking.h"
#include "core/edit/pins.h"
#include "core/edit/property_edits.h"
#include "core/edit/recipe_edits.h"
#include "core/edit/resize.h"
#include "core/edit/room_edits.h"
#include "core/edit/selected_records.h"
#include "core/edit/separate.h"
#include "core/edit/subregion_edits.h"
#include "core/edit/thing_edits.h"
#include "tests/bench/timed_work.h"
#include "tests/support/suite.h"

namespace undercroft {
namespace {

using Timed = TimedWork::Run;

/// What the local edits work on: the room nearest the middle of the map.
struct EditSubject {
    explicit EditSubject(const Layout& map) : layout(map)
    {
        const Cell middle = layout.bounds().centre();
        const RoomHandle nearest =
            std::ranges::min(layout.roomsIn(Rect::of(middle).grown(24)), {}, [&](RoomHandle each) {
                return std::pair(layout[each].isCorridor(),
                                 stepsBetween(layout[each].cells.middle(), middle));
            });
        room = &layout[nearest];
        selection = {.rooms = {room->id}};
        cell = room->cells.middle();
        rim = room->cells.first();
        if (const std::vector<PassageHandle> doors = layout.passagesIn(room->cells); !doors.empty())
            passage = &layout[doors.front()];
        subregion = layout.subregionOf(nearest);
    }

    const Layout& layout;
    const Room* room = nullptr;
    Selection selection;
    Cell cell;
    Cell rim;
    const Passage* passage = nullptr;
    const Subregion* subregion = nullptr;
};

/// An edit with what the document does next: finding what changed, and recording it.
template <typename Edit>
Timed recorded(const Layout& layout, const Edit& edit)
{
    return [&layout, edit] {
        auto edited = edit();
        if (edited) {
            const Diff changes = diff(layout, edited->layout);
            History(layout).record({}, std::move(edited->layout), changes, {}, {});
        }
        return edited.has_value();
    };
}

template <auto edit>
Timed onOneRoom(const Layout& layout)
{
    return recorded(layout, [subject = EditSubject(layout)] { return edit(subject); });
}

template <auto edit>
Timed onOnePassage(const Layout& layout)
{
    return EditSubject(layout).passage ? onOneRoom<edit>(layout) : Timed();
}

template <auto edit>
Timed onOneSubregion(const Layout& layout)
{
    return EditSubject(layout).subregion ? onOneRoom<edit>(layout) : Timed();
}

template <auto edit>
Timed onOneGate(const Layout& layout)
{
    return layout.gates().empty() ? Timed()
                                  : recorded(layout, [&layout] { return edit(layout, layout.gates()[0]); });
}

template <auto edit>
Timed onEverything(const Layout& layout)
{
    return recorded(layout, [&layout, all = everything(layout)] { return edit(layout, all); });
}

template <auto query>
Timed askingOfOneRoom(const Layout& layout)
{
    return [subject = EditSubject(layout)] { return query(subject), true; };
}

template <auto query>
Timed askingOfEverything(const Layout& layout)
{
    return [&layout, all = everything(layout)] { return query(layout, all), true; };
}

/// The rooms of a screenful.
Selection roomsAround(const EditSubject& at)
{
    return {.rooms = pickIn(at.layout, Rect::of(at.cell).grown(20)).rooms};
}

/// A step to the first side where there is space.
Result<Edited> nudgeOneRoom(const EditSubject& at)
{
    Result<Edited> moved;
    for (const Cell step : sideSteps) {
        if (moved = moveSelection(at.layout, at.selection, {step}, Seed{1}); moved)
            break;
    }
    return moved;
}

Timed pasteOneRoom(const Layout& layout)
{
    const Selection room = EditSubject(layout).selection;
    return [clip = Clip::of(layout, room), rest = deleteSelection(layout, room)->layout] {
        return pasteClip(rest, clip, {clip.box.topLeft()}, Seed{1}).has_value();
    };
}

Timed pasteEverything(const Layout& layout)
{
    return [copied = layoutFromClip(Clip::of(layout, everything(layout))), size = layout.size()] {
        return pasteClip(Layout(size), clipFromLayout(copied), {}, Seed{1}).has_value();
    };
}

Timed undoPinningEverything(const Layout& layout)
{
    const Selection all = everything(layout);
    const Layout pinned = setPinned(layout, all, true)->layout;
    History history(layout);
    history.record({}, pinned, diff(layout, pinned), all, all);
    return [history]() mutable {
        history.goTo(1);
        return !history.changesTo(0).empty() && !history.goTo(0).empty();
    };
}

// clang-format off
using At = const EditSubject&;

const std::vector<TimedWork> localEdits{
    {"Copy the layout", askingOfOneRoom<[](At at) { return Layout(at.layout); }>},
    {"Pick by a click", askingOfOneRoom<[](At at) { return pickAt(at.layout, QPointF(at.cell.x, at.cell.y), 0.3); }>},
    {"Pick by a band", askingOfOneRoom<roomsAround>},
    {"Find a passage's site", askingOfOneRoom<[](At at) {
        return nearestPassageSite(at.layout, QPointF(at.rim.x, at.rim.y), 2); }>},
    {"List the key names", askingOfOneRoom<[](At at) { return keyNamesIn(at.layout); }>},
    {"List the kinds of thing", askingOfOneRoom<[](At at) { return thingKindsIn(at.layout); }>},
    {"Paint a dab", onOneRoom<[](At at) {
        return paintCells(at.layout, {brushLine(at.rim, at.rim - Cell{0, 1}, 3, false), at.room->id, true}); }>},
    {"Erase a dab", onOneRoom<[](At at) { return eraseCells(at.layout, brushLine(at.cell, at.cell, 2, false)); }>},
    {"Dig a corridor", onOneRoom<[](At at) { return digCorridor(at.layout, {at.rim, at.rim + Cell{20, 12}}); }>},
    {"Place a room", onOneRoom<[](At at) {
        return placeAndSelect(at.layout, {.shape = ShapeName("round"), .at = at.cell, .params = {.cells = 5}, .carve = true}, true); }>},
    {"Reroll a room", onOneRoom<[](At at) { return rollAgain(at.layout, at.selection, Seed{2}); }>},
    {"Move a room", onOneRoom<nudgeOneRoom>},
    {"Flip a room", onOneRoom<[](At at) { return moveSelection(at.layout, at.selection, {{}, flipAcross}, Seed{1}); }>},
    {"Duplicate a room", onOneRoom<[](At at) { return duplicateSelection(at.layout, at.selection, Seed{1}); }>},
    {"Paste a room", pasteOneRoom},
    {"Delete a room", onOneRoom<[](At at) { return deleteSelection(at.layout, at.selection); }>},
    {"Split a room", onOneRoom<[](At at) {
        const bool wide = at.room->cells.contains(at.cell + Cell{1, 0});
        return splitRoom(at.layout, {at.cell, wide ? Edge::Side::East : Edge::Side::South}); }>},
    {"Merge a screenful", onOneRoom<[](At at) { return mergeRooms(at.layout, roomsAround(at)); }>},
    {"Separate a screenful", onOneRoom<[](At at) { return separateRooms(at.layout, roomsAround(at), 2, Seed{1}); }>},
    {"Change a room's id", onOneRoom<[](At at) {
        return changeRooms(at.layout, at.selection, [](Room& room) { room.id = RoomId("renamed"); }); }>},
    {"Pin a room", onOneRoom<[](At at) { return setPinned(at.layout, at.selection, true); }>},
    {"Set a room's property", onOneRoom<[](At at) { return setProperty(at.layout, at.selection, "lit", true); }>},
    {"Lock a passage", onOnePassage<[](At at) {
        return addPassage(at.layout, {at.passage->from, at.passage->to}, {.kind = PassageKind::Locked}); }>},
    {"Delete a passage", onOnePassage<[](At at) { return deleteSelection(at.layout, {.passages = {at.passage->edge()}}); }>},
    {"Add a key", onOneRoom<[](At at) { return addThing(at.layout, {.kind = kinds::key, .at = at.cell}, Seed{1}); }>},
    {"Move the start", onOneRoom<[](At at) { return addThing(at.layout, {.kind = kinds::start, .at = at.cell}, Seed{1}); }>},
    {"Add a subregion", onOneRoom<[](At at) { return addSubregion(at.layout, Rect::of(at.cell).grown(20), Seed{1}); }>},
    {"Cut a subregion", onOneSubregion<[](At at) {
        return combineSubregion(at.layout, at.subregion->id, Rect::of(at.cell), AreaOperation::Subtract); }>},
    {"Set a subregion's recipe", onOneSubregion<[](At at) { return setRecipe(at.layout, at.subregion->id, {.loops = 1}); }>},
    {"Pin a subregion", onOneSubregion<[](At at) { return setPinned(at.layout, {.subregions = {at.subregion->id}}, true); }>},
    {"Rename a gate's key", onOneGate<[](const Layout& layout, const Gate& gate) {
        return changeGate(layout, gate, {gate.from, gate.to, KeyName("bone")}); }>},
    {"Remove a gate", onOneGate<removeGate>},
};

using Map = const Layout&;
using All = const Selection&;

const std::vector<TimedWork> wholeMapEdits{
    {"Select all", askingOfEverything<[](Map map, All) { return everything(map); }>},
    {"Keep the selection", askingOfEverything<[](Map map, All all) { return all.within(map) == all; }>},
    {"Look the selection up", askingOfEverything<selectedRecords<Room>>},
    {"Bound the selection", askingOfEverything<[](Map map, All all) { return all.bounds(map); }>},
    {"Ask if all is pinned", askingOfEverything<allPinned>},
    {"List the properties", askingOfEverything<propertiesOf>},
    {"Find the rock to fill", askingOfEverything<[](Map map, All) { return rockAround(map, {}, map.bounds()); }>},
    {"Copy all", askingOfEverything<[](Map map, All all) { return layoutFromClip(Clip::of(map, all)); }>},
    {"Paste all", pasteEverything},
    {"Duplicate all", onEverything<[](Map map, All all) { return duplicateSelection(map, all, Seed{1}); }>},
    {"Duplicate a quarter", onEverything<[](Map map, All) {
        return duplicateSelection(map, pickIn(map, {0, 0, map.size().width / 2, map.size().height / 2}), Seed{1}); }>},
    {"Lock every passage", onEverything<[](Map map, All) {
        return changePassages(map, pickIn(map, map.bounds(), BandTakes::Passages), [](Passage& passage) { passage.kind = PassageKind::Locked; }); }>},
    {"Flip all", onEverything<[](Map map, All all) { return moveSelection(map, all, {{}, flipAcross}, Seed{1}); }>},
    {"Delete all", onEverything<deleteSelection>},
    {"Erase all", onEverything<[](Map map, All) { return eraseCells(map, CellSet(map.bounds())); }>},
    {"Paint over all", onEverything<[](Map map, All) { return paintCells(map, {.cells = CellSet(map.bounds())}); }>},
    {"Merge all", onEverything<mergeRooms>},
    {"Pin all", onEverything<[](Map map, All all) { return setPinned(map, all, true); }>},
    {"Undo that", undoPinningEverything},
    {"Set a property on all", onEverything<[](Map map, All all) { return setProperty(map, all, "lit", true); }>},
    {"Halve the map", onEverything<[](Map map, All) {
        return resizeLayout(map, {map.size().width / 2, map.size().height}, Anchor::Centre); }>},
    {"Crop", onEverything<[](Map map, All) { return cropToContent(map, 0); }>},
};
// clang-format on

} // namespace

/// Local edits should cost the same on every size of map; whole-map ones should grow in step with it.
class EditingBenchmark : public QObject {
    Q_OBJECT

    TimingTable m_local{"Local edits, ms (refused)"};
    TimingTable m_whole{"Whole-map edits, ms (refused)"};

private slots:
    void local_data() { addTimedRows(localEdits); }
    void local() { timeCurrentRow(m_local); }
    void wholeMap_data() { addTimedRows(wholeMapEdits); }
    void wholeMap() { timeCurrentRow(m_whole); }

    void cleanupTestCase()
    {
        m_local.print();
        m_whole.print();
    }
};

UNDERCROFT_SUITE(EditingBenchmark)

} // namespace undercroft

#include "editing_bench_test.moc"
