#include "core/base/progress_steps.h"
#include "core/base/text.h"
#include "core/formats/export/exporter.h"
#include "core/formats/export/level_objects.h"
#include "core/formats/export/writing/json_builder.h"
#include "core/rules/buckets.h"

#include <ranges>

namespace undercroft {
namespace {

/// resources/schemas/game.schema.json describes what this writes.
class GameWriter {
public:
    explicit GameWriter(const Layout& layout)
        : m_layout(layout),
          m_rooms(layout.roomsIn(layout.bounds())),
          m_passages(layout.passagesIn(layout.bounds())),
          m_numbers(layout.rooms().slotLimit())
    {
        for (std::uint32_t number = 1; const RoomHandle room : m_rooms)
            m_numbers[room.slot] = number++;
    }

    QByteArray write(const Progress& progress)
    {
        m_json.object([&] {
            m_json.line().member("format", "undercroft-game").member("version", 1);
            m_json.line().member("name", m_layout.settings().name);
            m_json.member("width", m_layout.size().width).member("height", m_layout.size().height);
            writeProperties(m_layout.settings().properties);
            writeRows("grid", progress.stage(0, 0.15), [this](int y, std::span<std::uint32_t> row) {
                const Field<RoomHandle> rooms = m_layout.roomField({0, y, int(row.size()), 1});
                std::ranges::transform(rooms.values(), row.begin(),
                                       [this](RoomHandle room) { return m_numbers[room.slot]; });
            });
            const Field<Sides> walls = cellWalls(m_layout, WallsWanted::All);
            writeRows("walls", progress.stage(0.15, 0.3), [&](int y, std::span<std::uint32_t> row) {
                std::copy_n(&walls[Cell{0, y}], row.size(), row.begin());
            });
            writeList("subregions", progress.stage(0.3, 0.3), m_layout.subregions().all());
            writeList("gates", progress.stage(0.3, 0.3), m_layout.gates());
            writeList("rooms", progress.stage(0.3, 0.7), m_rooms);
            writeList("doors", progress.stage(0.7, 0.85), m_passages);
            writeGraph(progress.stage(0.85, 0.95));
            writeList("things", progress.stage(0.95, 1), m_layout.thingsIn(m_layout.bounds()));
            m_json.line();
        });
        return m_json.take();
    }

private:
    void writeRows(std::string_view name, const Progress& progress, const auto& fillRow)
    {
        std::vector<std::uint32_t> row(m_layout.size().width);
        m_json.line().key(name).array([&] {
            forEachStep(std::views::iota(0, m_layout.size().height), progress, [&](int y) {
                fillRow(y, row);
                m_json.line().array([&] { m_json.numbers(row); });
            });
        });
    }

    void writeList(std::string_view name, const Progress& progress, const auto& records)
    {
        m_json.line().key(name).array([&] {
            forEachStep(records, progress,
                        [&](const auto& record) { m_json.line().object([&] { writeRecord(record); }); });
        });
    }

    void writeCell(std::string_view name, Cell cell) { m_json.key(name).tuple(cell.x, cell.y); }
    const RoomId& roomIdAt(Cell cell) const { return m_layout[m_layout.roomAt(cell)].id; }

    void writeProperties(const Properties& properties)
    {
        m_json.key("properties").object([&] {
            for (const auto& [name, value] : properties.asKeyValueRange())
                m_json.member(utf8Of(name), value);
        });
    }

    void writeArea(const CellSet& cells)
    {
        const Rect bounds = cells.bounds();
        m_json.key("bounds").tuple(bounds.x, bounds.y, bounds.width, bounds.height);
        m_json.key("outlines").array([&] {
            for (const Outline& outline : outlinesOf(cells)) {
                m_json.array([&] {
                    for (const Cell corner : outline)
                        m_json.tuple(corner.x, corner.y);
                });
            }
        });
    }

