#include "core/base/disjoint_sets.h"
#include "core/base/text.h"
#include "core/formats/import/importers.h"
#include "core/formats/import/plan.h"
#include "core/formats/json/json_reader.h"
#include "core/formats/layout/file_limits.h"

#include <QRegularExpression>

#include <map>

namespace undercroft {
namespace {

enum class WatabouDoor {
    Bare,
    Door,
    Archway,
    Entrance,
    Portcullis,
    Great,
    Secret,
    Barred,
    StairsDown,
    Steps
};

/// A One Page Dungeon as its file has it, moved so that it lies a cell from the map's corner.
struct OnePage {
    struct Floor {
        Rect rect;
        bool rotunda = false;
        bool ending = false;
    };
    struct Door {
        Cell step;
        WatabouDoor type = WatabouDoor::Bare;
    };

    Size size;
    std::vector<Floor> floors;
    std::map<Cell, Door> doors;
    std::vector<Thing> notes;
    Cell start;
};

Cell readPoint(JsonValue object, int limit = maxCoordinate)
{
    return {object.required("x").toInt(-limit, limit), object.required("y").toInt(-limit, limit)};
}

/// The rectangles so far, where the file has them.
struct Floors {
    std::vector<OnePage::Floor> list;
    Rect bounds;
    qint64 area = 0;
};

void readFloor(JsonValue item, Floors& floors)
{
    const Cell corner = readPoint(item);
    const Rect rect{corner.x, corner.y, item.required("w").toInt(1, maxSide, 1),
                    item.required("h").toInt(1, maxSide, 1)};
    floors.bounds = floors.bounds | rect;
    floors.area += rect.size().area();
    if (const Result<> fits = validateSize(floors.bounds.size()); !fits)
        item.fail(fits.error().message);
    if (floors.area > 2 * maxSide * maxSide)
        item.fail(Text::tr("the rectangles overlap, and cover the limit of 4096x4096 cells twice over"));
    floors.list.push_back({rect, item["rotunda"].toBool(), item["ending"].toBool()});
}

OnePage readOnePage(JsonValue root, Floors floors)
{
    if (floors.list.empty())
        root.required("rects").fail(Text::tr("there is no floor"));
    OnePage page{.floors = std::move(floors.list)};
    Rect bounds = floors.bounds;
    if (validateSize(bounds.grown(1).size()))
        bounds = bounds.grown(1);
    page.size = bounds.size();
    page.start = Cell{} - bounds.topLeft();
    for (OnePage::Floor& floor : page.floors)
        floor.rect = floor.rect.translated(page.start);

    for (const JsonValue item : root["doors"].items()) {
        const Cell cell = readPoint(item);
        const OnePage::Door door{readPoint(item.required("dir"), 1),
                                 WatabouDoor(item.required("type").toInt(0, int(WatabouDoor::Steps)))};
        if (!bounds.contains(cell) || stepsBetween({}, door.step) != 1)
            item.fail(Text::tr("a door must be on the map, and its \"dir\" one step along x or y"));
        // Real files can list two on one cell.
        if (OnePage::Door& listed = page.doors[cell + page.start]; listed.type == WatabouDoor::Bare)
            listed = door;
    }
    for (const JsonValue item : root.nullable("notes").items()) {
        const auto cellOf = [&](std::string_view axis) {
            return int(std::clamp<double>(std::floor(item.required("pos").required(axis).toNumber()),
                                          -maxCoordinate, maxCoordinate));
        };
        page.notes.push_back({.kind = kinds::note,
                              .at = Cell{cellOf("x"), cellOf("y")} + page.start,
                              .text = item.nullable("text").toText()});
    }
    return page;
}

CellSet rotundaIn(Rect square)
{
    const Cell centre = square.centre();
    const int radius = square.width / 2;
    std::vector<Run> runs;
    for (int dy = -radius; dy <= radius; ++dy) {
        const int reach = int(std::sqrt(radius * radius + radius - dy * dy));
        runs.push_back({centre.y + dy, centre.x - reach, centre.x + reach + 1});
    }
    return CellSet::fromRuns(std::move(runs));
}

void markFloors(const OnePage& page, Plan& plan)
{
    // Corridor pieces touch only at door cells, so one zone falls apart into the right corridors.
    const int corridors = plan.addCorridorZone();
    for (const auto& [rect, rotunda, ending] : page.floors) {
        const bool round = rotunda && rect.width == rect.height && rect.width % 2 == 1;
        const bool narrow = std::min(rect.width, rect.height) == 1;
        plan.mark(round ? rotundaIn(rect) : CellSet(rect), narrow ? corridors : plan.addZone({}));
    }
}

/// Turns the notes that tell of a key into keys, if another tells of a keyhole. The lock needs them all.
std::vector<KeyName> takeKeys(std::vector<Thing>& notes)
{
    static const QRegularExpression keyhole(QStringLiteral("\\bkeyholes?\\b"));
    static const QRegularExpression key(QStringLiteral("\\bkey\\b"));
    if (std::ranges::none_of(notes, [](const Thing& note) { return note.text.contains(keyhole); }))
        return {};
    std::vector<KeyName> names;
    // Every lock lists them all, so without a limit the layout could grow with the square of the file.
    constexpr std::size_t mostKeys = 16;
    for (Thing& note : notes) {
        if (names.size() < mostKeys && note.text.contains(key)) {
            note.kind = kinds::key;
            note.key = names.emplace_back("k" + std::to_string(names.size() + 1));
        }
    }
    // With no key to be found the door is still locked, and the check says why.
    return names.empty() ? std::vector{KeyName("k1")} : names;
}

Passage passageOf(WatabouDoor type, const std::vector<KeyName>& keys)
{
    switch (type) {
    case WatabouDoor::Door:
        return {.kind = PassageKind::Door};
    case WatabouDoor::Archway:
        return {.type = "archway"};
    case WatabouDoor::Portcullis:
        return {.kind = PassageKind::Door, .type = "portcullis"};
    case WatabouDoor::Great:
        return {
            .kind = keys.empty() ? PassageKind::Door : PassageKind::Locked, .keys = keys, .type = "double"};
    case WatabouDoor::Secret:
        return {.kind = PassageKind::Secret};
    case WatabouDoor::Barred:
        return {.kind = PassageKind::Door, .type = "barred"};
    case WatabouDoor::Steps:
        return {.type = "steps"};
    default:
        return {};
    }
}

void addDoorsAndThings(OnePage& page, Plan& plan)
{
    const std::vector<KeyName> keys = takeKeys(page.notes);
    bool leadsDown = false;
    for (const auto& [cell, door] : page.doors) {
        const bool withinCorridor =
            plan.isCorridor(plan.zoneAt(cell + door.step)) && plan.isCorridor(plan.zoneAt(cell - door.step));
        const bool besideDoor = page.doors.contains(cell + Cell{door.step.y, door.step.x}) ||
                                page.doors.contains(cell - Cell{door.step.y, door.step.x});
        if (door.type != WatabouDoor::Bare || !withinCorridor || besideDoor)
            plan.addDoor(cell, passageOf(door.type, keys), door.step);
        if (door.type == WatabouDoor::Entrance)
            plan.addThing({.kind = cell == page.start ? kinds::start : kinds::exit, .at = cell});
        if (door.type == WatabouDoor::StairsDown) {
            plan.addThing({.kind = kinds::exit, .at = cell, .name = Text::tr("Stairs down")});
            leadsDown = true;
        }
    }
    for (const OnePage::Floor& floor : page.floors) {
        if (floor.ending && !leadsDown)
            plan.addThing({.kind = kinds::exit, .at = floor.rect.centre(), .name = Text::tr("Goal")});
    }
    for (Thing& note : page.notes)
        plan.addThing(std::move(note));
}

/// A portcullis or a barred door that would lead around the lock opens from the locked side only.
void barWaysRound(Outcome& outcome, Cell start)
{
    Layout& layout = outcome.layout;
    DisjointSets groups(int(layout.rooms().slotLimit()));
    const auto groupAt = [&](Cell cell) { return groups.find(int(layout.roomAt(cell).slot)); };
    std::optional<Cell> behindLock;
    std::vector<PassageHandle> barred;
    for (const PassageHandle handle : layout.passagesIn(layout.bounds())) {
        const Passage& passage = layout[handle];
        if (passage.kind == PassageKind::Locked)
            behindLock = passage.to;
        else if (passage.type == u"portcullis" || passage.type == u"barred")
            barred.push_back(handle);
        else
            groups.join(groupAt(passage.from), groupAt(passage.to));
    }
    if (!behindLock || groupAt(*behindLock) == groupAt(start))
        return;
    for (const PassageHandle handle : barred) {
        Passage passage = layout[handle];
        if (groupAt(passage.from) == groupAt(start))
            std::swap(passage.from, passage.to);
        if (groupAt(passage.from) != groupAt(*behindLock) || groupAt(passage.to) != groupAt(start)) {
            groups.join(groupAt(passage.from), groupAt(passage.to));
            continue;
        }
        passage.oneWay = true;
        outcome.notes << filled(Text::tr("The door at %1 is one-way, since it would lead around the lock."),
                                passage.from);
        layout.replace(handle, std::move(passage));
    }
}

} // namespace

Result<Outcome> importWatabou(const QByteArray& bytes, const QString& source)
{
    Floors floors;
    Outcome outcome;
    const auto take = [&](JsonValue value) {
        const bool isFloor = value.isItemOf("rects");
        if (isFloor)
            readFloor(value, floors);
        return isFloor;
    };
    const auto read = [&](JsonValue root) {
        OnePage page = readOnePage(root, std::move(floors));
        if (root.failed())
            return;
        Plan plan(page.size);
        markFloors(page, plan);
        addDoorsAndThings(page, plan);
        outcome = std::move(plan).build(Plan::Contacts::Walled);
        barWaysRound(outcome, page.start);

        outcome.layout.editSettings().name = root.nullable("title").toText();
        if (const QString story = root.nullable("story").toText(); !story.isEmpty())
            outcome.layout.editSettings().properties.insert("story", story);
        if (root.nullable("columns").items().size() + root.nullable("water").items().size() > 0)
            outcome.notes << Text::tr("Columns and water are left out.");
    };
    return readJson(bytes, source, read, {take}).transform([&] { return std::move(outcome); });
}

} // namespace undercroft
