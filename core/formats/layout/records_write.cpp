#include "core/formats/json/json_parameters.h"
#include "core/formats/layout/records.h"
#include "core/formats/layout/rows.h"

namespace undercroft {
namespace {

// Each of these writes a key and its value, or nothing for a default.

void put(JsonWriter& json, std::string_view key, const QString& text)
{
    if (!text.isEmpty())
        json.key(key).text(text);
}

template <typename Tag>
void put(JsonWriter& json, std::string_view key, const Name<Tag>& name)
{
    if (!name.empty())
        json.key(key).utf8(name.utf8());
}

void put(JsonWriter& json, std::string_view key, bool flag)
{
    if (flag)
        json.key(key).flag(true);
}

void put(JsonWriter& json, std::string_view key, std::optional<Cell> cell)
{
    if (cell)
        json.key(key).beginList().whole(cell->x).whole(cell->y).endList();
}

void put(JsonWriter& json, std::string_view key, std::optional<Seed> seed)
{
    if (seed)
        json.key(key).whole(qint64(*seed));
}

void put(JsonWriter& json, std::string_view key, std::optional<Colour> colour)
{
    if (colour)
        json.key(key).text(QString::asprintf("#%06x", uint(*colour) & 0xffffff));
}

void put(JsonWriter& json, std::string_view key, const Properties& properties)
{
    if (!properties.isEmpty())
        writeProperties(json.key(key), properties);
}

} // namespace

void writeProperties(JsonWriter& json, const Properties& properties)
{
    json.beginObject();
    for (const auto& [name, value] : properties.asKeyValueRange()) {
        json.keyText(name);
        if (const auto* flag = std::get_if<bool>(&value))
            json.flag(*flag);
        else if (const auto* whole = std::get_if<qint64>(&value))
            json.whole(*whole);
        else if (const auto* number = std::get_if<double>(&value))
            json.number(*number);
        else
            json.text(std::get<QString>(value));
    }
    json.endObject();
}

void writeRecord(JsonWriter& json, const Room& room)
{
    json.beginObject();
    put(json, "id", room.id);
    put(json, "name", room.name);
    put(json, "shape", room.shape);
    put(json, "origin", room.origin);
    put(json, "seed", room.seed);
    if (room.params != RoomParams{})
        writeParameters(json.key("params"), room.params);
    put(json, "carved_from", room.carvedFrom);
    put(json, "at", rowsCorner(room));
    writeRows(json.key("rows"), room);
    put(json, "kept", room.kept);
    put(json, "pinned", room.pinned);
    put(json, "properties", room.properties);
    json.endObject();
}

void writeRecord(JsonWriter& json, const Passage& passage)
{
    json.beginObject();
    put(json, "id", passage.id);
    put(json, "from", passage.from);
    put(json, "to", passage.to);
    if (passage.kind != PassageKind::Open)
        json.key("kind").utf8(passageKindNames[std::size_t(passage.kind)]);
    if (!passage.keys.empty()) {
        json.key("keys").beginList();
        for (const KeyName& key : passage.keys)
            json.utf8(key.utf8());
        json.endList();
    }
    if (passage.width != 1)
        json.key("width").whole(passage.width);
    put(json, "one_way", passage.oneWay);
    put(json, "shortcut", passage.shortcut);
    put(json, "type", passage.type);
    put(json, "pinned", passage.pinned);
    put(json, "properties", passage.properties);
    json.endObject();
}

void writeRecord(JsonWriter& json, const Thing& thing)
{
    json.beginObject();
    put(json, "id", thing.id);
    put(json, "kind", thing.kind);
    put(json, "at", thing.at);
    put(json, "name", thing.name);
    put(json, "text", thing.text);
    put(json, "key", thing.key);
    put(json, "single_use", thing.singleUse);
    put(json, "pinned", thing.pinned);
    put(json, "properties", thing.properties);
    json.endObject();
}

void writeRecord(JsonWriter& json, const Subregion& subregion)
{
    json.beginObject();
    put(json, "id", subregion.id);
    put(json, "name", subregion.name);
    json.key("rects").beginList();
    for (const Rect rect : subregion.area.rects())
        json.beginList().whole(rect.x).whole(rect.y).whole(rect.width).whole(rect.height).endList();
    json.endList();
    put(json, "colour", subregion.colour);
    put(json, "seed", subregion.seed);
    if (subregion.recipe)
        writeParameters(json.key("recipe"), *subregion.recipe);
    put(json, "properties", subregion.properties);
    json.endObject();
}

void writeRecord(JsonWriter& json, const Gate& gate)
{
    json.beginObject();
    put(json, "from", gate.from);
    put(json, "to", gate.to);
    put(json, "key", gate.key);
    put(json, "single_use", gate.singleUse);
    put(json, "properties", gate.properties);
    json.endObject();
}

} // namespace undercroft
