#pragma once

#include "core/model/layout.h"

namespace undercroft {

/// For steps that a test builds on: a refusal ends the test program with its message.
Layout resultOf(const Result<Outcome>& outcome);

void addSubregion(Layout& layout, const char* id, Rect area);
Layout withRoom(const Layout& layout, const char* id, const char* shape, Cell at, RoomParams params = {},
                Seed seed = {}, bool carve = false);
/// A whole map made with a built-in preset, in as many gated subregions as asked.
Layout dungeon(const char* preset, Size size, Seed seed, int subregions = 0);

std::vector<Thing> thingsOfKind(const Layout& layout, const ThingKind& kind);

} // namespace undercroft
