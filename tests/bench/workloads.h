#pragma once

#include "core/model/layout.h"

namespace undercroft {

/// The layouts that every benchmark runs on: three sizes of the default preset, then six that nothing was
/// tuned to. Each is sound, with a start and an exit.
enum class Workload {
    Small,           ///< 64 x 56.
    Large,           ///< 1024².
    Largest,         ///< 4096².
    HugeRoom,        ///< One pillared hall that fills 4096².
    TinyRooms,       ///< 100,000 rooms of 3 x 3, wall to wall on 1200 x 750, with a door each.
    WindingCorridor, ///< Two rooms and a corridor that winds up and down all of 1024²: 260,000 runs.
    ManySubregions,  ///< 1024² in 500 subregions, without gates.
    ManyThings,      ///< 1024² with 50,000 things.
    ManyKeys,        ///< 1024² in 201 subregions, behind 200 gates.
};

inline constexpr std::array workloads{
    Workload::Small,          Workload::Large,      Workload::Largest,
    Workload::HugeRoom,       Workload::TinyRooms,  Workload::WindingCorridor,
    Workload::ManySubregions, Workload::ManyThings, Workload::ManyKeys};

/// Short enough to head a column, and without spaces, so that a command line can pick its row.
const char* nameOf(Workload workload);
/// Made on first use, and kept.
const Layout& layoutOf(Workload workload);
/// The default preset on a square map, also made once.
const Layout& generatedMap(int side);

/// For a `_data` function: a row for each workload, to read with `QFETCH(const Workload, workload)`.
void addWorkloadRows();

} // namespace undercroft
