#include "app/exporters/exporter_table.h"
#include "core/edit/delete.h"
#include "core/edit/move.h"
#include "core/edit/picking.h"
#include "core/formats/export/export_layout.h"
#include "core/formats/presets.h"
#include "core/generate/connect.h"
#include "core/generate/corridor.h"
#include "core/generate/gated_layout.h"
#include "core/generate/generate.h"
#include "core/generate/loops.h"
#include "core/generate/place.h"
#include "core/generate/populate.h"
#include "core/generate/reroll.h"
#include "core/generate/shapes/shape.h"
#include "tests/bench/timing_table.h"
#include "tests/bench/workloads.h"
#include "tests/support/suite.h"

#include <ctime>

namespace undercroft {

/// The generators in process, as the editor runs them: without reading or writing a file.
class GenerateBench : public QObject {
    Q_OBJECT

    TimingTable m_sizes{"In process, ms"};
    TimingTable m_cases{"Case"};
    TimingTable m_silences{"Longest wait for Cancel on 4096²"};

    /// `millisecondsAt(side)` for each side, and how the largest compares with the one that its target names.
    void measureSides(const QString& row, int baseSide, const auto& millisecondsAt)
    {
        std::map<int, double> times;
        for (const int side : {256, 1024, 4096})
            m_sizes.set(row, toText(side), times[side] = millisecondsAt(side));
        m_sizes.set(row, "4096 against " + toText(baseSide), times[4096] / times[baseSide]);
    }

    static double generatingTime(const Layout& blank)
    {
        return processorMilliseconds([&] { VERIFY_OK(generate(blank, {.seed = Seed{1}})); });
    }

    void measureConnecting(const QString& row, const Layout& layout)
    {
        m_cases.set(row, "ms", processorMilliseconds([&] { VERIFY_OK(connectRooms(layout, {})); }));
    }

    /// How long Cancel may have to wait: the longest stretch without a report, the end of the work included.
    void measureSilence(const QString& row, const auto& work)
    {
        std::clock_t last = std::clock();
        std::clock_t longest = 0;
        const auto report = [&](double) {
            const std::clock_t now = std::clock();
            longest = std::max(longest, now - std::exchange(last, now));
            return true;
        };
        const auto result = work(Progress(report));
        report(1);
        if (result)
            m_silences.set(row, "ms", 1000.0 * double(longest) / CLOCKS_PER_SEC);
    }

private slots:
    void wholeMap()
    {
        measureSides("Generate", 1024, [](int side) { return generatingTime(Layout({side, side})); });
    }

    /// The mean over the rooms in the middle of the map, since their sizes and links differ.
    void reroll()
    {
        measureSides("Reroll", 256, [](int side) {
            const Layout& layout = generatedMap(side);
            std::vector<RoomHandle> rooms = layout.roomsIn(Rect::of(layout.bounds().centre()).grown(100));
            std::erase_if(rooms, [&](RoomHandle room) { return !layout[room].isGrown(); });
            const auto rerollEach = [&] {
                for (const RoomHandle room : rooms)
                    VERIFY_OK(rerollRoom(layout, {.room = layout[room].id, .seed = Seed{1}}));
            };
            return processorMilliseconds(rerollEach) / double(rooms.size());
        });
    }

    /// As the place tool does at each click.
    void connectANewRoom()
    {
        measureSides("Connect a new room", 256, [](int side) {
            const Layout& layout = generatedMap(side);
            const RoomId id("new");
            const Room& host = layout[layout.roomsIn(Rect::of(layout.bounds().centre()).grown(20)).front()];
            const Layout placed =
                placeRoom(layout, {caveShape, host.cells.middle(), {.cells = 4}, true, id}).value().layout;
            return processorMilliseconds([&] { VERIFY_OK(connectRoom(placed, id, {})); });
        });
    }

    void presets()
    {
        for (const Preset& preset : builtInPresets())
            m_cases.set("Generate 1024², " + preset.name, "ms",
                        generatingTime(layoutFromPreset({1024, 1024}, preset)));
    }

    void gates()
    {
        for (const int subregions : {9, 500})
            m_cases.set(filled("Generate 1024², %1 gated subregions", subregions), "ms",
                        generatingTime(*gatedLayout(Layout({1024, 1024}), subregions, {})));
    }

