#include "core/formats/layout_file.h"
#include "core/formats/presets.h"
#include "core/model/upkeep.h"
#include "core/rules/room_graph.h"
#include "tests/bench/command_costs.h"
#include "tests/bench/foreign_maps.h"
#include "tests/support/suite.h"

namespace undercroft {

/// Every command but `export` on every workload. `commands_bench_test linking:4096` runs one group on one.
class CommandsBench : public QObject {
    Q_OBJECT

    CommandCosts m_costs;

    /// `command` has FILE for the workload's file, and lacks the seed and the output.
    void roll(const QString& row, Workload workload, QString command)
    {
        m_costs.measure(row, workload,
                        command.replace("FILE", m_costs.fileOf(workload)) + " --seed 2 -o out.dungeon.json");
    }

    static const Room& largestRoom(const Layout& layout)
    {
        return layout[std::ranges::max(layout.roomsIn(layout.bounds()), {},
                                       [&](RoomHandle room) { return layout[room].cells.size(); })];
    }

    /// Its rooms alone, but for corridors that hold a thing.
    static Layout unlinked(const Layout& layout)
    {
        Layout bare = layout;
        for (const auto& [handle, passage] : layout.passages())
            bare.remove(handle);
        std::vector<RoomHandle> corridors = layout.roomsIn(layout.bounds());
        std::erase_if(corridors, [&](RoomHandle room) {
            return !layout[room].isCorridor() || !layout.thingsIn(layout[room].cells).empty();
        });
        removeRooms(bare, corridors);
        return bare;
    }

private slots:
    void files_data() { addWorkloadRows(); }
    void files()
    {
        QFETCH(const Workload, workload);
        const QString file = m_costs.fileOf(workload);
        m_costs.measure("new", workload,
                        "new --size " + toText(layoutOf(workload).size()) + " -o out.dungeon.json");
        m_costs.measure("check", workload, "check --json " + file);
        m_costs.measure("format", workload, "format " + file + " -o out.dungeon.json");
        m_costs.measure("format --repair", workload, "format --repair " + file + " -o out.dungeon.json");
    }

    void presets_data()
    {
        QTest::addColumn<Workload>("workload");
        for (const Workload workload : {Workload::Small, Workload::Large, Workload::Largest})
            QTest::newRow(nameOf(workload)) << workload;
    }
    void presets()
    {
        QFETCH(const Workload, workload);
        const QString command = "generate --size " + toText(layoutOf(workload).size());
        for (const Preset& preset : builtInPresets())
            roll("generate --preset " + preset.name, workload, command + " --preset " + preset.name);
        const int subregions = std::max(4, layoutOf(workload).size().area() / (64 * 64));
        roll("generate, a gate for each 64²", workload, command + " --subregions " + toText(subregions));
    }

    void generating_data() { addWorkloadRows(); }
    void generating()
    {
        QFETCH(const Workload, workload);
        roll("generate FILE", workload, "generate FILE");
        if (const SubregionList& subregions = layoutOf(workload).subregions(); !subregions.empty())
            roll("generate --subregion", workload,
                 "generate FILE --subregion " + subregions[subregions.size() / 2].id.text());
        roll("populate", workload, "populate FILE");
    }

    void placing_data() { addWorkloadRows(); }
    void placing()
    {
        QFETCH(const Workload, workload);
        const Room& room = largestRoom(layoutOf(workload));
        roll("place --carve", workload,
             "place FILE --shape cave --cells 20 --carve --at " + toText(room.cells.middle()));
        roll("reroll the largest room", workload,
             filled("reroll FILE --shape cave --room %1 --cells %2", room.id, room.cells.size() / 2));
    }

    void linking_data() { addWorkloadRows(); }
    void linking()
    {
        QFETCH(const Workload, workload);
        roll("connect", workload,
             "connect " +
                 m_costs.fileWith("unlinked.dungeon.json", writeLayout(unlinked(layoutOf(workload)))));
        roll("loops --share 1", workload, "loops FILE --share 1");
    }

    void importing_data() { addWorkloadRows(); }
    void importing()
    {
        QFETCH(const Workload, workload);
        const auto measure = [&](const QString& format, const QByteArray& bytes) {
            m_costs.measure("import " + format, workload,
                            "import " + m_costs.fileWith("foreign", bytes) + " -o out.dungeon.json");
        };
        measure("a text grid", asTextGrid(layoutOf(workload)));
        measure("donjon TSV", asDonjonTsv(layoutOf(workload)));
        measure("donjon JSON", asDonjonJson(layoutOf(workload)));
        measure("Watabou", asWatabouJson(layoutOf(workload)));
    }

    void cleanupTestCase() { m_costs.print(); }
};

UNDERCROFT_SUITE(CommandsBench)

} // namespace undercroft

#include "commands_bench_test.moc"
