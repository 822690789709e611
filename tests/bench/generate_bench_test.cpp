#include "core/formats/presets.h"
#include "core/generate/connect.h"
#include "core/generate/corridor.h"
#include "core/generate/gated_layout.h"
#include "core/generate/generate.h"
#include "core/generate/reroll.h"
#include "tests/bench/timing_table.h"
#include "tests/bench/workloads.h"
#include "tests/support/suite.h"

namespace undercroft {

/// The generators in process, as the editor runs them: without reading or writing a file.
class GenerateBench : public QObject {
    Q_OBJECT

    TimingTable m_sizes{"In process, ms"};
    TimingTable m_cases{"Case"};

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
                        generatingTime(*gatedLayout({1024, 1024}, subregions, {}, {})));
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

    void connectTwoFarRooms()
    {
        Layout layout({4096, 4096});
        layout.add(Room{.id = RoomId("a"), .cells = CellSet(Rect{2, 2, 8, 8})});
        layout.add(Room{.id = RoomId("b"), .cells = CellSet(Rect{4080, 4000, 8, 8})});
        measureConnecting("Connect two rooms in far corners of 4096²", layout);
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

    void cleanupTestCase()
    {
        m_sizes.print();
        m_cases.print();
    }
};

UNDERCROFT_SUITE(GenerateBench)

} // namespace undercroft

#include "generate_bench_test.moc"
