#pragma once

#include "core/formats/json/json_value.h"
#include "core/formats/json/json_writer.h"
#include "core/model/room.h"

/// A room's cells as text: `#` floor, `+` painted in, `-` painted out, `.` not its own, each after an
/// optional count.
namespace undercroft {

/// Sets the room's cells and painted cells. They may lie off the map. The parser limits how many rows there
/// are.
void readRows(JsonValue rows, Cell at, Room& room);

/// The cell that a room's rows start at.
Cell rowsCorner(const Room& room);
void writeRows(JsonWriter& json, const Room& room);

} // namespace undercroft
