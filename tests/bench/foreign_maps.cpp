#include "tests/bench/foreign_maps.h"

#include "core/formats/export/writing/json_builder.h"

namespace undercroft {
namespace {

/// `valueOf(room)` on the floor, and `door` on the cell before each door, since these formats' doors are
/// cells.
template <typename Value>
Field<Value> cellValues(const Layout& layout, Value rock, Value door, const auto& valueOf)
{
    Field<Value> values(layout.bounds(), rock);
    for (const auto& [handle, room] : layout.rooms())
        values.fill(room.cells, valueOf(handle));
    for (const auto& [handle, passage] : layout.passages()) {
        if (passage.kind != PassageKind::Open)
            values[passage.from] = door;
    }
    return values;
}

QByteArray rowsOfText(const Layout& layout, const std::array<std::string_view, 3>& rockFloorDoor,
                      std::string_view separator)
{
    const Field<char> kinds = cellValues<char>(layout, 0, 2, [](RoomHandle) { return 1; });
    Output text;
    for (const Cell cell : CellSet(layout.bounds()))
        text << rockFloorDoor[kinds[cell]] << (cell.x + 1 < layout.size().width ? separator : "\n");
    return text.take();
}

void writeWatabouPoint(JsonBuilder& json, Cell cell)
{
    json.member("x", cell.x).member("y", cell.y);
}

void writeWatabouRects(JsonBuilder& json, const Room& room)
{
    for (const Rect rect : room.cells.rects()) {
        json.line().object([&] {
            writeWatabouPoint(json, rect.topLeft());
            json.member("w", rect.width).member("h", rect.height);
        });
    }
}

void writeWatabouDoor(JsonBuilder& json, const Passage& passage)
{
    writeWatabouPoint(json, passage.from);
    json.key("dir").object([&] { writeWatabouPoint(json, passage.to - passage.from); });
    json.member("type", int(passage.kind != PassageKind::Open));
}

void writeWatabouNote(JsonBuilder& json, const Thing& thing)
{
    json.member("text", thing.kind).key("pos").object([&] { writeWatabouPoint(json, thing.at); });
}

} // namespace

QByteArray asTextGrid(const Layout& layout)
{
    return rowsOfText(layout, {"#", ".", "+"}, "");
}

QByteArray asDonjonTsv(const Layout& layout)
{
    return rowsOfText(layout, {"", "F", "DL"}, "\t");
}

QByteArray asDonjonJson(const Layout& layout)
{
    constexpr std::uint32_t roomBit = 0x2;
    constexpr std::uint32_t corridorBit = 0x4;
    constexpr std::uint32_t doorBit = 0x20000;
    constexpr std::uint32_t mostRooms = 1023;
    const auto cells = cellValues<std::uint32_t>(layout, 0, corridorBit | doorBit, [&](RoomHandle room) {
        return layout[room].isCorridor() ? corridorBit : roomBit | (1 + room.slot % mostRooms) << 6;
    });
    JsonBuilder json;
    json.object([&] {
        json.key("cells").array([&] {
            for (int y = 0; y < layout.size().height; ++y)
                json.line().array([&] {
                    json.numbers(cells.values().subspan(cells.indexOf({0, y}), layout.size().width));
                });
        });
    });
    return json.take();
}

QByteArray asWatabouJson(const Layout& layout)
{
    JsonBuilder json;
    json.object([&] {
        json.key("rects").array([&] {
            for (const RoomHandle room : layout.roomsIn(layout.bounds()))
                writeWatabouRects(json, layout[room]);
        });
        json.key("doors").array([&] {
            for (const PassageHandle passage : layout.passagesIn(layout.bounds()))
                json.line().object([&] { writeWatabouDoor(json, layout[passage]); });
        });
        json.key("notes").array([&] {
            for (const ThingHandle thing : layout.thingsIn(layout.bounds()))
                json.line().object([&] { writeWatabouNote(json, layout[thing]); });
        });
    });
    return json.take();
}

} // namespace undercroft