    void writeRecord(const Subregion& subregion)
    {
        m_json.member("id", subregion.id).member("name", subregion.name);
        writeArea(subregion.area.cells());
        writeProperties(subregion.properties);
    }

    void writeRecord(const Gate& gate)
    {
        m_json.member("from", gate.from).member("to", gate.to).member("key", gate.key);
        m_json.member("single_use", gate.singleUse);
        writeProperties(gate.properties);
    }

    void writeRecord(RoomHandle handle)
    {
        const Room& room = m_layout[handle];
        m_json.member("id", room.id).member("number", m_numbers[handle.slot]).member("name", room.name);
        m_json.member("shape", room.shape).key("subregion");
        if (const Subregion* subregion = m_layout.subregionOf(handle))
            m_json.value(subregion->id);
        else
            m_json.value(nullptr);
        m_json.member("cells", room.cells.size());
        writeCell("centre", room.cells.middle());
        writeArea(room.cells);
        writeProperties(room.properties);
    }

    void writeRecord(PassageHandle handle)
    {
        const Passage& passage = m_layout[handle];
        m_json.member("id", exportedId(m_layout, passage))
            .member("kind", passageKindNames[int(passage.kind)]);
        writeCell("from", passage.from);
        writeCell("to", passage.to);
        m_json.member("width", passage.width);
        m_json.member("from_room", roomIdAt(passage.from)).member("to_room", roomIdAt(passage.to));
        m_json.member("one_way", passage.oneWay)
            .member("shortcut", passage.shortcut)
            .member("type", passage.type);
        m_json.key("keys").array([&] {
            for (const KeyName& key : passage.keys)
                m_json.value(key);
        });
        writeProperties(passage.properties);
    }

    void writeRecord(ThingHandle handle)
    {
        const Thing& thing = m_layout[handle];
        m_json.member("id", thing.id).member("kind", thing.kind);
        writeCell("at", thing.at);
        m_json.member("room", roomIdAt(thing.at)).member("name", thing.name).member("text", thing.text);
        if (!thing.key.empty())
            m_json.member("key", thing.key).member("single_use", thing.singleUse);
        writeProperties(thing.properties);
    }

    void writeGraph(const Progress& progress)
    {
        struct Way {
            const Passage* door;
            Cell to;
        };
        Buckets<Way>::Entries entries;
        for (const PassageHandle handle : m_passages) {
            const Passage& passage = m_layout[handle];
            entries.emplace_back(m_layout.roomAt(passage.from).slot, Way{&passage, passage.to});
            if (!passage.oneWay)
                entries.emplace_back(m_layout.roomAt(passage.to).slot, Way{&passage, passage.from});
        }
        const Buckets<Way> ways(int(m_numbers.size()), entries);
        const auto writeWay = [this](const Way& way) {
            m_json.object([&] {
                m_json.member("to", roomIdAt(way.to)).member("door", exportedId(m_layout, *way.door));
            });
        };
        m_json.line().key("graph").object([&] {
            forEachStep(m_rooms, progress, [&](RoomHandle room) {
                m_json.line().key(m_layout[room].id.utf8()).array([&] {
                    std::ranges::for_each(ways[int(room.slot)], writeWay);
                });
            });
        });
    }

    const Layout& m_layout;
    std::vector<RoomHandle> m_rooms;
    std::vector<PassageHandle> m_passages;
    std::vector<std::uint32_t> m_numbers; ///< By slot; 0 is rock.
    JsonBuilder m_json;
};

Result<Export> makeGame(const Layout& layout, const ExportTarget& target, const Progress& progress)
{
    return Export{{{target.path, GameWriter(layout).write(progress)}}};
}

} // namespace

Exporter gameExporter()
{
    return {.name = "game",
            .label = Text::tr("JSON for any engine"),
            .extensions = {"json"},
            .kind = Exporter::Kind::Text,
            .make = makeGame};
}

} // namespace undercroft
