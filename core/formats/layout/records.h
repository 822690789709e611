#pragma once

#include "core/formats/json/json_value.h"
#include "core/formats/json/json_writer.h"
#include "core/model/layout.h"

/// Each kind of record as a JSON object. Reading checks keys, types and ranges, but not the invariants.
namespace undercroft {

/// Its area waits until the map's size is known, since a rectangle is small in a file and large as cells.
struct SubregionRecord {
    Subregion subregion;
    std::vector<Rect> rects;
};

Room readRoom(JsonValue object);
Passage readPassage(JsonValue object);
Thing readThing(JsonValue object);
SubregionRecord readSubregion(JsonValue object);
Gate readGate(JsonValue object);
Properties readProperties(JsonValue object);
std::optional<Seed> readSeed(JsonValue value);

void writeRecord(JsonWriter& json, const Room& room);
void writeRecord(JsonWriter& json, const Passage& passage);
void writeRecord(JsonWriter& json, const Thing& thing);
void writeRecord(JsonWriter& json, const Subregion& subregion);
void writeRecord(JsonWriter& json, const Gate& gate);
void writeProperties(JsonWriter& json, const Properties& properties);

} // namespace undercroft
