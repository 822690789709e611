#include "tests/bench/workloads.h"

#include "core/generate/gated_layout.h"
#include "core/generate/generate.h"
#include "core/model/limits.h"
#include "tests/support/puzzles.h"

#include <QTest>

#include <map>

namespace undercroft {
namespace {

Layout filledByRecipe(const Layout& blank)
{
    return generate(blank, {.seed = Seed{1}}).value().layout;
}

Layout withEnds(Layout layout, Cell start, Cell exit)
{
    layout.add(Thing{.id = ThingId("in"), .kind = kinds::start, .at = start});
    layout.add(Thing{.id = ThingId("out"), .kind = kinds::exit, .at = exit});
    return layout;
}

Layout hugeRoom()
{
    Layout layout({maxSide, maxSide});
    std::vector<Cell> pillars;
    for (int y = 32; y < maxSide; y += 64) {
        for (int x = 32; x < maxSide; x += 64)
            pillars.push_back({x, y});
    }
    layout.add(Room{.id = RoomId("hall"),
                    .cells = CellSet(layout.bounds().grown(-4)) - CellSet::fromCells(pillars)});
    return withEnds(std::move(layout), {8, 8}, {maxSide - 8, maxSide - 8});
}

Layout tinyRooms()
{
    constexpr Size rooms{400, 250};
    Puzzle puzzle(rooms);
    for (const Cell room : CellSet(Rect{0, 0, rooms.width, rooms.height})) {
        if (room != Cell{})
            puzzle.join(room - (room.x > 0 ? Cell{1, 0} : Cell{0, 1}), room);
    }
    return puzzle.put(kinds::start, {}).put(kinds::exit, {rooms.width - 1, rooms.height - 1}).layout;
}

/// Its legs are upright, because that makes every cell a run of its own.
Layout windingCorridor()
{
    constexpr int legs = 252;
    constexpr int pitch = 4;
    constexpr Rect course{9, 4, (legs - 1) * pitch + 1, 1016};
    std::vector<Run> runs;
    for (int leg = 0; leg < legs; ++leg) {
        const int x = course.x + leg * pitch;
        for (int y = course.y; y < course.bottom(); ++y)
            runs.push_back({y, x, x + 1});
        if (leg > 0)
            runs.push_back({leg % 2 == 1 ? course.bottom() - 1 : course.y, x - pitch, x});
    }
    const Cell west = course.topLeft();
    const Cell east{course.right() - 1, course.y};
    Layout layout({1024, 1024});
    layout.add(Room{.id = RoomId("way"), .shape = corridorShape, .cells = CellSet::fromRuns(runs)});
    layout.add(Room{.id = RoomId("west"), .cells = CellSet(Rect{west.x - 5, west.y - 3, 5, 4})});
    layout.add(Room{.id = RoomId("east"), .cells = CellSet(Rect{east.x + 1, east.y - 3, 5, 4})});
    layout.add(Passage{.from = west - Cell{1, 0}, .to = west, .kind = PassageKind::Door});
    layout.add(Passage{.from = east, .to = east + Cell{1, 0}, .kind = PassageKind::Door});
    return withEnds(std::move(layout), west - Cell{3, 1}, east + Cell{3, -1});
}

Layout manySubregions()
{
    Layout blank = gatedLayout(Layout({1024, 1024}), 500, Seed{1}).value();
    blank.setGates({});
    return filledByRecipe(blank);
}

Layout manyThings()
{
    Layout layout = generatedMap(1024);
    Random random(Seed{1}, "many things");
    const std::array scattered{kinds::treasure, kinds::monster, kinds::trap, kinds::note};
    while (layout.things().size() < 50'000) {
        const Cell cell{random.below(1024), random.below(1024)};
        if (layout.roomAt(cell))
            layout.add(
                Thing{.id = layout.things().unusedId(random), .kind = random.pick(scattered), .at = cell});
    }
    return layout;
}

struct WorkloadSource {
    const char* name;
    Layout (*make)();
};

/// In the order of the enum.
constexpr std::array<WorkloadSource, workloads.size()> workloadSources{{
    {"64x56", [] { return filledByRecipe(Layout({64, 56})); }},
    {"1024", [] { return generatedMap(1024); }},
    {"4096", [] { return generatedMap(4096); }},
    {"huge-room", hugeRoom},
    {"tiny-rooms", tinyRooms},
    {"corridor", windingCorridor},
    {"subregions", manySubregions},
    {"things", manyThings},
    {"keys", [] { return filledByRecipe(gatedLayout(Layout({1024, 1024}), 201, Seed{1}).value()); }},
}};

} // namespace

const char* nameOf(Workload workload)
{
    return workloadSources.at(std::size_t(workload)).name;
}

const Layout& layoutOf(Workload workload)
{
    static std::map<Workload, Layout> made;
    if (!made.contains(workload))
        made.emplace(workload, workloadSources.at(std::size_t(workload)).make());
    return made.at(workload);
}

const Layout& generatedMap(int side)
{
    static std::map<int, Layout> made;
    if (!made.contains(side))
        made.emplace(side, filledByRecipe(Layout({side, side})));
    return made.at(side);
}

void addWorkloadRows()
{
    QTest::addColumn<Workload>("workload");
    for (const Workload workload : workloads)
        QTest::newRow(nameOf(workload)) << workload;
}

} // namespace undercroft
