#include "core/formats/presets.h"
#include "core/generate/connect.h"
#include "core/generate/corridor.h"
#include "core/generate/gated_layout.h"
#include "core/generate/generate.h"
#include "core/generate/reroll.h"
#include "tests/support/suite.h"

namespace undercroft {

class GenerateBench : public QObject {
    Q_OBJECT

    static void addSides()
    {
        QTest::addColumn<int>("side");
        for (const int side : {256, 1024, 4096})
            QTest::addRow("%d", side) << side;
    }

    static RoomId roomNearTheMiddle(const Layout& layout)
    {
        const std::vector<RoomHandle> rooms = layout.roomsIn(Rect::of(layout.bounds().centre()).grown(20));
        return layout[*std::ranges::find_if(rooms, [&](RoomHandle room) { return layout[room].isGrown(); })]
            .id;
    }

    static void benchmarkGenerating(const Layout& blank)
    {
        QBENCHMARK
        {
            VERIFY_OK(generate(blank, {.seed = Seed{1}}));
        }
    }

private slots:
    void wholeMap_data() { addSides(); }
    void wholeMap()
    {
        QFETCH(const int, side);
        benchmarkGenerating(Layout({side, side}));
    }

    void presetAt1024_data()
    {
        QTest::addColumn<QString>("name");
        for (const Preset& preset : builtInPresets())
            QTest::newRow(qPrintable(preset.name)) << preset.name;
    }
    void presetAt1024()
    {
        QFETCH(const QString, name);
        benchmarkGenerating(layoutFromPreset({1024, 1024}, *findPreset(name)));
    }

    void gatedAt1024_data()
    {
        QTest::addColumn<int>("subregions");
        for (const int count : {9, 500})
            QTest::addRow("%d subregions", count) << count;
    }
    void gatedAt1024()
    {
        QFETCH(const int, subregions);
        benchmarkGenerating(*gatedLayout({1024, 1024}, subregions, {}, {}));
    }

    void reroll_data() { addSides(); }
    void reroll()
    {
        QFETCH(const int, side);
        const Layout layout = generate(Layout({side, side}), {})->layout;
        const RoomId room = roomNearTheMiddle(layout);
        std::uint32_t seed = 0;
        QBENCHMARK
        {
            VERIFY_OK(rerollRoom(layout, {.room = room, .seed = Seed{++seed}}));
        }
    }

    void dragACorridorAcrossAFullMap()
    {
        const Layout layout = generate(Layout({256, 256}), {})->layout;
        QBENCHMARK
        {
            const Result<Outcome> dug = routeCorridor(layout, {20, 20}, {220, 200}, 1, {});
            QVERIFY(dug || dug.error().kind == Error::Kind::Refused);
        }
    }

    void connectTwoFarRooms()
    {
        Layout layout({4096, 4096});
        layout.add(Room{.id = RoomId("a"), .cells = CellSet(Rect{2, 2, 8, 8})});
        layout.add(Room{.id = RoomId("b"), .cells = CellSet(Rect{4080, 4000, 8, 8})});
        QBENCHMARK
        {
            VERIFY_OK(connectRooms(layout, {}));
        }
    }

    void connect100000TinyRooms()
    {
        Layout layout({1024, 1024});
        for (int index = 0; index < 100'000; ++index) {
            layout.add(Room{.id = RoomId(std::to_string(index)),
                            .cells = CellSet(Rect{index % 340 * 3, index / 340 * 3, 2, 2})});
        }
        QBENCHMARK
        {
            VERIFY_OK(connectRooms(layout, {}));
        }
    }
};

UNDERCROFT_SUITE(GenerateBench)

} // namespace undercroft

#include "generate_bench_test.moc"