    void pinnedOneWayDoors()
    {
        for (const int doors : {0, 75, 300}) {
            Layout layout = generatedMap(1024);
            std::vector<PassageHandle> passages = layout.passagesIn(layout.bounds());
            Random(Seed{1}, "one-way doors").shuffle(passages);
            for (const PassageHandle handle : std::span(passages).first(doors))
                layout.change(handle, [](Passage& passage) { passage.oneWay = passage.pinned = true; });
            m_cases.set(filled("Generate 1024² again, around %1 pinned one-way doors", doors), "ms",
                        processorMilliseconds([&] { VERIFY_OK(generate(layout, {.seed = Seed{2}})); }));
        }
    }

    void dragACorridorAcrossAFullMap()
    {
        const Layout& layout = generatedMap(256);
        const auto drag = [&] {
            const Result<Outcome> dug = routeCorridor(layout, {20, 20}, {220, 200}, 1, {});
            QVERIFY(dug || dug.error().kind == Error::Kind::Refused);
        };
        m_cases.set("Drag a corridor across a full 256²", "ms", processorMilliseconds(drag));
    }

    /// Each of its links searches all the rock that it can reach, and seldom finds a way.
    void moveARoomAcrossAFullMap()
    {
        for (const int side : {256, 1024, 4096}) {
            const Layout& full = generatedMap(side);
            const Cell goal{side - 50, side - 50};
            const Layout layout = deleteSelection(full, pickIn(full, Rect::of(goal).grown(30)))->layout;
            std::vector<RoomHandle> rooms = layout.roomsIn({20, 20, 40, 40});
            std::erase_if(rooms, [&](RoomHandle room) { return !layout[room].isGrown(); });
            double slowest = 0;
            for (const RoomHandle room : rooms) {
                const Selection moved{.rooms = {layout[room].id}};
                const Motion motion{goal - layout[room].cells.bounds().centre()};
                const auto move = [&] { VERIFY_OK(moveSelection(layout, moved, motion, Seed{1})); };
                slowest = std::max(slowest, processorMilliseconds(move, 1));
            }
            m_cases.set(filled("Move a room across a full %1 x %1, the slowest", side), "ms", slowest);
        }
    }

    void connectTwoFarRooms()
    {
        Layout layout({4096, 4096});
        layout.add(Room{.id = RoomId("a"), .cells = CellSet(Rect{2, 2, 8, 8})});
        layout.add(Room{.id = RoomId("b"), .cells = CellSet(Rect{4080, 4000, 8, 8})});
        measureConnecting("Connect two rooms in far corners of 4096²", layout);
        m_cases.set("Connect one of them, as the place tool does", "ms",
                    processorMilliseconds([&] { VERIFY_OK(connectRoom(layout, RoomId("a"), {})); }));
    }

    void connectTinyRooms()
    {
        Layout layout({1024, 1024});
        for (int index = 0; index < 100'000; ++index) {
            layout.add(Room{.id = RoomId(std::to_string(index)),
                            .cells = CellSet(Rect{index % 340 * 3, index / 340 * 3, 2, 2})});
        }
        measureConnecting("Connect 100,000 tiny rooms, with a corridor each", layout);
    }

    void rerollACrowdedHall()
    {
        Layout layout({1024, 1024});
        const RoomId id("hall");
        const CellSet hall(Rect{12, 12, 1000, 500});
        layout.add(Room{.id = id, .cells = hall});
        for (int index = 0; index < 50'000; ++index)
            layout.add(Thing{
                .id = ThingId(std::to_string(index)), .kind = kinds::monster, .at = hall.at(10 * index)});
        const RerollRequest request{id, caveShape, RoomParams{.cells = 200'000}};
        m_cases.set("Reroll a hall that holds 50,000 things", "ms",
                    processorMilliseconds([&] { VERIFY_OK(rerollRoom(layout, request)); }));
    }

    void cancelling()
    {
        const Layout& layout = generatedMap(4096);
        measureSilence("Generate", [&](const Progress& progress) { return generate(layout, {}, progress); });
        measureSilence("Loops",
                       [&](const Progress& progress) { return addLoops(layout, {.share = 0.5}, progress); });
        measureSilence("Populate", [&](const Progress& progress) { return populate(layout, {}, progress); });
        for (const Exporter& exporter : exporterTable()) {
            measureSilence("Export " + exporter.name, [&](const Progress& progress) {
                return makeExport(layout, {.path = "level", .format = exporter.name, .scale = 2},
                                  exporterTable(), progress);
            });
        }
    }

    void cleanupTestCase()
    {
        m_sizes.print();
        m_cases.print();
        m_silences.print();
    }
};

UNDERCROFT_SUITE(GenerateBench)

} // namespace undercroft

#include "generate_bench_test.moc"
